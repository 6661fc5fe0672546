"""The list of a player's games, and the link that carries them to another device."""

from fastapi import APIRouter, Request, Response

from euchre.language import N_
from euchre.tables import listing
from euchre.tables.errors import RefusedError
from euchre.tables.storage import players
from euchre.web.presentation.qr import qr_inline
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.summaries import GameSummary

router = APIRouter()


@router.get("/games")
async def my_games(request: Request) -> Response:
    site, translator = site_of(request), translator_for(request)
    player = await player_of(request)
    tables = await players.tables_of(site.database, player)
    games = [GameSummary.of(table, translator) for table in tables]
    base, carry_url = site.origins.friends_url(request), None
    if base and tables:
        carry_url = f"{base}/carry/{await players.new_link(site.database, player.id)}"
    return render(
        request,
        "games.html",
        unfinished=[game for game in games if game.status != "over"],
        finished=[game for game in games if game.status == "over"],
        statistics=listing.statistics(tables),
        carry_url=carry_url,
        carry_qr=carry_url and qr_inline(carry_url, translator("The link as a QR code")),
        can_open=site.origins.can_open(request),
    )


@router.post("/games")
async def open_to_network(request: Request) -> Response:
    site_of(request).origins.open_to_network(request)
    return redirect("/games")


@router.get("/carry/{token}")
async def offer_to_carry(request: Request, token: str) -> Response:
    """Only asks, since chat programs fetch every link that they are shown."""
    database = site_of(request).database
    owner = await players.owner_of_link(database, token)
    if owner is None:
        raise _spent_link()
    return render(request, "carry.html", games=len(await players.tables_of(database, owner)))


@router.post("/carry/{token}")
async def carry(request: Request, token: str) -> Response:
    if not await players.follow_link(site_of(request).database, token, request.state.device):
        raise _spent_link()
    return redirect("/games")


def _spent_link() -> RefusedError:
    return RefusedError(
        "missing", N_("That link is used or too old. My games on the other device has a new one.")
    )
