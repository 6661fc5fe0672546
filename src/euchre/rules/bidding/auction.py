"""Bid Euchre's auction: each seat bids once for tricks, and the top bidder names trump."""

from __future__ import annotations

from typing import TYPE_CHECKING

from euchre.rules.actions import Action, ActionKind
from euchre.rules.outcome import OutcomeKind
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.seats import Seat
from euchre.rules.tricks import Trick

if TYPE_CHECKING:
    from euchre.rules.state import State


def start(state: State) -> State:
    return state._replace(upcard_fate=UpcardFate.NONE).ask(Phase.AUCTION, state.dealer.left)


def after(state: State, seat: Seat, action: Action) -> State:
    match action.kind:
        case ActionKind.BID if action.alone:
            alone = state._replace(bidder=seat, bid=state.rules.hand_size, alone=True)
            return alone.ask(Phase.NAME_TRUMP, seat)
        case ActionKind.BID:
            return _go_on(state._replace(bidder=seat, bid=action.tricks), seat)
        case ActionKind.PASS:
            return _go_on(state, seat)
        case ActionKind.CALL:
            called = state.with_call(seat, action.suit, state.alone)
            called = called._replace(trick=Trick(low=action.low))
            if state.alone and state.rules.partners_best:
                return called.ask(Phase.GIVE, seat.partner)
            return called.ask(Phase.PLAY, seat)
        case ActionKind.GIVE:
            return state.with_gift()
        case _:  # the loner's discard
            return state.ask(Phase.PLAY, seat)


def _go_on(state: State, seat: Seat) -> State:
    if seat != state.dealer:
        return state.ask(Phase.AUCTION, seat.left)
    if state.bidder is None:
        return state.end_unplayed(OutcomeKind.PASSED_OUT)
    return state.ask(Phase.NAME_TRUMP, state.bidder)
