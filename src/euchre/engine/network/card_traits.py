"""What the networks are told about each card that they may choose.

Most traits tell only trumps from other cards, so that a lesson in one side suit serves all three.
"""

import numpy as np

from euchre.engine.core.bits import count
from euchre.engine.core.cards import BEATING, HIGHER, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import relative
from euchre.engine.core.state import HAND_SIZE, NOBODY, PLAY, SEATS
from euchre.engine.network.signs import STANDINGS, cards_above
from euchre.engine.network.slots import ROLE, ROLES, SLOT, SLOTS
from euchre.engine.network.workspace import Blocks

TRAITS_A_CARD = 6
_USES = 4
_LEADING, _FOLLOWING, _OFF_SUIT, _PUTTING_AWAY = range(_USES)
_KINDS = 2 * _USES  # a trump or not, by use
_FEW = 3  # counts go up to this
_VOIDNESS = np.array([0, 1, 2, 0, 0, 0])  # by sign

_traits = Blocks()
_SLOT = _traits.take(SLOTS)
_ROLE = _traits.take(ROLES * 8)  # whether it wins, and has a choice above it, and below it
_STANDING = _traits.take(_KINDS * STANDINGS)
_LENGTHS = _traits.take(_KINDS * _FEW * STANDINGS)
_VOIDS = _traits.take(_KINDS * 3 ** (SEATS - 1))
_IN_TRICK = _traits.take((HAND_SIZE - 1) * SEATS * 8 * _FEW)
CARD_TRAITS = _traits.size


@compiled
def set_traits(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    hand, choices = state.hands[state.turn], 0
    for index in range(work.action_count):
        choices |= 1 << work.actions[index]
    use, winners, partner_wins = _LEADING if state.phase == PLAY else _PUTTING_AWAY, 0, False
    moment = (state.tricks[0] + state.tricks[1]) * SEATS
    if state.winner != NOBODY:
        use = _FOLLOWING if hand & SAME_SUIT[state.trump, state.trick[state.leader]] else _OFF_SUIT
        winners = BEATING[state.trump, state.trick[state.winner]]
        partner_wins = relative(state, state.winner) == 2
        moment += relative(state, state.leader)

    for index in range(work.action_count):
        card, traits = work.actions[index], work.traits[index]
        role, suit, wins = ROLE[suit_order, card], SAME_SUIT[state.trump, card], winners >> card & 1
        kind, standing = 2 * use + (role == 0), cards_above(suit_order, card, unseen)
        above = choices & HIGHER[state.trump, card]
        below = choices & suit & ~above & ~(1 << card)
        held = kind * _FEW + min(count(hand & suit), _FEW) - 1
        voids = kind
        for position in range(1, SEATS):
            voids = 3 * voids + _VOIDNESS[work.signs[position, role]]
        effect = 8 * moment + 4 * partner_wins + 2 * wins + (role == 0)
        traits[0] = _SLOT + SLOT[suit_order, card]
        traits[1] = _ROLE + 8 * role + 4 * wins + 2 * (above != 0) + (below != 0)
        traits[2] = _STANDING + kind * STANDINGS + standing
        traits[3] = _LENGTHS + held * STANDINGS + min(count(unseen & suit), STANDINGS - 1)
        traits[4] = _VOIDS + voids
        traits[5] = _IN_TRICK + effect * _FEW + min(standing, _FEW - 1)
