"""What the server does at a table unasked: it deals, moves the bots and keeps the clock."""

import asyncio
import logging
from typing import Literal, NamedTuple

from euchre.tables import commands
from euchre.tables.errors import NoSuchTableError, UnavailableError
from euchre.tables.events import Acted, Event
from euchre.tables.live.bot_pool import BotPool, wait_for_engine
from euchre.tables.live.clock import Clock
from euchre.tables.live.presence import Attendance
from euchre.tables.live.styles import Styles
from euchre.tables.live.table import LiveTable
from euchre.tables.live.turnstile import Turnstile
from euchre.tables.state import TableState
from euchre.tables.timing import PACES, Timing

_RETRY_SECONDS = 1.0
# An alarm may ring this much early. Windows has the coarsest clock.
_CLOCK_GRAIN = 0.016

logger = logging.getLogger(__name__)


class Chore(NamedTuple):
    """`delay` counts from the moment when this kind of chore first came up at this step."""

    kind: Literal["deal", "move", "stall"]
    delay: float


def next_chore(state: TableState, attendance: Attendance, timing: Timing) -> Chore | None:
    if state.awaits_deal:
        return _dealing_chore(state, attendance, timing)
    seat = state.turn
    if seat is None:
        return None
    if seat not in state.playing_seats:
        return Chore("move", _pause(state) * timing.pace_scale)
    # A quick `decline` would tell onlookers that the seat did not qualify for the offer.
    if not state.had_company and not attendance.watchers and state.must_decline:
        return Chore("move", PACES[state.pace].move * timing.pace_scale)
    return Chore("stall", timing.patience) if state.had_company else None


def _dealing_chore(state: TableState, attendance: Attendance, timing: Timing) -> Chore | None:
    if state.status == "between":
        if not state.ready:
            return None
        if (attendance.seats & state.playing_seats) - state.ready:
            return Chore("deal", timing.readiness)
    elif not attendance.seats:
        return None
    waiting = any(state.wants_randomness(seat) for seat in state.playing_seats)
    return Chore("deal", timing.randomness if waiting else 0)


def _pause(state: TableState) -> float:
    """A bot's pause follows from public facts alone: never from its cards or its choices."""
    pace = PACES[state.pace]
    if state.just_dealt:
        return pace.move + pace.after_dealing
    return pace.move + (pace.after_trick if state.trick_just_ended else 0)


class Autoplay:
    """Every process that has the table runs one. The log accepts only the first one's move."""

    def __init__(
        self,
        table: LiveTable,
        bot_pool: BotPool,
        styles: Styles,
        timing: Timing,
        turnstile: Turnstile,
    ) -> None:
        """All of a process's tables share the `turnstile`."""
        self._table = table
        self._bot_pool = bot_pool
        self._styles = styles
        self._timing = timing
        self._turnstile = turnstile
        self._clock = Clock(table, timing, self._think)
        self._current: tuple[str, int] | None = None
        self._since = 0.0
        self._move: Acted | None = None

    async def run(self) -> None:
        while True:
            try:
                await self._turnstile.go_through()
                await self._attend()
            except NoSuchTableError:
                return
            except UnavailableError:
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                logger.exception("A table is stuck.")
                await asyncio.sleep(10 * _RETRY_SECONDS)

    async def _attend(self) -> None:
        """Do the next chore if it is due, or else wait until it is or the table changes."""
        table, loop = self._table, asyncio.get_running_loop()
        table.changed.clear()
        await self._styles.keep_up(table.state)
        if await self._clock.attend():
            return
        state = table.state
        chore = next_chore(state, table.attendance, self._timing)
        if chore is None:
            self._current = None
            await table.changed.wait()
            return
        if self._current != (chore.kind, state.step):
            self._current, self._since, self._move = (chore.kind, state.step), loop.time(), None
        due = self._since + chore.delay + (0 if table.wrote_last else self._timing.deference)
        if chore.kind == "move" and self._move is None:
            self._move = await self._think(state, due - loop.time())
        if table.changed.is_set():
            return
        if due - loop.time() > _CLOCK_GRAIN:
            # Not `asyncio.timeout`, whose exceptions would keep the garbage collector busy.
            alarm = loop.call_at(due, table.changed.set)
            await table.changed.wait()
            alarm.cancel()
        elif chore.kind == "stall":
            table.mark_stalled()
            table.changed.clear()
            await table.changed.wait()
        else:
            await table.submit(lambda latest: self._perform(chore) if latest is state else [])

    async def _think(self, state: TableState, seconds: float) -> Acted:
        seat, options = state.turn, state.options
        assert seat is not None
        if options.steady_bots:
            await wait_for_engine()
        view, tablemates = state.view(seat), await self._styles.tablemates(state, seat)
        action = await self._bot_pool.choose(
            options.level, options.bot_seed, view, seconds, tablemates
        )
        return Acted(int(seat), str(action), automatic=True)

    def _perform(self, chore: Chore) -> list[Event]:
        if chore.kind == "deal":
            return commands.deal(self._table.state)
        assert self._move is not None
        return [self._move]
