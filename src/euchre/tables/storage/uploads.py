"""Uploaded records, byte for byte. The oldest make way for new ones."""

import secrets
import time
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import uploads

MOST_EACH = 20
MOST_BYTES = 256 * 2**20
_NEWEST_FIRST = (uploads.c.created.desc(), uploads.c.id)


class Upload(NamedTuple):
    id: str
    title: str
    created: datetime


async def add(database: Database, player: Player, title: str, content: bytes) -> str:
    upload_id = secrets.token_hex(8)
    row = {"id": upload_id, "player": player.id, "title": title, "content": content}
    mine = sa.select(uploads.c.id).where(uploads.c.player.in_(player.ids))
    size = sa.func.sum(sa.func.length(uploads.c.content)).over(order_by=_NEWEST_FIRST)
    sizes = sa.select(uploads.c.id, size.label("with_newer")).subquery()
    surplus = (
        mine.order_by(*_NEWEST_FIRST).offset(MOST_EACH),
        sa.select(sizes.c.id).where(sizes.c.with_newer > MOST_BYTES),
    )

    def insert(connection: sa.Connection) -> None:
        connection.execute(uploads.insert(), {**row, "created": time.time()})
        for ids in surplus:
            connection.execute(uploads.delete().where(uploads.c.id.in_(ids)))

    await database.run(insert)
    return upload_id


async def content_of(database: Database, upload_id: str) -> bytes | None:
    query = sa.select(uploads.c.content).where(uploads.c.id == upload_id)
    content: bytes | None = await database.run(lambda connection: connection.scalar(query))
    return content


async def uploads_of(database: Database, player: Player) -> list[Upload]:
    query = (
        sa.select(uploads.c.id, uploads.c.title, uploads.c.created)
        .where(uploads.c.player.in_(player.ids))
        .order_by(*_NEWEST_FIRST)
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    return [Upload(row.id, row.title, datetime.fromtimestamp(row.created, UTC)) for row in rows]


async def remove(database: Database, player: Player, upload_id: str) -> None:
    delete = uploads.delete().where(uploads.c.id == upload_id, uploads.c.player.in_(player.ids))
    await database.run(lambda connection: connection.execute(delete))
