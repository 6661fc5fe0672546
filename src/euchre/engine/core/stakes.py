"""What each outcome of a deal is worth at a score: the table of winning chances.

The table follows from how often self-play gives each outcome. Those rates shift near the end of a
game (nobody goes alone needing one point, and a leader gives away two to stop a loner), so they
are kept by the points that each team still needs, up to NEAR_END.
"""

import functools
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.state import MAX_POINTS

SHIPPED_RATES = Path(__file__).with_name("outcome_rates.json")
NEAR_END = 7
POINTS = np.arange(-MAX_POINTS, MAX_POINTS + 1, dtype=np.float64)
USUAL = slice(MAX_POINTS - 4, MAX_POINTS + 5)  # the outcomes where a lone march scores 4

# Keeps a bot taking tricks that no longer matter to the game, as people expect of it.
TRACE_OF_POINTS = 0.02

Floats = NDArray[np.float64]


class WinChances:
    """Chances of winning a game, from the rates of the dealing team's net points.

    `rates[a - 1, b - 1]` holds them for when the dealers need `a` points and the others `b`.
    """

    def __init__(self, rates: Floats) -> None:
        self._rates = _widened(rates / rates.sum(-1, keepdims=True))
        self._known: dict[tuple[int, int], float] = {}

    @property
    def far_from_end(self) -> Floats:
        """The rates of the dealing team's net points while the score makes no difference."""
        rates: Floats = self._rates[-1, -1]
        return rates

    def dealing(self, needed: int, others_need: int) -> float:
        """The chance of the team that is about to deal."""
        if needed <= 0 or others_need <= 0:
            return float(needed <= 0)
        if (needed, others_need) not in self._known:
            # A passed-out deal hands the same score to the others: two equations, two unknowns.
            ours, we_pass = self._chance_by_scoring(needed, others_need)
            theirs, they_pass = self._chance_by_scoring(others_need, needed)
            chance = (ours + we_pass * (1 - theirs - they_pass)) / (1 - we_pass * they_pass)
            self._known[needed, others_need] = chance
        return self._known[needed, others_need]

    def after(self, needed: int, others_need: int, dealing: bool) -> Floats:
        """A team's chance after this deal, by its net points in it."""
        if not dealing:
            return 1 - self.after(others_need, needed, True)[::-1]
        return np.array([self._after(needed, others_need, int(points)) for points in POINTS])

    def _after(self, needed: int, others_need: int, points: int) -> float:
        return 1 - self.dealing(others_need + min(points, 0), needed - max(points, 0))

    def _chance_by_scoring(self, needed: int, others_need: int) -> tuple[float, float]:
        """The dealers' chance of winning by way of a played deal, and that of a passed-out one."""
        rates = self._rates[min(needed, NEAR_END) - 1, min(others_need, NEAR_END) - 1].tolist()
        chance = sum(
            rate * self._after(needed, others_need, points)
            for points, rate in enumerate(rates, -MAX_POINTS)
            if points and rate
        )
        return chance, rates[MAX_POINTS]


def same_at_every_score(rates: Floats) -> Floats:
    return np.broadcast_to(rates, (NEAR_END, NEAR_END, len(rates))).copy()


def _widened(rates: Floats) -> Floats:
    """With zeros for the largest scores, if they were not counted."""
    return np.pad(rates, [(0, 0), (0, 0), (MAX_POINTS - rates.shape[-1] // 2,) * 2])


@functools.cache
def shipped_chances(preset: str, lone_march: int = 4) -> WinChances:
    """The deals that were counted as scoring four are taken to score `lone_march`."""
    counts = json.loads(SHIPPED_RATES.read_text(encoding="utf-8"))[preset]
    rates = _widened(np.array(counts, np.float64))
    for sign in (-1, 1):
        fours = rates[:, :, MAX_POINTS + sign * 4].copy()
        rates[:, :, MAX_POINTS + sign * 4] = 0
        rates[:, :, MAX_POINTS + sign * lone_march] += fours
    return WinChances(rates)


def worth_of(chances: Floats) -> Floats:
    """Winning chances by outcome, stretched to the size of points, which the networks expect."""
    usual = chances[USUAL]
    spread = usual[-1] - usual[0] + usual[-3] - usual[2]
    if spread < 1e-9:
        return POINTS
    stretched: Floats = (chances - usual.mean()) * 12 / spread
    return (1 - TRACE_OF_POINTS) * stretched + TRACE_OF_POINTS * POINTS
