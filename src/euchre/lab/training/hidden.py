"""The other seats' cards, which a network is asked to guess while it learns."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import lowest
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import MOST_SEATS, SEATS
from euchre.engine.dispatch import by_engine
from euchre.engine.general import card_features as general_features
from euchre.engine.general import slots as general_slots
from euchre.engine.network import card_features, slots

HIDDEN_SLOTS = (MOST_SEATS - 1) * general_slots.SLOTS

Slots = NDArray[np.int8]


def hidden_slots(seats: int) -> int:
    """How many of the slots a table uses."""
    return (seats - 1) * general_slots.SLOTS


@compiled
def _mark(state: Record, seats: int, slot_of: Slots, hidden: Slots) -> None:
    for place in range(1, seats):
        cards = state.hands[(state.turn + place) % seats]
        while cards:
            hidden[(place - 1) * general_slots.SLOTS + slot_of[lowest(cards)]] = 1
            cards &= cards - 1


@compiled
def _note_four(state: Record, hidden: Slots) -> None:
    _mark(state, SEATS, slots.SLOT[card_features.card_suit_order(state)], hidden)


@compiled
def _note_general(state: Record, hidden: Slots) -> None:
    _mark(state, state.seats, general_slots.SLOT[general_features.card_suit_order(state)], hidden)


note_hidden = by_engine(_note_four, _note_general)
