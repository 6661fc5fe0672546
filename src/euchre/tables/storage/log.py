"""The append-only logs. A table's sequence numbers are unique, and that settles every race."""

import asyncio
import json
import time
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from euchre.tables.errors import UnreadableLogError
from euchre.tables.storage import schema
from euchre.tables.storage.database import Database
from euchre.tables.storage.notices import Notices

Json = dict[str, Any]

_IDS_PER_QUERY = 900  # Older SQLite takes at most 999 parameters.
# A commit costs far more than an entry, so a busy server lets a few entries gather for each.
_GATHERING_SECONDS = 0.008
_INSERT_EVENTS = schema.events.insert()


@dataclass(frozen=True)
class Listing:
    """What "My games" needs of a table. It follows from the log, and is saved along with it."""

    status: str
    players: Mapping[int, str]
    summary: Json


@dataclass(frozen=True)
class Entry:
    """Events that are written together or not at all, numbered from `sequence` on."""

    table_id: str
    sequence: int
    events: Sequence[Json]
    listing: Listing | None = None


class Log:
    """Reads and writes the logs. Entries that arrive during one commit share the next."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="euchre-log")
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> bool:
        """Return True once the entry is on disk, or False if its place in the log was taken."""
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, written))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await written

    async def read(self, table_id: str, after: int = 0) -> Sequence[Json]:
        """Raises `UnreadableLogError` if an event is missing, or is no JSON."""
        events = schema.events.c
        query = (
            sa.select(events.sequence, sa.cast(events.event, sa.Text))
            .where(events.table_id == table_id, events.sequence > after)
            .order_by(events.sequence)
        )
        rows = await self._database.run(lambda connection: connection.execute(query).all())
        if rows and rows[-1].sequence != after + len(rows):
            raise UnreadableLogError.damaged()
        try:
            return [json.loads(text) for _, text in rows]
        except (ValueError, TypeError, RecursionError) as error:
            raise UnreadableLogError.damaged() from error

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        """The last sequence number of each of these tables that still exists."""
        ids = list(table_ids)
        tables, events = schema.tables.c, schema.events.c
        last = sa.select(sa.func.max(events.sequence)).where(events.table_id == tables.id)
        query = sa.select(tables.id, last.scalar_subquery())

        def select(connection: sa.Connection) -> dict[str, int]:
            lengths: dict[str, int] = {}
            for start in range(0, len(ids), _IDS_PER_QUERY):
                some = query.where(tables.id.in_(ids[start : start + _IDS_PER_QUERY]))
                lengths.update((row[0], row[1]) for row in connection.execute(some).all())
            return lengths

        return await self._database.run(select)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._writer.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            # Processes that lock rows in the same order cannot deadlock.
            await self._commit(sorted(batch, key=lambda item: item[0].table_id))
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(_GATHERING_SECONDS)

    async def _commit(self, batch: Sequence[tuple[Entry, asyncio.Future[bool]]]) -> None:
        outcome: bool | Exception = True
        try:
            entries = [entry for entry, _ in batch]
            await self._database.run(partial(self._write, entries), self._writer)
        except sa.exc.IntegrityError:
            if len(batch) > 1:
                # Another process was first at some table. Halving finds out which.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            outcome = False
        except Exception as error:
            outcome = error
        for _, written in batch:
            if written.cancelled():
                continue
            if isinstance(outcome, Exception):
                written.set_exception(outcome)
            else:
                written.set_result(outcome)

    def _write(self, entries: Sequence[Entry], connection: sa.Connection) -> None:
        now = time.time()
        for entry in entries:
            if entry.sequence == 1:
                row = {"id": entry.table_id, "status": "", "updated": now, "summary": {}}
                connection.execute(schema.tables.insert(), row)
        rows = [
            {"table_id": entry.table_id, "sequence": sequence, "at": now, "event": event}
            for entry in entries
            for sequence, event in enumerate(entry.events, entry.sequence)
        ]
        connection.execute(_INSERT_EVENTS, rows)
        listings = {entry.table_id: entry.listing for entry in entries if entry.listing}
        if listings:
            _save_listings(connection, listings, now)
        self._notices.send_with(
            connection, [{"kind": "log", "table": entry.table_id} for entry in entries]
        )


def _save_listings(connection: sa.Connection, listings: Mapping[str, Listing], now: float) -> None:
    connection.execute(
        schema.tables.update().where(schema.tables.c.id == sa.bindparam("table")),
        [
            {"table": table, "status": listing.status, "summary": listing.summary, "updated": now}
            for table, listing in listings.items()
        ],
    )
    connection.execute(
        schema.seats.delete().where(schema.seats.c.table_id == sa.bindparam("table")),
        [{"table": table} for table in listings],
    )
    seats = [
        {"table_id": table, "seat": seat, "player": player}
        for table, listing in listings.items()
        for seat, player in listing.players.items()
    ]
    if seats:
        connection.execute(schema.seats.insert(), seats)
