"""How likely each style that a seat may have is to take an action.

Which of them the seat has stays open, and its own actions tell. So a partner's play is read
closely while it is a bot's play, and loosely once it is not.
"""

import math

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.style import LEANINGS, MOST_STYLES, Styles
from euchre.engine.network.layers import Weights
from euchre.engine.policy.player import size_up

_NEVER = -20.0  # the logarithm of odds that are lost beside any wildness


@compiled
def meet(styles: Styles, work: Record) -> None:
    """Begin the workspace's odds of each style, for a seat that has done nothing yet."""
    for number in range(MOST_STYLES):
        work.style_odds[number] = styles[number].share


@compiled
def observe(
    state: Record, legal: int, action: int, styles: Styles, weights: Weights, work: Record
) -> None:
    """Multiply each style's odds by its chance of taking this one of the legal actions."""
    taken, stage, equals = size_up(state, legal, action, weights, work)
    for number in range(MOST_STYLES):
        if work.style_odds[number]:
            style = styles[number]
            wild, careless = style.wildness[stage], style.carelessness
            chance = (1 - wild) * _chance_of(taken, style, stage, work) + wild / work.action_count
            if equals:
                chance *= (1 - careless) * (action == work.actions[taken]) + careless / equals
            work.style_odds[number] *= chance


@compiled
def _chance_of(taken: int, style: Record, stage: int, work: Record) -> float:
    best = -math.inf
    for index in range(work.action_count):
        felt = work.values[index] + style.indifference_to_waste * work.waste[index]
        for leaning in range(LEANINGS):
            felt += style.leanings[leaning] * work.kinds[index, leaning]
        work.felt[index], best = felt, max(best, felt)
    total = share = 0.0
    sharpness = 1 / style.tolerance[stage]
    for index in range(work.action_count):
        exponent = (work.felt[index] - best) * sharpness
        odds = 1.0 if exponent == 0 else math.exp(exponent) if exponent > _NEVER else 0.0
        total += odds
        share += odds * (index == taken)
    return share / total


@compiled
def chance_of_all_observed(work: Record) -> float:
    chance = 0.0
    for number in range(MOST_STYLES):
        chance += work.style_odds[number]
    return chance
