"""The kinds of player that another seat may be, and how likely each is to take an action.

All choose as the network does, but less surely. Which kind a seat is stays open, so a partner's
play is read closely while it is a bot's play, and loosely once it is not.
"""

import math

import numpy as np

from euchre.engine.core.bits import count
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import PASS, PLAY
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import PLAYER_MODELS
from euchre.engine.policy.conventions import equals_of, stand_in
from euchre.engine.policy.player import weigh

# The kinds are one of our bots, another strong player, and a casual one. The figures for the first
# two are fitted to the choices of `expert`, and of a network that was trained apart from this one.
_SHARES = np.array([[0.6, 0.2, 0.2], [0.1, 0.65, 0.25]])  # of partners, and of opponents

# For a bid, a card put away, and a card in each trick with a choice.
# An action that the network rates this many points below its best is 1/e as likely.
_TOLERANCE = np.array(
    [
        [0.015, 0.012, 0.014, 0.022, 0.02, 0.01],
        [0.045, 0.018, 0.022, 0.035, 0.04, 0.04],
        [0.15, 0.05, 0.06, 0.08, 0.08, 0.08],
    ]
)
# How often they do anything at all, since they see what the network does not, or fail to.
_WILDNESS = np.array(
    [
        [0.001, 0.002, 0.002, 0.03, 0.05, 0.05],
        [0.002, 0.003, 0.005, 0.01, 0.03, 0.03],
        [0.04, 0.06, 0.06, 0.06, 0.06, 0.06],
    ]
)
_CARELESSNESS = np.array([0.0, 0.9, 0.7])  # how often any of equal cards will do
_INDIFFERENCE_TO_WASTE = np.array([0.0, 1.0, 0.0])  # other programs may not care how a card looks


@compiled
def meet(work: Record, is_opponent: int) -> None:
    """Begin the workspace's odds of each model, for a seat that has done nothing yet."""
    for kind in range(PLAYER_MODELS):
        work.player_models[kind] = _SHARES[is_opponent, kind]


@compiled
def observe(state: Record, legal: int, action: int, weights: Weights, work: Record) -> None:
    """Multiply each model's odds by its chance of taking this one of the legal actions."""
    best = work.values[weigh(state, weights, work)]
    usual = stand_in(state, legal, action)
    trick = min(state.tricks[0] + state.tricks[1], 3)
    stage = 2 + trick if state.phase == PLAY else int(action < PASS)
    equals = count(equals_of(state, legal, usual)) if action < PASS else 0
    for kind in range(PLAYER_MODELS):
        total = share = 0.0
        for index in range(work.action_count):
            value = work.values[index] + _INDIFFERENCE_TO_WASTE[kind] * work.waste[index]
            odds = math.exp((value - best) / _TOLERANCE[kind, stage])
            total += odds
            share += odds * (work.actions[index] == usual)
        wild, careless = _WILDNESS[kind, stage], _CARELESSNESS[kind]
        chance = (1 - wild) * share / total + wild / work.action_count
        if equals:
            chance *= (1 - careless) * (action == usual) + careless / equals
        work.player_models[kind] *= chance


@compiled
def chance_of_all_observed(work: Record) -> float:
    chance = 0.0
    for kind in range(PLAYER_MODELS):
        chance += work.player_models[kind]
    return chance
