"""Deals that a player tapped in and chose to keep. None makes way for another, as uploads do."""

import secrets
import time
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import kept_deals

MOST_EACH = 200
_rows = kept_deals.c


class KeptDeal(NamedTuple):
    id: str
    player: str
    title: str
    #: The text of the player's view, at the last step that they entered.
    view: str
    created: datetime


async def add(database: Database, player: Player, title: str, view: str) -> str:
    """Keeping the same deal again only gives it the new title."""
    mine = _rows.player.in_(player.ids)

    def insert(connection: sa.Connection) -> str:
        if same := connection.scalar(sa.select(_rows.id).where(mine, _rows.view == view)):
            connection.execute(kept_deals.update().where(_rows.id == same).values(title=title))
            return str(same)
        if (connection.scalar(sa.select(sa.func.count()).where(mine)) or 0) >= MOST_EACH:
            problem = N_("You can keep at most {limit} deals. Delete one to make room.")
            raise RefusedError("limit", problem, limit=MOST_EACH)
        row = {"id": secrets.token_hex(8), "player": player.id, "title": title, "view": view}
        connection.execute(kept_deals.insert(), {**row, "created": time.time()})
        return row["id"]

    return await database.run_again_on_conflict(insert)


async def find(database: Database, deal_id: str) -> KeptDeal | None:
    query = sa.select(kept_deals).where(_rows.id == deal_id)
    row = await database.run(lambda connection: connection.execute(query).first())
    return _kept(row) if row else None


async def kept_by(database: Database, player: Player) -> list[KeptDeal]:
    query = sa.select(kept_deals).where(_rows.player.in_(player.ids))
    query = query.order_by(_rows.created.desc(), _rows.id)
    return list(map(_kept, await database.run(lambda connection: connection.execute(query).all())))


async def rename(database: Database, player: Player, deal_id: str, title: str) -> None:
    update = kept_deals.update().where(_rows.id == deal_id, _rows.player.in_(player.ids))
    await database.run(lambda connection: connection.execute(update.values(title=title)))


async def remove(database: Database, player: Player, deal_id: str) -> None:
    delete = kept_deals.delete().where(_rows.id == deal_id, _rows.player.in_(player.ids))
    await database.run(lambda connection: connection.execute(delete))


def _kept(row: sa.Row[Any]) -> KeptDeal:
    created = datetime.fromtimestamp(row.created, UTC)
    return KeptDeal(row.id, row.player, row.title, row.view, created)
