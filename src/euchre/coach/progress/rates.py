"""The points lost in an average deal, and the level of bot that loses as much."""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import NormalDist, fmean
from typing import Self

from euchre.coach.progress.graded_deals import GradedDeal
from euchre.language import ENGLISH, N_, Translator
from euchre.language.numbers import Points

ANCHORS = Path(__file__).with_name("anchors.json")
"""By form, each level's rate among `strong` players. benchmarks/progress.py writes it."""

LEVEL_NAMES = {
    "random": N_("Newcomer"),
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "strong": N_("Strong"),
    "expert": N_("Expert"),
}
FEWEST_FOR_A_LEVEL = 20

_Z = NormalDist().inv_cdf(0.975)
# Most deals lose nothing and a few lose much, and a run without enough of those would look surer
# than it is. So the margin counts in one more like the worst, and at least this large.
_SURPRISE = 0.75
# `expert` chooses by the rollouts that grade it, so its rate is nearly 0 and anchors nothing. It is
# taken as this share of `strong`'s, and so the name goes to half of that rate or less.
_EXPERTS_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Rate:
    """Points lost a deal, with the 95% margin."""

    mean: float
    margin: float
    deals: int

    @classmethod
    def of(cls, deals: Sequence[GradedDeal]) -> Self:
        """Of at least one deal."""
        costs, count = [deal.cost for deal in deals], len(deals)
        mean, freedom = fmean(costs), max(count - 1, 1)
        spread = sum((cost - mean) ** 2 for cost in costs) * count / freedom
        student = 1 + 1.25 / freedom  # Student's t over the normal's, to first order
        surprise = max(_SURPRISE, *costs)
        return cls(mean, _Z * student * math.sqrt(spread + surprise**2) / count, count)

    @property
    def least(self) -> float:
        return max(self.mean - self.margin, 0.0)

    @property
    def most(self) -> float:
        return self.mean + self.margin

    def describe(self, translator: Translator = ENGLISH) -> str:
        return " ± ".join(size(each).describe(translator) for each in (self.mean, self.margin))


def size(points: float) -> Points:
    return Points(points, 3, signed=False)


@functools.cache
def _measured() -> Mapping[str, Mapping[str, float]]:
    found: dict[str, dict[str, float]] = json.loads(ANCHORS.read_text(encoding="utf-8"))
    return found


def anchors(form: str) -> Mapping[str, float]:
    """By level, from `random` to `strong`."""
    return _measured()[form]


def floors(form: str) -> dict[str, float]:
    """The least rate that gets each level's name: the geometric mean of its anchor and the next."""
    rates = dict(anchors(form))
    rates["expert"] = rates["strong"] * _EXPERTS_SHARE
    between = {level: math.sqrt(rates[level] * rates[better]) for level, better in pairwise(rates)}
    return between | {"expert": 0.0}


def level_at(rate: float, form: str) -> str:
    return next(level for level, floor in floors(form).items() if rate >= floor)


def level_of(rate: Rate, form: str) -> str | None:
    """None while there are too few deals to tell."""
    return level_at(rate.mean, form) if rate.deals >= FEWEST_FOR_A_LEVEL else None
