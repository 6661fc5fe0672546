import numpy as np
import pytest

from euchre.coach.decision.estimates import Estimate, estimate


@pytest.mark.parametrize(("samples", "repeats"), [(128, 1), (320, 4), (3200, 16)])
def test_margins_cover_the_truth_even_when_neighbours_are_alike(samples, repeats):
    draw = np.random.default_rng(1)
    runs = (draw.normal(size=samples // repeats).repeat(repeats) for _ in range(1000))
    covered = [not estimate(run, surprise=0).is_clear for run in runs]
    assert 0.94 <= np.mean(covered) <= 0.975


def test_a_run_without_a_difference_is_not_taken_for_certainty():
    assert estimate(np.zeros(128), surprise=2).margin() > 2 / 128


def test_the_margin_grows_with_the_number_of_rivals():
    assert Estimate(0, 1).margin() == pytest.approx(1.96, abs=0.001)
    assert Estimate(0, 1).margin(rivals=5) == pytest.approx(2.576, abs=0.001)
