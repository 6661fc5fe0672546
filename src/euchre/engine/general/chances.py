"""Each team's chance of winning a game of the other forms, and so what each result is worth.

Both follow from how often self-play gives each result. Throughout, `rates` and all that is by team
count the teams from the dealer's.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.stakes import TRACE_OF_POINTS, Floats
from euchre.engine.general.forms import Setup
from euchre.engine.general.state import RESULTS

Scores = NDArray[np.int64]  # the first index is the team

_SETTLED = 1e-7
_LONGEST_CUTTHROAT = 30  # a longer game's table would take too long to work out


class GameChances:
    """For a game to `target`. In Bid Euchre a team that falls to minus the target loses it."""

    def __init__(self, setup: Setup, rates: Floats, target: int) -> None:
        self._beyond = max(target - _LONGEST_CUTTHROAT, 0) if setup.teams > 2 else 0
        target -= self._beyond
        self._setup, self._target = setup, target
        self._points = setup.points_by_team()
        self._lowest = 1 - target if setup.min_bid else 0
        self._table = np.full(
            (setup.teams, *[target - self._lowest] * setup.teams), 1 / setup.teams
        )
        self._solve(rates / rates.sum())

    def before(self, score: Scores) -> Floats:
        """By team, when the cards are yet to be dealt."""
        chances: Floats = self._table[:, *(self._within(score) - self._lowest)]
        return chances

    def after(self, score: Scores, setup: Setup) -> Floats:
        """By team and result, for a deal that scores as in this setup."""
        makers = np.arange(RESULTS[0]).reshape(-1, 1, 1)
        scores = self._within(score).reshape(-1, 1, 1, 1) + setup.points_by_team()
        places, wins = self._next(scores, makers)
        return np.where(wins.any(0), wins, self._for_next_dealer()[:, places])

    def _within(self, score: Scores) -> Scores:
        """A score on the table with the same leads, as far as it has room for them."""
        if not self._beyond:
            return score
        return np.maximum(score - min(self._beyond, score.max() - self._target // 2), 0)

    def _solve(self, rates: Floats) -> None:
        """Improve the table until it agrees with itself a deal later."""
        teams = self._setup.teams
        scores = np.indices(self._table.shape[1:]).reshape(teams, -1) + self._lowest
        shares: dict[tuple[int, ...], float] = {}
        for result in zip(*rates.nonzero(), strict=True):
            key = (result[0], *self._points[:, *result])
            shares[key] = shares.get(key, 0.0) + rates[result]
        outcomes = np.array(list(shares)).T[:, :, None]
        places, wins = self._next(scores[:, None] + outcomes[1:], outcomes[0])
        weights = np.array(list(shares.values()))[:, None]
        won, going_on = (wins * weights).sum(1), weights * ~wins.any(0)
        change = 1.0
        while change > _SETTLED:
            later = [(row[places] * going_on).sum(0) for row in self._for_next_dealer()[1:]]
            others = won[1:] + later
            table = np.vstack([1 - others.sum(0), others]).reshape(self._table.shape)
            change, self._table = np.abs(table - self._table).max(), table

    def _for_next_dealer(self) -> Floats:
        """The table with one row a team, once the deal has passed to the left."""
        return np.roll(self._table, 1, 0).reshape(self._setup.teams, -1)

    def _next(self, scores: Scores, makers: Scores) -> tuple[Scores, NDArray[np.bool_]]:
        """Where scores are in the next dealer's table, and which team has won by them, if any."""
        teams = self._setup.teams
        team = np.arange(teams).reshape(-1, *[1] * (scores.ndim - 1))
        precedence = -((team - makers) % teams)
        # In Bid Euchre the makers win even if the others go out by more.
        totals = np.minimum(scores, self._target) if self._setup.min_bid else scores
        merits = totals * teams + precedence
        is_over = (scores >= self._target).any(0) | (scores < self._lowest).any(0)
        indices = np.roll(scores, -1, 0) - self._lowest
        places = np.ravel_multi_index(tuple(indices), self._table.shape[1:], mode="clip")
        return np.asarray(places), is_over & (merits == merits.max(0))


def net_points(setup: Setup) -> Floats:
    """By team and result: its points less the mean of the other teams'."""
    points = setup.points_by_team()
    net: Floats = points - (points.sum(0) - points) / (setup.teams - 1)
    return net


def worth_of_points(setup: Setup) -> Floats:
    return net_points(setup) / setup.unit


def worth_of_chances(setup: Setup, chances: Floats) -> Floats:
    """Winning chances by team and result, stretched to the size that the networks expect."""
    contracts, tricks = np.array(setup.rungs).T
    worth = worth_of_points(setup)
    for team, chance in enumerate(chances):
        typical, usual = (each[: setup.teams, contracts, tricks] for each in (chance, worth[team]))
        spread = np.abs(typical - typical.mean()).mean()
        if spread > 100 * _SETTLED:
            stretched = (chance - typical.mean()) * np.abs(usual).mean() / spread
            worth[team] = (1 - TRACE_OF_POINTS) * stretched + TRACE_OF_POINTS * worth[team]
    return worth
