"""The first page, and its two forms: a new table, and joining one by its code."""

import re
from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from euchre.bots import DEFAULT_LEVEL
from euchre.clubs import rooms
from euchre.language import N_, EuchreError
from euchre.rules import PRESETS, Game, Rules
from euchre.tables.errors import RefusedError, UnavailableError
from euchre.tables.options import TableOptions
from euchre.tables.storage import codes, game_lists
from euchre.tables.timing import DEFAULT_PACE, PACES
from euchre.web.rendering import redirect, render, status_of, translator_for
from euchre.web.rule_form import level_from, read_fields, rules_from
from euchre.web.seating import open_table, room_of
from euchre.web.site import Site, player_of, site_of
from euchre.web.socket.outgoing import table_path
from euchre.web.summaries import GameSummary

router = APIRouter()

_UNFINISHED_SHOWN = 3
_FIRST_LEVEL = "casual"
# Whatever address a link was made at, and whatever words came with it, its end is good here.
_PASTED_LINK = re.compile(
    r"(?P<path>/[a-z]+/[0-9a-f]{16}\b|/carry/[\w-]+)|/j/(?P<code>[\w-]+)", re.ASCII
)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return await _home_page(request)


@router.post("/tables")
async def new_table(request: Request) -> Response:
    site, form = site_of(request), await read_fields(request)
    try:
        options = _options(form, site)
        start = form.get("mode") != "friends"
        table_id = await open_table(request, options, name=form.get("name", ""), start=start)
    except UnavailableError:
        raise
    except EuchreError as error:
        return await _home_page(request, error)
    return redirect(table_path(table_id))


@router.post("/join")
async def join_by_form(request: Request) -> Response:
    typed = (await read_fields(request)).get("code", "")
    if link := _PASTED_LINK.search(typed):
        return await join(request, link["code"]) if link["code"] else redirect(link["path"])
    return await join(request, typed)


@router.get("/j/{code}")
async def join(request: Request, code: str) -> Response:
    site = site_of(request)
    # Taken before the look-up, so that guesses sent together cannot all slip through.
    guesses = site.wrong_codes.of(request)
    if not guesses.take():
        error = RefusedError("rate", N_("Too many wrong codes. Please wait a minute."))
    elif table_id := await codes.table_of(site.database, code.rstrip("/").rpartition("/")[2]):
        guesses.give_back()
        return redirect(room_of(await site.hub.state(table_id)) or table_path(table_id))
    else:
        error = RefusedError("missing", N_("No table has that code. Please check it."))
    return await _home_page(request, error, code)


async def _home_page(
    request: Request, error: EuchreError | None = None, code: str = ""
) -> Response:
    database, translator = site_of(request).database, translator_for(request)
    player = await player_of(request)
    tables = await game_lists.listed(database, player, _UNFINISHED_SHOWN, finished=False)
    has_played = tables or await game_lists.listed(database, player, 1)
    return render(
        request,
        "home.html",
        status_of(error) if error else 200,
        name=player.name,
        open_tables=site_of(request).settings.open_tables,
        presets={name: Rules.preset(name) for name in PRESETS},
        levels=site_of(request).hub.bot_pool.levels,
        default_level=DEFAULT_LEVEL if has_played else _FIRST_LEVEL,
        paces=tuple(PACES),
        unfinished=[GameSummary.of(table, translator) for table in tables],
        error=error and error.describe(translator),
        code=code,
        rooms=await rooms.of_member(site_of(request).clubs, player),
    )


def _options(form: Mapping[str, str], site: Site) -> TableOptions:
    rules, level, seed = rules_from(form), level_from(form, site), site.settings.seed
    pace = form.get("pace", DEFAULT_PACE)
    if seed is None:
        return TableOptions(rules, level, pace)
    return TableOptions(rules, level, pace, bot_seed=seed, start=Game.start(rules, seed=seed))
