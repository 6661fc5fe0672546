"""Players without accounts, and the tables where they sit.

A browser that nothing is stored about is a player already, whose id is its device's digest.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import aliases, devices, players, seats, tables
from euchre.tables.summary import Summary

#: As text, so that one which is no JSON does not spoil the whole query.
SUMMARY_TEXT = sa.cast(tables.c.summary, sa.Text).label("summary")
_SEEN_GRAIN = 3600


class ListedTable(NamedTuple):
    table_id: str
    seat: int
    status: str
    updated: float
    summary: Summary


class KnownPlayer(NamedTuple):
    id: str
    name: str
    games: int
    last_played: float


async def player_of(database: Database, device: str, label: str = "") -> Player:
    """Whose device this is. `label` says what kind of browser, for the list of devices."""

    def look_up(connection: sa.Connection) -> Player:
        this = devices.c.device == device
        row = connection.execute(sa.select(devices).where(this)).first()
        if row and label and (row.label != label or row.seen < time.time() - _SEEN_GRAIN):
            connection.execute(devices.update().where(this).values(label=label, seen=time.time()))
        return read(connection, row.player if row else device)

    return await database.run(look_up)


def read(connection: sa.Connection, player_id: str) -> Player:
    """The player with this id, or the one whom they were joined to."""
    joined_to = sa.select(aliases.c.player).where(aliases.c.alias == player_id).scalar_subquery()
    query = (
        sa.select(players.c.player, players.c.name, aliases.c.alias)
        .outerjoin_from(players, aliases, aliases.c.player == players.c.player)
        .where(players.c.player == sa.func.coalesce(joined_to, player_id))
    )
    rows = connection.execute(query).all()
    if not rows:
        return Player(player_id, frozenset({player_id}))
    ids = {rows[0].player, *(row.alias for row in rows if row.alias)}
    return Player(rows[0].player, frozenset(ids), rows[0].name)


def register(connection: sa.Connection, player: Player) -> None:
    """Give the player a row, and their first device too, if they have none yet."""
    if connection.scalar(sa.select(players.c.player).where(players.c.player == player.id)):
        return
    connection.execute(players.insert(), {"player": player.id, "name": ""})
    if not connection.scalar(sa.select(devices.c.device).where(devices.c.player == player.id)):
        connection.execute(devices.insert(), {"device": player.id, "player": player.id})


async def rename(database: Database, player: Player, name: str) -> None:
    """Remember a name that `clean_name` has passed."""

    def update(connection: sa.Connection) -> None:
        register(connection, player)
        connection.execute(players.update().where(players.c.player == player.id).values(name=name))

    if name != player.name:
        await database.run_again_on_conflict(update)


async def everybody(database: Database) -> list[KnownPlayer]:
    """All who have a name or a game, the latest to play first."""
    owner = sa.func.coalesce(aliases.c.player, seats.c.player)
    played = (
        sa.select(owner, sa.func.count(), sa.func.max(tables.c.updated))
        .select_from(seats.join(tables).outerjoin(aliases, aliases.c.alias == seats.c.player))
        .group_by(owner)
    )

    def select(connection: sa.Connection) -> list[KnownPlayer]:
        names = {row.player: row.name for row in connection.execute(sa.select(players))}
        games = {row[0]: (row[1], row[2]) for row in connection.execute(played)}
        return [
            KnownPlayer(each, names.get(each, ""), *games.get(each, (0, 0.0)))
            for each in {*games, *(each for each, name in names.items() if name)}
        ]

    return sorted(await database.run(select), key=lambda each: (-each.last_played, each.id))


async def tables_of(
    database: Database, player: Player, *, limit: int | None = None
) -> Sequence[ListedTable]:
    """The tables where the player has a seat, the latest first. Unreadable ones are left out."""
    readable, _ = await readable_tables_of(database, player, limit=limit)
    return readable


async def readable_tables_of(
    database: Database, player: Player, *, limit: int | None = None
) -> tuple[Sequence[ListedTable], int]:
    """As `tables_of`, with the number that were left out."""
    query = (
        sa.select(tables.c.id, seats.c.seat, tables.c.status, tables.c.updated, SUMMARY_TEXT)
        .join_from(seats, tables)
        .where(seats.c.player.in_(player.ids))
        .order_by(tables.c.updated.desc(), seats.c.player != player.id)
        .limit(limit)
    )

    def select(connection: sa.Connection) -> tuple[list[ListedTable], int]:
        # Two players may have shared a table before they were joined. It counts once.
        found: dict[str, ListedTable] = {}
        rows = connection.execute(query).all()
        for table_id, seat, status, updated, text in rows:
            summary = Summary.read(text)
            if summary and seat < len(summary.names):
                found.setdefault(table_id, ListedTable(table_id, seat, status, updated, summary))
        return list(found.values()), len({row.id for row in rows}) - len(found)

    return await database.run(select)
