"""The links that bring a player to another device, or to this server's new address."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, digest
from euchre.tables.storage import devices, players
from euchre.web.refusals import NoCookieError, TooFastError
from euchre.web.rendering import COOKIE_LIFETIME, redirect, render
from euchre.web.site import player_of, site_of

router = APIRouter()

# The server keeps only a link's digest, so the browsers that know the link keep it, to show it.
_COOKIE = "euchre-link"


def link_path(token: str) -> str:
    return f"/carry/{token}"


def known_token(request: Request, stored_digest: str | None) -> str | None:
    """The player's lasting link, if this browser made it or came by it."""
    token = request.cookies.get(_COOKIE, "")
    return token if digest(token) == stored_digest else None


@router.post("/me/link")
async def make_link(request: Request) -> Response:
    site = site_of(request)
    if not request.state.has_cookie:
        raise NoCookieError
    if not site.new_tables.of(request).take():
        raise TooFastError
    token = await devices.new_link(site.database, await player_of(request), lasting=True)
    return _keeping(token, request, redirect("/me#link"))


@router.get("/carry/{token}")
async def offer_to_carry(request: Request, token: str) -> Response:
    """Only asks, since chat programs fetch every link that they are shown."""
    database, visitor = site_of(request).database, await player_of(request)
    owner = _or_refuse(await devices.owner_of_link(database, token))
    games = len(await players.tables_of(database, owner))
    return render(request, "player/carry.html", owner=owner, visitor=visitor, games=games)


@router.post("/carry/{token}")
async def carry(request: Request, token: str, apart: Annotated[bool, Form()] = False) -> Response:
    site, visitor = site_of(request), await player_of(request)
    owner = _or_refuse(
        await devices.follow_link(
            site.database, token, request.state.device, visitor, join=not apart
        )
    )
    if owner != visitor:
        site.hub.dismiss(visitor)
    response = redirect("/games")
    is_lasting = digest(token) == await devices.lasting_link_digest(site.database, owner)
    return _keeping(token, request, response) if is_lasting else response


def _keeping(token: str, request: Request, response: Response) -> Response:
    secure = site_of(request).origins.is_secure(request)
    response.set_cookie(_COOKIE, token, COOKIE_LIFETIME, path="/me", httponly=True, secure=secure)
    return response


def _or_refuse(owner: Player | None) -> Player:
    if owner is None:
        raise RefusedError(
            "missing",
            N_(
                "That link is used, replaced or too old. My games on your other device has a new "
                "one, and so has whoever runs this server."
            ),
        )
    return owner
