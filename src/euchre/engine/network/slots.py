"""Cards as the networks see them: relative to trump, so that one lesson serves all four suits.

Suits become roles: 0 is trump, 1 the other suit of its colour, 2 and 3 the remaining suits, in an
order that depends on the hand. A *suit order* is a trump together with that order. Each card has a
slot in its role, highest first; eights and sevens share the nine's.
"""

import numpy as np

from euchre.engine.core.bits import count
from euchre.engine.core.cards import (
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
from euchre.engine.core.jit import compiled

ROLES = 4
SLOTS = 26
TRUMP_SLOTS = 8
_ROLE_START = (2, 8, 14, 20)  # the ace's slot; trump has the joker and the bowers above it
_ACE = 7


def _suits_by_role(suit_order: int) -> list[int]:
    first, swapped = suit_order // 2 % 4, suit_order % 2
    others = [first ^ 1, first ^ 2]
    return [first, same_colour(first), *(others[::-1] if swapped else others)]


def _role_and_slot(card: int, suit_order: int) -> tuple[int, int]:
    trump, (suit, rank) = suit_order // 2, divmod(card, 8)
    if card == JOKER:
        return 0, 0
    is_trump = POWER[trump, card] >= TRUMP_POWER
    if is_trump and rank == JACK:
        return 0, 1 if suit == trump else 2
    role = _suits_by_role(suit_order).index(suit)
    return role, _ROLE_START[role] + min(_ACE - rank, 5) + int(is_trump and rank > JACK)


_SUIT_ORDERS = range(2 * (NO_TRUMP + 1))
_PLACES = np.array([[_role_and_slot(card, each) for card in range(CARDS)] for each in _SUIT_ORDERS])

ROLE = _PLACES[:, :, 0].astype(np.int8)  # by suit order and card
SLOT = _PLACES[:, :, 1].astype(np.int8)
SLOT_CARD = np.array(  # by suit order and slot, as a set
    [(slot == SLOT) @ (np.int64(1) << np.arange(CARDS)) for slot in range(SLOTS)]
).T.copy()
ROLE_SUIT = np.array(
    [_suits_by_role(suit_order) for suit_order in _SUIT_ORDERS]
)  # by suit order and role
ROLE_CARDS = np.array(
    [SAME_SUIT[suit_order // 2, 8 * ROLE_SUIT[suit_order]] for suit_order in _SUIT_ORDERS]
)


@compiled
def suit_order_for(trump: int, hand: int, seen: int, suit_led: int) -> int:
    """Puts the suit led, or else the longer and stronger of the last two suits, in role 2."""
    first, second = ROLE_SUIT[2 * trump, 2], ROLE_SUIT[2 * trump, 3]
    swapped = rank_suit(second, hand, seen, suit_led) > rank_suit(first, hand, seen, suit_led)
    return 2 * trump + swapped


@compiled
def rank_suit(suit: int, hand: int, seen: int, suit_led: int) -> int:
    held, gone = hand >> 8 * suit & PRINTED_SUIT, seen >> 8 * suit & PRINTED_SUIT
    return (suit_led >> 8 * suit & 1) << 20 | count(held) << 16 | held << 8 | gone
