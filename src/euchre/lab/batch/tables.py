"""One table of a batch, compiled: the engine's deal, and the offers that the engine leaves out.

Actions have the numbers of `euchre.lab.encoding`. They are trusted here.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import ACES, CARDS, JOKER, NO_CARD, SAME_SUIT
from euchre.engine.core.from_rules import card_set, undealt_under, worth_at
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import (
    apply,
    deal_cards,
    draw,
    left_of,
    legal_actions,
    net_points,
    next_active,
    upcard_suit,
)
from euchre.engine.core.rng import Rng, below
from euchre.engine.core.state import (
    ALONE,
    BLIND_ALONE,
    BLIND_CALL,
    CALL,
    DEFEND,
    GIVE,
    OVER,
    PASS,
    PLAY,
    ROUND_1,
    ROUND_2,
    SEATS,
    States,
)
from euchre.lab.encoding import USUAL_ACTIONS, Array, actions
from euchre.rules import Action, Rank, Rules
from euchre.rules.actions import CARDS_UNDER
from euchre.rules.cards import ALL_CARDS

Numbers = NDArray[np.int64]

NO_OFFER, REDEAL, GO_UNDER, LATE_REDEAL = range(4)

_DISCARDS, _GIFTS, _SWAPS = CARDS, 2 * CARDS, len(USUAL_ACTIONS)
_PASS, _ORDER, _CALLS, _ALONE, _DEFEND_ALONE, _REDEAL, _DECLINE = (
    USUAL_ACTIONS.index(Action.parse(word))
    for word in ("pass", "order", "call c", "alone", "defend alone", "redeal", "decline")
)
_HIGH = card_set(card for card in ALL_CARDS if card.rank > Rank.TEN)
_NINES = card_set(card for card in ALL_CARDS if card.rank is Rank.NINE)
_TENS = card_set(card for card in ALL_CARDS if card.rank is Rank.TEN)
_MOST_ACTIONS = 64

# What the engine's state does not keep of a deal.
SHEET = np.dtype(
    [
        ("dealt", np.int64, SEATS),
        ("under", np.int64),  # the cards of the kitty for which one may go under
        ("gone_under", np.int64, SEATS),
        ("length", np.int64),
        ("actions", np.int16, _MOST_ACTIONS),
        ("passes", np.int8, SEATS),
        ("gift", np.int8),
        ("blind_call", np.int64),  # the engine is told of it after the offers; or 0
        ("offer", np.int8),
        ("turn", np.int8),
    ],
    align=True,
)


class Setting(NamedTuple):
    """What all the tables of a batch share."""

    undealt: States  # by dealer
    swaps: Numbers  # the cards of each action of going under; none where the rules bar those
    farmers_hand: bool
    ace_no_face: bool
    three_nines: bool
    late_redeal: bool


def setting_for(rules: Rules) -> Setting:
    undealt = [undealt_under(rules, seat, worth_at(rules, (0, 0), seat)) for seat in rules.seats]
    swaps = np.array([card_set(action.cards) for action in actions(rules)[_SWAPS:]], np.int64)
    if rules.go_under == "clean":
        swaps[(swaps & ~_NINES != 0) & (swaps & ~_TENS != 0)] = 0
    return Setting(
        np.concatenate(undealt, dtype=undealt[0].dtype),
        swaps,
        rules.farmers_hand,
        rules.ace_no_face,
        rules.three_nines,
        rules.no_ace_no_face_no_trump,
    )


@compiled
def deal_all(states: States, sheets: NDArray[np.void], setting: Setting, rng: Rng) -> None:
    for table in range(len(states)):
        _deal(states, table, sheets[table], below(rng, SEATS), setting, rng)


@compiled
def step_tables(
    states: States,
    sheets: NDArray[np.void],
    tables: Numbers,
    chosen: Numbers,
    setting: Setting,
    rng: Rng,
    rewards: Numbers,
    finished: NDArray[np.bool_],
) -> None:
    """Take an action at each of `tables`, and deal again where that ends a deal."""
    for row in range(len(tables)):
        table = tables[row]
        state, sheet = states[table], sheets[table]
        if chosen[row] == _REDEAL:
            _deal(states, table, sheet, state.dealer, setting, rng)
            continue
        _take(state, sheet, chosen[row], setting)
        if state.phase == OVER:
            rewards[table], finished[table] = net_points(state), True
            _deal(states, table, sheet, left_of(state.dealer), setting, rng)


@compiled
def mark_legal(state: Record, sheet: Record, setting: Setting, mask: Array) -> None:
    if sheet.offer == NO_OFFER:
        legal = legal_actions(state)
        while legal:
            mask[number_for(state, lowest(legal))] = 1
            legal &= legal - 1
        return
    hand, mask[_DECLINE] = state.hands[sheet.turn], 1
    high = hand & _HIGH
    if sheet.offer == GO_UNDER:
        for index in range(len(setting.swaps)):
            mask[_SWAPS + index] = count(setting.swaps[index] & hand) == CARDS_UNDER
    elif sheet.offer == LATE_REDEAL:
        mask[_REDEAL] = not (high or hand & SAME_SUIT[state.trump, JOKER])
    else:
        mask[_REDEAL] = (
            (setting.farmers_hand and high == 0)
            or (setting.ace_no_face and count(high) == 1 and high & ACES != 0)
            or (setting.three_nines and count(hand & _NINES) >= 3)
        )


@compiled
def number_for(state: Record, action: int) -> int:
    """The encoding's number for one of the engine's actions."""
    if action < PASS:
        return action + (0 if state.phase == PLAY else _GIFTS if state.phase == GIVE else _DISCARDS)
    if state.phase == BLIND_ALONE:
        return _DECLINE if action == PASS else _ALONE
    if state.phase == DEFEND:
        return _DECLINE if action == PASS else _DEFEND_ALONE
    if action == PASS:
        return _PASS
    return _ORDER + (action - CALL) % 2 if state.phase == ROUND_1 else _CALLS + action - CALL


@compiled
def _action_for(state: Record, number: int) -> int:
    """The engine's action for one of the encoding's numbers."""
    if number < _PASS:
        return number % CARDS
    if number in (_PASS, _DECLINE):
        return PASS
    if number < _CALLS:
        return CALL + 2 * upcard_suit(state) + number - _ORDER
    return CALL + number - _CALLS if number < _ALONE else ALONE


@compiled
def _deal(
    states: States, table: int, sheet: Record, dealer: int, setting: Setting, rng: Rng
) -> None:
    states[table] = setting.undealt[dealer]
    state = states[table]
    deal_cards(state, rng)
    kitty = state.deck & ~(1 << state.upcard)
    for seat in range(SEATS):
        sheet.dealt[seat], sheet.gone_under[seat], sheet.passes[seat] = state.hands[seat], 0, 0
        kitty &= ~state.hands[seat]
    sheet.under, sheet.length, sheet.gift, sheet.blind_call = 0, 0, NO_CARD, 0
    for _ in range(CARDS_UNDER if len(setting.swaps) else 0):
        sheet.under |= 1 << draw(kitty & ~sheet.under, rng)
    sheet.offer, sheet.turn = NO_OFFER, state.turn
    if state.phase != BLIND_CALL:
        _next_offer(state, sheet, setting)


@compiled
def _take(state: Record, sheet: Record, number: int, setting: Setting) -> None:
    sheet.actions[sheet.length] = number
    sheet.length += 1
    seat, phase = sheet.turn, state.phase
    if sheet.offer == LATE_REDEAL:
        sheet.turn = next_active(state, seat)
        if sheet.turn == next_active(state, state.dealer):
            sheet.offer, sheet.turn = NO_OFFER, state.turn
    elif number >= _SWAPS:
        sheet.gone_under[seat] = cards = setting.swaps[number - _SWAPS]
        state.hands[seat] ^= cards | sheet.under
        state.buried |= cards
        _next_offer(state, sheet, setting)
    elif sheet.offer != NO_OFFER:
        sheet.turn = left_of(seat)
        if seat == state.dealer:
            _next_offer(state, sheet, setting)
    elif phase == BLIND_CALL:
        sheet.blind_call = _action_for(state, number)
        _next_offer(state, sheet, setting)
    else:
        action = _action_for(state, number)
        sheet.passes[seat] += action == PASS and phase in (ROUND_1, ROUND_2)
        sheet.gift = action if phase == GIVE else sheet.gift
        apply(state, action)
        sheet.turn = state.turn
        if setting.late_redeal and phase < DEFEND <= state.phase < OVER:
            sheet.offer, sheet.turn = LATE_REDEAL, next_active(state, state.dealer)


@compiled
def _next_offer(state: Record, sheet: Record, setting: Setting) -> None:
    """Go on to a redeal, going under or the bidding: the next that the rules have."""
    sheet.turn = left_of(state.dealer)
    has_redeals = setting.farmers_hand or setting.ace_no_face or setting.three_nines
    if sheet.offer == NO_OFFER and has_redeals:
        sheet.offer = REDEAL
    elif sheet.offer != GO_UNDER and len(setting.swaps):
        sheet.offer = GO_UNDER
    else:
        if sheet.blind_call:
            apply(state, sheet.blind_call)
        sheet.offer, sheet.turn, sheet.blind_call = NO_OFFER, state.turn, 0
