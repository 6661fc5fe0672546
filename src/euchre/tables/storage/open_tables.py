"""The open tables at which play is going on."""

import time
from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from euchre.tables.purposes import Open
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT
from euchre.tables.storage.schema import attendees, events, seats, tables
from euchre.tables.summary import Summary

# `updated` changes with each deal, and no deal under a clock takes this long.
_LONGEST_DEAL = 1800


class OpenTable(NamedTuple):
    id: str
    summary: Summary
    #: By seat.
    players: dict[int, str]
    #: The players who have given the game up.
    gone: frozenset[str]

    @property
    def has_room(self) -> bool:
        return len(self.players) < len(self.summary.names)


async def active(database: Database, silence: float) -> list[OpenTable]:
    """Those where something happened in the last `silence` seconds, the fullest first."""
    now = time.time()
    of_table = sa.select(events.c.at).where(events.c.table_id == tables.c.id)
    last_event = of_table.order_by(events.c.sequence.desc()).limit(1).scalar_subquery()
    as_attendee = (attendees.c.table_id == tables.c.id) & (attendees.c.player == seats.c.player)
    query = (
        sa.select(tables.c.id, SUMMARY_TEXT, seats.c.seat, seats.c.player, attendees.c.hidden)
        .select_from(tables.join(seats).outerjoin(attendees, as_attendee))
        .where(
            tables.c.status.in_(("playing", "between")),
            tables.c.updated > now - _LONGEST_DEAL,
            # Only to spare the reading of every other table's summary.
            SUMMARY_TEXT.contains(f'"{Open()}"'),
            last_event > now - silence,
        )
    )

    def select(connection: sa.Connection) -> list[OpenTable]:
        sitters = defaultdict(list)
        for table_id, text, *sitter in connection.execute(query):
            sitters[table_id, text].append(sitter)
        return [
            OpenTable(
                table_id,
                summary,
                {seat: player for seat, player, _ in rows},
                frozenset(player for _, player, is_hidden in rows if is_hidden),
            )
            for (table_id, text), rows in sitters.items()
            if (summary := Summary.read(text)) and summary.purpose == Open()
        ]

    found = await database.run(select)
    return sorted(found, key=lambda it: (-len(it.players), max(it.summary.score), it.id))
