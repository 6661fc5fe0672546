"""A player's share of the tables' logs: to download, or to take out of them."""

import json
import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from euchre.tables import events, listing
from euchre.tables.errors import UnreadableLogError
from euchre.tables.fold import fold
from euchre.tables.identity import Player
from euchre.tables.storage import schema
from euchre.tables.storage.database import Database
from euchre.tables.storage.players import SUMMARY_TEXT
from euchre.tables.summary import Summary

Json = dict[str, Any]

_attendees, _events, _tables = schema.attendees.c, schema.events.c, schema.tables.c
_OWN_WORDS = ("name", "text")


async def export(database: Database, player: Player) -> list[Json]:
    """Each table with its finished deals. A deal under way would show the others' cards."""
    return [
        await database.run(partial(_export, player, table_id))
        for table_id in await _tables_of(database, player)
    ]


async def erase(database: Database, player: Player) -> None:
    """Delete the tables that were the player's alone. The others keep their games, nameless."""
    for table_id in await _tables_of(database, player):
        await database.run(partial(_erase, player, table_id))


async def _tables_of(database: Database, player: Player) -> list[str]:
    query = sa.select(_attendees.table_id).where(_attendees.player.in_(player.ids)).distinct()
    return sorted(await database.run(lambda connection: connection.scalars(query).all()))


def _export(player: Player, table_id: str, connection: sa.Connection) -> Json:
    log = list(_readable_events(connection, table_id).values())
    said = [each["text"] for each in log if "text" in each and _is_about(player, each)]
    try:
        state = fold(map(events.decode, log))
    except UnreadableLogError as error:
        return {"table": table_id, "status": error.code, "said": said}
    updated = connection.scalar(sa.select(_tables.updated).where(_tables.id == table_id))
    return {
        "table": table_id,
        "status": state.status,
        "updated": datetime.fromtimestamp(updated or 0, UTC).isoformat(timespec="seconds"),
        "seat": state.seat_of(player),
        **listing.summarise(state).model_dump(exclude={"counts"}, exclude_defaults=True),
        "deals": [str(deal) for deal in state.finished_deals],
        "said": said,
    }


def _erase(player: Player, table_id: str, connection: sa.Connection) -> None:
    here, this = _attendees.table_id == table_id, _tables.id == table_id
    others = sa.select(_attendees.player).where(here, _attendees.player.not_in(player.ids))
    if connection.scalar(others) is None:
        connection.execute(schema.tables.delete().where(this))
        return
    log = _readable_events(connection, table_id)
    nobody = {each: secrets.token_hex(16) for each in player.ids}
    nobody = {each: each for each in _predecessors(player, log.values())} | nobody
    for sequence, stored in log.items():
        if str(stored.get("device")) in nobody:
            blanks = {field: "" for field in _OWN_WORDS if field in stored}
            event = {**stored, **blanks, "device": nobody[stored["device"]]}
            row = (_events.table_id == table_id, _events.sequence == sequence)
            connection.execute(schema.events.update().where(*row).values(event=event))
    if summary := Summary.read(connection.scalar(sa.select(SUMMARY_TEXT).where(this))):
        seats = schema.seats.c
        query = sa.select(seats.seat).where(
            seats.table_id == table_id, seats.player.in_(player.ids)
        )
        own = set(connection.scalars(query))
        names = tuple("" if seat in own else name for seat, name in enumerate(summary.names))
        nameless = summary.model_copy(update={"names": names}).stored()
        connection.execute(schema.tables.update().where(this).values(summary=nameless))


def _predecessors(player: Player, log: Collection[Json]) -> tuple[str, ...]:
    """Those whose place the host gave the player here, and with it their name and chat."""
    if any(each.get("kind") == "recognised" for each in log):
        with suppress(UnreadableLogError):
            people = fold(map(events.decode, log)).people
            if own := people.find(player):
                return tuple(each for each in own.formerly if each not in people.persons)
    return ()


def _readable_events(connection: sa.Connection, table_id: str) -> dict[int, Json]:
    """As they are stored, so that a damaged or newer log gives up a name too."""
    query = sa.select(_events.sequence, sa.cast(_events.event, sa.Text))
    query = query.where(_events.table_id == table_id).order_by(_events.sequence)
    found = {}
    for sequence, text in connection.execute(query).all():
        with suppress(ValueError, TypeError):
            found[sequence] = dict(json.loads(text))
    return found


def _is_about(player: Player, stored: Json) -> bool:
    return str(stored.get("device")) in player.ids
