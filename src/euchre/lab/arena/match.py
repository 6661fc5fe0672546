"""Who plays whom, at what, and for how long."""

import itertools
import re
from dataclasses import KW_ONLY, dataclass, field

from euchre.bots.players import DEFAULT_TIMEOUT
from euchre.language import N_, EuchreError
from euchre.rules import Rules, Seat, Team
from euchre.rules.checks import check_rules

MOST_POINTS = 4
_LONGEST_TIMEOUT = 86_400

# A plus joins two partners, unless it is doubled, as in c++, or inside quotation marks.
_QUOTED_OR_PLUS = re.compile(r""""[^"]*"|'[^']*'|(?<!\+)(?P<plus>\+)(?!\+)""")


@dataclass(frozen=True)
class Match:
    """Two teams, each a player's name for `open_player` or two such names joined by `+`.

    A *board* is one deal, or with `games` the shuffles of a whole game. It is played once for
    each way to seat the teams, so that both get the same cards.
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
    """By default an even match: no points a deal, or half of the games."""

    def __post_init__(self) -> None:
        check_rules(self.rules)
        for team in (self.first, self.second):
            partners_in(team)
        least, most = self.limits
        if self.hurdle is not None and not least < self.hurdle < most:
            raise EuchreError(
                "bad_hurdle",
                N_("The hurdle must lie between {least} and {most}."),
                least=least,
                most=most,
            )
        if not 0 < self.timeout <= _LONGEST_TIMEOUT:
            raise EuchreError(
                "bad_timeout",
                N_("The timeout must be above 0 and at most {most} seconds."),
                most=_LONGEST_TIMEOUT,
            )

    @property
    def limits(self) -> tuple[int, int]:
        """The worst and the best that a board can be for a team."""
        return (0, 1) if self.games else (-MOST_POINTS, MOST_POINTS)

    @property
    def bar(self) -> float:
        """The mean that the first team has to beat."""
        return sum(self.limits) / 2 if self.hurdle is None else self.hurdle

    def seatings(self) -> list[tuple[Team, tuple[str, ...]]]:
        """Each way to seat the teams: the side that the first one takes, and the names by seat."""
        orders = [
            sorted(set(itertools.permutations(partners_in(team))))
            for team in (self.first, self.second)
        ]
        return [
            (side, tuple(teams[seat.team != side][seat // len(Team)] for seat in Seat))
            for side in Team
            for teams in itertools.product(*orders)
        ]


def partners_in(team: str) -> tuple[str, str]:
    pluses = [found.start() for found in _QUOTED_OR_PLUS.finditer(team) if found["plus"]]
    one, other = (team[: pluses[0]], team[pluses[0] + 1 :]) if pluses else (team, team)
    if len(pluses) > 1 or not one.strip() or not other.strip():
        raise EuchreError(
            "bad_team",
            N_("{text} is not a team: name one player, or two with + between them."),
            text=repr(team),
        )
    return one.strip(), other.strip()
