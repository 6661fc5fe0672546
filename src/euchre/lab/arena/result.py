"""What a match has shown so far."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from euchre.lab.arena import margins
from euchre.lab.arena.match import Match

# An early stop is considered after every so many boards, however they were shared among workers.
LOOK_EVERY = 20


class Calls(NamedTuple):
    """Of all the deals that a team played, how many it called, and what became of those calls."""

    deals: int = 0
    calls: int = 0
    loners: int = 0
    marches: int = 0
    euchred: int = 0

    def plus(self, other: Calls) -> Calls:
        return Calls(*map(operator.add, self, other))

    def rates(self) -> dict[str, float | None]:
        """Calls as a share of the deals, and the others as shares of the calls."""
        shares = {
            "call_rate": (self.calls, self.deals),
            "loner_rate": (self.loners, self.calls),
            "march_rate": (self.marches, self.calls),
            "euchre_rate": (self.euchred, self.calls),
        }
        return {name: part / whole if whole else None for name, (part, whole) in shares.items()}


class Board(NamedTuple):
    score: float
    """The first team's net points a deal, or its share of the games, over all seatings."""
    first: Calls
    second: Calls
    games: tuple[tuple[int, str], ...] = ()
    """Where it may be among the worst: the first team's side and the game's text, by seating."""


class Loss(NamedTuple):
    """A board on which the first team did worse than even."""

    score: float
    number: int
    games: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Result:
    """The sum of a match's first `boards` boards, so none can be missing or counted twice."""

    match: Match
    scores: Mapping[float, int] = field(default_factory=dict)
    """How many boards gave the first team each score."""
    first: Calls = field(default_factory=Calls)
    second: Calls = field(default_factory=Calls)
    worst: tuple[Loss, ...] = ()
    """Up to `match.keep_worst` boards, the worst first."""

    @property
    def boards(self) -> int:
        return sum(self.scores.values())

    @property
    def mean(self) -> float | None:
        """The first team's net points a deal, or its share of the games (a draw is half)."""
        return margins.mean(self.scores) if self.scores else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Where the true mean lies, with 95% confidence. None for the first few boards."""
        if self.boards < margins.FEWEST_FOR_A_MARGIN:
            return None
        if self.match.stop_early:
            return margins.anytime_interval(self.scores, *self.match.limits)
        return margins.fixed_interval(self.scores, *self.match.limits)

    @property
    def margin(self) -> float | None:
        """The distance from the mean to the further end of the interval."""
        interval = self.interval
        return interval and max(abs(end - margins.mean(self.scores)) for end in interval)

    @property
    def verdict(self) -> str:
        """Whether the whole interval is `above` the hurdle or `below` it; else `unclear`."""
        low, high = self.interval or self.match.limits
        return "above" if low > self.match.bar else "below" if high < self.match.bar else "unclear"

    @property
    def is_finished(self) -> bool:
        match, boards = self.match, self.boards
        if boards >= match.boards:
            return True
        if not match.stop_early or not boards or boards % LOOK_EVERY:
            return False
        least, most = match.limits
        return margins.rules_out(self.scores, match.bar, most - least)

    def after(self, boards: Sequence[Board]) -> Result:
        """With the next boards added, up to the one that finishes the match."""
        result = self
        for board in boards:
            if result.is_finished:
                break
            scores = Counter(result.scores)
            scores[board.score] += 1
            first, second = result.first.plus(board.first), result.second.plus(board.second)
            worst = result.worst
            if board.games:
                loss = Loss(board.score, result.boards, board.games)
                worst = tuple(sorted((*worst, loss))[: self.match.keep_worst])
            result = Result(self.match, dict(scores), first, second, worst)
        return result
