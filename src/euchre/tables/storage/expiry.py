"""Clearing away what was abandoned. A game that has started is never deleted."""

from collections.abc import Collection

import sqlalchemy as sa

from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import codes, links, tables

LOBBY_LIFETIME = 24 * 3600


async def expire(database: Database, now: float, visited_lobbies: Collection[str] = ()) -> None:
    """Delete old codes and links, and the lobbies where nobody has been for a day."""
    is_lobby = tables.c.status == "lobby"

    def sweep(connection: sa.Connection) -> None:
        for table_id in sorted(visited_lobbies):
            visited = tables.update().where(is_lobby, tables.c.id == table_id)
            connection.execute(visited.values(updated=now))
        connection.execute(tables.delete().where(is_lobby, tables.c.updated < now - LOBBY_LIFETIME))
        connection.execute(codes.delete().where(codes.c.expires < now))
        connection.execute(links.delete().where(~links.c.lasting, links.c.expires < now))

    await database.run(sweep)
