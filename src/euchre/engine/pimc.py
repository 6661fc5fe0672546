"""Perfect-information Monte Carlo: the usual strong method, kept as a baseline for the arena.

The unseen cards are dealt uniformly, with no reading of the bids, and each deal is solved with
all hands open.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.beliefs.evidence import evidence_from
from euchre.engine.core.bits import count, lowest
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import apply, is_decided, legal_actions, net_points
from euchre.engine.core.rng import Rng, below, new_rng
from euchre.engine.core.stakes import POINTS
from euchre.engine.core.state import (
    ACTIONS,
    HAND_SIZE,
    NOBODY,
    OVER,
    PASS,
    PLAY,
    ROUND_1,
    ROUND_2,
    SEATS,
    States,
)
from euchre.engine.solver.bitboards import BIT
from euchre.engine.solver.minimax import solve
from euchre.engine.views import number_of
from euchre.rules import Action, View

Numbers = NDArray[np.int64]

_MOST_STEPS_TO_A_LEAD = 8


def open_hand_means(view: View, samples: int, seed: int) -> dict[Action, float]:
    """The team's mean net points after each legal action. A pass counts as 0."""
    evidence = evidence_from(view, POINTS)
    states = evidence.turns[[evidence.story["length"]]].repeat(_MOST_STEPS_TO_A_LEAD)
    totals = np.zeros(ACTIONS, np.int64)
    known, loose, homes = (
        np.array(part, np.int64) for part in (evidence.known, evidence.loose, evidence.homes)
    )
    _add_samples(states, known, loose, homes, samples, new_rng(seed), totals)
    sign = -1 if view.turn is not None and view.turn.team else 1
    return {
        action: sign * int(totals[number_of(action, view)]) / samples
        for action in view.legal_actions
    }


@compiled
def _add_samples(
    states: States,
    known: Numbers,
    loose: Numbers,
    homes: Numbers,
    samples: int,
    rng: Rng,
    totals: Numbers,
) -> None:
    state = states[0]
    for _ in range(samples):
        while not _deal_unseen(state, known, loose, homes, rng):
            pass
        legal = legal_actions(state)
        if state.phase in (ROUND_1, ROUND_2):
            legal &= ~(1 << PASS)
        while legal:
            totals[lowest(legal)] += _points_after(states, lowest(legal))
            legal &= legal - 1


@compiled
def _deal_unseen(state: Record, known: Numbers, loose: Numbers, homes: Numbers, rng: Rng) -> bool:
    """Shuffle the loose cards into their places. False if a seat gets a suit that it lacks."""
    for seat in range(SEATS):
        state.hands[seat] = known[seat]
    for index in range(len(loose)):
        other = index + below(rng, len(loose) - index)
        loose[index], loose[other] = loose[other], loose[index]
        if homes[index] < SEATS:
            if state.voids[homes[index]] >> loose[index] & 1:
                return False
            state.hands[homes[index]] |= 1 << loose[index]
    return True


@compiled
def _points_after(states: States, action: int) -> int:
    """Team 0's net points after an action in the first state. The later ones are scratch.

    All calls must have the same types: Numba's cache breaks on recursion between two signatures.
    """
    states[1] = states[0]
    state = states[1]
    apply(state, action)
    if is_decided(state):
        return net_points(state)
    if state.phase == PLAY and state.winner == NOBODY:
        return _solved_points(state)
    # The solver starts from a lead, so every way to get to one is tried here.
    legal, sign = legal_actions(state), -1 if state.turn & 1 else 1
    best = -100
    while legal:
        best = max(best, sign * _points_after(states[1:], lowest(legal)))
        legal &= legal - 1
    return sign * best


@compiled
def _solved_points(state: Record) -> int:
    leader = state.leader
    state.tricks[leader & 1] += solve(
        _bitboard(state, leader),
        _bitboard(state, leader + 1),
        _bitboard(state, leader + 2),
        _bitboard(state, leader + 3),
    )
    state.tricks[~leader & 1] = HAND_SIZE - state.tricks[leader & 1]
    state.phase = OVER
    return net_points(state)


@compiled
def _bitboard(state: Record, seat: int) -> int:
    seat %= SEATS
    cards, board = 0 if state.absent >> seat & 1 else state.hands[seat], 0
    for _ in range(count(cards)):
        board |= BIT[state.trump, lowest(cards)]
        cards &= cards - 1
    return board
