"""Who has played which daily duplicate, and each day's par."""

import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import attempts, pars, tables


class Attempt(NamedTuple):
    day: date
    table_id: str
    is_over: bool


async def attempts_of(database: Database, player: Player) -> dict[date, Attempt]:
    """The attempts that count, the latest day first.

    Two devices may each have played a day before they were joined. The earlier start counts.
    """
    query = (
        sa.select(attempts.c.day, attempts.c.table_id, tables.c.status == "over")
        .join_from(attempts, tables)
        .where(attempts.c.player.in_(player.ids))
        .order_by(attempts.c.day.desc(), attempts.c.started)
    )
    found: dict[date, Attempt] = {}
    for row in await database.run(lambda connection: connection.execute(query).all()):
        found.setdefault(row.day, Attempt(*row))
    return found


async def note_attempt(database: Database, player: Player, day: date, table_id: str) -> None:
    row = {"player": player.id, "day": day, "table_id": table_id, "started": time.time()}
    with suppress(sa.exc.IntegrityError):
        await database.run(lambda connection: connection.execute(attempts.insert(), row))


async def par_of(database: Database, day: date) -> str | None:
    """The text of the game that `expert` played that day."""
    query = sa.select(pars.c.game).where(pars.c.day == day)
    game: str | None = await database.run(lambda connection: connection.scalar(query))
    return game


async def settle_par(database: Database, day: date, game: str) -> str:
    """The first par that is stored stands, whatever release or process comes later."""
    with suppress(sa.exc.IntegrityError):
        row = {"day": day, "game": game}
        await database.run(lambda connection: connection.execute(pars.insert(), row))
    return await par_of(database, day) or game
