"""Who plays whom, at what, and for how long."""

import functools
import itertools
import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from euchre.bots.finished import MOST_FINISHED
from euchre.bots.players import DEFAULT_TIMEOUT
from euchre.language import N_, EuchreError
from euchre.rules import Outcome, Rules, Team
from euchre.rules.checks import check_rules

_LONGEST_TIMEOUT = 86_400
_NOT_A_TEAM = {
    1: N_("{text} is not a player: name just one, since this game has no partners."),
    2: N_("{text} is not a team: name one player, or two with + between them."),
    3: N_("{text} is not a team: name one player, or three with + between them."),
}

# A plus joins two partners, unless it is doubled, as in c++, or inside quotation marks.
_QUOTED_OR_PLUS = re.compile(r""""[^"]*"|'[^']*'|(?<!\+)(?P<plus>\+)(?!\+)""")


@dataclass(frozen=True)
class Match:
    """Two teams, each a player's name for `open_player` or one for each seat joined by `+`.

    A *board* is one deal, or with `games` the shuffles of a whole game. It is played once for
    each way to seat the teams, so that both get the same cards. In cutthroat the first takes
    each of the three seats in turn, and the second the other two.
    """

    first: str
    second: str
    _: KW_ONLY
    boards: int = 1000
    games: bool = False
    rules: Rules = field(default_factory=Rules)
    seed: int = 0
    samples: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    stop_early: bool = False
    """Stop once the first team's mean is clearly above or below `hurdle`."""
    hurdle: float | None = None
    """By default an even match: no points a deal, or an equal share of the games."""
    keep_worst: int = 0
    """How many of the boards that the first team lost most on are kept in `Result.worst`."""
    seen: int | None = None
    """How many deals of the same players in the same seats the bots are shown before a board.
    Unless it is None, they are shown a game's own finished deals too."""

    def __post_init__(self) -> None:
        check_rules(self.rules)
        self.teams()
        least, most = self.limits
        if self.hurdle is not None and not least < self.hurdle < most:
            raise EuchreError(
                "bad_hurdle",
                N_("The hurdle must lie between {least} and {most}."),
                least=least,
                most=most,
            )
        if not 0 <= (self.seen or 0) <= MOST_FINISHED:
            template = N_("The bots can be shown from 0 to {most} deals.")
            raise EuchreError("bad_seen", template, most=MOST_FINISHED)
        if not 0 < self.timeout <= _LONGEST_TIMEOUT:
            raise EuchreError(
                "bad_timeout",
                N_("The timeout must be above 0 and at most {most} seconds."),
                most=_LONGEST_TIMEOUT,
            )

    @property
    def limits(self) -> tuple[int, int]:
        """The worst and the best that a board can be for a team."""
        return (0, 1) if self.games else (-_widest_swing(self.rules), _widest_swing(self.rules))

    @property
    def bar(self) -> float:
        """The mean that the first team has to beat."""
        return self.even if self.hurdle is None else self.hurdle

    @property
    def even(self) -> float:
        """The mean of equal teams."""
        return 1 / len(self.rules.teams) if self.games else 0.0

    def teams(self) -> list[tuple[str, ...]]:
        """For the first team and the second, a player's name for each of its seats."""
        size = len(self.rules.teams[0].seats)
        return [partners_in(team, size) for team in (self.first, self.second)]

    def seatings(self) -> list[tuple[Team, tuple[str, ...]]]:
        """Each way to seat the teams: the side that the first one takes, and the names by seat."""
        orders = [sorted(set(itertools.permutations(team))) for team in self.teams()]
        seats, sides = self.rules.seats, self.rules.teams
        return [
            (side, tuple(teams[seat.team != side][seat // len(sides)] for seat in seats))
            for side in sides
            for teams in itertools.product(*orders)
        ]


def net_points(points: Sequence[int], team: Team) -> float:
    """A team's points, less the average of the other teams'."""
    return points[team] - (sum(points) - points[team]) / len(team.others)


@functools.lru_cache(maxsize=256)
def _widest_swing(rules: Rules) -> int:
    outcomes = (
        Outcome.from_tricks(rules, rules.teams[0], tricks, alone=alone, lone_defender=lone, bid=bid)
        for tricks in (0, rules.hand_size)
        for alone in {False, rules.has_loners}
        for lone in {False, bool(rules.defend_alone)}
        for bid in [None if rules.has_upcard else rules.hand_size]
    )
    return max(max(outcome.points) - min(outcome.points) for outcome in outcomes)


def partners_in(team: str, size: int = 2) -> tuple[str, ...]:
    pluses = [found.start() for found in _QUOTED_OR_PLUS.finditer(team) if found["plus"]]
    names = [
        team[start + 1 : end].strip() for start, end in itertools.pairwise([-1, *pluses, len(team)])
    ]
    if len(names) not in (1, size) or not all(names):
        raise EuchreError("bad_team", _NOT_A_TEAM[size], text=repr(team))
    return tuple(names * (size // len(names)))
