"""Downloading and deleting all that is stored about a player.

Rows join in by themselves, from any table of the schema that has a column `player`. What is kept
in another way, as in a log, needs a `Part` in `PARTS`.
"""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import orjson
from fastapi import APIRouter, Request, Response

from euchre.clubs.rooms import ROOM
from euchre.language import N_
from euchre.tables import personal_data
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.tables.purposes import Purpose
from euchre.tables.storage import blocks, personal_rows
from euchre.web.clubs.organisers import KINDS
from euchre.web.refusals import TooFastError
from euchre.web.rendering import redirect, render
from euchre.web.site import Site, player_of, site_of
from euchre.web.study.seals import is_sealed

router = APIRouter(prefix="/me")


class Part(NamedTuple):
    #: Its key in the download.
    name: str
    export: Callable[[Site, Player], Awaitable[object]]
    #: Must be safe to run again, since a later part may fail.
    erase: Callable[[Site, Player], Awaitable[object]]


async def _export_games(site: Site, player: Player) -> object:
    games = await personal_data.export(site.database, player)
    for game in games:
        if await is_sealed(site, Purpose.parse(str(game.get("purpose", ""))), game["status"]):
            game["deals"] = []
    return games


async def _erase_games(site: Site, player: Player) -> None:
    await personal_data.erase(site.database, player)
    site.hub.dismiss(player, is_erased=True)
    # Meanwhile any visitor to a room will have copied the name back from its table.
    await site.clubs.forget((ROOM,), player.ids)


async def _export_clubs(site: Site, player: Player) -> object:
    return await site.clubs.export((ROOM, *KINDS), player.ids)


async def _erase_clubs(site: Site, player: Player) -> None:
    await site.clubs.forget((ROOM, *KINDS), player.ids)


PARTS = [
    # First, or an online night could open a deleted table again under the player's name.
    Part("clubs", _export_clubs, _erase_clubs),
    Part("games", _export_games, _erase_games),
]


@router.get("/data")
async def download(request: Request) -> Response:
    site, player = site_of(request), await player_of(request)
    if not site.uploads.of(request).take():
        raise TooFastError
    parts = {part.name: await part.export(site, player) for part in PARTS}
    data = {"name": player.name, **parts, "rows": await personal_rows.export(site.database, player)}
    return Response(
        orjson.dumps(data, option=orjson.OPT_INDENT_2),
        media_type="application/json",
        headers={"content-disposition": 'attachment; filename="best-bower-my-data.json"'},
    )


@router.get("/delete")
async def ask_before_deleting(request: Request) -> Response:
    return render(request, "player/delete.html")


@router.post("/delete")
async def delete(request: Request) -> Response:
    site, player = site_of(request), await player_of(request)
    async with request.form(max_files=0) as form:
        if not form.get("sure"):
            raise RefusedError("form", N_("Nothing was deleted: the box was not ticked."))
    for part in PARTS:
        await part.erase(site, player)
    await blocks.forget(site.database, player)
    await personal_rows.erase(site.database, player)
    return redirect("/me?done=deleted")
