"""The inputs of the network that bids and names trump in the other forms."""

import numpy as np

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import JOKER, LOW, NO_CARD, NO_TRUMP, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import seen_cards
from euchre.engine.core.play import upcard_suit
from euchre.engine.core.state import (
    ALL_RULE_BITS,
    ALONE,
    BLIND_ALONE,
    CALL,
    NOBODY,
    PASS,
    ROUND_1,
    ROUND_2,
)
from euchre.engine.general.play import seat_after, team_of
from euchre.engine.general.slots import (
    ROLE,
    ROLE_CARDS,
    ROLES,
    SLOT,
    SLOT_CARDS,
    SLOTS,
    TRUMP_SLOTS,
    add_cards,
    plain_suits,
    suit_order_for,
    top_cards,
)
from euchre.engine.general.state import (
    AUCTION,
    BID,
    CALL_LOW,
    CONTRACTS,
    LONE,
    MOST_TRICKS,
    NAME_TRUMP,
)
from euchre.engine.general.worth import set_bid_steps
from euchre.engine.network.workspace import MAX_STEPS, Blocks, add, add_scaled

TRAITS_A_BID = 4
RULE_INPUTS = ALL_RULE_BITS + 2
_STAGES = 3  # trump is on offer, or is the seat's to name, or has been named blind
_LENGTHS = MOST_TRICKS + 1
_HONOURS = 3  # the three top trumps
_HOLDINGS = _LENGTHS << _HONOURS
_FEW = 4
_TRUMP_STRENGTH = np.array([14, 13, 12, 10, 9, 8, 8, 7])  # by slot, to guess a hand's best suit

_inputs = Blocks()
_HAND = _inputs.take(SLOTS)
_HAND_BY_STAGE = _inputs.take(_STAGES * SLOTS)
_UPCARD = _inputs.take(_STAGES * TRUMP_SLOTS)
_LENGTH = _inputs.take(ROLES * _LENGTHS)
_HOLDING = _inputs.take(_HOLDINGS)
_BEST_OTHER_HOLDING = _inputs.take(_HOLDINGS)
_TOP_CARDS = _inputs.take(2 * _LENGTHS)
_TO_BEAT = _inputs.take(2 * CONTRACTS)
_MIN_BID = _inputs.take(CONTRACTS)
_RULES = _inputs.take(RULE_INPUTS)
_STEP = _inputs.take(MAX_STEPS)
BID_INPUTS = _inputs.size

# Then these again for each seat, from the one to move.
_seat_inputs = Blocks()
_DEALS = _seat_inputs.take(_STAGES)
_HAS_BID = _seat_inputs.take(CONTRACTS)
BID_INPUTS_A_SEAT = _seat_inputs.size

_traits = Blocks()
_PASSING = _traits.take(_STAGES)
_CALLING = _traits.take(_STAGES * 2 * (ROLES + 1))
_BIDDING = _traits.take(CONTRACTS)
_NOTHING = _traits.take(1)
_TRUMPS = _traits.take(2 * _HOLDINGS)
_WINNERS = _traits.take(2 * _LENGTHS)
_SHAPE = _traits.take(2 * _FEW * (_FEW + 1))
_AMBITION = _traits.take(CONTRACTS * _LENGTHS)
BID_TRAITS = _traits.size


@compiled
def keep_obvious_call(state: Record, work: Record) -> None:
    """Name a suit with both bowers and three more trumps in it, without weighing the others.

    In self-play such a hand goes alone, so the network knows little of it under a lower bid.
    """
    hand = state.hands[state.turn]
    suit = _best_suit(hand, NO_TRUMP)
    bowers = SLOT_CARDS[2 * suit, 1] | SLOT_CARDS[2 * suit, 2]
    if hand & bowers == bowers and count(hand & SAME_SUIT[suit, JOKER]) >= 5:
        work.action_count, work.actions[0] = 1, CALL + 2 * suit


@compiled
def describe_bid(state: Record, work: Record) -> None:
    """Fill in the inputs, the steps, and the traits of each of the workspace's actions."""
    hand = state.hands[state.turn]
    if state.phase == BLIND_ALONE:
        stage, trump = 2, state.trump
    else:
        stage = int(state.phase in (ROUND_2, NAME_TRUMP))
        trump = _best_suit(hand, NO_TRUMP) if state.min_bid else upcard_suit(state)
    suit_order = suit_order_for(trump, hand, seen_cards(state), 0)

    work.row_count = 0
    add_cards(work, _HAND, hand, suit_order)
    add_cards(work, _HAND_BY_STAGE + stage * SLOTS, hand, suit_order)
    for role in range(ROLES - 1):
        add(work, _LENGTH + role * _LENGTHS + count(hand & ROLE_CARDS[suit_order, role]))
    add(work, _HOLDING + _holding(state, hand, trump))
    add(work, _BEST_OTHER_HOLDING + _holding(state, hand, _best_suit(hand, trump)))
    add(work, _TOP_CARDS + top_cards(NO_TRUMP, hand, state.deck))
    if state.upcard != NO_CARD:
        add(work, _UPCARD + stage * TRUMP_SLOTS + SLOT[suit_order, state.upcard])
    else:
        is_ours = state.maker != NOBODY and team_of(state, state.maker) == state.turn & 1
        add(work, _TO_BEAT + is_ours * CONTRACTS + state.contract)
        add(work, _MIN_BID + state.min_bid)
        add(work, _TOP_CARDS + _LENGTHS + top_cards(LOW, hand, state.deck))
    for place in range(state.seats):
        seat, block = seat_after(state, state.turn, place), BID_INPUTS + place * BID_INPUTS_A_SEAT
        if seat == state.dealer:
            add(work, block + _DEALS + stage)
        if state.bids[seat]:
            add(work, block + _HAS_BID + state.bids[seat])
    add_rules(state, work, _RULES)
    set_bid_steps(state, work)
    for step in range(state.teams * state.rung_count):
        add_scaled(work, _STEP + step, work.steps[step] / 4)

    for index in range(work.action_count):
        _set_traits(state, work, index, stage, suit_order)


@compiled
def _set_traits(state: Record, work: Record, index: int, stage: int, suit_order: int) -> None:
    action, traits, hand = work.actions[index], work.traits[index], state.hands[state.turn]
    for trait in range(TRAITS_A_BID):
        traits[trait] = _NOTHING
    if action == PASS:
        traits[0] = _PASSING + stage
        return
    trump, contract = suit_order >> 1, state.contract
    if state.phase == AUCTION:
        contract = action - BID
    elif action != CALL_LOW:
        if action != ALONE:
            trump = (action - CALL) >> 1
        if action == ALONE or (action - CALL) & 1:
            contract = LONE
    else:
        trump = LOW
    if state.phase in (BLIND_ALONE, ROUND_1) and state.turn == state.dealer:
        hand |= 1 << state.upcard

    alone, winners = int(contract == LONE), top_cards(trump, hand, state.deck)
    trumps = count(hand & SAME_SUIT[trump, JOKER])
    role = ROLE[suit_order, 8 * trump] if trump < NO_TRUMP else ROLES - 1 + trump - NO_TRUMP
    calling = _CALLING + (stage * (ROLES + 1) + role) * 2 + alone
    traits[0] = _BIDDING + contract if state.phase == AUCTION else calling
    if trump < NO_TRUMP:
        traits[1] = _TRUMPS + 2 * _holding(state, hand, trump) + alone
        traits[3] = _AMBITION + contract * _LENGTHS + min(trumps + winners, MOST_TRICKS)
    else:
        traits[1] = _WINNERS + 2 * winners + alone
    traits[2] = _SHAPE + 2 * (plain_suits(trump, hand) * _FEW + min(winners, _FEW - 1)) + alone


@compiled
def _holding(state: Record, hand: int, trump: int) -> int:
    """The number of trumps, and which of the top ones, as one number."""
    holding, first = count(hand & SAME_SUIT[trump, JOKER]), 0 if state.deck >> JOKER else 1
    for slot in range(first, first + _HONOURS):
        holding = 2 * holding + (hand & SLOT_CARDS[2 * trump, slot] != 0)
    return holding


@compiled
def _best_suit(hand: int, barred: int) -> int:
    best, most = 0, -1
    for suit in range(4):
        trumps, strength = hand & SAME_SUIT[suit, JOKER], 0
        while trumps:
            strength += _TRUMP_STRENGTH[SLOT[2 * suit, lowest(trumps)]]
            trumps &= trumps - 1
        if suit != barred and strength > most:
            best, most = suit, strength
    return best


@compiled
def add_rules(state: Record, work: Record, block: int) -> None:
    """The house rules in force, the joker, and how many cards the deck has below the nines."""
    options = state.options & (1 << ALL_RULE_BITS) - 1 | (state.deck >> JOKER) << ALL_RULE_BITS
    while options:
        add(work, block + lowest(options))
        options &= options - 1
    if state.deck & 0b11:
        add_scaled(work, block + ALL_RULE_BITS + 1, count(state.deck & 0b11) / 2)
