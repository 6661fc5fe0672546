"""The clubs that this process has in memory, kept in step with the database."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from euchre.clubs.core.errors import NoSuchClubError, UnreadableClubError
from euchre.clubs.core.kinds import Event, Kind, State
from euchre.clubs.core.live import LiveLog
from euchre.clubs.core.logs import Entry, Listed, Logs
from euchre.tables.live.upkeep import Upkeep
from euchre.tables.storage.append_only import Json
from euchre.tables.storage.database import Database
from euchre.tables.storage.notices import Notice, Notices
from euchre.tables.timing import Timing

ID_LENGTH = 16
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_CHANNEL = "euchre_clubs_1"


class Clubs:
    """Use as `async with`. Any number of processes may share a database, and even a club."""

    def __init__(self, database: Database, timing: Timing) -> None:
        self._timing = timing
        self._notices = Notices(database, _CHANNEL)
        self._logs = Logs(database, self._notices)
        self._live: dict[str, LiveLog[Any, Any]] = {}
        self._last_used: dict[str, float] = {}
        self._upkeep = Upkeep()

    async def __aenter__(self) -> "Clubs":
        self._notices.listen(self._receive, lambda: self._upkeep.attempt_soon(self._beat))
        self._upkeep.repeat(self._beat, self._timing.heartbeat)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._notices.close()
        await self._upkeep.close()
        await self._logs.close()

    async def create(
        self, kind: Kind[State, Event], opening: Sequence[Event], log_id: str | None = None
    ) -> str:
        """Store a new log. If one with the given id exists already, it is left as it is."""
        log_id = log_id or secrets.token_hex(ID_LENGTH // 2)
        stored = [kind.encode(event) for event in opening]
        listing = kind.listing(kind.fold(opening))
        await self._logs.append(Entry(kind.name, log_id, 1, stored, listing))
        return log_id

    async def open(
        self, kind: Kind[State, Event], log_id: str, *, catch_up: bool = True
    ) -> LiveLog[State, Event]:
        """Without `catch_up`, the state may be a notice or a heartbeat behind another process's."""
        live = self._live.get(log_id)
        if live is None:
            live = self._live.setdefault(log_id, await self._load(kind, log_id))
        self._last_used[log_id] = time.monotonic()
        if live.kind is not kind:
            raise NoSuchClubError
        if catch_up:
            await live.catch_up()
        return live

    async def listed(
        self,
        kind: Kind[Any, Any],
        *,
        member: Collection[str] | None = None,
        parent: str | None = None,
        due_before: float | None = None,
        limit: int | None = None,
    ) -> list[Listed]:
        """The listings that meet every condition given, the latest first.

        `member` is all the ids of one player.
        """
        return await self._logs.listed(kind.name, member, parent, due_before, limit)

    async def count(self, kind: Kind[Any, Any], *, parent: str) -> int:
        return await self._logs.count(kind.name, parent)

    async def delete(self, log_id: str) -> None:
        await self._logs.delete(log_id)
        self._drop_deleted(log_id)

    async def export(
        self, kinds: Iterable[Kind[Any, Any]], ids: Collection[str]
    ) -> dict[str, list[Json]]:
        """All that these kinds of club hold about the player with these ids."""
        return {
            kind.name: [
                kind.export(live.state, player)
                for player in ids
                async for live in self._of_member(kind, player)
            ]
            for kind in kinds
        }

    async def forget(self, kinds: Iterable[Kind[Any, Any]], ids: Collection[str]) -> None:
        for kind, player in product(kinds, ids):
            async for live in self._of_member(kind, player):
                await live.forget(player)

    async def _of_member(
        self, kind: Kind[State, Event], player: str
    ) -> AsyncIterator[LiveLog[State, Event]]:
        for listed in await self.listed(kind, member=[player]):
            with suppress(NoSuchClubError, UnreadableClubError):
                yield await self.open(kind, listed.id)

    async def _load(self, kind: Kind[State, Event], log_id: str) -> LiveLog[State, Event]:
        if not _ID.fullmatch(log_id):
            raise NoSuchClubError
        rows = await self._logs.read_whole(kind.name, log_id)
        state = await asyncio.to_thread(kind.fold, map(kind.decode, rows))
        return LiveLog(kind, log_id, state, len(rows), self._logs)

    def _receive(self, notice: Notice) -> None:
        if notice["kind"] == "deleted":
            self._drop_deleted(notice["log"])
        elif live := self._live.get(notice["log"]):
            self._upkeep.attempt_soon(live.catch_up)

    async def _beat(self) -> None:
        """Let go of what nobody uses, and find what a lost notice left unread."""
        now = time.monotonic()
        for log_id, live in list(self._live.items()):
            if live.is_watched:
                self._last_used[log_id] = now
            elif now - self._last_used[log_id] > self._timing.linger:
                del self._live[log_id], self._last_used[log_id]
        kept = dict(self._live)
        lengths = await self._logs.lengths(kept) if kept else {}
        for log_id, live in kept.items():
            if log_id not in lengths:
                self._drop_deleted(log_id)
            elif lengths[log_id] > live.sequence:
                self._upkeep.attempt_soon(live.catch_up)

    def _drop_deleted(self, log_id: str) -> None:
        if live := self._live.pop(log_id, None):
            del self._last_used[log_id]
            live.mark_deleted()
