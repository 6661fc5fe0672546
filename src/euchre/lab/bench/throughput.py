"""Deals a second on one thread, in processor time, for the solver and for the network."""

import numpy as np

from euchre.engine.core.from_rules import undealt_under
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import apply
from euchre.engine.core.rng import new_rng
from euchre.engine.core.state import HAND_SIZE, OVER, SEATS, States
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import choose
from euchre.engine.rollouts import deal_each
from euchre.engine.solver.bitboards import BIT
from euchre.engine.solver.minimax import solve_each
from euchre.lab.bench.timing import deals_a_second
from euchre.rules import Rules, Seat

RULES = Rules(stick_the_dealer=True)


def solver_rate(deals: int, seed: int) -> float:
    """Exact tricks for four uniformly random hands, with a trump that nobody chose."""
    deck = BIT[0, [card.index for card in RULES.deck]]
    shuffled = np.random.default_rng(seed).permuted(np.tile(deck, (deals, 1)), axis=1)
    hands = shuffled[:, : SEATS * HAND_SIZE].reshape(deals, SEATS, HAND_SIZE).sum(2)
    tricks = np.empty(deals, np.int64)
    return deals_a_second(lambda count: solve_each(hands[:count], tricks), deals)


def network_rate(deals: int, seed: int) -> float:
    """`strong` in all four seats, from the shuffle to the last card."""
    weights, work, rng = load_weights(), new_workspace(), new_rng(seed)

    def play(count: int) -> None:
        states = undealt_under(RULES, Seat.WEST).repeat(count)
        deal_each(states, rng)
        play_to_the_end(states, weights, work)

    return deals_a_second(play, deals)


@compiled
def play_to_the_end(states: States, weights: Weights, work: Record) -> None:
    for index in range(len(states)):
        state = states[index]
        while state.phase != OVER:
            apply(state, choose(state, weights, work))
