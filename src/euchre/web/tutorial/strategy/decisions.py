"""A strategy lesson is a few decisions: each is asked, made on the table, and then explained."""

from functools import reduce
from typing import NamedTuple

from euchre.language import N_
from euchre.rules import Deal, Seat, View
from euchre.web.tutorial.script import Scene, Step, after


class Setting(NamedTuple):
    """South's hand as it was dealt, and what has happened since, with commas between actions."""

    hand: str
    upcard: str
    dealer: Seat
    history: str = ""
    score: tuple[int, int] = (0, 0)


def shown(setting: Setting, title: str, text: str, ask: str, why: str) -> Scene:
    """The arrow points to the action."""
    return _scene(setting, Step(title, text, ask=ask), Step(N_("Why"), why))


def quiz(setting: Setting, text: str, ask: str, title: str, why: str) -> Scene:
    """The learner chooses. The title comes with the explanation, or it would be a hint."""
    return _scene(setting, Step(N_("Your turn"), text, ask=ask, is_quiz=True), Step(title, why))


def _scene(setting: Setting, *steps: Step) -> Scene:
    dealt: Deal | View = View.from_facts(
        seat=Seat.SOUTH, dealer=setting.dealer, upcard=setting.upcard, hand=setting.hand
    )
    words = filter(None, setting.history.split(", "))
    return Scene(reduce(after, words, dealt), steps, setting.score)
