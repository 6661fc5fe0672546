"""The inputs of the network that chooses a card to play, discard or give in the other forms."""

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.cards import ACES, BEATING, LOW, NO_CARD, NO_TRUMP, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import seen_cards, unseen_cards
from euchre.engine.core.play import playable
from euchre.engine.core.state import DISCARD, NOBODY, PLAY, PLAY_KINDS, ROUND_2
from euchre.engine.general.bid_features import RULE_INPUTS, add_rules
from euchre.engine.general.card_traits import cards_above, read_signs, set_traits
from euchre.engine.general.play import are_allies, seat_after, side_of
from euchre.engine.general.slots import (
    ROLE,
    ROLE_CARDS,
    ROLES,
    SLOT,
    SLOT_CARDS,
    SLOTS,
    TIER,
    TIERS,
    TRUMP_SLOTS,
    add_cards,
    suit_order_for,
)
from euchre.engine.general.state import CONTRACTS, DEFENDERS, MAKERS, MOST_TRICKS
from euchre.engine.general.worth import trick_step
from euchre.engine.network.signs import NO_SIGN, SIGNS, STANDINGS
from euchre.engine.network.workspace import Blocks, add, add_if, add_scaled

_HELD, _UNSEEN = 6, 8  # counts of a suit go up to these
_TOP_TRUMPS = 5
_FEW = 3
_TRICKS_WITH_A_CHOICE = MOST_TRICKS - 1

_inputs = Blocks()
_HAND = _inputs.take(SLOTS)
_HAND_STANDING = _inputs.take(ROLES * STANDINGS)
_ROLE_LENGTHS = _inputs.take(ROLES * _HELD * _UNSEEN)
_UNSEEN_TRUMPS = _inputs.take(1 << _TOP_TRUMPS)
_UNSEEN_ACES = _inputs.take(1 << ROLES - 1)
_STAGE = _inputs.take(PLAY - DISCARD)
_WITHOUT_TRUMP = _inputs.take(LOW + 1 - NO_TRUMP)
_TURNED_DOWN = _inputs.take(TIERS)
_UPCARD = _inputs.take(TRUMP_SLOTS)
_CONTRACT = _inputs.take(2 * CONTRACTS)
_TRICKS = _inputs.take(2 * _TRICKS_WITH_A_CHOICE**2)
_WINNER_STANDING = _inputs.take(2 * ROLES * STANDINGS)
_CAN_WIN = _inputs.take(ROLES * STANDINGS)
_CANNOT_FOLLOW = _inputs.take(1)
_RULES = _inputs.take(RULE_INPUTS)
_STEP = _inputs.take(MOST_TRICKS)
_ALLYS_STEP = _inputs.take(MOST_TRICKS)
CARD_INPUTS = _inputs.size

# Then these again for each seat, from the one to move.
_seat_inputs = Blocks()
_MADE_TRUMP = _seat_inputs.take(2)
_DEALT = _seat_inputs.take(2)
_HAS_BID = _seat_inputs.take(CONTRACTS)
_ABSENT = _seat_inputs.take(1)
_HOLDS_UPCARD = _seat_inputs.take(STANDINGS)
_PLAYS = _seat_inputs.take(PLAY_KINDS * TIERS)
_LEADS = _seat_inputs.take(_FEW * ROLES)
_SIGN = _seat_inputs.take(ROLES * SIGNS)
_TRUMPS_PLAYED = _seat_inputs.take(_FEW)
_ON_TABLE = _seat_inputs.take(ROLES)
_LEAD = _seat_inputs.take(ROLES)
_WINS = _seat_inputs.take(1)
CARD_INPUTS_A_SEAT = _seat_inputs.size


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
def _block(state: Record, seat: int) -> int:
    """Where a seat's own inputs start."""
    place: int = seat - state.turn + (state.seats if seat < state.turn else 0)
    return CARD_INPUTS + place * CARD_INPUTS_A_SEAT


@compiled
def _standing(state: Record, suit_order: int, card: int, unseen: int) -> int:
    standing: int = ROLE[suit_order, card] * STANDINGS + cards_above(state, card, unseen)
    return standing


@compiled
def _add_hand(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand, trumps, aces = state.hands[state.turn], 0, 0
    for slot in range(_TOP_TRUMPS):
        trumps |= (unseen & SLOT_CARDS[suit_order, slot] != 0) << slot
    for role in range(ROLES - (state.trump < NO_TRUMP)):
        cards = ROLE_CARDS[suit_order, role]
        held = role * _HELD + min(count(hand & cards), _HELD - 1)
        add(work, _ROLE_LENGTHS + held * _UNSEEN + min(count(unseen & cards), _UNSEEN - 1))
        aces |= (unseen & cards & ACES != 0) << role
    add(work, _UNSEEN_TRUMPS + trumps)
    add_if(work, _UNSEEN_ACES + (aces >> 1), state.trump != LOW)
    add_cards(work, _HAND, hand, suit_order)
    while hand:
        add(work, _HAND_STANDING + _standing(state, suit_order, lowest(hand), unseen))
        hand &= hand - 1


@compiled
def _add_bidding(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    is_late, dealer = state.called_in == ROUND_2, _block(state, state.dealer)
    add_if(work, _STAGE + state.phase - DISCARD, state.phase != PLAY)
    add_if(work, _WITHOUT_TRUMP + state.trump - NO_TRUMP, state.trump >= NO_TRUMP)
    add(work, _CONTRACT + 2 * state.contract + side_of(state, state.turn))
    add(work, _block(state, state.maker) + _MADE_TRUMP + is_late)
    add(work, dealer + _DEALT + is_late)
    for seat in range(state.seats):
        add_if(work, _block(state, seat) + _ABSENT, state.absent >> seat & 1 != 0)
        add_if(work, _block(state, seat) + _HAS_BID + state.bids[seat], state.bids[seat] != 0)
    if is_late:
        add(work, _TURNED_DOWN + TIER[suit_order, state.upcard])
    elif state.upcard != NO_CARD:
        add(work, _UPCARD + SLOT[suit_order, state.upcard])
        if unseen >> state.upcard & 1:
            add(work, dealer + _HOLDS_UPCARD + cards_above(state, state.upcard, unseen))


@compiled
def _add_past_play(state: Record, work: Record, suit_order: int) -> None:
    made, lost = state.tricks[MAKERS], state.tricks[DEFENDERS]
    tricks = made * _TRICKS_WITH_A_CHOICE + lost
    add(work, _TRICKS + 2 * tricks + side_of(state, state.turn))
    for trick in range(made + lost):
        lead = min(trick, _FEW - 1) * ROLES + ROLE[suit_order, state.leads[trick]]
        add(work, _block(state, state.leaders[trick]) + _LEADS + lead)
    for play in range(state.play_count):
        seat, kind = divmod(state.play_kinds[play], PLAY_KINDS)
        add(work, _block(state, seat) + _PLAYS + kind * TIERS + TIER[suit_order, state.cards[play]])
    for place in range(1, state.seats):
        seat, block = seat_after(state, state.turn, place), CARD_INPUTS + place * CARD_INPUTS_A_SEAT
        if not state.absent >> seat & 1:
            trumps = min(count(state.plays[seat] & ROLE_CARDS[suit_order, 0]), _FEW)
            add_if(work, block + _TRUMPS_PLAYED + trumps - 1, trumps > 0)
            for role in range(ROLES):
                sign = work.signs[place, role]
                is_news = sign != NO_SIGN and unseen_cards(state) & ROLE_CARDS[suit_order, role]
                add_if(work, block + _SIGN + role * SIGNS + sign, bool(is_news))


@compiled
def _add_trick(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand, lead, best = state.hands[state.turn], state.trick[state.leader], state.trick[state.winner]
    for seat in range(state.seats):
        card = state.trick[seat]
        add_if(work, _block(state, seat) + _ON_TABLE + ROLE[suit_order, card], card != NO_CARD)
    add(work, _block(state, state.leader) + _LEAD + ROLE[suit_order, lead])
    add(work, _block(state, state.winner) + _WINS)
    standing = 2 * _standing(state, suit_order, best, unseen)
    add(work, _WINNER_STANDING + standing + are_allies(state, state.turn, state.winner))
    add_if(work, _CANNOT_FOLLOW, hand & SAME_SUIT[state.trump, lead] == 0)
    winners = playable(state, hand) & BEATING[state.trump, best]
    while winners:
        add(work, _CAN_WIN + _standing(state, suit_order, lowest(winners), unseen))
        winners &= winners - 1


@compiled
def _add_steps(state: Record, work: Record) -> None:
    total = 1e-6
    for step in range(state.hand_size):
        work.steps[step] = trick_step(state, state.turn, step)
        total += abs(work.steps[step])
    for step in range(state.hand_size):
        if work.steps[step]:
            add_scaled(work, _STEP + step, 2 * work.steps[step] / total)
    if state.teams == state.seats == 3 and state.turn != state.maker:
        # The other defender may not want the euchre, since it would put this one out.
        ally = 3 - state.turn - state.maker
        for step in range(state.hand_size):
            add_if(work, _ALLYS_STEP + step, trick_step(state, ally, step) < 0)
