"""The inputs and outputs of the bidding network, which also decides on playing alone."""

import numpy as np

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import JOKER, NO_TRUMP, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import own_worth, relative, seen_cards
from euchre.engine.core.play import is_alone, upcard_suit
from euchre.engine.core.state import (
    ALONE,
    CALL,
    DEFEND,
    HAND_SIZE,
    NOBODY,
    PASS,
    ROUND_2,
    RULE_BITS,
    SEATS,
)
from euchre.engine.network.slots import (
    ROLE,
    ROLE_CARDS,
    ROLE_SUIT,
    ROLES,
    SLOT,
    SLOTS,
    suit_order_for,
)
from euchre.engine.network.workspace import Blocks, add, add_cards, add_scaled

# For each action the network gives the chance of each step up this ladder of net points.
LADDER = np.array([-4, -2, -1, 0, 1, 2, 4])
BID_STEPS = len(LADDER) - 1
_STAGES = 4  # alone after a blind call, round 1, round 2, defend alone
_LENGTHS = HAND_SIZE + 1
RULE_INPUTS = RULE_BITS + 2

_inputs = Blocks()
_HAND = _inputs.take(SLOTS)
_HAND_BY_STAGE = _inputs.take(_STAGES * SLOTS)
_UPCARD = _inputs.take(_STAGES * SLOTS)
_TURN = _inputs.take(_STAGES * SEATS)
_LENGTH = _inputs.take(ROLES * _LENGTHS)
_LENGTH_AS_TRUMP = _inputs.take(ROLES * _LENGTHS)
_SEEN = _inputs.take(SLOTS)
_MAKER = _inputs.take(SEATS * 2 * 4)
_NO_TRUMP = _inputs.take(1)
_RULES = _inputs.take(RULE_INPUTS)
_STEP = _inputs.take(BID_STEPS)
BID_INPUTS = _inputs.size

_traits = Blocks()
_PASSING = _traits.take(_STAGES)
_GOING_ALONE = _traits.take(_STAGES)
_CALLING = _traits.take(2 * (ROLES + 1))
BID_TRAITS = _traits.size


@compiled
def describe_bid(state: Record, work: Record) -> None:
    """Fill in the inputs, the steps, and the trait of each of the workspace's actions."""
    hand, seen = state.hands[state.turn], seen_cards(state)
    trump = upcard_suit(state) if state.maker == NOBODY else state.trump
    suit_order = suit_order_for(trump, hand, seen, 0)
    stage = _STAGES - 1 if state.phase == DEFEND else state.phase - 1

    work.row_count = 0
    add_cards(work, _HAND, hand, suit_order)
    add_cards(work, _HAND_BY_STAGE + stage * SLOTS, hand, suit_order)
    add(work, _UPCARD + stage * SLOTS + SLOT[suit_order, state.upcard])
    add(work, _TURN + stage * SEATS + relative(state, state.dealer))
    add_cards(work, _SEEN, seen & ~(1 << state.upcard), suit_order)
    for role in range(ROLES):
        suit = ROLE_SUIT[suit_order, role]
        add(work, _LENGTH + role * _LENGTHS + count(hand & ROLE_CARDS[suit_order, role]))
        add(work, _LENGTH_AS_TRUMP + role * _LENGTHS + count(hand & SAME_SUIT[suit, 8 * suit]))
    if state.phase == DEFEND:
        maker = 2 * relative(state, state.maker) + is_alone(state, state.maker)
        add(work, _MAKER + maker * (ROUND_2 + 1) + state.called_in)
    if trump == NO_TRUMP:
        add(work, _NO_TRUMP)
    add_rules(state, work, _RULES)
    for step in range(BID_STEPS):
        work.steps[step] = _worth_at(state, step + 1) - _worth_at(state, step)
        add_scaled(work, _STEP + step, (work.steps[step] - (LADDER[step + 1] - LADDER[step])) / 2)

    for index in range(work.action_count):
        action = work.actions[index]
        if action in (PASS, ALONE):
            work.traits[index, 0] = (_PASSING if action == PASS else _GOING_ALONE) + stage
        else:
            suit, alone = divmod(action - CALL, 2)
            role = ROLES if suit == NO_TRUMP else ROLE[suit_order, 8 * suit]
            work.traits[index, 0] = _CALLING + 2 * role + alone


@compiled
def _worth_at(state: Record, rung: int) -> float:
    """The ends of the ladder stand for lone marches, whatever those score."""
    points = LADDER[rung]
    return own_worth(state, np.sign(points) * state.lone_march if abs(points) == 4 else points)


@compiled
def add_rules(state: Record, work: Record, block: int) -> None:
    """The house rules in force, the joker, and how many cards the deck has below the nines."""
    options = state.options & (1 << RULE_BITS) - 1
    while options:
        add(work, block + lowest(options))
        options &= options - 1
    if state.deck >> JOKER:
        add(work, block + RULE_BITS)
    if state.deck & 0b11:
        add_scaled(work, block + RULE_BITS + 1, float(count(state.deck & 0b11)))
