"""Cards as the networks see them: relative to trump, so that one lesson serves all four suits.

Suits become lanes: 0 is trump, 1 the other suit of its colour, 2 and 3 the remaining suits, in an
order that depends on the hand. A *layout* is a trump together with that order. Each card has a
slot in its lane, highest first; eights and sevens share the nine's.
"""

import numpy as np

from euchre.engine.bits import count
from euchre.engine.cards import (
    CARDS,
    JACK,
    JOKER,
    NO_TRUMP,
    POWER,
    PRINTED_SUIT,
    SAME_SUIT,
    TRUMP_POWER,
    same_colour,
)
from euchre.engine.jit import compiled

LANES = 4
SLOTS = 26
TRUMP_SLOTS = 8
_LANE_START = (2, 8, 14, 20)  # the ace's slot; trump has the joker and the bowers above it
_ACE = 7


def _suits_by_lane(layout: int) -> list[int]:
    first, swapped = layout // 2 % 4, layout % 2
    others = [first ^ 1, first ^ 2]
    return [first, same_colour(first), *(others[::-1] if swapped else others)]


def _lane_and_slot(card: int, layout: int) -> tuple[int, int]:
    trump, (suit, rank) = layout // 2, divmod(card, 8)
    if card == JOKER:
        return 0, 0
    is_trump = POWER[trump, card] >= TRUMP_POWER
    if is_trump and rank == JACK:
        return 0, 1 if suit == trump else 2
    lane = _suits_by_lane(layout).index(suit)
    return lane, _LANE_START[lane] + min(_ACE - rank, 5) + int(is_trump and rank > JACK)


_LAYOUTS = range(2 * (NO_TRUMP + 1))
_PLACES = np.array([[_lane_and_slot(card, each) for card in range(CARDS)] for each in _LAYOUTS])

LANE = _PLACES[:, :, 0].astype(np.int8)  # by layout and card
SLOT = _PLACES[:, :, 1].astype(np.int8)
SLOT_CARD = np.array(  # by layout and slot, as a set
    [(slot == SLOT) @ (np.int64(1) << np.arange(CARDS)) for slot in range(SLOTS)]
).T.copy()
LANE_SUIT = np.array([_suits_by_lane(layout) for layout in _LAYOUTS])  # by layout and lane
LANE_CARDS = np.array([SAME_SUIT[layout // 2, 8 * LANE_SUIT[layout]] for layout in _LAYOUTS])


@compiled
def layout_for(trump: int, hand: int, seen: int, suit_led: int) -> int:
    """Puts the suit led, or else the longer and stronger of the last two suits, in lane 2."""
    first, second = LANE_SUIT[2 * trump, 2], LANE_SUIT[2 * trump, 3]
    swapped = _rank_suit(second, hand, seen, suit_led) > _rank_suit(first, hand, seen, suit_led)
    return 2 * trump + swapped


@compiled
def _rank_suit(suit: int, hand: int, seen: int, suit_led: int) -> int:
    held, gone = hand >> 8 * suit & PRINTED_SUIT, seen >> 8 * suit & PRINTED_SUIT
    return (suit_led >> 8 * suit & 1) << 20 | count(held) << 16 | held << 8 | gone
