"""The tables that a player sees in their lists. They can take one off, and bring it back."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT
from euchre.tables.storage.schema import attendees, seats, tables
from euchre.tables.summary import Summary


class Row(NamedTuple):
    table_id: str
    #: None in a lobby where the player only watches.
    seat: int | None
    status: str
    updated: float
    #: None if it is damaged, or from a newer release.
    summary: Summary | None


async def listed(
    database: Database, player: Player, limit: int, offset: int = 0, *, finished: bool = True
) -> list[Row]:
    """The unfinished tables and then, if asked for, the finished; the latest first in each."""
    is_over = tables.c.status == "over"
    query = _listed(player).where(sa.true() if finished else ~is_over)
    query = query.order_by(is_over, tables.c.updated.desc(), tables.c.id)
    return await _rows(database, query.limit(limit).offset(offset))


async def latest(database: Database, player: Player, limit: int) -> list[Row]:
    """Of the games that have started, finished or not."""
    query = _listed(player).where(tables.c.status != "lobby")
    return await _rows(database, query.order_by(tables.c.updated.desc(), tables.c.id).limit(limit))


def _listed(player: Player) -> "sa.Select[*tuple[Any, ...]]":
    own = sa.select(sa.func.min(seats.c.seat)).where(
        seats.c.table_id == tables.c.id, seats.c.player.in_(player.ids)
    )
    seat = own.scalar_subquery()
    mine = sa.select(attendees.c.table_id).where(
        attendees.c.player.in_(player.ids), ~attendees.c.hidden
    )
    return sa.select(tables.c.id, seat, tables.c.status, tables.c.updated, SUMMARY_TEXT).where(
        tables.c.id.in_(mine), seat.is_not(None) | (tables.c.status == "lobby")
    )


async def _rows(database: Database, query: sa.Executable) -> list[Row]:
    rows = await database.run(lambda connection: connection.execute(query).all())
    return [Row(row[0], row[1], row[2], row[3], Summary.read(row[4])) for row in rows]


async def set_hidden(database: Database, player: Player, table_id: str, hidden: bool) -> None:
    due = sa.and_(
        attendees.c.table_id == table_id,
        attendees.c.player.in_(player.ids),
        attendees.c.hidden != hidden,
    )

    def update(connection: sa.Connection) -> None:
        # Nearly always there is nothing to do, and a write would wait for the other writers.
        if connection.scalar(sa.select(attendees.c.table_id).where(due)):
            connection.execute(attendees.update().where(due).values(hidden=hidden))

    await database.run(update)


async def hide_from_all(database: Database, table_id: str) -> None:
    update = attendees.update().where(attendees.c.table_id == table_id).values(hidden=True)
    await database.run(lambda connection: connection.execute(update))
