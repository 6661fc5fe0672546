import numpy as np
import pytest

from euchre.bots.point_count import Item
from euchre.lab.count_fitting import Turns, fit


@pytest.mark.slow
def test_a_planted_count_is_found_again():
    rng, size = np.random.default_rng(1), 6000
    items = (rng.random((size, 1, len(Item))) < 0.45).astype(np.int64).repeat(3, 1)
    seats = rng.integers(4, size=(size, 1)).repeat(3, 1)
    points = np.array([6, 4, 3, 3, 2, -1, 1, -2])
    calling = (items @ points - np.array([10, 6, 11, 8])[seats] + 0.5) / 10
    lone = calling + (items @ points - 14.5) / 10
    best = np.maximum(np.maximum(calling, lone), 0)
    turns = Turns(items, seats, best - calling, best - lone, best[:, 0], np.full(size, 1 / size))

    count, loss = fit(turns)
    assert loss < 0.002
    assert np.corrcoef(list(count.call.points.values()), points)[0, 1] > 0.98
    first, second, third, dealer = count.call.needed["1"]
    assert second < dealer < first <= third
