"""Who will not play with whom. A browser names the other by a seat at which they met."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import sqlalchemy as sa

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, digest
from euchre.tables.purposes import Open
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT
from euchre.tables.storage.schema import aliases, blocks, seats, tables
from euchre.tables.summary import Summary

MAX_BLOCKS = 500
_RECENT_TABLES = 20


class Acquaintance(NamedTuple):
    table_id: str
    seat: int
    #: Empty if they gave none, or have deleted it.
    name: str


async def avoided(database: Database, player: Player) -> frozenset[str]:
    """Every id of those whom the player has blocked, or is blocked by, for `is_among`."""
    own = {*player.ids, *map(digest, player.ids)}
    either = sa.union(
        sa.select(blocks.c.blocked.label("id")).where(blocks.c.player.in_(player.ids)),
        sa.select(blocks.c.player).where(blocks.c.blocked.in_(own)),
    )
    return await database.run(lambda connection: _all_ids(connection, either) - player.ids)


def is_among(avoided: Collection[str], ids: Iterable[str]) -> bool:
    """Whether any of these players is avoided. Of one who deleted their data, a digest is left."""
    return any(each in avoided or digest(each) in avoided for each in ids)


async def forget(database: Database, player: Player) -> None:
    """Take the player's ids out of other people's blocks, which go on holding."""

    def update(connection: sa.Connection) -> None:
        for each in player.ids:
            # They may have been blocked again since they last deleted their data.
            already = sa.select(blocks.c.player).where(blocks.c.blocked == digest(each))
            named = blocks.c.blocked == each
            connection.execute(
                blocks.delete().where(named, blocks.c.player.in_(already.correlate(None)))
            )
            connection.execute(blocks.update().where(named).values(blocked=digest(each)))

    await database.run(update)


async def recently_met(database: Database, player: Player) -> list[Acquaintance]:
    """The others at the player's latest open tables, less those that the player has blocked."""
    latest = await players.tables_of(database, player, limit=_RECENT_TABLES)
    summaries = {each.table_id: each.summary for each in latest if each.summary.purpose == Open()}
    own_blocks = sa.select(blocks.c.blocked.label("id")).where(blocks.c.player.in_(player.ids))

    def select(connection: sa.Connection) -> list[Acquaintance]:
        known, met = {*player.ids, *_all_ids(connection, own_blocks)}, []
        for table_id, summary in summaries.items():
            at_table = sa.select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
            for _, seat, other in connection.execute(at_table).all():
                if not is_among(known, [other]):
                    known.add(other)
                    met.append(Acquaintance(table_id, seat, _name(summary, seat)))
        return met

    return await database.run(select)


async def blocked_by(database: Database, player: Player) -> list[Acquaintance]:
    query = (
        sa.select(blocks.c.table_id, blocks.c.seat, SUMMARY_TEXT)
        .outerjoin_from(blocks, tables, tables.c.id == blocks.c.table_id)
        .where(blocks.c.player.in_(player.ids))
        .distinct()
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    found = (
        Acquaintance(table, seat, _name(Summary.read(text), seat)) for table, seat, text in rows
    )
    return sorted(found, key=lambda each: (each.name.casefold(), each))


async def block(database: Database, player: Player, table_id: str, seat: int) -> None:
    at_table = sa.select(seats.c.seat, seats.c.player).where(seats.c.table_id == table_id)
    own_blocks = sa.select(blocks.c.blocked).where(blocks.c.player.in_(player.ids))

    def insert(connection: sa.Connection) -> None:
        seated = {row[0]: row[1] for row in connection.execute(at_table)}
        other, blocked = seated.get(seat), connection.scalars(own_blocks).all()
        if other is None or other in player.ids or player.ids.isdisjoint(seated.values()):
            raise RefusedError("missing", N_("You can only block somebody you have played with."))
        if is_among(blocked, [other]):
            return
        if len(blocked) >= MAX_BLOCKS:
            raise RefusedError(
                "size", N_("You can block at most {limit} players."), limit=MAX_BLOCKS
            )
        row = {"player": player.id, "blocked": other, "table_id": table_id, "seat": seat}
        connection.execute(blocks.insert(), row)

    await database.run_again_on_conflict(insert)


async def unblock(database: Database, player: Player, table_id: str, seat: int) -> None:
    row = blocks.c
    this = (row.player.in_(player.ids), row.table_id == table_id, row.seat == seat)
    await database.run(lambda connection: connection.execute(blocks.delete().where(*this)))


def _all_ids(connection: sa.Connection, query: sa.SelectBase) -> frozenset[str]:
    """The ids in this query's column `id`, with every other id of the same people."""
    found = query.subquery()
    owners = sa.select(sa.func.coalesce(aliases.c.player, found.c.id)).outerjoin_from(
        found, aliases, aliases.c.alias == found.c.id
    )
    former = sa.select(aliases.c.alias).where(aliases.c.player.in_(owners.correlate(None)))
    return frozenset(connection.scalars(sa.union(owners, former)))


def _name(summary: Summary | None, seat: int) -> str:
    return (summary.names[seat] or "") if summary and seat < len(summary.names) else ""
