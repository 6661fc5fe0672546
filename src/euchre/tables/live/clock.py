"""The move clock. Its deadline is an event, so it outlasts a restart and every process knows it."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from euchre.tables import commands, events
from euchre.tables.events import Event
from euchre.tables.live.table import LiveTable
from euchre.tables.state import TableState
from euchre.tables.timing import Timing


def time_allowed(state: TableState, timing: Timing) -> float | None:
    """How long the table waits for people at this step. None if no clock runs."""
    seconds = state.options.move_seconds
    if seconds is None:
        return None
    if state.status == "between":
        return min(seconds, timing.between_deals)
    return seconds if state.awaits_deal or state.turn in state.playing_seats else None


def seconds_left(state: TableState) -> float | None:
    """None if no clock runs."""
    waits_for_people = state.awaits_deal or state.turn in state.playing_seats
    if state.deadline is None or not waits_for_people:
        return None
    return max(0.0, state.deadline - time.time())


class Clock:
    """Sets the deadline for each step, and once it has passed, deals or lets a bot cover."""

    def __init__(
        self,
        table: LiveTable,
        timing: Timing,
        think: Callable[[TableState, float], Awaitable[events.Acted]],
    ) -> None:
        self._table = table
        self._timing = timing
        self._think = think
        self._alarm: asyncio.TimerHandle | None = None
        # Time that ran out while the server was down was nobody's fault.
        self._lenient_until = time.time() + timing.reconnecting

    async def attend(self) -> bool:
        """Do what is due and return True; or see to it that `table.changed` is set when it is."""
        table, state = self._table, self._table.state
        if self._alarm:
            self._alarm.cancel()
        allowed = time_allowed(state, self._timing)
        if allowed is None:
            return False
        due: list[Event]
        if state.deadline is None:
            due = [events.Timed(round(time.time() + allowed, 3))]
        elif (left := max(state.deadline, self._lenient_until) - time.time()) > 0:
            self._alarm = asyncio.get_running_loop().call_later(left, table.changed.set)
            return False
        elif state.turn is None:
            due = commands.deal(state)
        else:
            # Together, or a player could win a new deadline for ever by taking the seat back.
            due = [events.Covered(int(state.turn)), await self._think(state, 0)]
        await table.submit(lambda latest: due if latest is state else [])
        return True
