"""What nights, seasons and leagues have alike: an organiser's link, deletion, and news."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from euchre.clubs import organisers
from euchre.clubs.core import Kind
from euchre.clubs.leagues import LEAGUE
from euchre.clubs.nights import commands
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.seasons import SEASON
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.web.clubs.changing import change, path_of, show, version_answer
from euchre.web.clubs.submissions import Submission
from euchre.web.refusals import NoCookieError
from euchre.web.rendering import redirect
from euchre.web.site import player_of, site_of

router = APIRouter()

KINDS: tuple[Kind[Any, Any], ...] = (NIGHT, SEASON, LEAGUE)


async def version(kind: Kind[Any, Any], request: Request, log_id: str) -> Response:
    live = await site_of(request).clubs.open(kind, log_id, catch_up=False)
    return version_answer(live.sequence)


async def offer(kind: Kind[Any, Any], request: Request, log_id: str, key: str) -> Response:
    """Opening the link changes nothing, since chat programs open links to preview them."""
    live = await site_of(request).clubs.open(kind, log_id)
    live.state.organisers.check_key(key)
    return show(request, "appoint", title=kind.listing(live.state).summary["title"])


async def accept(kind: Kind[Any, Any], request: Request, log_id: str, key: str) -> Response:
    live = await site_of(request).clubs.open(kind, log_id)
    if not request.state.has_cookie:
        raise NoCookieError
    await change(
        request, live, lambda state, player: organisers.appoint(state.organisers, player, key)
    )
    return redirect(path_of(live) + ("/desk" if kind is NIGHT else ""))


async def manage(kind: Kind[Any, Any], request: Request, log_id: str) -> Response:
    site, form = site_of(request), await Submission.of(request)
    live, player = await site.clubs.open(kind, log_id), await player_of(request)
    live.state.organisers.check(player)
    actions: tuple[Literal["relink", "delete", "open"], ...] = ("relink", "delete", "open")
    match form.choice("do", actions, "open"):
        case "relink":
            await change(
                request,
                live,
                lambda state, player: organisers.replace_link(state.organisers, player),
            )
        case "delete":
            if not form["sure"]:
                raise RefusedError("form", N_("Tick the box to delete it."))
            if kind is NIGHT:
                commands.check_deletable(live.state, player)
            await site.clubs.delete(log_id)
            return redirect("/nights")
        case "open":
            site.origins.open_to_network(request)
    return redirect(form["next"] or path_of(live))


for each in KINDS:
    prefix = f"/{each.name}/{{log_id}}"
    router.get(f"{prefix}/version")(partial(version, each))
    router.get(f"{prefix}/organise/{{key}}")(partial(offer, each))
    router.post(f"{prefix}/organise/{{key}}")(partial(accept, each))
    router.post(f"{prefix}/manage")(partial(manage, each))
