"""My games: the list, the statistics, and taking a game off the list."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from euchre.clubs import rooms
from euchre.tables import commands, listing
from euchre.tables.errors import NoSuchTableError, UnreadableLogError
from euchre.tables.storage import devices, game_lists, players
from euchre.web.player.links import link_path
from euchre.web.presentation.qr import qr_inline
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of, state_of
from euchre.web.summaries import GameSummary

router = APIRouter(prefix="/games")

PAGE_SIZE = 30


@router.get("")
async def my_games(request: Request, page: Annotated[int, Query(ge=1, le=10**6)] = 1) -> Response:
    site, t, player = site_of(request), translator_for(request), await player_of(request)
    rows = await game_lists.listed(site.database, player, PAGE_SIZE + 1, (page - 1) * PAGE_SIZE)
    if page > 1 and not rows:
        return redirect("/games")
    games = [GameSummary.of(row, t) for row in rows[:PAGE_SIZE]]
    tables = await players.tables_of(site.database, player) if page == 1 else ()
    base, carry_url = site.origins.friends_url(request), None
    if base and tables:
        carry_url = base + link_path(await devices.new_link(site.database, player))
    return render(
        request,
        "player/games.html",
        name=player.name,
        unfinished=[game for game in games if game.status != "over"],
        finished=[game for game in games if game.status == "over"],
        rooms=await rooms.of_member(site.clubs, player),
        page=page,
        has_more=len(rows) > PAGE_SIZE,
        has_played=bool(tables),
        statistics=listing.statistics(tables),
        carry_url=carry_url,
        carry_qr=carry_url and qr_inline(carry_url, t("The link as a QR code")),
        can_open=site.origins.can_open(request),
    )


@router.post("")
async def open_to_network(request: Request) -> Response:
    site_of(request).origins.open_to_network(request)
    return redirect("/games")


@router.get("/{table_id}/remove")
async def ask_before_removing(request: Request, table_id: str) -> Response:
    gives_up = False
    with suppress(UnreadableLogError):
        gives_up = (await state_of(request, table_id)).status in ("playing", "between")
    return render(request, "player/remove.html", gives_up=gives_up)


@router.post("/{table_id}/remove")
async def remove(request: Request, table_id: str) -> Response:
    site, player = site_of(request), await player_of(request)
    try:
        table = await site.hub.open(table_id)
        await table.submit(lambda state: commands.give_up(state, player))
    except NoSuchTableError:
        return redirect("/games")
    except UnreadableLogError:
        pass
    await game_lists.set_hidden(site.database, player, table_id, True)
    return redirect("/games")
