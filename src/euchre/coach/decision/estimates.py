"""Means with margins that hold for samples which are not quite independent."""

from statistics import NormalDist
from typing import NamedTuple

from euchre.engine.core.stakes import Floats
from euchre.engine.rollouts import BLOCK, standard_error

# Errors are judged from the means of runs of samples. Long runs show more of the likeness between
# neighbours, but it takes many runs to judge from.
_BLOCKS_A_RUN, _ENOUGH_RUNS = (4, 2, 1), 40
LONGEST_RUN = _BLOCKS_A_RUN[0] * BLOCK
# The likeness that is left: the means of runs of 256 vary about this much more than those of 32.
_LONG_LIKENESS = 1.05


class Estimate(NamedTuple):
    mean: float
    error: float

    def margin(self, rivals: int = 1) -> float:
        """The 95% margin, widened when this is the largest of several such estimates."""
        return NormalDist().inv_cdf(1 - 0.025 / max(rivals, 1)) * self.error

    @property
    def is_clear(self) -> bool:
        return abs(self.mean) > self.margin()


def estimate(differences: Floats, surprise: float) -> Estimate:
    """The mean of paired differences. `surprise` is the size of one that may not have come up."""
    blocks = len(differences) // BLOCK
    size = next((each for each in _BLOCKS_A_RUN if blocks // each >= _ENOUGH_RUNS), 1)
    error = standard_error(differences.reshape(-1, size).mean(1), surprise / size)
    # The error is itself estimated: this is Student's t over the normal's 1.96, to first order.
    student = 1 + 1.25 / max(blocks // size - 1, 1)
    return Estimate(float(differences.mean()), error * student * _LONG_LIKENESS)
