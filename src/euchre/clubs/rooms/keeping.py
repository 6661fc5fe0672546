"""Keeping a room and its table of the moment in step.

They are two logs, so a crash can come between their writes. Whoever next opens the room finishes
the work, and every step can be repeated.
"""

import secrets
from functools import partial

from euchre.clubs.core import Clubs
from euchre.clubs.core.registry import ID_LENGTH
from euchre.clubs.rooms import log
from euchre.clubs.rooms.log import ROOM, Member, Room
from euchre.language import N_
from euchre.tables import events, fairness, rematches
from euchre.tables.errors import NoSuchTableError, RefusedError, UnreadableLogError
from euchre.tables.identity import Player, clean_text
from euchre.tables.live.hub import Hub
from euchre.tables.live.table import LiveTable
from euchre.tables.options import TableOptions
from euchre.tables.purposes import InRoom
from euchre.tables.state import TableState

MAX_NAME_LENGTH = 40
MOST_ROOMS = 20


def room_name(typed: str) -> str:
    name = clean_text(typed)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise RefusedError(
            "name", N_("A room needs a name, of at most {limit} characters."), limit=MAX_NAME_LENGTH
        )
    return name


async def of_member(clubs: Clubs, player: Player) -> list[tuple[str, str]]:
    """The id and the name of each of the player's rooms."""
    listed = await clubs.listed(ROOM, member=player.ids)
    found = {each.id: each.summary.get("name", "") for each in listed if each.role == "member"}
    return list(found.items())


async def found(clubs: Clubs, name: str, host: Player, host_name: str, level: str) -> str:
    """The new room's id. Its first table is made when somebody goes there."""
    if len(await of_member(clubs, host)) >= MOST_ROOMS:
        raise RefusedError(
            "rate", N_("You are in {limit} rooms, and cannot make another."), limit=MOST_ROOMS
        )
    opening: list[log.Event] = [
        log.Named(room_name(name)),
        Member(host.id, host_name),
        log.Hosted(host.id),
        log.Ruled(Room().rules, level),
        log.Opened(secrets.token_hex(ID_LENGTH // 2)),
    ]
    return await clubs.create(ROOM, opening)


async def keep_up(clubs: Clubs, table_id: str, state: TableState) -> None:
    """Note in its room, if it has one, what has changed at a table."""
    if isinstance(purpose := state.options.purpose, InRoom):
        room = await clubs.open(ROOM, purpose.room_id, catch_up=False)
        await room.submit(lambda latest: _news(latest, table_id, state))


async def current_table(clubs: Clubs, hub: Hub, room_id: str) -> LiveTable:
    """The room's table of the moment, made anew if its lobby has expired or its log is damaged."""
    while True:
        room = await clubs.open(ROOM, room_id)
        table_id = room.state.tables[-1]
        try:
            table = await hub.open(table_id)
        except NoSuchTableError:
            await hub.create(_opening(room.state, room_id), table_id)
            return await hub.open(table_id)
        except UnreadableLogError as error:
            if error.code != "damaged":
                raise
            await room.submit(partial(_passing, damaged=table_id))
        else:
            await keep_up(clubs, table_id, table.state)
            if table.state.rematch is None:
                return table


async def next_table(clubs: Clubs, hub: Hub, room_id: str) -> LiveTable:
    """The table to go to: the current one, or the lobby after it if its game is over."""
    table = await current_table(clubs, hub, room_id)
    if table.state.status != "over":
        return table
    await hub.open_next(table, rematches.opening(table.state))
    return await current_table(clubs, hub, room_id)


def _news(room: Room, table_id: str, state: TableState) -> list[log.Event]:
    if room.tables[-1] != table_id:
        return []
    news: list[log.Event] = []
    for each in state.people:
        known = [room.members[it] for it in (*each.formerly, each.player) if it in room.members]
        formerly = {*each.formerly, *(former for it in known for former in it.formerly)}
        formerly.discard(each.player)
        member = Member(each.player, each.name, each.muted, each.removed, tuple(sorted(formerly)))
        if (known or each.name or each.removed) and member != room.members.get(each.player):
            news.append(member)
    host = state.people.persons.get(state.people.host or "")
    if host and host.name and host.player != room.host:
        news.append(log.Hosted(host.player))
    if (state.options.rules, state.options.level) != (room.rules, room.level):
        news.append(log.Ruled(state.options.rules, state.options.level))
    return [*news, log.Opened(state.rematch)] if state.rematch else news


def _passing(room: Room, damaged: str) -> list[log.Event]:
    return [log.Opened(rematches.table_after(damaged))] if room.tables[-1] == damaged else []


def _opening(room: Room, room_id: str) -> list[events.Event]:
    options = TableOptions(room.rules, room.level, allows_watchers=False, purpose=InRoom(room_id))
    opening: list[events.Event] = [events.Created(options, fairness.new_secret())]
    for each in room.members.values():
        opening += rematches.introduce(each.player, each.name, each.muted, each.removed)
    if host := room.members.get(room.host):
        south = int(room.rules.seat("S"))
        opening += [events.Hosted(host.player), events.Sat(south, host.player, host.name)]
    return opening
