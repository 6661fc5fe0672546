"""Two sets of four-handed weights against each other, on duplicate deals, with no search."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.from_rules import undealt_under, worth_at
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import net_points
from euchre.engine.core.rng import new_rng
from euchre.engine.core.state import STATE, States
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.rollouts import deal_each
from euchre.lab.arena.margins import fixed_margin, mean
from euchre.lab.training.selfplay import play_teams
from euchre.lab.training.settings import DEALER
from euchre.rules import Rules

_SEED = 2**64 - 1  # no run learns from these deals


def first_deal() -> States:
    """Undealt, at 0-0 under the tournament rules."""
    rules = Rules.preset("tournament")
    return undealt_under(rules, DEALER, worth_at(rules, (0, 0), DEALER))


def duel(weights: Weights, others: Weights, deals: int) -> tuple[float, float]:
    """What `weights` gain on `others` in points a deal, and its 95% margin."""
    starts, gains = first_deal().repeat(deals), np.zeros(deals)
    deal_each(starts, new_rng(_SEED))
    _play_both_sides(starts, weights, others, new_workspace(), np.empty(1, STATE), gains)
    scores = Counter(gains.tolist())
    return mean(scores), fixed_margin(scores)


@compiled
def _play_both_sides(
    starts: States,
    weights: Weights,
    others: Weights,
    work: Record,
    scratch: States,
    gains: NDArray[np.float64],
) -> None:
    for index in range(len(starts)):
        for team in range(2):
            scratch[0] = starts[index]
            play_teams(scratch[0], team, weights, others, work)
            gains[index] += net_points(scratch[0]) * (0.5 - team)
