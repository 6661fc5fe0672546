"""The tables' logs, and the listings that are saved with them."""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from euchre.tables.errors import UnreadableLogError
from euchre.tables.ratings import RatedGame
from euchre.tables.storage import json_arrays, results, schema
from euchre.tables.storage.append_only import AppendOnlyLogs, Json
from euchre.tables.storage.database import Database
from euchre.tables.storage.notices import Notices

_tables, _events = schema.tables.c, schema.events.c
_TABLE = sa.bindparam("table", type_=sa.String)
_UPDATE_TABLE = schema.tables.update().where(_tables.id == _TABLE)
_DELETE_SEATS = schema.seats.delete().where(schema.seats.c.table_id == _TABLE)
# Once a game has started, `updated` is the time of the event that its listing was saved with.
_CUT_SHORT = sa.select(_tables.id).where(
    _tables.id == _TABLE,
    _tables.status != "lobby",
    ~sa.exists().where(_events.table_id == _tables.id, _events.at >= _tables.updated),
)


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
    #: Whether `players` may differ from those that are saved.
    is_reseated: bool = True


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
        self._insert_events = _insert_events(database)

    async def read_whole(self, table_id: str) -> Sequence[Json]:
        """Like `read`, but it also notices a log that ends before its listing was saved."""
        table = {"table": table_id}
        if await self._database.run(lambda connection: connection.scalar(_CUT_SHORT, table)):
            raise UnreadableLogError.damaged()
        return await self.read(table_id)

    def _log_of(self, entry: Entry) -> str:
        return entry.table_id

    def _write(self, entries: Sequence[Entry], connection: sa.Connection) -> None:
        now = time.time()
        for entry in entries:
            if entry.sequence == 1:
                row = {"id": entry.table_id, "status": "", "updated": now, "summary": {}}
                connection.execute(schema.tables.insert(), row)
        rows = [
            (entry.table_id, sequence, json.dumps(event))
            for entry in entries
            for sequence, event in enumerate(entry.events, entry.sequence)
        ]
        connection.execute(self._insert_events, {"rows": json.dumps(rows), "now": now})
        listings = {entry.table_id: entry.listing for entry in entries if entry.listing}
        if listings:
            _save_listings(connection, listings, now)
        self._notices.send_with(
            connection, [{"kind": "log", "table": entry.table_id} for entry in entries]
        )


def _insert_events(database: Database) -> sa.Insert:
    """One statement for any number of `rows`, each a table, a sequence number and a JSON text."""
    row = json_arrays.as_json(database, json_arrays.items(database, "rows"))
    event, now = (
        json_arrays.as_json(database, row[2].as_string()),
        sa.bindparam("now", type_=sa.Double),
    )
    values = sa.select(row[0].as_string(), row[1].as_integer(), now, event)
    return schema.events.insert().from_select(["table_id", "sequence", "at", "event"], values)


def _save_listings(connection: sa.Connection, listings: Mapping[str, Listing], now: float) -> None:
    connection.execute(
        _UPDATE_TABLE,
        [
            {"table": table, "status": listing.status, "summary": listing.summary, "updated": now}
            for table, listing in listings.items()
        ],
    )
    reseated = {table: listing for table, listing in listings.items() if listing.is_reseated}
    if reseated:
        connection.execute(_DELETE_SEATS, [{"table": table} for table in reseated])
    seats = [
        {"table_id": table, "seat": seat, "player": player}
        for table, listing in reseated.items()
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
