"""Players without accounts: a player is the devices that were joined by a link."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from euchre.tables.identity import Player, digest
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import devices, links, seats, tables
from euchre.tables.summary import Summary

_LINK_LIFETIME = 24 * 3600
_LINKS_PER_DEVICE = 20


class ListedTable(NamedTuple):
    table_id: str
    seat: int
    status: str
    updated: float
    summary: Summary


async def player_of(database: Database, device: str) -> Player:
    return await database.run(lambda connection: _player(connection, device))


async def tables_of(
    database: Database, player: Player, *, unfinished: bool = False, limit: int | None = None
) -> Sequence[ListedTable]:
    """The tables where the player has a seat, the latest first. Unreadable ones are left out."""
    summary = sa.cast(tables.c.summary, sa.Text)
    query = (
        sa.select(tables.c.id, seats.c.seat, tables.c.status, tables.c.updated, summary)
        .join_from(seats, tables)
        .where(seats.c.player.in_(player.ids))
        .order_by(tables.c.updated.desc(), seats.c.player != player.id)
        .limit(limit)
    )
    if unfinished:
        query = query.where(tables.c.status != "over")
    # Two devices may have shared a table before they were joined. It counts once.
    found: dict[str, ListedTable] = {}
    for row in await database.run(lambda connection: connection.execute(query).all()):
        with suppress(ValidationError):
            found.setdefault(row.id, ListedTable(*row[:4], Summary.model_validate_json(row[4])))
    return list(found.values())


async def new_link(database: Database, device: str) -> str:
    """A token that joins one more device to this one's player. It works once, for a day."""
    token = secrets.token_urlsafe(18)
    mine = links.c.player == device
    newest = sa.select(links.c.digest).where(mine).order_by(links.c.expires.desc())

    def insert(connection: sa.Connection) -> None:
        expires = time.time() + _LINK_LIFETIME
        row = {"digest": digest(token), "player": device, "expires": expires}
        connection.execute(links.insert(), row)
        too_old = links.c.digest.not_in(newest.limit(_LINKS_PER_DEVICE))
        connection.execute(links.delete().where(mine, too_old))

    await database.run(insert)
    return token


async def owner_of_link(database: Database, token: str) -> Player | None:
    return await database.run(lambda connection: _owner(connection, token))


async def follow_link(database: Database, token: str, device: str) -> bool:
    """Make one player of the device's and the link's, keeping the games of both."""

    def join(connection: sa.Connection) -> bool:
        owner = _owner(connection, token)
        if owner is None:
            return False
        if device in owner.ids:
            return True
        if not connection.execute(links.delete().where(links.c.digest == digest(token))).rowcount:
            return False
        joined = owner.ids | _player(connection, device).ids
        connection.execute(devices.delete().where(devices.c.device.in_(joined)))
        rows = [{"device": each, "player": owner.id} for each in joined]
        connection.execute(devices.insert(), rows)
        return True

    return await database.run(join)


def _player(connection: sa.Connection, device: str) -> Player:
    mine = devices.alias()
    player = sa.select(mine.c.player).where(mine.c.device == device).scalar_subquery()
    joined = connection.scalars(sa.select(devices.c.device).where(devices.c.player == player))
    return Player(device, frozenset({device, *joined}))


def _owner(connection: sa.Connection, token: str) -> Player | None:
    valid = sa.and_(links.c.digest == digest(token), links.c.expires > time.time())
    device = connection.scalar(sa.select(links.c.player).where(valid))
    return None if device is None else _player(connection, device)
