"""Improving a chart by simulated annealing, on swaps of two players within a round.

The effort is counted in swaps and not in seconds, so that a chart is the same on any computer.
"""

import math
import random
from collections.abc import Sequence

from euchre.clubs.rotations.charts import Round

# A repeated partner is worst, then a third opposition. Below those, meeting anybody again
# costs a little, so that a big room mixes.
_REPEATED_PARTNER = 60
_THIRD_OPPOSITION = 12
_HOTTEST, _FROZEN = 4.0, 0.15
# Swaps, and the heat at the end. Each run cools afresh. A later one is made only while something
# still repeats, and stays warm enough to give up some mixing for that.
_RUNS = ((14_000, _FROZEN), (40_000, 0.8), (100_000, 1.2))


def improved(
    rounds: Sequence[Round], played: Sequence[Round], players: int, seed: int
) -> list[Round]:
    """The rounds with the same sit-outs and better seating.

    Players are numbered from 0. Those in `played` from `players` up have left.
    """
    search = _Search(rounds, played, players, random.Random(seed))
    for swaps, coldest in _RUNS:
        search.cool(swaps, coldest)
        if not search.best_has_repeats:
            break
    return [Round.of(seats, each.out) for seats, each in zip(search.best, rounds, strict=True)]


class _Search:
    def __init__(
        self, rounds: Sequence[Round], played: Sequence[Round], players: int, rng: random.Random
    ) -> None:
        self._rng = rng
        # Two players' history is one number: partnerships times this, plus oppositions.
        self._partnered = size = len(rounds) + len(played) + 2
        self._costs = [_cost(*divmod(history, size)) for history in range(size * size)]
        self._seats = [each.seated for each in rounds]
        self.best = [each.seated for each in rounds]
        strangers = [[0] * players for _ in range(players)]
        self._before = self._histories([each.seated for each in played], strangers)
        self._met = self._histories(self._seats, self._before)
        # Costs count from the first seating's, and cannot fall below what was played.
        self._cost = self._best_cost = 0
        self._floor = self._total(self._before) - self._total(self._met)

    @property
    def best_has_repeats(self) -> bool:
        """Whether the rounds to come add a repeat to those that were played."""
        size, met = self._partnered, self._histories(self.best, self._before)
        return any(
            now // size > max(1, then // size) or now % size > max(2, then % size)
            for row, earlier in zip(met, self._before, strict=True)
            for now, then in zip(row, earlier, strict=True)
        )

    def cool(self, swaps: int, coldest: float) -> None:
        chance, costs, met, partnered = self._rng.random, self._costs, self._met, self._partnered
        rounds, places = self._seats, len(self._seats[0])
        # In a long chart heat would undo more than these few swaps could mend.
        is_short = len(rounds) * places * 20 < swaps
        heat, cooling = (
            (_HOTTEST, (coldest / _HOTTEST) ** (1 / swaps)) if is_short else (_FROZEN, 1)
        )
        is_unsaved_best = False
        for _ in range(swaps):
            if self._cost == self._floor:
                break
            heat *= cooling
            seats = rounds[int(chance() * len(rounds))]
            i, j = int(chance() * places), int(chance() * places)
            a, b = seats[i], seats[j]
            # A seat's partner is at `^ 2`, and its opponents at `^ 1` and `^ 3`.
            if i // 4 != j // 4:
                moves = [
                    (seats[i ^ 2], -partnered),
                    (seats[i ^ 1], -1),
                    (seats[i ^ 3], -1),
                    (seats[j ^ 2], partnered),
                    (seats[j ^ 1], 1),
                    (seats[j ^ 3], 1),
                ]
            elif (i ^ j) & 1:
                moves = [(seats[i ^ 2], 1 - partnered), (seats[j ^ 2], partnered - 1)]
            else:
                continue
            # What `a` gains with each of the others, `b` loses.
            of_a, of_b, rise = met[a], met[b], 0
            for other, change in moves:
                one, two = of_a[other], of_b[other]
                rise += costs[one + change] - costs[one] + costs[two - change] - costs[two]
            if rise > 0:
                if chance() >= math.exp(-rise / heat):
                    continue
                if is_unsaved_best:
                    self.best, is_unsaved_best = [list(each) for each in rounds], False
            for other, change in moves:
                of_a[other] = met[other][a] = of_a[other] + change
                of_b[other] = met[other][b] = of_b[other] - change
            seats[i], seats[j] = b, a
            self._cost += rise
            if self._cost < self._best_cost:
                self._best_cost, is_unsaved_best = self._cost, True
        if is_unsaved_best:
            self.best = [list(each) for each in rounds]

    def _histories(self, rounds: list[list[int]], before: list[list[int]]) -> list[list[int]]:
        met, players = [list(row) for row in before], len(before)
        for seats in rounds:
            for place, player in enumerate(seats):
                for step, change in ((1, 1), (2, self._partnered), (3, 1)):
                    other = seats[place ^ step]
                    if player < players and other < players:
                        met[player][other] += change
        return met

    def _total(self, met: list[list[int]]) -> int:
        return sum(self._costs[history] for row in met for history in row) // 2


def _cost(partnered: int, opposed: int) -> int:
    return (
        _REPEATED_PARTNER * _pairs(partnered)
        + _THIRD_OPPOSITION * _pairs(opposed - 1)
        + _pairs(partnered + opposed)
    )


def _pairs(times: int) -> int:
    return times * (times - 1) // 2 if times > 1 else 0
