"""How a lesson is written, and how it becomes the steps that static/js/learn.js shows."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from euchre.language import Translator
from euchre.rules import Card, Deal, Rules, Suit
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
    spotlight: Literal["score", "upcard", "trump", "partner"] | None = None
    exhibit: tuple[str, ...] = ()
    """Rows of cards to show in place of the table."""
    exhibit_trump: Suit | None = None
    names_suits: bool = False
    """Whether each row is one suit, to be shown with its sign and its name."""


@dataclass(frozen=True)
class Scene:
    """A fixed deal, perhaps under way, and the steps that are taken on it."""

    deal: Deal
    steps: tuple[Step, ...]
    score: tuple[int, ...] = (0, 0)


@cache
def perform(lesson: tuple[Scene, ...], t: Translator) -> list[Json]:
    """Play the lesson through the real rules, noting the table after each action."""
    rules = lesson[0].deal.rules
    learner, names = rules.seat("S"), _names(rules, t)
    shown: list[Json] = []
    for scene in lesson:
        deal, unseen = scene.deal, [scene.deal]
        for step in scene.steps:
            for action in step.before:
                deal = deal.after(action)
                unseen.append(deal)
            views = [each.view(learner, score=scene.score) for each in unseen]
            states = [table_state(view, names, t) for view in views]
            shown.append(_worded(step, t) | {"states": states, "ask": _asked(step, deal, t)})
            unseen = []
            if step.ask:
                deal = deal.after(step.ask)
                unseen.append(deal)
    return shown


def _names(rules: Rules, t: Translator) -> list[str]:
    """The first lesson speaks of the others by their seats. Later ones seat the usual bots."""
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


def _asked(step: Step, deal: Deal, t: Translator) -> Json | None:
    if step.ask is None:
        return None
    action = deal.view(deal.rules.seat("S")).check(step.ask)
    return {
        "action": str(action),
        "card": action.card and str(action.card),
        "nudge": t("That is allowed, but for this lesson choose the one under the arrow."),
    }
