"""The tables' logs, and the listings that are saved with them."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from euchre.tables.ratings import RatedGame
from euchre.tables.storage import results, schema
from euchre.tables.storage.append_only import AppendOnlyLogs, Json
from euchre.tables.storage.database import Database
from euchre.tables.storage.notices import Notices

_INSERT_EVENTS = schema.events.insert()


@dataclass(frozen=True)
class Listing:
    """What "My games" needs of a table. It follows from the log, and is saved along with it."""

    status: str
    players: Mapping[int, str]
    summary: Json
    #: The players whom the log names for the first time.
    newcomers: Collection[str] = ()
    #: Only with the event that ends a rated game.
    result: RatedGame | None = None


@dataclass(frozen=True)
class Entry:
    """Events that are written together or not at all, numbered from `sequence` on."""

    table_id: str
    sequence: int
    events: Sequence[Json]
    listing: Listing | None = None


class Log(AppendOnlyLogs[Entry]):
    def __init__(self, database: Database, notices: Notices) -> None:
        super().__init__(database, schema.events.c.table_id)
        self._notices = notices

    def _log_of(self, entry: Entry) -> str:
        return entry.table_id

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
    newcomers = [
        {"table_id": table, "player": player}
        for table, listing in listings.items()
        for player in listing.newcomers
    ]
    if newcomers:
        connection.execute(schema.attendees.insert(), newcomers)
    for table, listing in listings.items():
        if listing.result:
            results.record(connection, table, listing.result, now)
