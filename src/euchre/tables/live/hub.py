"""The tables that this process has in memory, kept in step with the database."""

import asyncio
import re
import secrets
import time
from collections.abc import Sequence
from functools import partial

from euchre.language import N_
from euchre.tables import events, listing, rematches
from euchre.tables.errors import NoSuchTableError, RefusedError, UnreadableLogError
from euchre.tables.events import Event
from euchre.tables.fold import fold
from euchre.tables.identity import Player
from euchre.tables.live.autoplay import Autoplay
from euchre.tables.live.bot_pool import BotPool
from euchre.tables.live.styles import Styles
from euchre.tables.live.table import LiveTable
from euchre.tables.live.turnstile import Turnstile
from euchre.tables.live.upkeep import Upkeep
from euchre.tables.state import TableState
from euchre.tables.storage import expiry, game_lists
from euchre.tables.storage.database import Database
from euchre.tables.storage.log import Entry, Log
from euchre.tables.storage.notices import Notice, Notices
from euchre.tables.timing import Timing

ID_LENGTH = 16
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_MISSED_HEARTBEATS = 3
_AUTOPLAYS_A_TURN = 6


class Hub:
    """Use as `async with`. Any number of hubs may share a database, and even a table."""

    def __init__(self, database: Database, timing: Timing, capacity: int) -> None:
        self.database = database
        self.bot_pool = BotPool()
        self._timing = timing
        self._capacity = capacity
        self._notices = Notices(database)
        self._log = Log(database, self._notices)
        self._live: dict[str, LiveTable] = {}
        self._autoplays: dict[str, asyncio.Task[None]] = {}
        self._last_visited: dict[str, float] = {}
        self._turnstile = Turnstile(_AUTOPLAYS_A_TURN)
        self._upkeep = Upkeep()

    async def __aenter__(self) -> "Hub":
        self._notices.listen(self._receive, lambda: self._upkeep.attempt_soon(self._beat))
        self._upkeep.repeat(self._beat, self._timing.heartbeat)
        self._upkeep.repeat(self._sweep, self._timing.sweep)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._notices.close()
        self._live.clear()
        await self._upkeep.close()
        await self._log.close()
        self.bot_pool.close()

    async def create(self, opening: Sequence[Event], table_id: str | None = None) -> str:
        """Store a new table. If a table with the given id exists already, it is left as it is."""
        table_id = table_id or secrets.token_hex(ID_LENGTH // 2)
        encoded = [events.encode(event) for event in opening]
        await self._log.append(Entry(table_id, 1, encoded, listing.of(fold(opening))))
        return table_id

    async def state(self, table_id: str) -> TableState:
        """The table as it is now, without bringing it to life."""
        if table := self._live.get(table_id):
            await table.catch_up()
            return table.state
        rows = await self._log.read_whole(table_id) if _ID.fullmatch(table_id) else []
        if not rows:
            raise NoSuchTableError
        return await asyncio.to_thread(fold, map(events.decode, rows))

    async def open(self, table_id: str) -> LiveTable:
        """The live table, whose bots play on from wherever the log ends."""
        if table_id not in self._live and len(self._live) >= self._capacity:
            raise RefusedError("full", N_("The server is full. Please try again in a while."))
        state = await self.state(table_id)
        if table_id not in self._live:
            table = self._live[table_id] = LiveTable(table_id, state, self._log, self._notices)
            styles = Styles(self.database, table_id, state)
            autoplay = Autoplay(table, self.bot_pool, styles, self._timing, self._turnstile)
            self._autoplays[table_id] = self._upkeep.spawn(autoplay.run())
            # A notice that came while the log was being read found no table to tell.
            self._upkeep.attempt_soon(partial(self._catch_up, table))
        self._last_visited[table_id] = time.monotonic()
        return self._live[table_id]

    async def open_next(self, table: LiveTable, opening: Sequence[Event]) -> None:
        """Give the table its rematch, unless it has one."""
        if table.state.rematch is None:
            following = await self.create(opening, rematches.table_after(table.id))
            await table.submit(lambda state: rematches.announce(state, following))
            if table.state.status != "over":
                await game_lists.hide_from_all(self.database, table.id)

    def dismiss(self, player: Player, *, is_erased: bool = False) -> None:
        """Make the player's open pages load anew, in every process, to learn who they are now."""
        notice = {"kind": "player", "table": "", "ids": sorted(player.ids), "is_erased": is_erased}
        self._receive(notice)
        self._notices.send(notice)

    def _dismiss(self, ids: set[str], is_erased: bool) -> None:
        for table in list(self._live.values()):
            if is_erased and not ids.isdisjoint(table.state.people.named):
                self._drop(table)
            for visitor in table.visitors:
                if visitor.player.id in ids:
                    visitor.dismiss()

    async def _catch_up(self, table: LiveTable) -> None:
        try:
            await table.catch_up()
        except UnreadableLogError:
            self._drop(table)

    def _receive(self, notice: Notice) -> None:
        if notice["kind"] == "player":
            self._dismiss(set(notice["ids"]), notice["is_erased"])
        elif table := self._live.get(notice["table"]):
            if notice["kind"] == "log":
                self._upkeep.attempt_soon(partial(self._catch_up, table))
            else:
                table.receive(notice)

    async def _beat(self) -> None:
        now = time.monotonic()
        oldest = asyncio.get_running_loop().time() - _MISSED_HEARTBEATS * self._timing.heartbeat
        for table in list(self._live.values()):
            table.refresh_presence(oldest)
            if table.visitors:
                self._last_visited[table.id] = now
            elif now - self._last_visited[table.id] > self._timing.linger:
                self._drop(table)
        await self._heal()

    async def _heal(self) -> None:
        """Find what a lost notice, or a commit whose answer was lost, left unread."""
        committed = {table: table.state.sequence for table in self._live.values()}
        if not committed:
            return
        lengths = await self._log.lengths([table.id for table in committed])
        for table, least in committed.items():
            # Deleted, or cut short. Writing on would leave a gap, which spoils the whole log.
            if lengths.get(table.id, 0) < least:
                self._drop(table)
            # A busy table is most often behind by its own commit, and if not, the next beat tells.
            elif lengths[table.id] > table.state.sequence and not table.is_busy:
                self._upkeep.attempt_soon(partial(self._catch_up, table))

    async def _sweep(self) -> None:
        lobbies = [table.id for table in self._live.values() if table.state.status == "lobby"]
        await expiry.expire(self.database, time.time(), lobbies)

    def _drop(self, table: LiveTable) -> None:
        if self._live.get(table.id) is table:
            del self._live[table.id], self._last_visited[table.id]
            self._autoplays.pop(table.id).cancel()
            for visitor in table.visitors:
                visitor.dismiss()
