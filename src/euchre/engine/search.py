"""Finds the best action with as few rollouts as it takes.

The network's opinion is the prior, and the rollouts are evidence. So the network's choice is left
only for a gain that stands out from the noise, and an action is dropped as soon as more samples
are unlikely to make it the best.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from euchre.engine.policy.evaluation import Opinion
from euchre.engine.rollouts import Rollouts, standard_error

# How often the network's error is of the usual size, is an oversight, and is as large as _LOST.
_ODDS = (0.87, 0.12, 0.01)

# In units about the size of points.
_LOST = 0.5  # in a position unlike any that it has learnt from
_SURPRISE = 2.0  # a swing that may be rare enough not to have come up yet
_NOT_WORTH_KNOWING = 0.0005  # the expected gain from learning which of two actions is better

_FIRST_BATCH = 64
_SAMPLES_FOR_A_TIE = 200
_STANDARD = NormalDist()


class Doubt(NamedTuple):
    """How far off a difference between two opinions may be, in units about the size of points."""

    usual: float
    oversight: float


class _Gain:
    """What is believed of one action's value over another's: a mixture of normal distributions."""

    def __init__(self, rollouts: Rollouts, opinion: Opinion, other: Opinion, doubt: Doubt) -> None:
        expected = other.loss - opinion.loss
        vagueness = abs(expected) / 4  # large differences are less exactly known
        priors = [NormalDist(expected, size + vagueness) for size in (*doubt, _LOST)]
        self._parts = list(zip(_ODDS, priors, strict=True))
        differences = rollouts.values(opinion.action) - rollouts.values(other.action)
        if len(differences):
            found = float(differences.mean()) - opinion.price + other.price
            self._observe(found, standard_error(differences, _SURPRISE))

    def _observe(self, found: float, error: float) -> None:
        parts = []
        for odds, prior in self._parts:
            variance = prior.variance + error**2
            trust = prior.variance / variance
            fit = NormalDist(prior.mean, math.sqrt(variance)).pdf(found)
            mean = prior.mean + trust * (found - prior.mean)
            parts.append((odds * fit + 1e-300, NormalDist(mean, error * math.sqrt(trust))))
        total = sum(odds for odds, _ in parts)
        self._parts = [(odds / total, belief) for odds, belief in parts]

    @property
    def mean(self) -> float:
        return sum(odds * belief.mean for odds, belief in self._parts)

    @property
    def is_worth_knowing(self) -> bool:
        """Whether being told the truth, and switching when that pays, would gain enough."""
        gain = 0.0
        for odds, belief in self._parts:
            z = belief.mean / belief.stdev
            gain += odds * (belief.stdev * _STANDARD.pdf(z) + belief.mean * _STANDARD.cdf(z))
        return gain > _NOT_WORTH_KNOWING


def search(rollouts: Rollouts, opinions: Sequence[Opinion], doubt: Doubt, samples: int) -> Opinion:
    """The best of the opinions, which come best first."""
    best, running, used = opinions[0], list(opinions), 0
    while used < samples:
        running = [
            each
            for each in running
            if each is best or _Gain(rollouts, each, best, doubt).is_worth_knowing
        ]
        if len(running) == 1:
            break
        batch = min(max(_FIRST_BATCH, used // 3), samples - used)
        rollouts.extend(batch, [each.action for each in running])
        used = len(rollouts.endings(best.action))
        gains = [_Gain(rollouts, each, best, doubt).mean for each in running]
        best = running[gains.index(max(gains))]
    return min(_tied_with(rollouts, best, opinions), key=lambda each: each.oddness)


def _tied_with(rollouts: Rollouts, best: Opinion, opinions: Sequence[Opinion]) -> list[Opinion]:
    """The best action, then those that ended just as it did in each of many samples."""
    points = rollouts.points(best.action)
    return [best] + [
        each
        for each in opinions
        if len(theirs := rollouts.points(each.action)) >= _SAMPLES_FOR_A_TIE
        and (theirs == points[: len(theirs)]).all()
    ]
