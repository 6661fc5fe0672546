"""How a lesson is written, and how it becomes the steps that static/js/learn.js shows."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from euchre.language import Translator
from euchre.rules import Action, ActionKind, Card, Deal, Rules, Suit, View
from euchre.web.presentation import face, table_state
from euchre.web.presentation.faces import Json
from euchre.web.presentation.seat_names import seat_names


@dataclass(frozen=True)
class Step:
    """A few sentences, and perhaps one thing for the learner to do."""

    title: str
    text: str
    before: tuple[str, ...] = ()
    """The actions that are played out first."""
    ask: str | None = None
    """The learner's action, which ends the step."""
    is_quiz: bool = False
    """Whether the arrow stays away until the learner has chosen wrongly."""
    spotlight: Literal["score", "upcard", "trump", "partner"] | None = None
    exhibit: tuple[str, ...] = ()
    """Rows of cards to show in place of the table."""
    exhibit_trump: Suit | None = None
    names_suits: bool = False
    """Whether each row is one suit, to be shown with its sign and its name."""


@dataclass(frozen=True)
class Scene:
    """A fixed deal, perhaps under way, and the steps that are taken on it."""

    deal: Deal | View
    """The learner's view will do where the other hands are never seen."""
    steps: tuple[Step, ...]
    score: tuple[int, ...] = (0, 0)


def after(position: Deal | View, word: str) -> Deal | View:
    if isinstance(position, Deal):
        return position.after(word)
    action = Action.parse(word)
    hand = [card for card in position.hand if card not in action.cards]
    if action.kind is ActionKind.ORDER and position.seat is position.dealer:
        hand.append(position.upcard)
    history = [*(move.action for move in position.history), action]
    return View.from_facts(
        seat=position.seat,
        dealer=position.dealer,
        upcard=position.upcard,
        hand=hand,
        history=history,
        rules=position.rules,
    )


def seen(position: Deal | View, score: tuple[int, ...]) -> View:
    """What the learner, who sits South, knows."""
    if isinstance(position, Deal):
        return position.view(position.rules.seat("S"), score=score)
    return replace(position, score=score)


@cache
def perform(lesson: tuple[Scene, ...], t: Translator) -> list[Json]:
    """Play the lesson through the real rules, noting the table after each action."""
    names = _names(lesson[0].deal.rules, t)
    shown: list[Json] = []
    for scene in lesson:
        deal, unseen = scene.deal, [scene.deal]
        for step in scene.steps:
            for action in step.before:
                deal = after(deal, action)
                unseen.append(deal)
            states = [table_state(seen(each, scene.score), names, t) for each in unseen]
            ask = _asked(step, seen(deal, scene.score), t)
            shown.append(_worded(step, t) | {"states": states, "ask": ask})
            unseen = []
            if step.ask:
                deal = after(deal, step.ask)
                unseen.append(deal)
    return shown


def _names(rules: Rules, t: Translator) -> list[str]:
    """The course speaks of the others by their seats. The other forms seat the usual bots."""
    bots, partners = seat_names([None] * len(rules.seats), t), rules.seat("S").partners
    return [
        t("Partner")
        if seat in partners
        else seat.describe(t)
        if rules.is_four_handed
        else bots[seat]
        for seat in rules.seats
    ]


def _worded(step: Step, t: Translator) -> Json:
    return {
        "title": t(step.title),
        "text": t(step.text),
        "spotlight": step.spotlight,
        "exhibit": [_row(Card.parse_many(row), step, t) for row in step.exhibit],
    }


def _row(cards: tuple[Card, ...], step: Step, t: Translator) -> Json:
    suit = cards[0].suit if step.names_suits else None
    return {
        "cards": [face(card, step.exhibit_trump, t) for card in cards],
        "suit": suit and {"code": suit.value, "name": suit.describe(t).capitalize()},
    }


def _asked(step: Step, view: View, t: Translator) -> Json | None:
    if step.ask is None:
        return None
    action = view.check(step.ask)
    nudge = t("That is allowed, but for this lesson choose the one under the arrow.")
    return {
        "action": str(action),
        "card": action.card and str(action.card),
        "is_quiz": step.is_quiz,
        "nudge": t("There is a better choice: it is under the arrow.") if step.is_quiz else nudge,
    }
