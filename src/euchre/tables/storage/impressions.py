"""What `expert` has learnt of each player's style."""

import json
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from euchre.engine.styles.impression import Impression, people
from euchre.tables.identity import Player
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import impressions


class Stored(NamedTuple):
    player: str
    impression: Impression
    #: The table and the index of the last deal in it, so that no two processes both add that one.
    last_deal: str = ""


async def read(database: Database, player_id: str) -> Stored:
    """Of joined players, the longer acquaintance goes on. A damaged one starts anew."""

    def select(connection: sa.Connection) -> Stored:
        player = players.read(connection, player_id)
        query = sa.select(impressions).where(impressions.c.player.in_(player.ids))
        found = [
            Stored(row.player, _readable(row.impression), row.last_deal)
            for row in connection.execute(query.order_by(impressions.c.player))
        ]
        stranger = Stored(player.id, people())
        return max(found, key=lambda each: each.impression.deals, default=stranger)

    return await database.run(select)


async def replace(database: Database, old: Stored, impression: Impression, last_deal: str) -> None:
    """Unless it has changed, or been forgotten, since it was read."""
    values = {"impression": json.dumps(impression.to_dict()), "last_deal": last_deal}
    unchanged = impressions.c.player == old.player, impressions.c.last_deal == old.last_deal

    def write(connection: sa.Connection) -> None:
        if old.last_deal:
            connection.execute(impressions.update().where(*unchanged).values(values))
        else:
            dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
            first = dialect.insert(impressions).values(player=old.player, **values)
            connection.execute(first.on_conflict_do_nothing())

    await database.run(write)


async def forget(database: Database, player: Player) -> None:
    query = impressions.delete().where(impressions.c.player.in_(player.ids))
    await database.run(lambda connection: connection.execute(query))


def _readable(text: str) -> Impression:
    try:
        return Impression.from_dict(json.loads(text))
    except (ValueError, RecursionError):
        return people()
