"""A player's mistakes, kept until they are solved, and how far each table has been searched."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player, digest
from euchre.tables.practice.mistakes import Mistake
from euchre.tables.storage.database import Database
from euchre.tables.storage.log import Log
from euchre.tables.storage.notices import Notices
from euchre.tables.storage.schema import puzzles, searches

MOST_PUZZLES = 500

# Those not yet tried come first, the gravest leading; one that is missed goes to the back.
_ORDER = (
    puzzles.c.tried,
    sa.case({"??": 0, "?": 1}, value=puzzles.c.mark, else_=2),
    puzzles.c.created.desc(),
    puzzles.c.id,
)


class Puzzle(NamedTuple):
    id: str
    view: str
    played: str
    solved: bool


class Search(NamedTuple):
    table_id: str
    seat: int
    deals: int = 0
    up_to: float = 0.0


async def puzzles_of(database: Database, player: Player) -> list[Puzzle]:
    """Every puzzle, solved or not, in the order in which they are set."""
    query = (
        sa.select(puzzles.c.id, puzzles.c.view, puzzles.c.played, puzzles.c.solved)
        .where(puzzles.c.player.in_(player.ids))
        .order_by(*_ORDER)
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    return list({row.id: Puzzle(*row) for row in rows}.values())


async def add(
    database: Database, player: Player, mistakes: Sequence[Mistake], search: Search | None = None
) -> None:
    """Set these as puzzles, and note the search that found them.

    A search leaves alone the puzzles that there are. Without one, a solved puzzle is set again.
    """
    fresh = {"player": player.id, "created": time.time(), "tried": 0.0, "solved": False}
    rows = {
        digest(turn.view): {**fresh, "id": digest(turn.view), "mark": mark, **turn._asdict()}
        for turn, mark in mistakes
    }
    mine = puzzles.c.player.in_(player.ids)
    kept = sa.select(puzzles.c.id).where(mine).order_by(puzzles.c.created.desc())

    def insert(connection: sa.Connection) -> None:
        if search is None:
            connection.execute(puzzles.delete().where(mine, puzzles.c.id.in_(rows)))
        there = set(connection.scalars(sa.select(puzzles.c.id).where(mine, puzzles.c.id.in_(rows))))
        if new := [row for key, row in rows.items() if key not in there]:
            connection.execute(puzzles.insert(), new)
            too_old = puzzles.c.id.not_in(kept.limit(MOST_PUZZLES))
            connection.execute(puzzles.delete().where(mine, too_old))
        if search:
            same = (searches.c.table_id == search.table_id, searches.c.seat == search.seat)
            connection.execute(searches.delete().where(*same))
            connection.execute(searches.insert(), search._asdict())

    with suppress(sa.exc.IntegrityError):  # Another tab has just added the same.
        await database.run(insert)


async def note_answer(database: Database, player: Player, puzzle_id: str, is_right: bool) -> None:
    """A puzzle that is solved stays so, whatever another tab answers."""
    update = (
        puzzles.update()
        .where(puzzles.c.player.in_(player.ids), puzzles.c.id == puzzle_id, ~puzzles.c.solved)
        .values(tried=time.time(), solved=is_right)
    )
    await database.run(lambda connection: connection.execute(update))


async def log_of(database: Database, table_id: str) -> Sequence[dict[str, Any]]:
    return await Log(database, Notices(database)).read(table_id)


async def searches_of(database: Database, seats: Sequence[tuple[str, int]]) -> list[Search]:
    """How far each of these (table, seat) has been searched."""
    query = sa.select(searches).where(searches.c.table_id.in_([table for table, _ in seats]))
    rows = await database.run(lambda connection: connection.execute(query).all())
    found = {(row.table_id, row.seat): Search(*row) for row in rows}
    return [found.get(seat) or Search(*seat) for seat in seats]
