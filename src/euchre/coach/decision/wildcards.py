"""Advice on a hand such as `Jh 9h x x x`: the low cards that could matter are compared."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from euchre.coach.decision.advice import Advice, Option
from euchre.coach.wording import Doing, Phrase, Text, doing, say, text
from euchre.entry import likely_trump
from euchre.language import ENGLISH, N_, Translator
from euchre.rules import Action, ActionKind, Card, Suit, View

MOST_COMPARED = 6

_WITH_A_LOW_CARD = {
    ActionKind.PLAY: N_("a low card"),
    ActionKind.DISCARD: N_("discarding a low card"),
    ActionKind.GIVE: N_("giving a low card"),
    ActionKind.GO_UNDER: N_("going under"),
}
_BY_VOIDS = {
    1: N_("With a void {more} is best, and without one {fewer}."),
    2: N_("With two voids {more} is best, and otherwise {fewer}."),
}


@dataclass(frozen=True, slots=True)
class Filling:
    """One set of cards for the `x`s. It stands for all that lie alike in the suits."""

    view: View
    cards: tuple[Card, ...]
    share: float
    """How many of all the possible sets it stands for."""
    voids: tuple[Suit, ...]
    """The side suits that the hand then lacks."""

    def gist(self, action: Action) -> Action:
        """The action without the cards that were `x`, so that fillings can be compared."""
        return replace(action, cards=tuple(each for each in action.cards if each not in self.cards))

    def shape(self) -> Phrase:
        return say(N_("void in {suits}"), suits=self.voids) if self.voids else say(N_("no void"))


@dataclass(frozen=True, slots=True)
class Compared:
    filling: Filling
    advice: Advice

    @property
    def gist(self) -> Action:
        return self.filling.gist(self.advice.best.action)

    @property
    def rival(self) -> Option | None:
        """The next best action that is really another."""
        others = (each for each in self.advice.options if not each.is_equal)
        return next((each for each in others if self.filling.gist(each.action) != self.gist), None)

    @property
    def lead(self) -> float:
        """What the rival loses, in the measure that the game is played for."""
        return self._loss(self.rival) if self.rival else 0.0

    def allows(self, gist: Action) -> bool:
        """Whether such an action is the best here, or cannot be told from it."""
        return any(each.is_close for each in self._options(gist))

    def cost(self, gist: Action) -> float:
        return min(map(self._loss, self._options(gist)), default=math.inf)

    def _options(self, gist: Action) -> list[Option]:
        return [each for each in self.advice.options if self.filling.gist(each.action) == gist]

    def _loss(self, option: Option) -> float:
        return option.points_gap if self.advice.by_points else option.gap


@dataclass(frozen=True, slots=True)
class Comparison:
    """The advice for each filling, the most common first."""

    rows: tuple[Compared, ...]

    @property
    def depends(self) -> bool:
        """Whether every action is clearly wrong with some low cards."""
        return not any(self._always_holds(row.gist) for row in self.rows)

    @property
    def typical(self) -> Compared:
        """The most common filling among those whose best action does best over all of them."""

        def overall_cost(row: Compared) -> tuple[bool, float]:
            costs = (each.filling.share * each.cost(row.gist) for each in self.rows)
            return not self._always_holds(row.gist), sum(costs)

        return min(self.rows, key=overall_cost)

    @property
    def verdict(self) -> Text:
        typical = self.typical
        if self.depends:
            return text(say(N_("It depends on your low cards.")), *self._differences())
        if all(row.gist == typical.gist for row in self.rows):
            template = N_("Your low cards make no difference: {action} is best.")
        else:
            template = N_("Your low cards make little difference: {action} is best, or close.")
        return text(say(template, action=_spoken(typical)))

    @property
    def assumption(self) -> Text:
        template = N_("The figures in full are for x = {cards}.")
        return text(say(template, cards=self.typical.filling.cards))

    def to_dict(self, translator: Translator = ENGLISH) -> dict[str, Any]:
        """The typical filling's advice as `euchre advise --json` prints it, and the comparison."""
        return self.typical.advice.to_dict(translator) | {
            "assumption": self.assumption.describe(translator),
            "wildcards": {
                "depends": self.depends,
                "verdict": self.verdict.describe(translator),
                "fillings": [_row_dict(row, translator) for row in self.rows],
            },
        }

    def _always_holds(self, gist: Action) -> bool:
        return all(row.allows(gist) for row in self.rows)

    def _differences(self) -> list[Phrase]:
        """By voids where those explain it all, and else by the clearest case for each action."""
        for voids, template in _BY_VOIDS.items():
            more = [row for row in self.rows if len(row.filling.voids) >= voids]
            fewer = [row for row in self.rows if len(row.filling.voids) < voids]
            if all(len({row.gist for row in side}) == 1 for side in (more, fewer)):
                return [say(template, more=_spoken(more[0]), fewer=_spoken(fewer[0]))]
        clearest = {row.gist: row for row in sorted(self.rows, key=lambda row: row.lead)}
        return [
            say(N_("With {cards}, {action} is best."), cards=row.filling.cards, action=_spoken(row))
            for row in clearest.values()
        ]


def fillings_that_matter(views: Iterable[View], named: Collection[Card]) -> list[Filling]:
    """A few of the views that a hand with `x` may stand for, given the lowest cards first.

    Fillings are alike if their cards lie alike in the suits and the network acts alike on them.
    Each action that the network takes is kept, and then the most common fillings.
    """
    from euchre.bots.strong import StrongBot

    views, network = list(views), StrongBot()
    trump = likely_trump(views[0], named)
    twins = _twin_suits(views[0], named, trump)
    groups: dict[tuple[Hashable, Action], list[Filling]] = defaultdict(list)
    for view in views:
        cards = tuple(card for card in view.hand if card not in (*named, view.upcard))
        held = {trump, *(card.suit_under(trump) for card in view.hand)}
        filling = Filling(view, cards, 0.0, tuple(suit for suit in Suit if suit not in held))
        groups[_lie(cards, twins), filling.gist(network.choose(view))].append(filling)

    commonest = sorted(groups, key=lambda key: -len(groups[key]))
    one_for_each_action = {key[1]: key for key in reversed(commonest)}.values()
    kept = sorted(commonest, key=lambda key: key not in one_for_each_action)[:MOST_COMPARED]
    return [
        replace(groups[key][0], share=len(groups[key]) / len(views))
        for key in commonest
        if key in kept
    ]


def compare(fillings: Sequence[Filling], advise: Callable[[View], Advice]) -> Comparison:
    return Comparison(tuple(Compared(each, advise(each.view)) for each in fillings))


def _twin_suits(view: View, named: Collection[Card], trump: Suit | None) -> set[Suit]:
    """The suits that nothing in the position tells from the other one of their colour."""
    shown = [view.upcard, *(card for move in view.history for card in move.action.cards)]
    marked = {trump, *(card.suit for card in shown if card)}

    def ranks(suit: Suit) -> set[int]:
        return {card.rank for card in named if card.suit is suit}

    return {
        suit
        for suit in Suit
        if not marked & {suit, suit.same_colour} and ranks(suit) == ranks(suit.same_colour)
    }


def _lie(cards: Sequence[Card], twins: Collection[Suit]) -> Hashable:
    """How many of the cards each suit has. Twin suits may change places."""
    suits = [card.suit for card in cards]
    lengths = [
        (min(suit, suit.same_colour) if suit in twins else suit, suits.count(suit)) for suit in Suit
    ]
    return tuple(sorted(lengths))


def _spoken(row: Compared) -> Phrase | Doing:
    best = row.advice.best.action
    return doing(best, row.advice.view) if row.gist == best else say(_WITH_A_LOW_CARD[best.kind])


def _row_dict(row: Compared, translator: Translator) -> dict[str, Any]:
    advice = row.advice.to_dict(translator)
    return {
        "cards": [str(card) for card in row.filling.cards],
        "share": round(row.filling.share, 4),
        **{key: advice[key] for key in ("actions", "too_close_to_call", "position")},
    }
