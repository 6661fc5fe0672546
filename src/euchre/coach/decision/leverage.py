"""How much winning chance a point is worth at a score, so that errors at any score compare.

A deal at 9-9 settles the game, and one at 9-0 hardly matters. Leverage is how far an average deal
moves the winning chance, over how far it moves the points.
"""

import functools

import numpy as np

from euchre.engine.chances import win_chances
from euchre.engine.core.stakes import Floats
from euchre.engine.views import engine_for
from euchre.rules import Standing, View

# Below this the game is settled, and the tables of chances hold only rounding.
_SETTLED = 1e-6


def leverage_at(view: View) -> float:
    """The winning chance that a point is worth to the view's team; 0 where nothing is at stake."""
    assert view.seat is not None
    if view.rules.target_score is None or view.standing_before.is_over:
        return 0.0
    return _leverage(view.standing_before, view.dealer, view.seat.team)


@functools.lru_cache(maxsize=4096)
def _leverage(before: Standing, dealer: int, team: int) -> float:
    rules, teams = before.rules, len(before.score)
    points, rates = engine_for(rules).deal_rates()
    points, rates = np.roll(points[rates > 0], dealer % teams, 1), rates[rates > 0]
    chances = []
    for scored in points.astype(np.int64):
        score = tuple((before.score + scored).tolist())
        after = Standing(rules, score, before.deals_played + 1, rules.teams[scored.argmax()])
        chances.append(win_chances(after, rules.seats[dealer].left)[team])
    net = points[:, team] - (points.sum(1) - points[:, team]) / (teams - 1)
    leverage = _swing(np.array(chances), rates) / _swing(net, rates)
    return leverage if leverage > _SETTLED else 0.0


def _swing(values: Floats, rates: Floats) -> float:
    """The mean distance from the mean."""
    return float(rates @ np.abs(values - rates @ values))
