"""A player's graded games, and the uploads that they count among them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from euchre.coach.progress import GradedDeal
from euchre.tables.identity import Player
from euchre.tables.progress import backlog
from euchre.tables.progress.grading import read_deals
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import gradings, uploads

MOST_GAMES = 300
"""How far back a history goes."""

_LATEST_FIRST = (gradings.c.played.desc(), gradings.c.place.desc(), gradings.c.game)


class GradedGame(NamedTuple):
    key: str
    seat: int
    form: str
    deals: Sequence[GradedDeal]


class History(NamedTuple):
    #: The oldest first.
    games: Sequence[GradedGame]
    #: The numbers of games that have no grades until later, such as sealed ones; that could not be
    #: read; and whose record does not show what the player knew.
    postponed: int
    unreadable: int
    unknown: int


class SeatInUpload(NamedTuple):
    game: str
    place: int
    seat: int
    form: str
    #: None if the record does not say.
    played: float | None


class CountedUpload(NamedTuple):
    id: str
    title: str
    games: int
    first_game: str


async def ask_for(database: Database, player: Player, version: str) -> int:
    """Put the player's ungraded games first in line, and say how many there are.

    Grades of another version are made again only here, since most are never looked at.
    """
    await backlog.add_finished(database, player=player)
    due, mine = gradings.c.due, gradings.c.player.in_(player.ids)
    shown = sa.select(gradings.c.game).where(mine).order_by(*_LATEST_FIRST).limit(MOST_GAMES)
    in_history = sa.and_(mine, gradings.c.game.in_(shown.correlate(None)))

    def hurry(connection: sa.Connection) -> int:
        now = time.time()
        is_stale = due.is_(None) & gradings.c.version.is_distinct_from(version)
        is_behind = in_history & (is_stale | ((due > backlog.ASKED_FOR) & (due <= now)))
        # Nearly always there is nothing to do, and a write would wait for the other writers.
        if connection.scalar(sa.select(gradings.c.game).where(is_behind).limit(1)):
            connection.execute(gradings.update().where(is_behind).values(due=backlog.ASKED_FOR))
        waiting = sa.select(sa.func.count()).where(in_history, due <= _soon())
        return connection.scalar(waiting) or 0

    return await database.run(hurry)


async def history_of(database: Database, player: Player) -> History:
    """Damaged grades are left out, and marked to be made again."""
    mine = gradings.c.player.in_(player.ids)
    query = sa.select(gradings).where(mine).order_by(*_LATEST_FIRST).limit(MOST_GAMES)

    def read(connection: sa.Connection) -> History:
        games, postponed, unreadable, unknown = [], 0, 0, 0
        for row in reversed(connection.execute(query).all()):
            if row.deals is None:
                postponed += row.due is not None and row.due > _soon()
                unreadable += row.due is None
            elif (deals := read_deals(row.deals)) is not None:
                games.append(GradedGame(row.game, row.seat, row.form, deals))
                unknown += row.upload_id is not None and not deals
            else:
                damaged = gradings.update().where(mine, gradings.c.game == row.game)
                connection.execute(damaged.values(due=backlog.ASKED_FOR, deals=None))
        return History([game for game in games if game.deals], postponed, unreadable, unknown)

    return await database.run(read)


async def count_upload(
    database: Database, player: Player, upload_id: str, seats: Sequence[SeatInUpload]
) -> None:
    """Count these seats of an upload as the player's, in place of any that they named before."""
    here = sa.and_(gradings.c.player.in_(player.ids), gradings.c.upload_id == upload_id)

    def replace(connection: sa.Connection) -> None:
        uploaded = connection.scalar(sa.select(uploads.c.created).where(uploads.c.id == upload_id))
        if uploaded is None:
            return
        named = connection.execute(sa.select(gradings.c.game, gradings.c.seat).where(here))
        kept = {(game, seat) for game, seat in named} & {(each.game, each.seat) for each in seats}
        others = gradings.c.game.not_in([game for game, _ in kept])
        connection.execute(gradings.delete().where(here, others))
        fresh = {"player": player.id, "upload_id": upload_id, "due": time.time()}
        if rows := [
            each._asdict() | fresh | {"played": min(each.played or uploaded, uploaded)}
            for each in seats
            if (each.game, each.seat) not in kept
        ]:
            connection.execute(gradings.insert(), rows)

    await database.run_again_on_conflict(replace)


async def seat_counted(database: Database, player: Player, game: str) -> int | None:
    query = sa.select(gradings.c.seat).where(
        gradings.c.player.in_(player.ids), gradings.c.game == game
    )
    seat: int | None = await database.run(lambda connection: connection.scalar(query))
    return seat


async def counted_uploads(database: Database, player: Player) -> list[CountedUpload]:
    query = (
        sa.select(uploads.c.id, uploads.c.title, sa.func.count(), sa.func.min(gradings.c.game))
        .join_from(gradings, uploads)
        .where(gradings.c.player.in_(player.ids))
        .group_by(uploads.c.id, uploads.c.title, uploads.c.created)
        .order_by(uploads.c.created.desc())
    )
    rows = await database.run(lambda connection: connection.execute(query).all())
    return [CountedUpload(*row) for row in rows]


def _soon() -> float:
    """A game that falls due before this is being graded, or will be at once."""
    return time.time() + 2 * backlog.LEASE
