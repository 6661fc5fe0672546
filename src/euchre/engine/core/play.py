"""The rules once more, compiled. Actions are trusted here; `euchre.rules` validates them."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import (
    BEATING,
    HIGHER,
    JOKER,
    NO_CARD,
    NO_TRUMP,
    PRINTED_SUIT,
    SAME_SUIT,
    SPADES,
)
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import Rng, below
from euchre.engine.core.state import (
    ALONE,
    BLIND_ALONE,
    BLIND_CALL,
    CALL,
    CANADIAN_LONER,
    DEALER_NEEDS_TRUMP,
    DEFEND,
    DEFEND_AGAINST_ANY,
    DEFEND_AGAINST_LONER,
    DISCARD,
    EUCHRED,
    EXCHANGE,
    GIVE,
    HAND_SIZE,
    JOKER_UP_IS_SPADES,
    LEAD_LEFT_OF_LONER,
    LED,
    LONER_EUCHRED_FOUR,
    MADE,
    MAKER_LEADS,
    MARCHED,
    MAY_DISCARD_UPCARD,
    MUST_HOLD_TRUMP,
    NO_ALONE,
    NO_TRUMP_ALLOWED,
    NOBODY,
    OFF_SUIT,
    OVER,
    PARTNERS_BEST,
    PASS,
    PLAY,
    PLAY_KINDS,
    ROUND_1,
    ROUND_2,
    SEATS,
    STATE,
    STICK_THE_DEALER,
    SUPER_EUCHRE,
    SWEPT,
    TOOK_OVER,
    UNDER_OPPONENT,
    UNDER_PARTNER,
    States,
)

WITH_PARTNER, EITHER_WAY = 0b01, 0b11  # the two calls of one trump, as bits
_LONE_CALLS = 0b1010101010 << CALL


def undealt(
    deck: int, options: int, dealer: int, worth: NDArray[np.float64], lone_march: int = 4
) -> States:
    """One state with no cards in it yet, in an array of its own."""
    states = np.zeros(1, STATE)
    states["deck"], states["options"], states["dealer"] = deck, options, dealer
    states["worth"], states["lone_march"] = worth, lone_march
    states["trump"] = states["maker"] = states["winner"] = NOBODY
    states["trick"] = NO_CARD
    return states


@compiled
def left_of(seat: int) -> int:
    return (seat + 1) & (SEATS - 1)


@compiled
def partner_of(seat: int) -> int:
    return seat ^ 2


@compiled
def team_of(_state: Record, seat: int) -> int:
    return seat & 1


@compiled
def are_allies(_state: Record, seat: int, other: int) -> bool:
    return not (seat ^ other) & 1


@compiled
def is_alone(state: Record, seat: int) -> bool:
    return bool(state.absent >> partner_of(seat) & 1)


@compiled
def next_active(state: Record, seat: int) -> int:
    seat = left_of(seat)
    while state.absent >> seat & 1:
        seat = left_of(seat)
    return seat


@compiled
def upcard_suit(state: Record) -> int:
    return SPADES if state.upcard == JOKER else state.upcard >> 3


@compiled
def draw(cards: int, rng: Rng) -> int:
    """One of the cards, at random."""
    for _ in range(below(rng, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def deal_cards(state: Record, rng: Rng) -> None:
    """Shuffle and deal into an undealt state."""
    remaining = state.deck
    for seat in range(SEATS):
        for _ in range(HAND_SIZE):
            card = draw(remaining, rng)
            state.hands[seat] |= 1 << card
            remaining ^= 1 << card
    turn_up(state, draw(remaining, rng))


@compiled
def turn_up(state: Record, upcard: int) -> None:
    state.upcard = upcard
    if upcard == JOKER and not state.options & JOKER_UP_IS_SPADES:
        state.phase, state.turn = BLIND_CALL, state.dealer
    else:
        state.phase, state.turn = ROUND_1, left_of(state.dealer)


@compiled
def legal_actions(state: Record) -> int:
    """The set of actions open to the seat to move."""
    hand: int = state.hands[state.turn]
    if state.phase == PLAY:
        return playable(state, hand)
    if state.phase in (ROUND_1, ROUND_2):
        return bids_on_upcard(state, hand)
    if state.phase == BLIND_CALL:
        return 0b01010101 << CALL
    if state.phase in (BLIND_ALONE, DEFEND):
        return 1 << PASS | 1 << ALONE
    if state.phase == DISCARD and not state.options & MAY_DISCARD_UPCARD:
        hand &= ~(1 << state.upcard)
    return hand


@compiled
def playable(state: Record, hand: int) -> int:
    if state.winner == NOBODY:
        return hand
    following: int = hand & SAME_SUIT[state.trump, state.trick[state.leader]]
    return following if following else hand


@compiled
def bids_on_upcard(state: Record, hand: int) -> int:
    calls = backed = 0
    for suit in range(4):
        if (suit == upcard_suit(state)) == (state.phase == ROUND_1):
            calls |= EITHER_WAY << CALL + 2 * suit
            if hand & PRINTED_SUIT << 8 * suit:
                backed |= EITHER_WAY << CALL + 2 * suit
    stuck = state.phase == ROUND_2 and state.turn == state.dealer
    stuck = stuck and state.options & STICK_THE_DEALER != 0
    if state.options & MUST_HOLD_TRUMP and (backed or not stuck):
        calls = backed
    if state.options & DEALER_NEEDS_TRUMP and state.phase == ROUND_1 and state.turn == state.dealer:
        calls = backed
    if state.phase == ROUND_2 and state.options & NO_TRUMP_ALLOWED:
        calls |= EITHER_WAY << CALL + 2 * NO_TRUMP
    assisting = state.phase == ROUND_1 and state.turn == partner_of(state.dealer)
    if assisting and state.options & CANADIAN_LONER:
        calls &= ~(WITH_PARTNER << CALL + 2 * upcard_suit(state))
    if state.options & NO_ALONE:
        calls &= ~_LONE_CALLS
    return calls if stuck else calls | 1 << PASS


@compiled
def apply(state: Record, action: int) -> None:
    phase, seat = state.phase, state.turn
    if phase == PLAY:
        _play_card(state, action)
    elif action == PASS and phase in (ROUND_1, ROUND_2):
        _pass(state)
    elif phase <= ROUND_2:
        _call(state, action)
    elif phase == GIVE:
        state.hands[seat] &= ~(1 << action)
        state.hands[state.maker] |= 1 << action
        state.phase, state.turn = EXCHANGE, state.maker
    elif phase == DEFEND:
        if action == ALONE:
            state.absent |= 1 << partner_of(seat)
        if action == PASS and seat == left_of(state.maker):
            state.turn = partner_of(seat)
        else:
            _start_play(state)
    else:
        state.hands[seat] &= ~(1 << action)
        state.discards[seat] |= 1 << action
        _continue_after(state, phase)


@compiled
def _pass(state: Record) -> None:
    if state.turn == state.dealer:
        state.buried |= 1 << state.upcard
        state.phase = ROUND_2 if state.phase == ROUND_1 else OVER
    state.turn = left_of(state.turn)


@compiled
def _call(state: Record, action: int) -> None:
    if state.phase == BLIND_ALONE:
        alone = action == ALONE
    else:
        state.trump, alone = (action - CALL) >> 1, (action - CALL) & 1 == 1
        state.maker, state.called_in = state.turn, state.phase
    if alone:
        state.absent = 1 << partner_of(state.maker)
    dealer_acts = not state.absent >> state.dealer & 1 or state.options & PARTNERS_BEST != 0
    if state.phase == BLIND_CALL and not state.options & NO_ALONE:
        state.phase = BLIND_ALONE
    elif state.phase != ROUND_2 and dealer_acts:
        state.hands[state.dealer] |= 1 << state.upcard
        state.phase, state.turn = DISCARD, state.dealer
    else:
        state.buried |= 1 << state.upcard
        _continue_after(state, state.phase)


@compiled
def _continue_after(state: Record, phase: int) -> None:
    alone = is_alone(state, state.maker)
    may_defend = DEFEND_AGAINST_ANY | (DEFEND_AGAINST_LONER if alone else 0)
    if phase < GIVE and alone and state.options & PARTNERS_BEST:
        state.phase, state.turn = GIVE, partner_of(state.maker)
    elif state.options & may_defend and not state.options & NO_ALONE:
        state.phase, state.turn = DEFEND, left_of(state.maker)
    else:
        _start_play(state)


@compiled
def _start_play(state: Record) -> None:
    before_leader = state.dealer
    if state.options & LEAD_LEFT_OF_LONER:
        for seat in range(SEATS):
            if is_alone(state, seat):
                before_leader = seat
        if is_alone(state, state.maker):
            before_leader = state.maker
    state.phase = PLAY
    state.leader = state.maker if state.options & MAKER_LEADS else next_active(state, before_leader)
    state.turn = state.leader


@compiled
def note_card(state: Record, card: int, is_last: bool, ally_wins: bool) -> None:
    """Put a card on the trick, in any form, and keep what it shows of the seat's hand."""
    seat = state.turn
    state.hands[seat] &= ~(1 << card)
    state.played |= 1 << card
    state.trick[seat] = card
    finished = state.tricks[0] + state.tricks[1]
    if state.winner == NOBODY:
        play_kind, state.winner = LED, seat
        state.leaders[finished], state.leads[finished] = seat, card
    else:
        suit_led = SAME_SUIT[state.trump, state.trick[state.leader]]
        winners = BEATING[state.trump, state.trick[state.winner]]
        lower = SAME_SUIT[state.trump, card] & ~HIGHER[state.trump, card]
        if winners >> card & 1:
            play_kind, state.winner = TOOK_OVER, seat
            if is_last:
                state.unlikely[seat] |= lower & winners
        elif ally_wins:
            play_kind = UNDER_PARTNER
            state.unlikely[seat] |= lower
        else:
            play_kind = UNDER_OPPONENT
            playable = suit_led if suit_led >> card & 1 else state.deck
            state.unlikely[seat] |= lower | winners & playable
        if not suit_led >> card & 1:
            state.voids[seat] |= suit_led
            play_kind += OFF_SUIT
    state.plays[seat] |= 1 << card
    state.cards[state.play_count], state.play_kinds[state.play_count] = (
        card,
        seat * PLAY_KINDS + play_kind,
    )
    state.play_count += 1


@compiled
def _play_card(state: Record, card: int) -> None:
    following = next_active(state, state.turn)
    note_card(state, card, following == state.leader, state.winner == partner_of(state.turn))
    state.turn = following
    if following == state.leader:
        state.tricks[state.winner & 1] += 1
        state.turn = state.leader = state.winner
        state.winner = NOBODY
        for each in range(SEATS):
            state.trick[each] = NO_CARD
        if state.tricks[0] + state.tricks[1] == HAND_SIZE:
            state.phase = OVER


@compiled
def is_decided(state: Record) -> bool:
    """Whether the points are certain, whatever is played from here."""
    made, lost = state.tricks[state.maker & 1], state.tricks[~state.maker & 1]
    if lost >= 3:
        return bool(made > 0 or lost == HAND_SIZE or not state.options & SUPER_EUCHRE)
    return bool(state.phase == OVER or (made >= 3 and lost > 0))


@compiled
def makers_result(state: Record) -> int:
    """SWEPT, EUCHRED, MADE or MARCHED, for a decided deal that was not passed out."""
    made, lost = state.tricks[state.maker & 1], state.tricks[~state.maker & 1]
    if made >= 3:
        return MADE if lost else MARCHED
    return SWEPT if made == 0 and state.options & SUPER_EUCHRE else EUCHRED


@compiled
def points_for(state: Record, result: int) -> int:
    """Team 0's net points, should the makers have this result."""
    alone = is_alone(state, state.maker)
    if result == MADE:
        points = 1
    elif result == MARCHED:
        points = state.lone_march if alone else 2
    elif result == SWEPT and state.options & SUPER_EUCHRE:
        points = -4
    else:
        lone_defence = count(state.absent) > alone
        points = -4 if lone_defence or (alone and state.options & LONER_EUCHRED_FOUR) else -2
    return -points if state.maker & 1 else points


@compiled
def net_points(state: Record) -> int:
    """Team 0's net points in a decided deal."""
    return 0 if state.maker == NOBODY else points_for(state, makers_result(state))


@compiled
def note_ending(state: Record, ending: Record) -> None:
    """Sum up a decided deal."""
    net = net_points(state)
    ending.points[0], ending.points[1] = max(net, 0), max(-net, 0)
    ending.maker, ending.tricks = state.maker, state.tricks[state.maker & 1]
    ending.alone = state.maker != NOBODY and is_alone(state, state.maker)
    ending.result = makers_result(state)


@compiled
def claim(state: Record) -> bool:
    """End the deal if top trumps settle the points however anybody plays. Saves time, no more."""
    trumps = SAME_SUIT[state.trump, JOKER]
    for seat in range(SEATS):
        if state.absent >> seat & 1:
            continue
        against = 0
        for opponent in (left_of(seat), partner_of(left_of(seat))):
            against |= 0 if state.absent >> opponent & 1 else state.hands[opponent]
        cards, sure = state.hands[seat] & trumps, 0
        while cards:
            sure += not HIGHER[state.trump, lowest(cards)] & against
            cards &= cards - 1
        if sure:
            state.tricks[seat & 1] += sure
            if state.tricks[0] + state.tricks[1] == HAND_SIZE:
                state.phase = OVER
            if is_decided(state):
                return True
            state.tricks[seat & 1] -= sure
    return False
