"""The daily duplicate: eight deals that follow from the date, and the par that they are scored by.

Every server deals the same cards on a date, so none of these constants may ever change.
"""

import hashlib
from collections.abc import Callable, Collection
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from euchre import bots
from euchre.rules import ActionKind, Card, Deal, Game, Rules, Seat, Suit, View
from euchre.rules.cards import HAND_SIZE
from euchre.tables.identity import digest
from euchre.tables.live.hub import ID_LENGTH
from euchre.tables.options import TableOptions
from euchre.tables.purposes import Daily

DEALS = 8
RULES = Rules(stick_the_dealer=True, num_deals=DEALS)
SEAT = Seat.SOUTH
# `strong` has no budget that a busy server could cut, and no randomness.
BOT_LEVEL = "strong"


class Holding(NamedTuple):
    """How a deal began for one seat."""

    #: How many seats to the left of the dealer.
    place: int
    upcard: Card
    #: The dealt cards, as far as they are known.
    cards: frozenset[Card]

    @classmethod
    def of(cls, view: View, seat: Seat, held: Collection[Card]) -> "Holding":
        """From the cards that the seat holds in that view."""
        spent = (
            card
            for mover, action in view.history
            if mover == seat and action.kind is not ActionKind.GO_UNDER
            for card in action.cards
        )
        cards = frozenset({*held, *spent} - {view.upcard})
        return cls((seat - view.dealer) % len(Seat), view.upcard, cards)


def today() -> date:
    return datetime.now(UTC).date()


def start(day: date) -> Game:
    seed = int(hashlib.sha256(f"Best Bower daily {day}".encode()).hexdigest()[:15], 16)
    return Game.start(RULES, seed=seed)


def options(day: date, pace: str) -> TableOptions:
    return TableOptions(
        RULES,
        BOT_LEVEL,
        pace,
        start=start(day),
        allows_help=False,
        allows_company=False,
        allows_watchers=False,
        steady_bots=True,
        purpose=Daily(day),
    )


def table_id(day: date, player_id: str) -> str:
    """Two tabs that start at the same moment get one table."""
    return digest(f"daily {day} of {player_id}")[:ID_LENGTH]


def play_par(day: date, progress: Callable[[float], object] = lambda share: None) -> Game:
    """The day's deals with `expert` in the player's seat, at its full budget."""
    expert, others = bots.load("expert", seed=0), bots.load(BOT_LEVEL)
    game = start(day)
    while not game.is_over:
        if game.turn is None:
            progress(game.deals_played / DEALS)
            game = game.next_deal()
        else:
            bot = expert if game.turn is SEAT else others
            game = game.after(bot.choose(game.view(game.turn)))
    return game


def net_points(deal: Deal) -> int:
    assert deal.outcome is not None
    return deal.outcome.points[SEAT.team] - deal.outcome.points[SEAT.team.other]


def gives_away(day: date, holding: Holding, *, in_any_suits: bool) -> bool:
    """Whether this is the player's hand in one of the day's deals, but for a face-down discard."""
    if len(holding.cards) < HAND_SIZE - 1:
        return False
    suit_swaps = list(permutations(Suit)) if in_any_suits else [tuple(Suit)]
    return any(
        _swapped(dealt.upcard, suits) is holding.upcard
        and holding.cards <= {_swapped(card, suits) for card in dealt.cards}
        for dealt in holdings(day)
        if dealt.place == holding.place and dealt.upcard.rank == holding.upcard.rank
        for suits in suit_swaps
        if _keeps_colours_together(suits)
    )


@lru_cache(maxsize=64)
def holdings(day: date) -> tuple[Holding, ...]:
    game, found = start(day), []
    while True:
        view = game.view(SEAT)
        found.append(Holding.of(view, SEAT, view.hand))
        if len(found) == DEALS:
            return tuple(found)
        # The next shuffle does not depend on how this deal goes.
        while game.turn is not None:
            game = game.after(game.legal_actions[0])
        game = game.next_deal()


def _swapped(card: Card, suits: tuple[Suit, ...]) -> Card:
    assert card.suit is not None
    return Card.of(card.rank, suits[list(Suit).index(card.suit)])


def _keeps_colours_together(suits: tuple[Suit, ...]) -> bool:
    swap = dict(zip(Suit, suits, strict=True))
    return all(swap[suit.same_colour] is swap[suit].same_colour for suit in Suit)
