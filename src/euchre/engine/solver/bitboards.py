"""The solver's sets of cards: each suit has a lane of bits, so one step serves all suits at once.

Trumps take the first lane. Within a lane a lower bit is a stronger card, so the best card in a
trick is the lowest bit among its trumps and its cards of the suit led. A spare bit after each lane
stops carries and borrows from reaching the next.
"""

import numpy as np

from euchre.engine.core.bits import highest, lowest
from euchre.engine.core.cards import CARDS, NO_TRUMP, POWER, SAME_SUIT, TRUMP_POWER
from euchre.engine.core.jit import compiled

LANE_SIZE = 10  # eight ranks, the left bower and the joker
_STRIDE = LANE_SIZE + 1
_LANES = 5  # without trumps, the joker has the first to itself

TRUMPS = (1 << LANE_SIZE) - 1
_STARTS = sum(1 << _STRIDE * lane for lane in range(_LANES))
_GUARDS = _STARTS << LANE_SIZE
_EVERY_CARD = _GUARDS - _STARTS
# What a seat that sits out plays to each trick. It has no suit, so it never wins.
_BLANK = 1 << _STRIDE * _LANES

_LANE_AT = np.array([TRUMPS << bit - bit % _STRIDE for bit in range(_STRIDE * _LANES)], np.int64)


def _bit_of(card: int, trump: int) -> int:
    lane = 0 if POWER[trump, card] >= TRUMP_POWER else card // 8 + 1
    same_suit = int(SAME_SUIT[trump, card]) >> np.arange(CARDS, dtype=np.int64) & 1
    return 1 << _STRIDE * lane + int(same_suit[POWER[trump] > POWER[trump, card]].sum())


# By trump and `Card.index`.
BIT = np.array([[_bit_of(card, trump) for card in range(CARDS)] for trump in range(NO_TRUMP + 1)])


@compiled
def suit_of(card: int) -> int:
    lane: int = _LANE_AT[lowest(card)]
    return lane


@compiled
def suits_of(cards: int) -> int:
    """The whole lane of each suit that is among the cards."""
    overflowed = cards + _EVERY_CARD & _GUARDS
    return overflowed - (overflowed >> LANE_SIZE)


@compiled
def over_all(cards: int) -> int:
    """In each suit, whatever is stronger than all of these cards."""
    return (cards | _GUARDS) - _STARTS & ~cards & _EVERY_CARD


@compiled
def best_of(cards: int, suit_led: int) -> int:
    """The one that would take the trick, if any has a chance."""
    contenders = cards & (TRUMPS | suit_led)
    return contenders & -contenders


@compiled
def beating(cards: int, suit_led: int) -> int:
    """Whatever would take the trick from all of these cards."""
    return best_of(cards, suit_led) - 1 & (TRUMPS | suit_led)


@compiled
def playable(hand: int, suit_led: int) -> int:
    return hand & suit_led or hand or _BLANK


@compiled
def without_equals(hand: int, in_play: int) -> int:
    """Keep one card of each run: cards that no other card in play separates do the same job."""
    # Each card sends a carry down its lane, across the gaps, to the next card in play.
    gaps = _EVERY_CARD & ~in_play
    return hand & ~((hand << 1) + gaps)


@compiled
def cheapest(cards: int, first_choice: int, second_choice: int) -> int:
    """A weak card, and no trump if that can be helped, from the first of the sets that has one."""
    return 1 << highest(cards & first_choice or cards & second_choice or cards)
