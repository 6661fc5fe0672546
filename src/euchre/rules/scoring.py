"""The ways in which the forms score a deal, and decide a game that has reached its target."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from euchre.rules.ruleset import Rules

TRICKS_TO_MAKE = 3
LONE_BID_POINTS = 12


class MakersTricks(NamedTuple):
    """How the makers did."""

    tricks: int
    needed: int
    alone: bool
    lone_defender: bool


def by_the_call(rules: Rules, result: MakersTricks) -> tuple[int, int]:
    """The points of the makers, and of each other team."""
    if result.tricks == rules.hand_size:
        return rules.lone_march_score if result.alone else rules.march_score, 0
    if result.tricks >= result.needed:
        return 1, 0
    if result.lone_defender or (rules.super_euchre and result.tricks == 0):
        return 0, 4
    return 0, rules.loner_euchred_score if result.alone else 2


def by_the_trick(rules: Rules, result: MakersTricks) -> tuple[int, int]:
    """A point a trick, but makers who fall short lose their bid."""
    gain, loss = (LONE_BID_POINTS,) * 2 if result.alone else (result.tricks, result.needed)
    return gain if result.tricks >= result.needed else -loss, rules.hand_size - result.tricks


def sole_leader(score: Sequence[int]) -> int | None:
    return score.index(max(score)) if score.count(max(score)) == 1 else None


def highest_total(score: Sequence[int], target: int, makers: int | None) -> int | None:
    return sole_leader(score)


def highest_then_clockwise(score: Sequence[int], target: int, makers: int | None) -> int | None:
    """Two defenders can reach the target together, and level: the first after the maker wins."""
    if makers is None:
        return sole_leader(score)
    clockwise = [(makers + step) % len(score) for step in range(1, len(score) + 1)]
    return max(clockwise, key=lambda team: score[team])


def makers_first(score: Sequence[int], target: int, makers: int | None) -> int | None:
    """Both teams score in one deal. If both reach the target, the makers win."""
    return makers if makers is not None and min(score) >= target else sole_leader(score)
