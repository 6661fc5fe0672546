"""The clubs' logs in the database, and the listings that are saved with them."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sa

from euchre.clubs.core.errors import NoSuchClubError, UnreadableClubError
from euchre.clubs.core.kinds import Listing
from euchre.tables.errors import UnreadableLogError
from euchre.tables.storage.append_only import AppendOnlyLogs, Json
from euchre.tables.storage.database import Database
from euchre.tables.storage.notices import Notices
from euchre.tables.storage.schema import club_events, club_logs, club_members


@dataclass(frozen=True)
class Entry:
    """Events that are written together or not at all, numbered from `sequence` on."""

    kind: str
    log_id: str
    sequence: int
    events: Sequence[Json]
    listing: Listing
    #: The members as they were saved last, so that only a change is written.
    members_before: Mapping[str, str] = field(default_factory=dict)
    #: Rewrites the earlier events. Only deleting a player's data does that.
    scrub: Callable[[Json], Json] | None = None


class Listed(NamedTuple):
    id: str
    updated: float
    summary: Json
    #: The role of the member that was asked for.
    role: str | None = None


class Logs(AppendOnlyLogs[Entry]):
    def __init__(self, database: Database, notices: Notices) -> None:
        super().__init__(database, club_events.c.log_id)
        self._notices = notices

    async def read_whole(self, kind: str, log_id: str) -> Sequence[Json]:
        query = sa.select(club_logs.c.kind).where(club_logs.c.id == log_id)
        if await self._database.run(lambda connection: connection.scalar(query)) != kind:
            raise NoSuchClubError
        try:
            rows = await self.read(log_id)
        except UnreadableLogError as error:
            raise UnreadableClubError from error
        if not rows:
            raise UnreadableClubError
        return rows

    async def listed(
        self,
        kind: str,
        member: Collection[str] | None,
        parent: str | None,
        due_before: float | None,
        limit: int | None,
    ) -> list[Listed]:
        logs = club_logs.c
        query = sa.select(logs.id, logs.updated, logs.summary).where(logs.kind == kind)
        if member is not None:
            query = query.add_columns(club_members.c.role).join_from(club_logs, club_members)
            query = query.where(club_members.c.member.in_(member))
        if parent is not None:
            query = query.where(logs.parent == parent)
        if due_before is not None:
            query = query.where(logs.due <= due_before)
        query = query.order_by(logs.updated.desc()).limit(limit)
        rows = await self._database.run(lambda connection: connection.execute(query).all())
        # One person may be a member under two ids.
        return list({row.id: Listed(*row) for row in rows}.values())

    async def count(self, kind: str, parent: str) -> int:
        logs = club_logs.c
        query = sa.select(sa.func.count()).where(logs.kind == kind, logs.parent == parent)
        return await self._database.run(lambda connection: connection.scalar(query)) or 0

    async def delete(self, log_id: str) -> None:
        def delete(connection: sa.Connection) -> None:
            connection.execute(club_logs.delete().where(club_logs.c.id == log_id))
            self._notices.send_with(connection, [{"kind": "deleted", "log": log_id}])

        await self._database.run(delete)

    def _log_of(self, entry: Entry) -> str:
        return entry.log_id

    def _write(self, entries: Sequence[Entry], connection: sa.Connection) -> None:
        now = time.time()
        for entry in entries:
            _save_listing(connection, entry, now)
            if entry.scrub is not None:
                _scrub(connection, entry.log_id, entry.scrub)
            rows = [
                {"log_id": entry.log_id, "sequence": sequence, "at": now, "event": event}
                for sequence, event in enumerate(entry.events, entry.sequence)
            ]
            connection.execute(club_events.insert(), rows)
        self._notices.send_with(
            connection, [{"kind": "log", "log": entry.log_id} for entry in entries]
        )


def _save_listing(connection: sa.Connection, entry: Entry, now: float) -> None:
    listing, log_id = entry.listing, entry.log_id
    row = {"summary": listing.summary, "parent": listing.parent, "due": listing.due, "updated": now}
    if entry.sequence == 1:
        connection.execute(club_logs.insert(), {"id": log_id, "kind": entry.kind, **row})
    else:
        connection.execute(club_logs.update().where(club_logs.c.id == log_id).values(row))
    before, after = set(entry.members_before.items()), set(listing.members.items())
    if gone := [player for player, _ in before - after]:
        members = club_members.c
        connection.execute(
            club_members.delete().where(members.log_id == log_id, members.member.in_(gone))
        )
    if new := after - before:
        rows = [{"log_id": log_id, "member": player, "role": role} for player, role in new]
        connection.execute(club_members.insert(), rows)


def _scrub(connection: sa.Connection, log_id: str, scrub: Callable[[Json], Json]) -> None:
    events = club_events.c
    query = sa.select(events.sequence, events.event).where(events.log_id == log_id)
    for sequence, stored in connection.execute(query).all():
        if (scrubbed := scrub(stored)) != stored:
            row = club_events.update().where(events.log_id == log_id, events.sequence == sequence)
            connection.execute(row.values(event=scrubbed))
