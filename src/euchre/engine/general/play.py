"""The rules of the other forms, compiled. Actions are trusted; `euchre.rules` validates them."""

from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import HIGHER, JOKER, LOW, NO_CARD, NO_TRUMP, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import bids_on_upcard, draw, note_card, playable
from euchre.engine.core.rng import Rng
from euchre.engine.core.state import (
    ALONE,
    BLIND_ALONE,
    BLIND_CALL,
    CALL,
    DISCARD,
    EUCHRED,
    EXCHANGE,
    GIVE,
    JOKER_UP_IS_SPADES,
    LEAD_LEFT_OF_LONER,
    LOW_NO_TRUMP,
    MADE,
    MAKER_LEADS,
    MARCHED,
    MAY_DISCARD_UPCARD,
    NO_ALONE,
    NO_TRUMP_ALLOWED,
    NOBODY,
    OVER,
    PARTNERS_BEST,
    PASS,
    PLAY,
    ROUND_1,
    ROUND_2,
    STICK_THE_DEALER,
    SUPER_EUCHRE,
    SWEPT,
)
from euchre.engine.general.state import (
    AUCTION,
    BID,
    CALL_LOW,
    DEFENDERS,
    LONE,
    MAKERS,
    NAME_TRUMP,
    NO_CONTRACT,
    USUAL_CONTRACT,
)

_ANY_SUIT = 0b01010101 << CALL


@compiled
def team_of(state: Record, seat: int) -> int:
    team: int = seat & 1 if state.teams == 2 else seat % 3
    return team


@compiled
def side_of(state: Record, seat: int) -> int:
    return MAKERS if state.makers >> seat & 1 else DEFENDERS


@compiled
def are_allies(state: Record, seat: int, other: int) -> bool:
    """Whether their tricks count together, once trump is made."""
    return side_of(state, seat) == side_of(state, other)


@compiled
def seat_after(state: Record, seat: int, places: int) -> int:
    seat += places
    return seat - state.seats if seat >= state.seats else seat


@compiled
def next_active(state: Record, seat: int) -> int:
    seat = seat_after(state, seat, 1)
    while state.absent >> seat & 1:
        seat = seat_after(state, seat, 1)
    return seat


@compiled
def deal_cards(state: Record, rng: Rng) -> None:
    """Shuffle and deal into an undealt state."""
    remaining = state.deck
    for seat in range(state.seats):
        for _ in range(state.hand_size):
            card = draw(remaining, rng)
            state.hands[seat] |= 1 << card
            remaining ^= 1 << card
    turn_up(state, draw(remaining, rng) if remaining else NO_CARD)


@compiled
def turn_up(state: Record, upcard: int) -> None:
    """Begin the bidding. Bid Euchre has NO_CARD for an upcard."""
    state.upcard, state.turn = upcard, seat_after(state, state.dealer, 1)
    state.phase = AUCTION if state.min_bid else ROUND_1
    if upcard == JOKER and not state.options & JOKER_UP_IS_SPADES:
        state.phase, state.turn = BLIND_CALL, state.dealer


@compiled
def legal_actions(state: Record) -> int:
    """The set of actions open to the seat to move."""
    hand: int = state.hands[state.turn]
    if state.phase == PLAY:
        return playable(state, hand)
    if state.phase in (ROUND_1, ROUND_2):
        return bids_on_upcard(state, hand)
    if state.phase == AUCTION:
        return _legal_bids(state)
    if state.phase == NAME_TRUMP:
        high, low = state.options & NO_TRUMP_ALLOWED != 0, state.options & LOW_NO_TRUMP != 0
        return int(_ANY_SUIT | high << CALL + 2 * NO_TRUMP | low << CALL_LOW)
    if state.phase == BLIND_CALL:
        return _ANY_SUIT
    if state.phase == BLIND_ALONE:
        return 1 << PASS | 1 << ALONE
    if state.phase == DISCARD and not state.options & MAY_DISCARD_UPCARD:
        hand &= ~(1 << state.upcard)
    return hand


@compiled
def _legal_bids(state: Record) -> int:
    least, most = max(state.contract + 1, state.min_bid), LONE - (state.options & NO_ALONE != 0)
    bids: int = (2 << BID + most) - (1 << BID + least)
    stuck = state.turn == state.dealer and state.contract == NO_CONTRACT
    return bids if stuck and state.options & STICK_THE_DEALER else bids | 1 << PASS


@compiled
def apply(state: Record, action: int) -> None:
    phase, seat = state.phase, state.turn
    if phase == PLAY:
        _play_card(state, action)
    elif phase == AUCTION:
        _bid(state, action)
    elif phase == NAME_TRUMP:
        state.trump = LOW if action == CALL_LOW else (action - CALL) >> 1
        if state.contract == LONE and state.options & PARTNERS_BEST:
            state.phase, state.turn = GIVE, seat_after(state, seat, 2)
        else:
            _start_play(state)
    elif action == PASS and phase != BLIND_ALONE:
        if seat == state.dealer:
            state.buried |= 1 << state.upcard
            state.phase = ROUND_2 if phase == ROUND_1 else OVER
        state.turn = seat_after(state, seat, 1)
    elif phase <= ROUND_2:
        _call(state, action)
    elif phase == GIVE:
        state.hands[seat] &= ~(1 << action)
        state.hands[state.maker] |= 1 << action
        state.phase, state.turn = EXCHANGE, state.maker
    else:
        state.hands[seat] &= ~(1 << action)
        state.discards[seat] |= 1 << action
        _start_play(state)


@compiled
def _bid(state: Record, action: int) -> None:
    seat = state.turn
    if action != PASS:
        state.bids[seat] = action - BID
        _make(state, action - BID)
    if seat != state.dealer and state.contract != LONE:
        state.turn = seat_after(state, seat, 1)
    elif state.maker == NOBODY:
        state.phase = OVER
    else:
        state.phase, state.turn = NAME_TRUMP, state.maker


@compiled
def _call(state: Record, action: int) -> None:
    if state.phase == BLIND_ALONE:
        alone = action == ALONE
    else:
        state.trump, alone = (action - CALL) >> 1, (action - CALL) & 1 == 1
        state.called_in = state.phase
    _make(state, LONE if alone else USUAL_CONTRACT)
    if state.phase == BLIND_CALL and not state.options & NO_ALONE:
        state.phase = BLIND_ALONE
    elif state.phase != ROUND_2 and not state.absent >> state.dealer & 1:
        state.hands[state.dealer] |= 1 << state.upcard
        state.phase, state.turn = DISCARD, state.dealer
    else:
        state.buried |= 1 << state.upcard
        _start_play(state)


@compiled
def _make(state: Record, contract: int) -> None:
    """The seat to move is the maker, or in an auction the top bidder so far."""
    state.maker, state.contract, state.makers = state.turn, contract, 0
    for seat in range(state.seats):
        state.makers |= (team_of(state, seat) == team_of(state, state.maker)) << seat
    if contract == LONE:
        state.absent = state.makers & ~(1 << state.maker)


@compiled
def _start_play(state: Record) -> None:
    if state.min_bid or state.options & MAKER_LEADS:
        state.leader = state.maker
    elif state.contract == LONE and state.options & LEAD_LEFT_OF_LONER:
        state.leader = next_active(state, state.maker)
    else:
        state.leader = next_active(state, state.dealer)
    state.phase, state.turn = PLAY, state.leader


@compiled
def _play_card(state: Record, card: int) -> None:
    following = next_active(state, state.turn)
    ally_wins = state.winner != NOBODY and are_allies(state, state.turn, state.winner)
    note_card(state, card, following == state.leader, ally_wins)
    state.turn = following
    if following == state.leader:
        state.tricks[side_of(state, state.winner)] += 1
        state.turn = state.leader = state.winner
        state.winner = NOBODY
        for seat in range(len(state.trick)):
            state.trick[seat] = NO_CARD
        if state.tricks[MAKERS] + state.tricks[DEFENDERS] == state.hand_size:
            state.phase = OVER


@compiled
def makers_net(state: Record, contract: int, tricks: int) -> int:
    """The makers' points less a defending team's. It never falls as their tricks rise."""
    net: int = state.points[contract, tricks, MAKERS] - state.points[contract, tricks, DEFENDERS]
    return net


@compiled
def is_decided(state: Record) -> bool:
    """Whether the points are certain, whatever is played from here."""
    if state.phase != PLAY:
        return bool(state.phase == OVER)
    fewest, most = state.tricks[MAKERS], state.hand_size - state.tricks[DEFENDERS]
    return makers_net(state, state.contract, fewest) == makers_net(state, state.contract, most)


@compiled
def claim(state: Record) -> bool:
    """End the deal if the leader's top trumps settle the points. Saves time, no more."""
    side, against, sure = side_of(state, state.turn), 0, 0
    for seat in range(state.seats):
        if side_of(state, seat) != side and not state.absent >> seat & 1:
            against |= state.hands[seat]
    cards = state.hands[state.turn] & SAME_SUIT[state.trump, JOKER]
    while cards:
        sure += not HIGHER[state.trump, lowest(cards)] & against
        cards &= cards - 1
    state.tricks[side] += sure
    if is_decided(state):
        return True
    state.tricks[side] -= sure
    return False


@compiled
def note_ending(state: Record, ending: Record) -> None:
    """Sum up a decided deal."""
    tricks, is_lone = state.tricks[MAKERS], state.contract == LONE
    ending.maker, ending.alone = state.maker, is_lone
    ending.contract, ending.tricks = state.contract, tricks
    for team in range(len(ending.points)):
        points = state.points[state.contract, tricks, side_of(state, team)]
        ending.points[team] = points if team < state.teams else 0
    if state.points[state.contract, tricks, MAKERS] > 0:
        ending.result = MARCHED if tricks == state.hand_size else MADE
    else:
        ending.result = SWEPT if tricks == 0 and state.options & SUPER_EUCHRE else EUCHRED
