"""The games that wait to be graded. Any number of processes may work through them together.

A process takes a game by moving its `due` a little ahead, and keeps moving it while it works. If
the process dies, the game falls due again by itself.
"""

import time
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT
from euchre.tables.storage.schema import gradings, seats, tables
from euchre.tables.summary import Summary

LEASE = 30.0
ASKED_FOR = 0.0
"""The `due` of a game whose player is waiting for it."""

_MOST_AT_ONCE = 500


class Task(NamedTuple):
    game: str
    player: str
    table_id: str | None
    upload_id: str | None
    place: int
    seat: int
    form: str


class Outcome(NamedTuple):
    form: str
    #: As JSON; None if the game could not be read.
    deals: str | None


async def add_finished(database: Database, since: float = 0, player: Player | None = None) -> bool:
    """Queue the people's games that have ended since that time. False if there are yet more."""
    is_queued = sa.exists().where(
        gradings.c.game == tables.c.id, gradings.c.player == seats.c.player
    )
    query = (
        sa.select(tables.c.id, tables.c.updated, seats.c.player, seats.c.seat)
        .join_from(tables, seats)
        .where(tables.c.status == "over", tables.c.updated >= since, ~is_queued)
        .where(seats.c.player.in_(player.ids) if player else sa.true())
        .order_by(tables.c.updated.desc())
        .limit(_MOST_AT_ONCE)
    )

    def insert(connection: sa.Connection) -> bool:
        fresh = {"place": 0, "form": "", "due": time.time()}
        rows = {
            (game, who): {"game": game, "table_id": game, "player": who, "seat": seat, "played": at}
            for game, at, who, seat in connection.execute(query).all()
        }
        if rows:
            connection.execute(gradings.insert(), [row | fresh for row in rows.values()])
        return len(rows) < _MOST_AT_ONCE

    try:
        return await database.run(insert)
    except sa.exc.IntegrityError:  # Another process has queued one, or its table was just deleted.
        return False


async def take(database: Database, *, asked_for: bool) -> Task | None:
    """The latest of the games that somebody waits for, or of those that nobody does."""
    due, columns = gradings.c.due, [gradings.c[name] for name in Task._fields]

    def take_first(connection: sa.Connection) -> Task | None:
        now = time.time()
        is_due = due == ASKED_FOR if asked_for else (due > ASKED_FOR) & (due <= now)
        first = sa.select(*columns).where(is_due).order_by(gradings.c.played.desc()).limit(1)
        while row := connection.execute(first).first():
            task = Task(*row)
            if connection.execute(_update(task).where(is_due).values(due=now + LEASE)).rowcount:
                return task
        return None

    return await database.run(take_first)


async def put_off(database: Database, task: Task, seconds: float = LEASE) -> None:
    """Keep other processes off the game for so long."""
    update = _update(task).where(gradings.c.due.is_not(None)).values(due=time.time() + seconds)
    await database.run(lambda connection: connection.execute(update))


async def finish(database: Database, task: Task, outcome: Outcome, version: str) -> None:
    """Nothing is stored if the player has meanwhile deleted the game, or named another seat."""
    update = _update(task).values(due=None, version=version, **outcome._asdict())
    await database.run(lambda connection: connection.execute(update))


async def summary_of(database: Database, table_id: str) -> Summary | None:
    query = sa.select(SUMMARY_TEXT).where(tables.c.id == table_id)
    return Summary.read(await database.run(lambda connection: connection.scalar(query)))


def _update(task: Task) -> sa.Update:
    return gradings.update().where(
        gradings.c.game == task.game, gradings.c.player == task.player, gradings.c.seat == task.seat
    )
