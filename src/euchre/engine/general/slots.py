"""Cards as the networks of the other forms see them; network/slots.py has the idea.

Here one network plays with a trump and without. No trump looks to it like a deal whose trumps are
gone, so there is a fifth role for the fourth plain suit, and all four may change places.
"""

from itertools import permutations

import numpy as np

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import (
    CARDS,
    HIGHER,
    LOW,
    NO_TRUMP,
    PRINTED_SUIT,
    SAME_SUIT,
    deck_of,
)
from euchre.engine.core.jit import Record, compiled
from euchre.engine.network import slots
from euchre.engine.network.workspace import add

ROLES = slots.ROLES + 1
_PLAIN_SLOTS, _PLAIN_TIERS = 6, 4
TRUMP_SLOTS = slots.TRUMP_SLOTS
SLOTS = TRUMP_SLOTS + (ROLES - 1) * _PLAIN_SLOTS
TIERS = TRUMP_SLOTS + (ROLES - 1) * _PLAIN_TIERS  # coarser slots, in which low cards are alike

_WITH_TRUMP = 2 * NO_TRUMP  # so many suit orders are those of the four-handed networks
_ARRANGEMENTS = list(permutations(range(4)))
_WITHOUT_TRUMP = len(_ARRANGEMENTS)  # and so many follow for no trump, and as many for low
_PLAIN_ROLES = np.array([2, 3, 4, 1])  # as the suits rank in the hand


def _role_and_slot(card: int, trump: int, places: tuple[int, ...]) -> tuple[int, int]:
    if card >= 8 * len(places):
        return 0, 0  # the joker
    role = _PLAIN_ROLES[places[card // 8]]
    above = int(HIGHER[trump, card] & deck_of(24, joker=False)).bit_count()
    return role, TRUMP_SLOTS + (role - 1) * _PLAIN_SLOTS + min(above, _PLAIN_SLOTS - 1)


_PLAIN = np.array(
    [
        [_role_and_slot(card, trump, places) for card in range(CARDS)]
        for trump in (NO_TRUMP, LOW)
        for places in _ARRANGEMENTS
    ],
    np.int8,
)

# By suit order and card.
ROLE = np.vstack([slots.ROLE[:_WITH_TRUMP], _PLAIN[:, :, 0]])
SLOT = np.vstack([slots.SLOT[:_WITH_TRUMP], _PLAIN[:, :, 1]])
_HEIGHT = np.minimum((SLOT - TRUMP_SLOTS) % _PLAIN_SLOTS, _PLAIN_TIERS - 1)
TIER = np.where(ROLE == 0, SLOT, TRUMP_SLOTS + (ROLE - 1) * _PLAIN_TIERS + _HEIGHT)

# Sets of cards, by suit order and then role or slot.
_BITS = np.int64(1) << np.arange(CARDS)
ROLE_CARDS = np.array([(role == ROLE) @ _BITS for role in range(ROLES)]).T.copy()
SLOT_CARDS = np.array([(slot == SLOT) @ _BITS for slot in range(TRUMP_SLOTS)]).T.copy()

_ARRANGEMENT = np.zeros(4**4, np.int8)  # by each suit's place, as digits
_ARRANGEMENT[np.array(_ARRANGEMENTS) @ 4 ** np.arange(4)] = range(len(_ARRANGEMENTS))


@compiled
def suit_order_for(trump: int, hand: int, seen: int, suit_led: int) -> int:
    """Puts the suit led first, and then the longer and stronger ones."""
    if trump < NO_TRUMP:
        return slots.suit_order_for(trump, hand, seen, suit_led)
    digits = 0
    for suit in range(4):
        rank = slots.rank_suit(suit, hand, seen, suit_led)
        for other in range(suit):
            is_lower = rank <= slots.rank_suit(other, hand, seen, suit_led)
            digits += 1 << 2 * (suit if is_lower else other)
    return int(_WITH_TRUMP + (trump - NO_TRUMP) * _WITHOUT_TRUMP + _ARRANGEMENT[digits])


@compiled
def add_cards(work: Record, block: int, cards: int, suit_order: int) -> None:
    while cards:
        add(work, block + SLOT[suit_order, lowest(cards)])
        cards &= cards - 1


@compiled
def top_cards(trump: int, hand: int, deck: int) -> int:
    """How many of the hand's plain cards have none but its own above them."""
    cards, found = hand & ~SAME_SUIT[trump, CARDS - 1], 0
    while cards:
        found += not HIGHER[trump, lowest(cards)] & deck & ~hand
        cards &= cards - 1
    return found


@compiled
def plain_suits(trump: int, hand: int) -> int:
    """In how many suits but trump the hand has a card."""
    cards, suits = hand & ~SAME_SUIT[trump, CARDS - 1], 0
    for suit in range(4):
        suits += count(cards & PRINTED_SUIT << 8 * suit) > 0
    return suits
