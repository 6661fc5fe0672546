"""The results of rated games. Each row also has the rating that it led to."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables import ratings
from euchre.tables.identity import Player
from euchre.tables.ratings import RatedGame, Rating
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import results

_RATINGS_LOCK = int.from_bytes(b"rating")


class Progress(NamedTuple):
    rating: Rating
    #: In points, by the latest game that counted.
    change: int


def record(connection: sa.Connection, table_id: str, result: RatedGame, now: float) -> None:
    """Call this in the transaction of the event that ends the game."""
    if connection.dialect.name == "postgresql":
        # Two games of one player may end together, in two processes. SQLite has one writer anyway.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_RATINGS_LOCK)))
    people = {each.seat: players.read(connection, each.player) for each in result.finishers}
    if len({person.id for person in people.values()}) < len(people):
        return  # One player had two seats, from browsers that have since been joined.
    before = {seat: _latest(connection, each.ids, result.form)[0] for seat, each in people.items()}
    after = ratings.after(result, before)
    game = {"table_id": table_id, "form": result.form, "at": now}
    rows = [{**game, **each._asdict(), **after[each.seat]._asdict()} for each in result.finishers]
    connection.execute(results.insert(), rows)


async def ratings_of(database: Database, seated: Mapping[int, str], form: str) -> dict[int, Rating]:
    """From players' ids, by seat."""
    return await database.run(
        lambda connection: {
            seat: _latest(connection, players.read(connection, player).ids, form)[0]
            for seat, player in seated.items()
        }
    )


async def was_rated(database: Database, player: Player, table_id: str) -> bool:
    row = results.c
    query = sa.select(row.seat).where(
        row.table_id == table_id, row.player.in_(player.ids), row.counts
    )
    return await database.run(lambda connection: connection.scalar(query)) is not None


async def progress_of(database: Database, player: Player) -> dict[str, Progress]:
    """By form, for those in which the player has a rated game."""
    forms = sa.select(results.c.form).where(results.c.player.in_(player.ids), results.c.counts)

    def select(connection: sa.Connection) -> dict[str, Progress]:
        found = {}
        for form in connection.scalars(forms.distinct()).all():
            latest, earlier = _latest(connection, player.ids, form)[:2]
            found[form] = Progress(latest, latest.points - earlier.points)
        return found

    return await database.run(select)


def _latest(connection: sa.Connection, ids: Collection[str], form: str) -> list[Rating]:
    """The last two, and then a newcomer's. Of joined players, the longer record goes on."""
    row = results.c
    query = (
        sa.select(row.mu, row.sigma, row.games)
        .where(row.player.in_(ids), row.form == form, row.counts)
        .order_by(row.games.desc(), row.at.desc())
        .limit(2)
    )
    return [*(Rating(*found) for found in connection.execute(query)), Rating()]
