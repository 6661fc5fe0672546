"""The inputs of the networks that choose a card to play, discard or give."""

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import ACES, BEATING, NO_CARD, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import relative, seen_cards, unseen_cards, worth_to
from euchre.engine.core.play import points_for
from euchre.engine.core.state import (
    DISCARD,
    HAND_SIZE,
    MARCHED,
    NOBODY,
    PLAY,
    PLAY_KINDS,
    ROUND_2,
    SEATS,
)
from euchre.engine.network.bid_features import RULE_INPUTS, add_rules
from euchre.engine.network.card_traits import set_traits
from euchre.engine.network.signs import NO_SIGN, SIGNS, STANDINGS, read_signs, standing_of
from euchre.engine.network.slots import (
    ROLE,
    ROLE_CARDS,
    ROLES,
    SLOT,
    SLOT_CARD,
    SLOTS,
    TRUMP_SLOTS,
    suit_order_for,
)
from euchre.engine.network.workspace import Blocks, add, add_if, add_scaled

# For each card the network gives the chance of each step up from SWEPT to MARCHED, negated for
# a defender. What those steps are worth is exact, so one network serves every score.
CARD_STEPS = MARCHED
_LENGTHS = 8
_TOP_TRUMPS = 5  # the joker, the bowers, the ace and the king

_inputs = Blocks()
_HAND = _inputs.take(SLOTS)
_HAND_STANDING = _inputs.take(ROLES * STANDINGS)
_ROLE_LENGTHS = _inputs.take(ROLES * (HAND_SIZE + 2) * _LENGTHS)
_UNSEEN_TRUMPS = _inputs.take(1 << _TOP_TRUMPS)
_UNSEEN_ACES = _inputs.take(1 << ROLES - 1)
_STAGE = _inputs.take(PLAY - DISCARD)
_CALL = _inputs.take(SEATS * SEATS * (ROUND_2 + 1))
_MAKER = _inputs.take(SEATS)
_ABSENT = _inputs.take(SEATS)
_TURNED_DOWN = _inputs.take(SLOTS)
_TURNED_DOWN_ROLE = _inputs.take(SEATS * ROLES)
_UPCARD = _inputs.take(TRUMP_SLOTS)
_UPCARD_HELD = _inputs.take(SEATS * TRUMP_SLOTS)
_UPCARD_HELD_STANDING = _inputs.take(SEATS * STANDINGS)
_TRICKS = _inputs.take(2 * HAND_SIZE * HAND_SIZE)
_PLAYS = _inputs.take(SEATS * PLAY_KINDS * SLOTS)
_LEADS = _inputs.take(HAND_SIZE * SEATS * ROLES)
_SIGN = _inputs.take((SEATS - 1) * ROLES * SIGNS)
_TRUMPS_PLAYED = _inputs.take(SEATS * HAND_SIZE)
_ON_TABLE = _inputs.take((SEATS - 1) * SLOTS)
_LEAD = _inputs.take(SEATS * ROLES)
_WINNER = _inputs.take(SEATS * SEATS)
_WINNER_STANDING = _inputs.take(2 * ROLES * STANDINGS)
_CAN_WIN = _inputs.take(ROLES * STANDINGS)
_CANNOT_FOLLOW = _inputs.take(1)
_RULES = _inputs.take(RULE_INPUTS)
_STEP = _inputs.take(CARD_STEPS)
CARD_INPUTS = _inputs.size


@compiled
def card_suit_order(state: Record) -> int:
    suit_led = 0 if state.winner == NOBODY else SAME_SUIT[state.trump, state.trick[state.leader]]
    return suit_order_for(state.trump, state.hands[state.turn], seen_cards(state), suit_led)


@compiled
def describe_cards(state: Record, work: Record) -> None:
    """Fill in the inputs, the steps, and the traits of each of the workspace's actions."""
    suit_order, unseen = card_suit_order(state), unseen_cards(state)
    read_signs(state, work, suit_order, unseen)
    work.row_count = 0
    _add_hand(state, work, suit_order, unseen)
    _add_bidding(state, work, suit_order, unseen)
    _add_past_play(state, work, suit_order)
    if state.winner != NOBODY:
        _add_trick(state, work, suit_order, unseen)
    add_rules(state, work, _RULES)
    _add_steps(state, work)
    set_traits(state, work, suit_order, unseen)


@compiled
def _add_hand(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand = state.hands[state.turn]
    trumps = aces = 0
    for slot in range(_TOP_TRUMPS):
        trumps |= (unseen & SLOT_CARD[suit_order, slot] != 0) << slot
    for role in range(ROLES):
        cards = ROLE_CARDS[suit_order, role]
        held = role * (HAND_SIZE + 2) + count(hand & cards)
        add(work, _ROLE_LENGTHS + held * _LENGTHS + min(count(unseen & cards), _LENGTHS - 1))
        aces |= (unseen & cards & ACES != 0) << role
    add(work, _UNSEEN_TRUMPS + trumps)
    add(work, _UNSEEN_ACES + (aces >> 1))
    while hand:
        add(work, _HAND + SLOT[suit_order, lowest(hand)])
        add(work, _HAND_STANDING + standing_of(suit_order, lowest(hand), unseen))
        hand &= hand - 1


@compiled
def _add_bidding(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    maker, dealer = relative(state, state.maker), relative(state, state.dealer)
    if state.phase != PLAY:
        add(work, _STAGE + state.phase - DISCARD)
    add(work, _MAKER + maker)
    add(work, _CALL + (state.called_in * SEATS + maker) * SEATS + dealer)
    for seat in range(SEATS):
        if state.absent >> seat & 1:
            add(work, _ABSENT + relative(state, seat))
    upcard_slot = SLOT[suit_order, state.upcard]
    if state.called_in == ROUND_2:
        add(work, _TURNED_DOWN + upcard_slot)
        add(work, _TURNED_DOWN_ROLE + dealer * ROLES + ROLE[suit_order, state.upcard])
    else:
        add(work, _UPCARD + upcard_slot)
        if unseen >> state.upcard & 1:
            add(work, _UPCARD_HELD + dealer * TRUMP_SLOTS + upcard_slot)
            standing = standing_of(suit_order, state.upcard, unseen)
            add(work, _UPCARD_HELD_STANDING + dealer * STANDINGS + standing)


@compiled
def _add_past_play(state: Record, work: Record, suit_order: int) -> None:
    ours, theirs = state.tricks[state.turn & 1], state.tricks[~state.turn & 1]
    defending = (state.turn ^ state.maker) & 1
    add(work, _TRICKS + (defending * HAND_SIZE + ours) * HAND_SIZE + theirs)
    for trick in range(ours + theirs):
        leader = trick * SEATS + relative(state, state.leaders[trick])
        add(work, _LEADS + leader * ROLES + ROLE[suit_order, state.leads[trick]])
    for play in range(state.play_count):
        play_kind = state.play_kinds[play] - state.turn * PLAY_KINDS
        play_kind += SEATS * PLAY_KINDS * (play_kind < 0)
        add(work, _PLAYS + play_kind * SLOTS + SLOT[suit_order, state.cards[play]])
    for position in range(SEATS):
        trumps = count(state.plays[(state.turn + position) % SEATS] & ROLE_CARDS[suit_order, 0])
        add_if(work, _TRUMPS_PLAYED + position * HAND_SIZE + trumps - 1, trumps > 0)
    for position in range(1, SEATS):
        for role in range(ROLES):
            sign = work.signs[position, role]
            add_if(work, _SIGN + ((position - 1) * ROLES + role) * SIGNS + sign, sign != NO_SIGN)


@compiled
def _add_trick(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand, lead, best = state.hands[state.turn], state.trick[state.leader], state.trick[state.winner]
    leader, winner = relative(state, state.leader), relative(state, state.winner)
    for position in range(1, SEATS):
        card = state.trick[(state.turn + position) % SEATS]
        add_if(work, _ON_TABLE + (position - 1) * SLOTS + SLOT[suit_order, card], card != NO_CARD)
    add(work, _LEAD + leader * ROLES + ROLE[suit_order, lead])
    add(work, _WINNER + leader * SEATS + winner)
    standing = standing_of(suit_order, best, unseen)
    add(work, _WINNER_STANDING + (winner & 1) * ROLES * STANDINGS + standing)
    following = hand & SAME_SUIT[state.trump, lead]
    add_if(work, _CANNOT_FOLLOW, following == 0)
    winners = (following or hand) & BEATING[state.trump, best]
    while winners:
        add(work, _CAN_WIN + standing_of(suit_order, lowest(winners), unseen))
        winners &= winners - 1


@compiled
def _add_steps(state: Record, work: Record) -> None:
    total, lower = 0.0, 0.0
    for result in range(CARD_STEPS + 1):
        worth = worth_to(state, state.maker, points_for(state, result))
        if result:
            work.steps[result - 1] = worth - lower
            total += worth - lower
        lower = worth
    for step in range(CARD_STEPS):
        if work.steps[step]:
            add_scaled(work, _STEP + step, 2 * work.steps[step] / total)
