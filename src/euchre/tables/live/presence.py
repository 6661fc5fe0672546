"""Who is at a table right now, through this process or another. None of it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Attendance:
    """The seats whose players are connected, and how many others are watching."""

    seats: frozenset[int] = frozenset()
    watchers: int = 0
    #: The numbers of those whom the table knows, seated or not.
    people: frozenset[int] = frozenset()

    @classmethod
    def of(cls, seats: Iterable[int | None], people: Iterable[int] = ()) -> "Attendance":
        """From one entry a person: a seat, or None for a watcher."""
        everyone = list(seats)
        taken = frozenset(seat for seat in everyone if seat is not None)
        return cls(taken, everyone.count(None), frozenset(people))

    def __or__(self, other: "Attendance") -> "Attendance":
        return Attendance(
            self.seats | other.seats, self.watchers + other.watchers, self.people | other.people
        )


class Presence:
    """Other processes repeat their reports, so those of a process that died simply run out."""

    def __init__(self) -> None:
        self.here = Attendance()
        self._elsewhere: dict[str, tuple[Attendance, float]] = {}

    @property
    def attendance(self) -> Attendance:
        everyone = self.here
        for attendance, _ in self._elsewhere.values():
            everyone |= attendance
        return everyone

    def report(self, process: str, attendance: Attendance, now: float) -> bool:
        """Note another process's visitors, and say whether it is new to this table."""
        is_new = process not in self._elsewhere
        self._elsewhere[process] = attendance, now
        return is_new

    def forget_reports_before(self, moment: float) -> bool:
        """Say whether there were any."""
        if not self._elsewhere:
            return False
        silent = [process for process, (_, at) in self._elsewhere.items() if at < moment]
        for process in silent:
            del self._elsewhere[process]
        return bool(silent)
