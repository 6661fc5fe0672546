"""A table while somebody is at it: its state, its visitors, and the one way to change it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from euchre.tables import events, listing
from euchre.tables.errors import NoSuchTableError
from euchre.tables.events import Event
from euchre.tables.fold import fold
from euchre.tables.identity import Player
from euchre.tables.live.presence import Attendance, Presence
from euchre.tables.state import TableState
from euchre.tables.storage.log import Entry, Log
from euchre.tables.storage.notices import Notice, Notices

Decision = Callable[[TableState], Sequence[Event]]

# After a long gap the visitors are shown only its end, move by move.
_MOST_REPLAYED = 16


class Visitor(Protocol):
    """A connected browser. Nothing here may block: a slow one must hold up nobody."""

    player: Player

    def show(self) -> None:
        """The table has changed."""

    def hear(self, seat: int, phrase: str) -> None: ...

    def dismiss(self) -> None:
        """The table is gone, or the visitor is no longer who they were. The page loads anew."""


class LiveTable:
    """`state` is always a fold over committed events, so nobody is shown what could be lost."""

    def __init__(self, table_id: str, state: TableState, log: Log, notices: Notices) -> None:
        self.id = table_id
        self.state = state
        self.visitors: set[Visitor] = set()
        self.attendance = Attendance()
        self.changed = asyncio.Event()
        self.wrote_last = True
        #: When the first player asked for the next deal, while any has.
        self.ready_since = time.monotonic()
        self._stalled_step: int | None = None
        self._presence = Presence()
        self._log = log
        self._notices = notices
        self._lock = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        """Whether it is writing or reading its log."""
        return self._lock.locked()

    @property
    def stalled_seat(self) -> int | None:
        """The seat on turn, if it has long kept the others waiting."""
        return self.state.turn if self._stalled_step == self.state.step else None

    @property
    def away(self) -> frozenset[int]:
        """The seats of players who are not connected, or who have long kept the others waiting."""
        present = self.attendance.seats - {self.stalled_seat}
        return frozenset(self.state.sitters.keys() - present)

    async def submit(self, decide: Decision) -> int:
        """Commit the events that `decide` draws from the latest state, then show them.

        Returns the length of the log. If another process writes first, `decide` is asked again.
        """
        async with self._lock:
            while new_events := decide(self.state):
                states = [self.state]
                for event in new_events:
                    states.append(fold([event], states[-1]))
                entry = Entry(
                    self.id,
                    self.state.sequence + 1,
                    [events.encode(event) for event in new_events],
                    listing.of(states[-1], states[0])
                    if listing.changes(states[0], states[-1])
                    else None,
                )
                if await self._log.append(entry):
                    self.wrote_last = True
                    for state in states[1:]:
                        self._advance(state)
                    break
                if not await self._read_on():
                    raise NoSuchTableError
            return self.state.sequence

    async def catch_up(self) -> bool:
        """Apply what other processes have written, and say whether there was anything."""
        async with self._lock:
            return await self._read_on()

    def enter(self, visitor: Visitor) -> None:
        self.visitors.add(visitor)
        if not self._count_heads():
            visitor.show()
        else:
            self._show()

    def leave(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        if self._count_heads():
            self._show()

    def mark_stalled(self) -> None:
        if self._stalled_step != self.state.step:
            self._stalled_step = self.state.step
            self._show()

    def say(self, seat: int, phrase: str) -> None:
        notice = {"kind": "talk", "table": self.id, "seat": seat, "phrase": phrase}
        self.receive(notice)
        self._notices.send(notice)

    def receive(self, notice: Notice) -> None:
        """Take in table talk, or another process's report of its visitors."""
        if notice["kind"] == "talk":
            for visitor in self.visitors:
                visitor.hear(notice["seat"], notice["phrase"])
        elif notice["kind"] == "attendance":
            attendance = Attendance(
                frozenset(notice["seats"]), notice["watchers"], frozenset(notice.get("people", ()))
            )
            now = asyncio.get_running_loop().time()
            if self._presence.report(notice["process"], attendance, now):
                self._report_attendance()
            if self._count_heads():
                self._show()

    def refresh_presence(self, oldest_report: float) -> None:
        """Called for every table in one turn of the event loop, so it must stay light."""
        if self.visitors and self._notices.has_listeners:
            self._report_attendance()
        if self._presence.forget_reports_before(oldest_report) and self._count_heads():
            self._show()

    async def _read_on(self) -> bool:
        unread = [events.decode(row) for row in await self._log.read(self.id, self.state.sequence)]
        if not unread:
            return False
        self.wrote_last = False
        state = fold(unread[:-_MOST_REPLAYED], self.state)
        for event in unread[-_MOST_REPLAYED:]:
            state = fold([event], state)
            self._advance(state)
        return True

    def _advance(self, state: TableState) -> None:
        reseated = state.sitters is not self.state.sitters or state.people is not self.state.people
        if not self.state.ready:
            self.ready_since = time.monotonic()
        self.state = state
        if reseated:
            self._count_heads()
        self._show()

    def _count_heads(self) -> bool:
        """Bring `attendance` up to date, and say whether it changed."""
        players = {visitor.player for visitor in self.visitors}
        known = filter(None, map(self.state.people.find, players))
        here = Attendance.of(map(self.state.seat_of, players), (each.number for each in known))
        if here != self._presence.here:
            self._presence.here = here
            self._report_attendance()
        before, self.attendance = self.attendance, self._presence.attendance
        return self.attendance != before

    def _report_attendance(self) -> None:
        here = self._presence.here
        self._notices.send(
            {
                "kind": "attendance",
                "table": self.id,
                "seats": [*here.seats],
                "watchers": here.watchers,
                "people": [*here.people],
            }
        )

    def _show(self) -> None:
        self.changed.set()
        for visitor in self.visitors:
            visitor.show()
