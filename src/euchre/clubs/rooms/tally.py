"""How a room's members have done: this evening, in all, and in the day's duplicate."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from euchre.clubs.rooms.log import Room
from euchre.tables import listing
from euchre.tables.practice import daily
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT, ListedTable
from euchre.tables.storage.schema import attempts, seats, tables
from euchre.tables.summary import Summary

#: An evening is over when no game has ended for this long.
EVENING_GAP = 6 * 3600
_IDS_PER_QUERY = 900


class MembersGame(NamedTuple):
    player: str
    game: ListedTable


class Line(NamedTuple):
    player: str
    name: str
    won: int
    played: int


class DailyResult(NamedTuple):
    player: str
    name: str
    #: Their side's points less the other's. None until they have finished.
    points: int | None


async def results_of(database: Database, room: Room) -> list[MembersGame]:
    """Each person's part in each finished game, the latest first."""
    query = (
        sa.select(seats.c.player, tables.c.id, seats.c.seat, tables.c.updated, SUMMARY_TEXT)
        .join_from(seats, tables)
        .where(tables.c.status == "over")
    )

    def select(connection: sa.Connection) -> list[MembersGame]:
        found = []
        for start in range(0, len(room.tables), _IDS_PER_QUERY):
            some = query.where(tables.c.id.in_(room.tables[start : start + _IDS_PER_QUERY]))
            for player, table_id, seat, updated, text in connection.execute(some):
                if summary := Summary.read(text):
                    found.append(
                        MembersGame(player, ListedTable(table_id, seat, "over", updated, summary))
                    )
        return found

    return sorted(await database.run(select), key=lambda each: -each.game.updated)


def of_the_evening(results: Sequence[MembersGame], now: float) -> Sequence[MembersGame]:
    for index, result in enumerate(results):
        if now - result.game.updated > EVENING_GAP:
            return results[:index]
        now = result.game.updated
    return results


def tally(room: Room, results: Sequence[MembersGame]) -> list[Line]:
    """The members who have played, by most wins and then by fewest games."""
    counted = [each for each in results if listing.counts_as_game(each.game)]
    played = Counter(each.player for each in counted)
    won = Counter(each.player for each in counted if listing.has_won(each.game))
    lines = []
    for member in room.active_members:
        ids = (member.player, *member.formerly)
        totals = (sum(count[each] for each in ids) for count in (won, played))
        lines.append(Line(member.player, member.name, *totals))
    return sorted((each for each in lines if each.played), key=lambda it: (-it.won, it.played))


async def daily_results(database: Database, room: Room, day: date) -> list[DailyResult]:
    """The best first, and last those who have yet to finish."""
    query = sa.select(tables.c.status, SUMMARY_TEXT).join_from(attempts, tables)
    query = query.where(attempts.c.day == day).order_by(attempts.c.started)

    def points_of(connection: sa.Connection, player_id: str) -> int | None:
        ids = players.read(connection, player_id).ids
        first = connection.execute(query.where(attempts.c.player.in_(ids))).first()
        summary = Summary.read(first.summary) if first and first.status == "over" else None
        if summary is None:
            return None
        return summary.score[daily.SEAT.team] - summary.score[daily.SEAT.team.other]

    def select(connection: sa.Connection) -> list[DailyResult]:
        return [
            DailyResult(each.player, each.name, points_of(connection, each.player))
            for each in room.active_members
        ]

    found = await database.run(select)
    return sorted(found, key=lambda each: (each.points is None, -(each.points or 0)))
