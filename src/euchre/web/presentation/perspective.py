"""Who is at the table, as seen from one side of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from euchre.language import Translator
from euchre.rules import Seat, Team

# Clockwise from the nearest seat, by the number of seats.
_PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    6: ("bottom", "left", "upper-left", "top", "upper-right", "right"),
}
_SIDES = ("us", "them", "other")
_SHORT = 9


@dataclass(frozen=True, eq=False)
class Perspective:
    """The words for the seats and teams.

    Sentences about them are in the past tense, where "You" and a name take the same verb.
    """

    t: Translator
    viewer: Seat | None
    bottom: Seat
    names: tuple[str, ...]
    """By seat. The viewer's is "You"."""
    team_names: tuple[str, ...]

    @cached_property
    def teams(self) -> tuple[Team, ...]:
        """In the order of the scoreboard."""
        return self.bottom.team, *self.bottom.team.others

    def short_name(self, seat: Seat) -> str:
        """For a corner of the table, where a long name would push out the rest of the phrase."""
        name = self.names[seat]
        return name if len(name) <= _SHORT else f"{name[: _SHORT - 1].rstrip()}…"

    def side(self, team: Team) -> str:
        return _SIDES[self.teams.index(team)]

    @cached_property
    def seats(self) -> tuple[tuple[Seat, str, str, str], ...]:
        """Each seat, with its place on the screen, its name and its side."""
        places = _PLACES[len(self.names)]
        return tuple(
            (seat, places[seat - self.bottom], self.names[seat], self.side(seat.team))
            for seat in sorted(self.bottom.clockwise)
        )

    def ordered(self, by_team: Sequence[int]) -> list[int]:
        """Figures by team, in the order of the scoreboard."""
        return [by_team[team] for team in self.teams]


# Typed, since seats of different tables are equal if their numbers are.
@lru_cache(maxsize=4096, typed=True)
def perspective(
    names: tuple[str, ...], viewer: Seat | None, bottom: Seat, t: Translator
) -> Perspective:
    round_the_table = (bottom, *bottom.clockwise[:-1])
    called = tuple(
        t("You") if seat is viewer else names[seat] or seat.describe(t)
        for seat in sorted(round_the_table)
    )

    def team_name(team: Team) -> str:
        if viewer is not None and viewer.partners:
            return t("We") if team is viewer.team else t("They")
        return " & ".join(called[seat] for seat in round_the_table if seat.team is team)

    teams = sorted((bottom.team, *bottom.team.others))
    return Perspective(t, viewer, bottom, called, tuple(map(team_name, teams)))
