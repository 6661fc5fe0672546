"""Two rounds of bidding over an upcard, and the offers that house rules put around them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from euchre.rules.actions import Action, ActionKind
from euchre.rules.cards import JOKER
from euchre.rules.outcome import OutcomeKind
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.seats import Seat

if TYPE_CHECKING:
    from euchre.rules.state import State


def start(state: State) -> State:
    if state.upcard is JOKER and state.rules.joker_up == "blind":
        return state.ask(Phase.BLIND_CALL, state.dealer)
    return _offer_redeal(state)


def after(state: State, seat: Seat, action: Action) -> State:
    match action.kind:
        case ActionKind.PASS | ActionKind.DECLINE:
            return _pass(state, seat)
        case ActionKind.CALL if state.phase is Phase.BLIND_CALL:
            return _offer_redeal(state.with_call(seat, action.suit, alone=False))
        case ActionKind.CALL:
            return _ask_for_gift(state.with_call(seat, action.suit, action.alone))
        case ActionKind.ORDER:
            return _pick_up(state.with_call(seat, state.upcard_suit, action.alone))
        case ActionKind.ALONE:
            return _pick_up(state.with_call(seat, state.trump, alone=True))
        case ActionKind.DISCARD:
            return _offer_late_redeal(state) if state.gift_given else _ask_for_gift(state)
        case ActionKind.GIVE:
            return state.with_gift()
        case ActionKind.DEFEND_ALONE:
            sitting_out = (*state.sitting_out, *seat.partners)
            return _start_play(state._replace(lone_defender=seat, sitting_out=sitting_out))
        case ActionKind.GO_UNDER:
            return _start_bidding(state)
        case _:
            return state.end_unplayed(OutcomeKind.REDEAL)


def _pass(state: State, seat: Seat) -> State:
    phase = state.phase
    if phase is Phase.BLIND_ALONE:
        return _pick_up(state)
    if phase is Phase.DEFEND_ALONE:
        return _start_play(state) if seat.left == state.maker else state.ask(phase, seat.partner)
    if state.is_late_redeal:
        following = state.next_active(seat)
        is_last = following is state.next_active(state.dealer)
        return _offer_lone_defence(state) if is_last else state.ask(phase, following)
    if seat != state.dealer:
        return state.ask(phase, seat.left)
    match phase:
        case Phase.REDEAL:
            return _offer_going_under(state)
        case Phase.GO_UNDER:
            return _start_bidding(state)
        case Phase.FIRST_ROUND:
            turned_down = state._replace(upcard_fate=UpcardFate.TURNED_DOWN)
            return turned_down.ask(Phase.SECOND_ROUND, state.dealer.left)
        case _:
            return state.end_unplayed(OutcomeKind.PASSED_OUT)


# The steps before the play, in order. Each hands on to the next where it does not apply.


def _offer_redeal(state: State) -> State:
    rules = state.rules
    if rules.farmers_hand or rules.ace_no_face or rules.three_nines:
        return state.ask(Phase.REDEAL, state.dealer.left)
    return _offer_going_under(state)


def _offer_going_under(state: State) -> State:
    if state.rules.go_under:
        return state.ask(Phase.GO_UNDER, state.dealer.left)
    return _start_bidding(state)


def _start_bidding(state: State) -> State:
    if state.maker is None:
        return state.ask(Phase.FIRST_ROUND, state.dealer.left)
    return state.ask(Phase.BLIND_ALONE, state.maker) if state.rules.has_loners else _pick_up(state)


def _pick_up(state: State) -> State:
    if state.dealer in state.sitting_out and not state.rules.partners_best:
        return _offer_late_redeal(state._replace(upcard_fate=UpcardFate.LEFT_IN_KITTY))
    return state._replace(upcard_fate=UpcardFate.PICKED_UP).ask(Phase.DISCARD, state.dealer)


def _ask_for_gift(state: State) -> State:
    assert state.maker is not None
    if state.alone and state.rules.partners_best:
        return state.ask(Phase.GIVE, state.maker.partner)
    return _offer_late_redeal(state)


def _offer_late_redeal(state: State) -> State:
    if state.rules.no_ace_no_face_no_trump:
        return state.ask(Phase.REDEAL, state.next_active(state.dealer))
    return _offer_lone_defence(state)


def _offer_lone_defence(state: State) -> State:
    assert state.maker is not None
    allowed = state.rules.defend_alone
    if (allowed == "any" or (allowed == "vs_loner" and state.alone)) and state.rules.has_loners:
        return state.ask(Phase.DEFEND_ALONE, state.maker.left)
    return _start_play(state)


def _start_play(state: State) -> State:
    assert state.maker is not None
    if state.rules.maker_leads:
        return state.ask(Phase.PLAY, state.maker)
    # With both sides alone, the seat after the maker is the defender.
    loner = state.maker if state.alone else state.lone_defender
    if loner is not None and state.rules.loner_lead == "left_of_loner":
        return state.ask(Phase.PLAY, state.next_active(loner))
    return state.ask(Phase.PLAY, state.next_active(state.dealer))
