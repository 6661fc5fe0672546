"""Who is at the table, as seen from one side of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from euchre.language import Translator
from euchre.rules import Seat, Team

_PLACES = ("bottom", "left", "top", "right")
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

    @property
    def teams(self) -> tuple[Team, Team]:
        """In the order of the scoreboard."""
        return self.bottom.team, self.bottom.team.other

    def short_name(self, seat: Seat) -> str:
        """For a corner of the table, where a long name would push out the rest of the phrase."""
        name = self.names[seat]
        return name if len(name) <= _SHORT else f"{name[: _SHORT - 1].rstrip()}…"

    def place(self, seat: Seat) -> str:
        return _PLACES[(seat - self.bottom) % len(_PLACES)]

    def side(self, team: Team) -> str:
        return "us" if team is self.bottom.team else "them"

    def ordered(self, by_team: Sequence[int]) -> list[int]:
        """Figures by team, in the order of the scoreboard."""
        return [by_team[team] for team in self.teams]


@lru_cache(maxsize=4096)
def perspective(
    names: tuple[str, ...], viewer: Seat | None, bottom: Seat, t: Translator
) -> Perspective:
    called = tuple(t("You") if seat is viewer else names[seat] or seat.describe(t) for seat in Seat)
    if viewer is None:
        seats = sorted(Seat, key=lambda seat: (seat - bottom) % len(Seat))
        teams = [" & ".join(called[seat] for seat in seats if seat.team is team) for team in Team]
    else:
        teams = [t("We") if team is viewer.team else t("They") for team in Team]
    return Perspective(t, viewer, bottom, called, tuple(teams))
