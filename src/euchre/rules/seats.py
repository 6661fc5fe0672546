"""Who sits where, and who plays with whom."""

from __future__ import annotations

from enum import IntEnum

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.errors import UnreadableError, quoted
from euchre.rules.typed import plain_number


class Team(IntEnum):
    """A partnership, and its index in a score."""

    NORTH_SOUTH = 0
    EAST_WEST = 1

    @property
    def other(self) -> Team:
        return _TEAMS[1 - self]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_TEAM_NAMES[self])

    def __repr__(self) -> str:
        return f"Team.{self.name}"


class Seat(IntEnum):
    """A place at the table, numbered clockwise."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, value: object) -> Seat:
        """Read a seat from its number, its English name or its initial."""
        value = plain_number(value)
        if isinstance(value, int | str) and not isinstance(value, bool):
            seat = _SPELLINGS.get(value.strip().upper() if isinstance(value, str) else value)
            if seat is not None:
                return seat
        raise UnreadableError(
            "unreadable_seat",
            N_("{text} is not a seat: seats are 0 to 3, or North, East, South and West."),
            text=quoted(value),
        )

    @property
    def team(self) -> Team:
        return _TEAMS[self % len(_TEAMS)]

    @property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return SEATS[(self + 1) % len(SEATS)]

    @property
    def partner(self) -> Seat:
        return SEATS[(self + len(_TEAMS)) % len(SEATS)]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_SEAT_NAMES[self])

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


SEATS = tuple(Seat)
_TEAMS = tuple(Team)
_SEAT_NAMES = (N_("North"), N_("East"), N_("South"), N_("West"))
_TEAM_NAMES = (N_("North-South"), N_("East-West"))
_SPELLINGS: dict[int | str, Seat] = {
    spelling: seat
    for seat in SEATS
    for spelling in (seat.value, str(seat.value), seat.name, seat.name[0])
}
