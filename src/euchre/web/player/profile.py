"""The page with a player's name, link and devices."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from euchre.language import EuchreError
from euchre.tables.errors import RefusedError
from euchre.tables.identity import chosen_name
from euchre.tables.storage import devices, players
from euchre.web.player.links import known_token, link_path
from euchre.web.presentation.qr import qr_inline
from euchre.web.refusals import NoCookieError, TooFastError
from euchre.web.rendering import redirect, render, status_of, translator_for
from euchre.web.site import player_of, site_of

router = APIRouter(prefix="/me")


@router.get("")
async def profile(request: Request) -> Response:
    return await _page(request)


@router.post("/name")
async def rename(request: Request, name: Annotated[str, Form()] = "") -> Response:
    if not request.state.has_cookie:
        raise NoCookieError
    # A first name makes a row, and cookies cost nothing.
    if not site_of(request).new_tables.of(request).take():
        raise TooFastError
    try:
        name = chosen_name(name)
    except RefusedError as error:
        return await _page(request, error, name)
    await players.rename(site_of(request).database, await player_of(request), name)
    return redirect("/me?done=named")


@router.post("/devices/{handle}/unlink")
async def unlink(request: Request, handle: str) -> Response:
    site, player = site_of(request), await player_of(request)
    for each in await devices.devices_of(site.database, player):
        if each.handle == handle and each.device != request.state.device:
            await devices.unlink(site.database, player, each.device)
            site.hub.dismiss(player)
            return redirect("/me?done=unlinked")
    return redirect("/me")


async def _page(request: Request, error: EuchreError | None = None, typed: str = "") -> Response:
    site, player, t = site_of(request), await player_of(request), translator_for(request)
    stored = await devices.lasting_link_digest(site.database, player)
    token, base = known_token(request, stored), site.origins.friends_url(request)
    url = token and (base or site.origins.own_url) + link_path(token)
    return render(
        request,
        "player/profile.html",
        status_of(error) if error else 200,
        name=typed or player.name,
        error=error and error.describe(t),
        done=request.query_params.get("done"),
        has_link=stored is not None,
        url=url,
        qr=url and qr_inline(url, t("The link as a QR code")),
        is_reachable=base is not None,
        others=[
            (each, datetime.fromtimestamp(each.seen, UTC) if each.seen else None)
            for each in await devices.devices_of(site.database, player)
            if each.device != request.state.device
        ],
    )
