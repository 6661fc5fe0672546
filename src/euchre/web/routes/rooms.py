"""A room's page, which is its lasting link, and the ways from there to its table."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response

from euchre.bots import DEFAULT_LEVEL
from euchre.clubs import rooms
from euchre.clubs.rooms import ROOM, Room, log, tally
from euchre.clubs.rooms.keeping import room_name
from euchre.language import N_, EuchreError
from euchre.tables import commands, company
from euchre.tables.errors import RefusedError, RemovedError, UnavailableError
from euchre.tables.events import Event
from euchre.tables.identity import Player, chosen_name, name_key
from euchre.tables.practice import daily
from euchre.tables.state import TableState
from euchre.tables.storage import players
from euchre.web.presentation.seat_names import seat_names
from euchre.web.refusals import NoCookieError, TooFastError, UnreadableRequestError
from euchre.web.rendering import redirect, render, status_of, translator_for
from euchre.web.rule_form import read_fields
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import room_path, table_path

router = APIRouter()


@router.get("/rooms")
async def my_rooms(request: Request) -> Response:
    return await _my_rooms(request, {})


@router.post("/rooms")
async def new_room(request: Request) -> Response:
    site, player, fields = site_of(request), await player_of(request), await read_fields(request)
    _check_may_write(request)
    try:
        name = _required_name(fields)
        room_id = await rooms.found(site.clubs, fields.get("room", ""), player, name, DEFAULT_LEVEL)
    except UnavailableError:
        raise
    except RefusedError as error:
        return await _my_rooms(request, fields, error)
    await players.rename(site.database, player, name)
    return redirect(table_path((await rooms.current_table(site.clubs, site.hub, room_id)).id))


@router.api_route("/r/{room_id}", methods=["GET", "HEAD"])
async def room_page(request: Request, room_id: str) -> Response:
    return await _room_page(request, room_id)


@router.post("/r/{room_id}")
async def enter(request: Request, room_id: str) -> Response:
    """Go to the table: as a member, by a new name, or claiming to be a member on a new browser."""
    site, player, fields = site_of(request), await player_of(request), await read_fields(request)
    room, _ = await _room_for(request, room_id, player)
    is_member = room.find(player) is not None
    if not is_member:
        _check_may_write(request)
        if room.is_locked:
            raise RefusedError("forbidden", N_("This room takes no new people just now."))
    table = await rooms.next_table(site.clubs, site.hub, room_id)

    def decide(state: TableState) -> list[Event]:
        if "claim" in fields:
            return company.claim(
                state, player, _number_of(state, fields["claim"]), table.attendance.people
            )
        own = state.people.find(player)
        name = own.name if own and own.name else _required_name(fields)
        if "seat" in fields:
            return commands.sit(state, player, _read_number(fields["seat"]), name)
        return company.join(state, player, name)

    try:
        await table.submit(decide)
    except UnavailableError:
        raise
    except RefusedError as error:
        return await _room_page(request, room_id, error, fields.get("name", ""))
    await rooms.keep_up(site.clubs, table.id, table.state)
    if not is_member and "claim" not in fields:
        await players.rename(site.database, player, _required_name(fields))
    return redirect(table_path(table.id))


@router.post("/r/{room_id}/settings")
async def change_room(request: Request, room_id: str) -> Response:
    player, fields = await player_of(request), await read_fields(request)
    await _room_for(request, room_id, player)
    _check_may_write(request)

    def decide(room: Room) -> list[log.Event]:
        if room.host not in player.ids:
            raise RefusedError("host", N_("Only the host can do that."))
        name, is_locked = room_name(fields.get("room", "")), "locked" in fields
        renamed: list[log.Event] = [log.Named(name)] if name != room.name else []
        return renamed if is_locked == room.is_locked else [*renamed, log.Locked(is_locked)]

    await (await site_of(request).clubs.open(ROOM, room_id)).submit(decide)
    return redirect(room_path(room_id))


async def _my_rooms(
    request: Request, typed: dict[str, str], error: EuchreError | None = None
) -> Response:
    player = await player_of(request)
    return render(
        request,
        "rooms/rooms.html",
        status_of(error) if error else 200,
        rooms=await rooms.of_member(site_of(request).clubs, player),
        typed={"room": "", "name": player.name, **typed},
        error=error and error.describe(translator_for(request)),
    )


async def _room_for(request: Request, room_id: str, player: Player) -> tuple[Room, TableState]:
    site = site_of(request)
    table = await rooms.current_table(site.clubs, site.hub, room_id)
    room = (await site.clubs.open(ROOM, room_id, catch_up=False)).state
    if (own := room.find(player)) and own.removed:
        raise RemovedError
    return room, table.state


async def _room_page(
    request: Request, room_id: str, error: EuchreError | None = None, typed: str = ""
) -> Response:
    player, t = await player_of(request), translator_for(request)
    room, state = await _room_for(request, room_id, player)
    own, host = room.find(player), room.members.get(room.host)
    host_seat = next((at for at, it in state.sitters.items() if it.player == room.host), None)
    seats = state.options.rules.seats
    return render(
        request,
        "rooms/room.html",
        status_of(error) if error else 200,
        room=room,
        address=room_path(room_id),
        own=own,
        host=host,
        is_playing=state.status in ("playing", "between"),
        chairs=list(zip(seats, state.names, seat_names(state.names, t), strict=True)),
        partners=() if host_seat is None else seats[host_seat].partners,
        name=typed or player.name,
        error=error and error.describe(t),
        **(await _results(request, room, own.player) if own else {}),
    )


async def _results(request: Request, room: Room, own: str) -> dict[str, Any]:
    database = site_of(request).database
    results = await tally.results_of(database, room)
    dailies = await tally.daily_results(database, room, daily.today())
    has_played = any(each.player == own and each.points is not None for each in dailies)
    evening = tally.tally(room, tally.of_the_evening(results, time.time()))
    return {
        "evening": {line.player: line for line in evening},
        "all_time": tally.tally(room, results),
        "dailies": dailies if has_played else None,
    }


def _check_may_write(request: Request) -> None:
    if not request.state.has_cookie:
        raise NoCookieError
    if not site_of(request).new_tables.of(request).take():
        raise TooFastError


def _required_name(fields: dict[str, str]) -> str:
    if name := chosen_name(fields.get("name", "")):
        return name
    raise RefusedError("name", N_("Type your name first, so that the others know you."))


def _number_of(state: TableState, name: str) -> int:
    """A page names a member by name, since their number is good for one table only."""
    for each in state.people:
        if name_key(each.name) == name_key(name) and not each.removed:
            return each.number
    raise commands.stale()


def _read_number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise UnreadableRequestError from None
