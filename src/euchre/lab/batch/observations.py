"""The observation of `euchre.lab.encoding` once more, compiled, for the seat to move."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import CARDS, NO_CARD
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import BLIND_CALL, CALL, DISCARD, NOBODY, PLAY_KINDS, SEATS, States
from euchre.lab.batch.tables import NO_OFFER, Setting, mark_legal
from euchre.lab.encoding import FATES, PHASES, START, Array
from euchre.rules import Phase, UpcardFate

# By the engine's phase, in which the loner's discard is apart from the dealer's, and by offer.
_IN_PHASE = "blind_call blind_alone first_round second_round discard give discard defend_alone play"
_PHASE = np.array([PHASES.index(Phase(name)) for name in _IN_PHASE.split()])
_OFFER = np.array([0, *map(PHASES.index, (Phase.REDEAL, Phase.GO_UNDER, Phase.REDEAL))])
_FACE_UP, _TURNED_DOWN = FATES.index(UpcardFate.FACE_UP), FATES.index(UpcardFate.TURNED_DOWN)
_PICKED_UP, _LEFT = FATES.index(UpcardFate.PICKED_UP), FATES.index(UpcardFate.LEFT_IN_KITTY)


@compiled
def mark_all_legal(
    states: States, sheets: NDArray[np.void], setting: Setting, masks: Array
) -> None:
    for table in range(len(states)):
        mark_legal(states[table], sheets[table], setting, masks[table])


@compiled
def observe_all(states: States, sheets: NDArray[np.void], observations: Array) -> None:
    for table in range(len(states)):
        _add_cards(states[table], sheets[table], observations[table])
        _add_bidding(states[table], sheets[table], observations[table])
        _add_play(states[table], sheets[table].turn, observations[table])


@compiled
def _place(seat: int, viewer: int) -> int:
    return (seat - viewer) & SEATS - 1


@compiled
def _add_set(features: Array, block: int, cards: int) -> None:
    while cards:
        features[block + lowest(cards)] = 1
        cards &= cards - 1


@compiled
def _add_cards(state: Record, sheet: Record, features: Array) -> None:
    viewer = sheet.turn
    if state.phase != BLIND_CALL or sheet.blind_call:
        _add_set(features, START.hand, state.hands[viewer])
    features[START.upcard + state.upcard] = 1
    _add_set(features, START.discards, state.discards[viewer])
    if sheet.gift != NO_CARD and viewer == state.maker:  # the giver has no more turns
        features[START.gift + sheet.gift] = 1
    for seat in range(SEATS):
        _add_set(features, START.gone_under + CARDS * _place(seat, viewer), sheet.gone_under[seat])


@compiled
def _add_bidding(state: Record, sheet: Record, features: Array) -> None:
    viewer = sheet.turn
    features[START.dealer + _place(state.dealer, viewer)] = features[START.turn] = 1
    if sheet.blind_call:
        features[START.maker + _place(state.dealer, viewer)] = 1
        features[START.trump + (sheet.blind_call - CALL) // 2] = 1
    elif state.maker != NOBODY:
        features[START.maker + _place(state.maker, viewer)] = 1
        features[START.trump + state.trump] = 1
    for seat in range(SEATS):
        features[START.sitting_out + _place(seat, viewer)] = state.absent >> seat & 1
        for passes in range(sheet.passes[seat]):
            features[START.passes + 2 * _place(seat, viewer) + passes] = 1
    phase = _PHASE[state.phase] if sheet.offer == NO_OFFER else _OFFER[sheet.offer]
    features[START.phase + phase] = 1
    if sheet.passes[state.dealer]:
        fate = _TURNED_DOWN
    elif state.phase < DISCARD:
        fate = _FACE_UP
    else:
        fate = _LEFT if state.buried >> state.upcard & 1 else _PICKED_UP
    features[START.upcard_fate + fate] = 1


@compiled
def _add_play(state: Record, viewer: int, features: Array) -> None:
    players, finished = SEATS - count(state.absent), state.tricks[0] + state.tricks[1]
    for play in range(state.play_count):
        trick, place = play // players, _place(state.play_kinds[play] // PLAY_KINDS, viewer)
        features[START.tricks + (trick * SEATS + place) * CARDS + state.cards[play]] = 1
        if play % players == 0:
            features[START.leaders + trick * SEATS + place] = 1
        if trick == finished:
            features[START.trick + place * CARDS + state.cards[play]] = 1
    features[START.tricks_won] = state.tricks[viewer & 1]
    features[START.tricks_won + 1] = state.tricks[~viewer & 1]
