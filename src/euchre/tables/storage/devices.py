"""A player's devices, and the links that bring a player to one more."""

import secrets
import time
from typing import NamedTuple

import sqlalchemy as sa

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, digest
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import aliases, devices, links
from euchre.tables.storage.schema import players as player_rows

MOST_DEVICES = 50
_ONE_TIME_LIFETIME = 24 * 3600
_ONE_TIME_LINKS = 20


class Device(NamedTuple):
    device: str
    label: str
    #: When it last asked for anything, to the hour. 0 if that is not known.
    seen: float

    @property
    def handle(self) -> str:
        """What a page may call it."""
        return digest(self.device)[:12]


async def devices_of(database: Database, player: Player) -> list[Device]:
    """Empty for a player who has only ever had the one."""
    query = (
        sa.select(devices.c.device, devices.c.label, devices.c.seen)
        .where(devices.c.player == player.id)
        .order_by(devices.c.seen.desc(), devices.c.device)
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    return [Device(*row) for row in rows]


async def unlink(database: Database, player: Player, device: str) -> None:
    """Make a stranger of the device. It may know the player's links, so those end too."""

    def update(connection: sa.Connection) -> None:
        if release(connection, player, device):
            connection.execute(links.delete().where(links.c.player.in_(player.ids)))

    await database.run(update)


def release(connection: sa.Connection, player: Player, device: str) -> bool:
    """The row must stay: without it, the device would be the player whose id is its digest."""
    update = devices.update().where(devices.c.device == device, devices.c.player == player.id)
    stranger = update.values(player=secrets.token_hex(16), label="", seen=0)
    return bool(connection.execute(stranger).rowcount)


async def new_link(database: Database, player: Player, *, lasting: bool = False) -> str:
    """A token that works once, within a day; or the one that lasts, in place of all others."""
    token = secrets.token_urlsafe(18)
    mine = links.c.player.in_(player.ids)
    newest = sa.select(links.c.digest).where(mine, ~links.c.lasting)
    newest = newest.order_by(links.c.expires.desc()).limit(_ONE_TIME_LINKS - 1)
    outdated = sa.true() if lasting else ~links.c.lasting & links.c.digest.not_in(newest)

    def insert(connection: sa.Connection) -> None:
        players.register(connection, player)
        connection.execute(links.delete().where(mine, outdated))
        row = {"digest": digest(token), "player": player.id, "lasting": lasting}
        connection.execute(links.insert(), {**row, "expires": time.time() + _ONE_TIME_LIFETIME})

    await database.run_again_on_conflict(insert)
    return token


async def lasting_link_digest(database: Database, player: Player) -> str | None:
    query = sa.select(links.c.digest).where(links.c.player == player.id, links.c.lasting)
    found: str | None = await database.run(lambda connection: connection.scalar(query))
    return found


async def owner_of_link(database: Database, token: str) -> Player | None:
    return await database.run(lambda connection: _owner(connection, token))


async def follow_link(
    database: Database, token: str, device: str, visitor: Player, *, join: bool = True
) -> Player | None:
    """Give the device to the link's player, and return them. None if the link is no good.

    With `join`, the player whose device it was becomes one with them, games and all.
    """

    def follow(connection: sa.Connection) -> Player | None:
        owner = _owner(connection, token)
        if owner is None or visitor.id in owner.ids:
            return owner
        count = sa.select(sa.func.count()).where(devices.c.player.in_([owner.id, visitor.id]))
        if connection.execute(count).scalar_one() >= MOST_DEVICES:
            raise RefusedError(
                "rate",
                N_("A player can have at most {limit} devices. Please unlink one first."),
                limit=MOST_DEVICES,
            )
        # Whoever deletes a one-time link has it, and the update holds a lasting one still.
        this = links.c.digest == digest(token)
        spent = connection.execute(links.delete().where(this, ~links.c.lasting)).rowcount
        if (
            not spent
            and not connection.execute(links.update().where(this).values(lasting=True)).rowcount
        ):
            return None
        players.register(connection, owner)
        players.register(connection, visitor)
        moving = devices.c.player == visitor.id if join else devices.c.device == device
        connection.execute(devices.update().where(moving).values(player=owner.id))
        if join:
            _join(connection, visitor, owner)
        return players.read(connection, owner.id)

    return await database.run_again_on_conflict(follow)


def _join(connection: sa.Connection, visitor: Player, owner: Player) -> None:
    connection.execute(aliases.delete().where(aliases.c.player == visitor.id))
    connection.execute(
        aliases.insert(), [{"alias": each, "player": owner.id} for each in visitor.ids]
    )
    connection.execute(links.delete().where(links.c.player.in_(visitor.ids)))
    connection.execute(player_rows.delete().where(player_rows.c.player == visitor.id))
    named = player_rows.update().values(name=owner.name or visitor.name)
    connection.execute(named.where(player_rows.c.player == owner.id))


def _owner(connection: sa.Connection, token: str) -> Player | None:
    valid = links.c.lasting | (links.c.expires > time.time())
    found = connection.scalar(
        sa.select(links.c.player).where(links.c.digest == digest(token), valid)
    )
    return None if found is None else players.read(connection, found)
