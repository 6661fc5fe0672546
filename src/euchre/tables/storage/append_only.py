"""Append-only logs in SQL. A log's sequence numbers are unique, and that settles every race."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from euchre.tables.errors import UnreadableLogError
from euchre.tables.storage import json_arrays
from euchre.tables.storage.database import Database

Json = dict[str, Any]
EntryT = TypeVar("EntryT")

# A commit costs far more than an entry, so a busy server lets a few entries gather for each.
_GATHERING_SECONDS = 0.012


class AppendOnlyLogs(ABC, Generic[EntryT]):
    """Reads and writes logs of one sort. Entries that arrive during one commit share the next."""

    def __init__(self, database: Database, key: sa.Column[str]) -> None:
        """`key` is the column that says which log an event belongs to."""
        self._database = database
        self._key = key
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="euchre-log")
        self._waiting: list[tuple[EntryT, asyncio.Future[bool]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def append(self, entry: EntryT) -> bool:
        """Return True once the entry is on disk, or False if its place in the log was taken."""
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, written))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await written

    async def read(self, log_id: str, after: int = 0) -> Sequence[Json]:
        """Raises `UnreadableLogError` if an event is missing, or is no JSON."""
        events = self._key.table.c
        query = (
            sa.select(events.sequence, sa.cast(events.event, sa.Text))
            .where(self._key == log_id, events.sequence > after)
            .order_by(events.sequence)
        )
        rows = await self._database.run(lambda connection: connection.execute(query).all())
        if rows and rows[-1].sequence != after + len(rows):
            raise UnreadableLogError.damaged()
        try:
            return [json.loads(text) for _, text in rows]
        except (ValueError, TypeError, RecursionError) as error:
            raise UnreadableLogError.damaged() from error

    async def lengths(self, log_ids: Collection[str]) -> dict[str, int]:
        """The last sequence number of each of these logs that still exists."""
        database, ids = self._database, {"ids": json.dumps(list(log_ids))}
        (reference,) = self._key.foreign_keys
        head = reference.column
        last = sa.select(sa.func.max(self._key.table.c.sequence)).where(self._key == head)
        length = sa.func.coalesce(last.scalar_subquery(), 0)
        query = sa.select(json_arrays.gathered(database, head, length))
        query = query.where(head.in_(sa.select(json_arrays.items(database, "ids"))))
        return await database.run(lambda connection: connection.scalar(query, ids)) or {}

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._writer.shutdown()

    @abstractmethod
    def _log_of(self, entry: EntryT) -> str: ...

    @abstractmethod
    def _write(self, entries: Sequence[EntryT], connection: sa.Connection) -> None:
        """Insert the events, and whatever must be saved in the same transaction."""

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            # Processes that lock rows in the same order cannot deadlock.
            await self._commit(sorted(batch, key=lambda item: self._log_of(item[0])))
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(_GATHERING_SECONDS)

    async def _commit(self, batch: Sequence[tuple[EntryT, asyncio.Future[bool]]]) -> None:
        outcome: bool | Exception = True
        try:
            entries = [entry for entry, _ in batch]
            await self._database.run(partial(self._write, entries), self._writer)
        except sa.exc.IntegrityError:
            if len(batch) > 1:
                # Another process was first in some log. Halving finds out which.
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
