"""The page from which a review starts: an upload, a kept deal, or a game played here."""

import hashlib
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.language import N_
from euchre.records import limits
from euchre.tables.errors import RefusedError
from euchre.tables.storage import game_lists, kept_deals, uploads
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.review import work
from euchre.web.study.review.sources import kept_path, upload_path
from euchre.web.study.waiting import read
from euchre.web.summaries import GameSummary

router = APIRouter()

_GAMES_SHOWN = 5
_LONGEST_TITLE = 80


@router.get("/review")
async def start_page(request: Request) -> Response:
    database, player = site_of(request).database, await player_of(request)
    tables = await game_lists.latest(database, player, _GAMES_SHOWN)
    games = [GameSummary.of(table, translator_for(request)) for table in tables]
    return render(
        request,
        "study/records.html",
        games=[game for game in games if game.review_url or not game.rules],
        uploads=await uploads.uploads_of(database, player),
        most_uploads=uploads.MOST_EACH,
        upload_path=upload_path,
        kept_deals=await kept_deals.kept_by(database, player),
        kept_path=kept_path,
        limits=limits,
    )


@router.post("/uploads")
async def upload(request: Request, name: str = "") -> dict[str, str]:
    """The body is the file itself. `Guard` has checked its size."""
    site = site_of(request)
    if not site.uploads.of(request).take():
        raise RefusedError("rate", N_("Too many uploads. Please wait a minute."))
    content = await request.body()
    key = "title", hashlib.sha256(content).digest()
    title = await read(request, key, partial(work.title_of, content)) or name
    title = "".join(filter(str.isprintable, title))[:_LONGEST_TITLE]
    upload_id = await uploads.add(site.database, await player_of(request), title, content)
    return {"url": upload_path(upload_id)}


@router.post("/uploads/{upload_id}/delete")
async def delete(request: Request, upload_id: str) -> Response:
    if upload_id.isalnum():
        await uploads.remove(site_of(request).database, await player_of(request), upload_id)
    return redirect("/review")
