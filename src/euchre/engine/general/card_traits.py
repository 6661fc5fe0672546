"""What the network of the other forms is told about each card that it may choose."""

from euchre.engine.core.bits import count
from euchre.engine.core.cards import BEATING, HIGHER, NO_CARD, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import NOBODY, PLAY
from euchre.engine.general.play import are_allies, seat_after
from euchre.engine.general.slots import ROLE, ROLE_CARDS, ROLES, SLOT, SLOTS
from euchre.engine.general.state import DEFENDERS, MAKERS
from euchre.engine.network.signs import PROBABLY_VOID, STANDINGS, VOID, sign_in
from euchre.engine.network.workspace import Blocks

TRAITS_A_CARD = 6
_USES = 4
_LEADING, _FOLLOWING, _OFF_SUIT, _PUTTING_AWAY = range(_USES)
_KINDS = 2 * _USES  # a trump or not, by use
_FEW = 3  # counts go up to this

_traits = Blocks()
_SLOT = _traits.take(SLOTS)
_ROLE = _traits.take(ROLES * 8)  # whether it wins, and has a choice above it, and below it
_STANDING = _traits.take(_KINDS * STANDINGS)
_LENGTHS = _traits.take(_KINDS * _FEW * STANDINGS)
_VOIDS = _traits.take(_KINDS * 3 * 3 * 2)
_IN_TRICK = _traits.take(_FEW * _FEW * 2 * 8 * _FEW)
CARD_TRAITS = _traits.size


@compiled
def cards_above(state: Record, card: int, unseen: int) -> int:
    return min(count(HIGHER[state.trump, card] & unseen), STANDINGS - 1)


@compiled
def read_signs(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    """Fill in the workspace's signs, by place from the seat to move and by role."""
    upcard = 0 if state.upcard == NO_CARD else 1 << state.upcard
    for place in range(1, state.seats):
        seat = seat_after(state, state.turn, place)
        possible = unseen & ~state.voids[seat] & ~(0 if seat == state.dealer else upcard)
        likely = possible & ~(state.unlikely[seat] & ~upcard)
        shown = state.plays[seat] | state.unlikely[seat]
        for role in range(ROLES):
            work.signs[place, role] = sign_in(ROLE_CARDS[suit_order, role], possible, likely, shown)


@compiled
def set_traits(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand, choices = state.hands[state.turn], 0
    for index in range(work.action_count):
        choices |= 1 << work.actions[index]
    use, winners, ally_wins = _LEADING if state.phase == PLAY else _PUTTING_AWAY, 0, False
    if state.winner != NOBODY:
        use = _FOLLOWING if hand & SAME_SUIT[state.trump, state.trick[state.leader]] else _OFF_SUIT
        winners = BEATING[state.trump, state.trick[state.winner]]
        ally_wins = are_allies(state, state.turn, state.winner)
    allies, opponents = _yet_to_play(state)
    left = state.hand_size - state.tricks[MAKERS] - state.tricks[DEFENDERS]
    moment = 2 * (min(left - 2, _FEW - 1) * _FEW + min(count(opponents), _FEW - 1)) + (allies != 0)

    for index in range(work.action_count):
        card, traits = work.actions[index], work.traits[index]
        role, suit, wins = ROLE[suit_order, card], SAME_SUIT[state.trump, card], winners >> card & 1
        kind, standing = 2 * use + (role == 0), cards_above(state, card, unseen)
        above = choices & HIGHER[state.trump, card]
        others = 2 * (above != 0) + (choices & suit & ~above != 1 << card)
        held = kind * _FEW + min(count(hand & suit), _FEW) - 1
        voids = 3 * (3 * kind + _voidness(work, opponents, role)) + _voidness(work, allies, role)
        effect = 8 * moment + 4 * ally_wins + 2 * wins + (role == 0)
        traits[0] = _SLOT + SLOT[suit_order, card]
        traits[1] = _ROLE + 8 * role + 4 * wins + others
        traits[2] = _STANDING + kind * STANDINGS + standing
        traits[3] = _LENGTHS + held * STANDINGS + min(count(unseen & suit), STANDINGS - 1)
        traits[4] = _VOIDS + 2 * voids + (unseen & ROLE_CARDS[suit_order, 0] != 0)
        traits[5] = _IN_TRICK + effect * _FEW + min(standing, _FEW - 1)


@compiled
def _yet_to_play(state: Record) -> tuple[int, int]:
    """The places of the allies and of the opponents who play later in this trick, as bits."""
    allies = opponents = 0
    for place in range(1, state.seats):
        seat = seat_after(state, state.turn, place)
        if state.trick[seat] == NO_CARD and not state.absent >> seat & 1:
            is_ally = are_allies(state, state.turn, seat)
            allies, opponents = allies | is_ally << place, opponents | (not is_ally) << place
    return allies, opponents


@compiled
def _voidness(work: Record, places: int, role: int) -> int:
    """2 if one of these seats is void in the role, 1 if one probably is, and otherwise 0."""
    voidness = 0
    for place in range(1, len(work.signs)):
        if places >> place & 1:
            sign = work.signs[place, role]
            voidness = max(voidness, 2 * (sign == VOID) + (sign == PROBABLY_VOID))
    return voidness
