"""Every row that is a player's own: those of any table with a column `player`."""

import base64
from datetime import date
from typing import Any

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage import devices, schema
from euchre.tables.storage.database import Database

# Ids and digests mean nothing outside this database.
_NOT_EXPORTED = ("player", "alias", "blocked", "device", "digest")


async def export(database: Database, player: Player) -> dict[str, list[dict[str, Any]]]:
    def select(connection: sa.Connection) -> dict[str, list[dict[str, Any]]]:
        found = {}
        for table in _personal_tables():
            columns = [column for column in table.c if column.key not in _NOT_EXPORTED]
            keys = [str(column.key) for column in columns]
            query = sa.select(table.c.player, *columns).where(table.c.player.in_(player.ids))
            found[str(table.name)] = [
                dict(zip(keys, map(_as_json, values), strict=True))
                for _, *values in connection.execute(query)
            ]
        return {name: rows for name, rows in found.items() if any(rows)}

    return await database.run(select)


async def erase(database: Database, player: Player) -> None:
    rows = schema.devices.c
    borrowed = sa.select(rows.device).where(
        rows.player == player.id, rows.device.not_in(player.ids)
    )

    def delete(connection: sa.Connection) -> None:
        for device in connection.scalars(borrowed).all():
            devices.release(connection, player, device)
        for table in reversed(_personal_tables()):
            connection.execute(table.delete().where(table.c.player.in_(player.ids)))

    await database.run(delete)


def _personal_tables() -> list[sa.Table]:
    return [table for table in schema.metadata.sorted_tables if "player" in table.c]


def _as_json(value: object) -> object:
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return {"base64": base64.b64encode(value).decode()}
    return value.isoformat() if isinstance(value, date) else value
