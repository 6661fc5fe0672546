"""Full charts that come from turning one starting round.

Players 0 to m - 1 stand on a circle, and each round moves them all one step along it. Two
players then meet as often as their distance on the circle occurs in the starting round. With a
multiple of four players, one more stands still in the middle.
"""

import random
from collections import Counter
from collections.abc import Iterator

from euchre.clubs.rotations.charts import Pair, Round, Table

# Whist tournaments: every distance occurs once between partners and twice between opponents.
# These starting rounds were found by search, and the tests check each chart.
_PERFECT_STARTS = {
    4: "1 3 2 0",
    5: "2 1 3 4",
    8: "2 0 5 1, 6 3 4 7",
    12: "4 6 1 0, 3 2 5 9, 7 11 8 10",
    13: "2 8 12 1, 4 9 5 7, 11 10 3 6",
    16: "12 7 4 6, 5 13 15 9, 3 0 8 2, 14 10 11 1",
    17: "7 9 5 4, 3 2 13 10, 1 6 14 12, 16 11 15 8",
    20: "12 13 15 18, 3 10 2 8, 1 5 9 11, 0 7 4 14, 19 16 17 6",
    21: "5 12 1 18, 3 8 6 13, 11 14 9 15, 19 10 7 20, 4 16 17 2",
    24: "11 4 8 14, 1 3 20 9, 2 17 7 6, 15 16 0 18, 23 13 22 12, 10 5 19 21",
    25: "9 16 2 8, 6 20 21 23, 5 14 18 3, 17 24 12 22, 19 10 15 11, 7 13 1 4",
    28: "6 22 26 21, 25 16 15 18, 19 1 11 13, 8 4 14 0, 2 17 24 3, 5 10 23 7, 12 20 27 9",
    29: "24 23 17 19, 5 9 7 20, 27 8 12 13, 3 16 4 10, 11 21 28 2, 26 15 18 6, 1 22 14 25",
    32: "3 1 13 6, 0 14 24 29, 10 20 4 11, 25 19 28 17, 9 8 21 12, 26 7 15 30, 2 31 16 27, "
    "5 22 18 23",
    33: "15 7 16 12, 2 14 4 22, 27 21 30 32, 25 3 29 13, 17 9 23 18, 31 28 5 11, 8 19 20 1, "
    "26 10 6 24",
    36: "10 9 11 19, 3 15 5 24, 30 4 33 16, 14 20 18 34, 22 0 27 35, 7 31 13 12, 25 29 32 2, "
    "17 6 28 21, 23 26 1 8",
    37: "4 6 5 15, 27 21 29 1, 31 2 34 13, 24 8 28 22, 14 26 19 32, 9 36 16 12, 10 17 18 33, "
    "30 7 3 25, 11 20 23 35",
    40: "11 2 12 14, 27 0 29 39, 7 23 10 3, 24 36 28 6, 30 16 35 33, 9 4 15 20, 25 8 32 19, "
    "13 22 21 37, 34 26 5 1, 18 38 31 17",
}
# No circle of nine gives one, but a grid of three by three that wraps both ways does.
_START_OF_NINE = ((1, 3, 2, 6), (4, 5, 8, 7))
_TRIES_A_TABLE = 150


def length(players: int) -> int:
    return players if players % 4 else players - 1


def is_perfect(players: int) -> bool:
    return players == 9 or players in _PERFECT_STARTS


def chart(players: int) -> list[Round]:
    """Players are numbered from 0. No partner repeats, and all sit out equally often."""
    circle = length(players)
    start = _START_OF_NINE if players == 9 else _start(players)
    out = set(range(players)).difference(*start)

    def moved(player: int, steps: int) -> int:
        if players == 9:
            return (player // 3 + steps // 3) % 3 * 3 + (player + steps) % 3
        return player if player == circle else (player + steps) % circle

    seated = Round(start).seated
    rounds = [
        Round.of([moved(each, steps) for each in seated], [moved(each, steps) for each in out])
        for steps in range(circle)
    ]
    return list(_sharing_sit_outs(rounds))


def _sharing_sit_outs(rounds: list[Round]) -> Iterator[Round]:
    """In an order in which the first rounds alone are fair too."""
    sat_out: Counter[int] = Counter()
    while rounds:
        following = min(rounds, key=lambda each: sum(sat_out[player] for player in each.out))
        rounds.remove(following)
        sat_out.update(following.out)
        yield following


def _start(players: int) -> tuple[Table, ...]:
    if players in _PERFECT_STARTS:
        tables = (map(int, table.split()) for table in _PERFECT_STARTS[players].split(","))
        return tuple((a, b, c, d) for a, b, c, d in tables)
    pairs = _matched(_partners(players), length(players))
    return tuple((a, b, c, d) for (a, c), (b, d) in zip(pairs[::2], pairs[1::2], strict=True))


def _partners(players: int) -> list[Pair]:
    """Pairs that are all at different distances: one nest for the odd ones, one for the even."""
    tables = players // 4
    if players % 4 == 3:
        return [(far, players - far) for far in range(2, 2 * tables + 2)]
    odd = [(tables - 1 - far, tables + far) for far in range(tables)]
    if players % 4:
        return odd + [(3 * tables - far, 3 * tables + far) for far in range(1, tables + 1)]
    middle = 3 * tables - 1
    even = [(middle - far, middle + far) for far in range(1, tables)]
    return [*odd, *even, (middle, players - 1)]


def _matched(pairs: list[Pair], circle: int) -> list[Pair]:
    """The pairs two by two, so that the distances between opponents are spread evenly."""

    def distances(table: int) -> list[int]:
        ours, theirs = pairs[2 * table : 2 * table + 2]
        apart = ((a - b) % circle for a in ours for b in theirs if circle not in (a, b))
        return [each for steps in apart for each in (steps, circle - steps)]

    def count(tables: set[int], change: int) -> int:
        """Gives the change in the sum of the squares of `met`."""
        rise = 0
        for distance in (each for table in tables for each in distances(table)):
            rise += 2 * met[distance] * change + 1
            met[distance] += change
        return rise

    def swap(i: int, j: int) -> int:
        rise = count({i // 2, j // 2}, -1)
        pairs[i], pairs[j] = pairs[j], pairs[i]
        return rise + count({i // 2, j // 2}, 1)

    rng, met = random.Random(circle), [0] * circle
    rng.shuffle(pairs)
    count(set(range(len(pairs) // 2)), 1)
    for _ in range(_TRIES_A_TABLE * len(pairs) // 2):
        i, j = rng.randrange(len(pairs)), rng.randrange(len(pairs))
        if swap(i, j) > 0:
            swap(i, j)
    return pairs
