"""People to play with, where the owner has turned that on: open tables, ratings and blocks."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from euchre.language import N_
from euchre.rules import FORMS, Rules
from euchre.tables.errors import NoSuchTableError, RefusedError, UnavailableError
from euchre.tables.identity import Player, chosen_name
from euchre.tables.matchmaking import NoSeatError
from euchre.tables.ratings import PROVISIONAL_GAMES
from euchre.tables.storage import blocks, players, results
from euchre.tables.storage.open_tables import OpenTable
from euchre.web.refusals import NoCookieError, NoSuchPageError, TooFastError
from euchre.web.rendering import redirect, render, status_of, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import table_path

_TABLES_SHOWN = 30
_ID = "^[0-9a-f]{16}$"

TableId = Annotated[str, Path(pattern=_ID)]
EndedTable = Annotated[str | None, Query(pattern=_ID)]
SeatNumber = Annotated[int, Path(ge=0, lt=100)]


async def _admit(request: Request) -> None:
    site = site_of(request)
    if not site.settings.open_tables:
        raise NoSuchPageError
    if not site.taps.of(request).take():
        raise TooFastError


router = APIRouter(prefix="/people", dependencies=[Depends(_admit)])


@router.get("")
async def people(request: Request, after: EndedTable = None) -> Response:
    database, player = site_of(request).database, await player_of(request)
    was_rated = await results.was_rated(database, player, after) if after else None
    return await _page(request, was_rated=was_rated)


@router.post("/play")
async def play_people(request: Request) -> Response:
    site = site_of(request)
    async with request.form(max_files=0) as fields:
        form, name = str(fields.get("form") or Rules().form), str(fields.get("name", ""))
    rules = Rules(form=form)
    try:
        player = await _arriving(request)
        if name := chosen_name(name):
            await players.rename(site.database, player, name)
            player = await player_of(request)
    except UnavailableError:
        raise
    except RefusedError as error:
        return await _page(request, error)
    return redirect(table_path(await site.matchmaker.seat(player, rules)))


@router.post("/join/{table_id}")
async def join(request: Request, table_id: TableId) -> Response:
    try:
        await site_of(request).matchmaker.join(await _arriving(request), table_id)
    except (NoSeatError, NoSuchTableError) as error:
        return await _page(request, error)
    return redirect(table_path(table_id))


@router.post("/block/{table_id}/{seat}")
async def block(request: Request, table_id: TableId, seat: SeatNumber) -> Response:
    await blocks.block(site_of(request).database, await player_of(request), table_id, seat)
    return redirect("/people#blocked")


@router.post("/unblock/{table_id}/{seat}")
async def unblock(request: Request, table_id: TableId, seat: SeatNumber) -> Response:
    await blocks.unblock(site_of(request).database, await player_of(request), table_id, seat)
    return redirect("/people")


async def _arriving(request: Request) -> Player:
    # A seat that nobody could come back to would keep the others waiting.
    if not request.state.has_cookie:
        raise NoCookieError
    if not site_of(request).new_tables.of(request).take():
        raise RefusedError("rate", N_("Too many new tables. Please wait a minute."))
    return await player_of(request)


async def _page(
    request: Request, error: RefusedError | None = None, was_rated: bool | None = None
) -> Response:
    site, player = site_of(request), await player_of(request)
    tables = await site.matchmaker.tables_for(player)
    tables.sort(key=lambda it: (not _sits_at(player, it), not it.has_room))
    chosen = request.query_params.get("form", "")
    return render(
        request,
        "people.html",
        status_of(error) if error else 200,
        error=error and error.describe(translator_for(request)),
        name=player.name,
        forms=FORMS,
        chosen=chosen if chosen in FORMS else Rules().form,
        seconds=round(site.settings.timing.open_move),
        tables=[await _row(request, player, table) for table in tables[:_TABLES_SHOWN]],
        ratings=await results.progress_of(site.database, player),
        was_rated=was_rated,
        provisional_games=PROVISIONAL_GAMES,
        met=await blocks.recently_met(site.database, player),
        blocked=await blocks.blocked_by(site.database, player),
    )


async def _row(request: Request, player: Player, table: OpenTable) -> dict[str, Any]:
    summary = table.summary
    form = summary.rules.form
    ratings = await results.ratings_of(site_of(request).database, table.players, form)
    return {
        "id": table.id,
        "url": table_path(table.id),
        "form": FORMS[form],
        "score": summary.score,
        "people": [(summary.names[seat], rating) for seat, rating in sorted(ratings.items())],
        "free": len(summary.names) - len(table.players),
        "is_mine": _sits_at(player, table),
    }


def _sits_at(player: Player, table: OpenTable) -> bool:
    return not player.ids.isdisjoint(table.players.values())
