"""The network as a player: weigh the choices, take the best, play a deal out."""

import math

import numpy as np

from euchre.engine.core.bits import count, lowest
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import scramble
from euchre.engine.core.state import (
    ACTIONS,
    BLIND_CALL,
    NOBODY,
    OVER,
    PASS,
    PLAY,
    ROUND_2,
)
from euchre.engine.core.style import CARD_PUT_AWAY, EARLY_BID, FIRST_TRICK, LATE_BID, LEANINGS
from euchre.engine.dispatch import apply, claim, describe_choices, is_decided, legal_actions
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import evaluate
from euchre.engine.policy.conventions import equals_of, list_choices, oddness, stand_in
from euchre.engine.policy.leanings import mark_kinds
from euchre.engine.policy.waste import mark_waste

# In points. Differences below this are the network's noise, so convention decides them.
TIE = 0.005
NO_NETWORK = -1

_BLURRIER_BIDS = 2.0  # than cards, for a seat without a style
# With errors like these, a choice that is one blur worse is 1/e as likely.
_GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256))


@compiled
def describe(state: Record, work: Record) -> int:
    """List the choices and their inputs. Returns the network that can tell them apart, if any."""
    list_choices(state, legal_actions(state), work)
    if work.action_count == 1 or state.phase == BLIND_CALL or is_decided(state):
        return NO_NETWORK
    return describe_choices(state, work)


@compiled
def weigh_described(state: Record, weights: Weights, network: int, work: Record) -> int:
    """Value the listed choices, and return the index of the best."""
    if network != NO_NETWORK:
        evaluate(weights, network, work)
    best = 0
    for index in range(work.action_count):
        value = 0.0 if network == NO_NETWORK else work.values[index]
        work.oddness[index] = oddness(state, work.actions[index])
        work.values[index] = value - TIE * work.oddness[index]
        if work.values[index] > work.values[best]:
            best = index
    return best


@compiled
def weigh(state: Record, weights: Weights, work: Record) -> int:
    """List and value the choices of the seat to move, less their waste. Returns the best index."""
    weigh_described(state, weights, describe(state, work), work)
    mark_waste(state, work)
    best = 0
    for index in range(work.action_count):
        work.values[index] -= work.waste[index]
        if work.values[index] > work.values[best]:
            best = index
    return best


@compiled
def size_up(
    state: Record, legal: int, action: int, weights: Weights, work: Record
) -> tuple[int, int, int]:
    """Weigh the choices of a seat that took this action, and mark their kinds.

    Returns the index of the action or its stand-in, the stage of the deal as a style counts them,
    and how many cards are its equals, which is 0 for a bid.
    """
    weigh(state, weights, work)
    mark_kinds(state, work)
    usual, taken = stand_in(state, legal, action), 0
    for index in range(work.action_count):
        taken += index * (work.actions[index] == usual)
    trick = min(state.tricks[0] + state.tricks[1], 3)
    stage = FIRST_TRICK + trick if state.phase == PLAY else CARD_PUT_AWAY
    if action >= PASS:
        return taken, _stage_of_bid(state), 0
    return taken, stage, count(equals_of(state, legal, usual))


@compiled
def _stage_of_bid(state: Record) -> int:
    return LATE_BID if state.phase == ROUND_2 or state.turn == state.dealer else EARLY_BID


@compiled
def blurred_best(state: Record, work: Record, best: int) -> int:
    """The index of the weighed choice that looks best to the seat, in its style."""
    seat, blur = state.turn, work.blur[state.turn]
    if work.actions[0] >= PASS:
        blur = work.bid_blur[seat, _stage_of_bid(state)] or blur * _BLURRIER_BIDS
    if work.has_leanings[seat]:
        mark_kinds(state, work)
    elif not blur:
        return best
    highest = -math.inf
    for index in range(work.action_count):
        error = blur * _GUMBEL[_noise_seed_for(state, work, work.actions[index]) & 255]
        if work.has_leanings[seat]:
            for leaning in range(LEANINGS):
                error += work.leanings[seat, leaning] * work.kinds[index, leaning]
        if work.values[index] + error > highest:
            best, highest = index, work.values[index] + error
    return best


@compiled
def as_played(state: Record, work: Record, action: int) -> int:
    """The action itself, or from a careless seat any card that is its equal."""
    if state.phase != PLAY or not work.is_careless[state.turn]:
        return action
    equals = equals_of(state, legal_actions(state), action)
    for _ in range((_noise_seed_for(state, work, action) >> 8) % count(equals)):
        equals &= equals - 1
    return lowest(equals)


@compiled
def _noise_seed_for(state: Record, work: Record, action: int) -> int:
    """Random bits that are the same in every line of a deal, so that a seat errs alike in all."""
    moment = (state.tricks[0] + state.tricks[1]) * OVER + state.phase
    return scramble(
        (work.noise_seed << 16) + (moment * len(state.hands) + state.turn) * ACTIONS + action
    )


@compiled
def choose(state: Record, weights: Weights, work: Record) -> int:
    legal = legal_actions(state)
    if not legal & legal - 1:
        return lowest(legal)
    index = blurred_best(state, work, weigh(state, weights, work))
    return as_played(state, work, work.actions[index])


@compiled
def play_out(state: Record, weights: Weights, work: Record) -> None:
    """Let the network play every seat, each on what it knows, until the points are certain."""
    while not is_decided(state):
        if state.phase == PLAY and state.winner == NOBODY and claim(state):
            return
        apply(state, choose(state, weights, work))
