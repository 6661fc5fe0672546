"""A player's mistakes and when each returns, and how far each table has been searched."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from euchre.tables.identity import Player, digest
from euchre.tables.practice import repetition
from euchre.tables.practice.mistakes import Mistake
from euchre.tables.storage.database import Database
from euchre.tables.storage.log import Log
from euchre.tables.storage.notices import Notices
from euchre.tables.storage.schema import puzzles, searches

MOST_PUZZLES = 500

_OF_THE_BANK = ""  # in place of a mark
# Those not yet tried come first, the gravest leading, and then the others as they fall due.
_ORDER = (
    puzzles.c.due.is_(None),
    puzzles.c.due,
    sa.case({"??": 0, "?": 1}, value=puzzles.c.mark, else_=2),
    puzzles.c.created.desc(),
    puzzles.c.id,
)


class Puzzle(NamedTuple):
    id: str
    view: str
    played: str
    mark: str
    #: Whether the latest answer was right.
    solved: bool
    answers: int
    due: float | None
    memory: str | None

    @property
    def is_from_a_game(self) -> bool:
        return self.mark != _OF_THE_BANK

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def is_waiting(self, now: float) -> bool:
        """One that was missed need not be due yet: it may be tried once the others are done."""
        return not self.solved or self.is_due(now)


class Search(NamedTuple):
    table_id: str
    seat: int
    deals: int = 0
    up_to: float = 0.0


async def puzzles_of(database: Database, player: Player) -> list[Puzzle]:
    """Every puzzle, solved or not, in the order in which they are set."""
    query = (
        sa.select(*(puzzles.c[field] for field in Puzzle._fields))
        .where(puzzles.c.player.in_(player.ids))
        .order_by(*_ORDER)
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    found = [Puzzle(*row) for row in rows]
    # Players who were joined may each have had the same puzzle. The more practised stands.
    standing = {each.id: each for each in sorted(found, key=lambda each: each.answers)}
    return [each for each in found if standing[each.id] is each]


async def add(
    database: Database, player: Player, mistakes: Sequence[Mistake], search: Search | None = None
) -> None:
    """Set these as puzzles, and note the search that found them.

    A search leaves alone the puzzles that there are. Without one, a solved puzzle is set again.
    """
    fresh = {"created": time.time(), "solved": False, "due": 0.0}
    rows = {digest(turn.view): {**fresh, "mark": mark, **turn._asdict()} for turn, mark in mistakes}

    def insert(connection: sa.Connection) -> None:
        for key, row in rows.items():
            if not _insert(connection, player, key, row) and search is None:
                connection.execute(puzzles.update().where(*_this(player, key)).values(row))
        if search:
            same = (searches.c.table_id == search.table_id, searches.c.seat == search.seat)
            connection.execute(searches.delete().where(*same))
            connection.execute(searches.insert(), search._asdict())

    with suppress(sa.exc.IntegrityError):  # Another tab has just added the same.
        await database.run(insert)


def add_missed(
    connection: sa.Connection, player: Player, view: str, played: str, now: float
) -> None:
    """Keep a puzzle of the bank whose first answer was wrong."""
    row = {"view": view, "played": played, "mark": _OF_THE_BANK, "created": now}
    _insert(connection, player, digest(view), row | _answered(0, None, False, now))


async def note_answer(database: Database, player: Player, puzzle: Puzzle, is_right: bool) -> bool:
    """Whether it counts. Of two tabs that answer the puzzle as it stood, only the first does."""
    update = (
        puzzles.update()
        .where(*_this(player, puzzle.id), puzzles.c.answers <= puzzle.answers)
        .values(_answered(puzzle.answers, puzzle.memory, is_right, time.time()))
    )
    return await database.run(lambda connection: connection.execute(update).rowcount > 0)


def _answered(answers: int, memory: str | None, is_right: bool, now: float) -> dict[str, object]:
    schedule = repetition.after_answer(memory, is_right, now)
    return {"tried": now, "solved": is_right, "answers": answers + 1, **schedule._asdict()}


def _this(player: Player, key: str) -> tuple[sa.ColumnElement[bool], ...]:
    return puzzles.c.player.in_(player.ids), puzzles.c.id == key


def _insert(connection: sa.Connection, player: Player, key: str, row: Mapping[str, object]) -> bool:
    """False if it is there already. Past the limit, the oldest of the solved make way first."""
    if connection.scalar(sa.select(puzzles.c.id).where(*_this(player, key))):
        return False
    connection.execute(puzzles.insert(), {"player": player.id, "id": key, "tried": 0.0, **row})
    mine = puzzles.c.player.in_(player.ids)
    kept = sa.select(puzzles.c.id).where(mine).order_by(puzzles.c.solved, puzzles.c.created.desc())
    connection.execute(puzzles.delete().where(mine, puzzles.c.id.not_in(kept.limit(MOST_PUZZLES))))
    return True


async def log_of(database: Database, table_id: str) -> Sequence[dict[str, Any]]:
    return await Log(database, Notices(database)).read(table_id)


async def searches_of(database: Database, seats: Sequence[tuple[str, int]]) -> list[Search]:
    """How far each of these (table, seat) has been searched."""
    query = sa.select(searches).where(searches.c.table_id.in_([table for table, _ in seats]))
    rows = await database.run(lambda connection: connection.execute(query).all())
    found = {(row.table_id, row.seat): Search(*row) for row in rows}
    return [found.get(seat) or Search(*seat) for seat in seats]
