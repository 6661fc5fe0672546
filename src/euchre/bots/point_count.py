"""A point count for bidding that fits on a card, and the player `count`, who bids by it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from euchre.bots.bot import Bot, choices
from euchre.language import N_, EuchreError
from euchre.rules import Action, ActionKind, Card, Phase, Rank, Suit, View
from euchre.rules.actions import PASS

SHIPPED_COUNT = Path(__file__).with_name("point_count.json")
_MOST_POINTS_WITH_PARTNER = 2


class Round(StrEnum):
    """The round, and in the second whether the suit is of the upcard's colour."""

    FIRST = "1"
    NEXT = "next"
    CROSS = "cross"

    @classmethod
    def of(cls, trump: Suit, turned_up: Suit) -> Round:
        if trump is turned_up:
            return cls.FIRST
        return cls.NEXT if trump is turned_up.same_colour else cls.CROSS


class Item(StrEnum):
    """What is counted."""

    RIGHT = "right"
    LEFT = "left"
    TRUMP_ACE = "trump_ace"
    OTHER_TRUMP = "other_trump"
    SIDE_ACE = "side_ace"
    SIDE_JACK = "side_jack"
    VOID = "void"
    THEIR_BOWER = "their_bower"


@dataclass(frozen=True)
class Scale:
    """The points for each item, and how many are needed in each round, from first seat on."""

    points: Mapping[Item, int]
    needed: Mapping[Round, tuple[int, ...]]

    def surplus(self, view: View, trump: Suit) -> int:
        total = sum(self.points[item] * count for item, count in items_in(view, trump).items())
        return total - self.needed[Round.of(trump, view.upcard_suit)][place_of(view)]

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Scale:
        points = {item: stored["points"][item] for item in Item}
        return cls(points, {each: tuple(stored["needed"][each]) for each in Round})


@dataclass(frozen=True)
class PointCount:
    """Two scales, since aces and high trumps do far more for a loner than for a call."""

    call: Scale
    alone: Scale

    def bid(self, view: View) -> Action:
        """In either round over an upcard. A stuck dealer calls the suit that is least short."""
        legal = choices(view)
        calls = {each: trump for each in legal if (trump := trump_after(view, each))}
        lone = {each: self.alone.surplus(view, calls[each]) for each in calls if each.alone}
        usual = {each: self.call.surplus(view, calls[each]) for each in calls if not each.alone}
        if max(lone.values(), default=-1) >= 0 and (_needs_a_loner(view) or not usual):
            return max(lone, key=lone.__getitem__)
        if max(usual.values(), default=-1) >= 0 or PASS not in legal:
            return max(usual, key=usual.__getitem__)
        return PASS

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class PointCountBot:
    """Bids by the card alone. All else is left to `player`, so the arena measures only the card."""

    def __init__(self, player: Bot) -> None:
        self._player = player

    def choose(self, view: View) -> Action:
        if not view.rules.is_four_handed:
            raise EuchreError("no_count", N_("The point count is for the four-handed game."))
        if view.phase in (Phase.FIRST_ROUND, Phase.SECOND_ROUND):
            return shipped_count().bid(view)
        return self._player.choose(view)


@cache
def shipped_count() -> PointCount:
    stored = json.loads(SHIPPED_COUNT.read_text(encoding="utf-8"))
    return PointCount(Scale.from_dict(stored["call"]), Scale.from_dict(stored["alone"]))


def place_of(view: View) -> int:
    """From 0 for first seat to 3 for the dealer."""
    assert view.seat is not None
    return (view.seat - view.dealer - 1) % len(view.rules.seats)


def trump_after(view: View, action: Action) -> Suit | None:
    return view.upcard_suit if action.kind is ActionKind.ORDER else action.suit


def items_in(view: View, trump: Suit) -> Counter[Item]:
    """What there is to count if this suit is trump. A dealer has picked up and discarded."""
    hand: Collection[Card] = view.hand
    is_first_round = view.phase is Phase.FIRST_ROUND
    if is_first_round and view.seat is view.dealer:
        kept = ([view.upcard, *(card for card in hand if card is not gone)] for gone in view.hand)
        hand = max(kept, key=lambda cards: _merit(cards, trump))
    items = Counter(item for card in hand if (item := _item_of(card, trump)))
    if sum(card.is_trump(trump) for card in hand) > 1:
        items[Item.VOID] = _voids(hand, trump)
    if is_first_round and view.upcard.rank is Rank.JACK and view.seat not in view.dealer.team.seats:
        items[Item.THEIR_BOWER] = 1
    return items


def _item_of(card: Card, trump: Suit) -> Item | None:
    if not card.is_trump(trump):
        return {Rank.ACE: Item.SIDE_ACE, Rank.JACK: Item.SIDE_JACK}.get(card.rank)
    if card.is_left_bower(trump):
        return Item.LEFT
    if card.rank in (Rank.JACK, Rank.JOKER):
        return Item.RIGHT
    return Item.TRUMP_ACE if card.rank is Rank.ACE else Item.OTHER_TRUMP


def _voids(hand: Collection[Card], trump: Suit) -> int:
    return len(set(Suit) - {trump, *(card.suit_under(trump) for card in hand)})


def _merit(hand: Collection[Card], trump: Suit) -> tuple[int, ...]:
    """The usual discard keeps the trumps, then the aces, and then makes a void."""
    items = [_item_of(card, trump) for card in hand]
    trumps = sum(card.strength(trump) for card in hand if card.is_trump(trump))
    return trumps, items.count(Item.SIDE_ACE), _voids(hand, trump), -items.count(Item.SIDE_JACK)


def _needs_a_loner(view: View) -> bool:
    assert view.seat is not None
    needed = view.standing.needed(view.seat.team)
    return needed is None or needed > _MOST_POINTS_WITH_PARTNER
