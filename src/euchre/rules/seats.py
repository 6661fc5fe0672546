"""Who sits where, and who keeps a score with whom.

`Seat` and `Team` are those of a table of four, and each other table has its siblings of them.
Annotations say `Seat` and `Team` for all of these, so that a typed program for the four-handed game
needs no casts. Code for every form takes its seats from `Rules.seats`, and uses only what the
bases offer.
"""

from __future__ import annotations

from enum import IntEnum
from functools import cache, cached_property
from typing import Self, cast

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.errors import UnreadableError, quoted
from euchre.rules.typed import plain_number


class BaseTeam(IntEnum):
    """The seats that keep one score, and its index in a score."""

    @cached_property
    def others(self) -> tuple[Self, ...]:
        """The other teams, clockwise from this one."""
        teams = tuple(type(self))
        return (*teams[self + 1 :], *teams[:self])

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        (table,) = (seats for seats, teams in _TEAMS_AT.items() if teams is type(self))
        return tuple(seat for seat in seats_of(table) if seat.team is self)

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_TEAM_NAMES.get(self.name) or _SEAT_NAMES[self.name])

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class BaseSeat(IntEnum):
    """A place at a table, numbered clockwise."""

    @classmethod
    def parse(cls, value: object) -> Self:
        """Read a seat from its number, its English name or its initials."""
        if type(value) is cls:
            return value
        value = plain_number(value)
        if isinstance(value, int | str) and not isinstance(value, bool):
            number = _spellings(cls).get(value.strip().upper() if isinstance(value, str) else value)
            if number is not None:
                return cls(number)
        four = N_("{text} is not a seat: seats are 0 to 3, or North, East, South and West.")
        other = N_("{text} is not a seat at this table: seats are 0 to {last}, or {initials}.")
        raise UnreadableError(
            "unreadable_seat",
            four if len(cls) == len(Seat) else other,
            text=quoted(value),
            last=len(cls) - 1,
            initials=tuple(seat.initials for seat in cls),
        )

    @cached_property
    def team(self) -> Team:
        teams = _TEAMS_AT[type(self)]
        return cast(Team, teams(self % len(teams)))

    @cached_property
    def left(self) -> Self:
        """The next seat clockwise."""
        return type(self)((self + 1) % len(type(self)))

    @cached_property
    def clockwise(self) -> tuple[Self, ...]:
        """Every seat, from the one on the left round to this one."""
        seats = tuple(type(self))
        return (*seats[self + 1 :], *seats[: self + 1])

    @cached_property
    def partners(self) -> tuple[Self, ...]:
        """The rest of this seat's team, clockwise from it."""
        return tuple(seat for seat in self.clockwise[:-1] if seat.team is self.team)

    @cached_property
    def initials(self) -> str:
        """In English: `N`, or `NE`."""
        return "".join(word[0] for word in self.name.split("_"))

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_SEAT_NAMES[self.name])

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Team(BaseTeam):
    """A partnership, and its index in a score."""

    NORTH_SOUTH = 0
    EAST_WEST = 1

    @cached_property
    def other(self) -> Team:
        return self.others[0]


class Seat(BaseSeat):
    """A place at a table of four, numbered clockwise."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @cached_property
    def partner(self) -> Seat:
        return self.partners[0]


class TeamAtTwo(BaseTeam):
    NORTH = 0
    SOUTH = 1


class SeatAtTwo(BaseSeat):
    NORTH = 0
    SOUTH = 1


class TeamAtThree(BaseTeam):
    WEST = 0
    EAST = 1
    SOUTH = 2


class SeatAtThree(BaseSeat):
    WEST = 0
    EAST = 1
    SOUTH = 2


class TeamAtSix(BaseTeam):
    WITH_NORTH = 0
    WITH_SOUTH = 1


class SeatAtSix(BaseSeat):
    NORTH = 0
    NORTH_EAST = 1
    SOUTH_EAST = 2
    SOUTH = 3
    SOUTH_WEST = 4
    NORTH_WEST = 5


SEATS = tuple(Seat)
_TEAMS_AT: dict[type[BaseSeat], type[BaseTeam]] = {
    SeatAtTwo: TeamAtTwo,
    SeatAtThree: TeamAtThree,
    Seat: Team,
    SeatAtSix: TeamAtSix,
}
_SEAT_NAMES = {
    "NORTH": N_("North"),
    "NORTH_EAST": N_("North-East"),
    "EAST": N_("East"),
    "SOUTH_EAST": N_("South-East"),
    "SOUTH": N_("South"),
    "SOUTH_WEST": N_("South-West"),
    "WEST": N_("West"),
    "NORTH_WEST": N_("North-West"),
}
_TEAM_NAMES = {
    "NORTH_SOUTH": N_("North-South"),
    "EAST_WEST": N_("East-West"),
    "WITH_NORTH": N_("Team North"),
    "WITH_SOUTH": N_("Team South"),
}


def seats_of(table: type[BaseSeat]) -> tuple[Seat, ...]:
    return cast(tuple[Seat, ...], tuple(table))


@cache
def _spellings(table: type[BaseSeat]) -> dict[int | str, int]:
    return {
        spelling: seat.value
        for seat in table
        for mark in ("_", "-", " ", "")
        for spelling in (seat.value, str(seat.value), seat.name.replace("_", mark), seat.initials)
    }
