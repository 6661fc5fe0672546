"""The organiser's pages: the round under way, who is here, and the settings."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs.name_lists import NameList
from euchre.clubs.nights import commands, roster
from euchre.clubs.rotations import Repeats
from euchre.clubs.seasons import SEASON
from euchre.language import N_, EuchreError
from euchre.tables.errors import RefusedError
from euchre.web.clubs.changing import change
from euchre.web.clubs.nights import settings_fields
from euchre.web.clubs.nights.opening import names_in, season_with_room
from euchre.web.clubs.nights.view import Live, open_as_organiser, show_night
from euchre.web.clubs.submissions import Submission
from euchre.web.refusals import UnreadableRequestError
from euchre.web.rendering import redirect, translator_for
from euchre.web.site import player_of, site_of

router = APIRouter(prefix="/night/{night_id}")


@router.get("/desk")
async def desk_page(request: Request, night_id: str) -> Response:
    return await _desk(request, await open_as_organiser(request, night_id))


@router.post("/desk")
async def run(request: Request, night_id: str) -> Response:
    live, form = await open_as_organiser(request, night_id), await Submission.of(request)
    night, now = live.state, time.time()
    try:
        round_number = form.number("round", 0, 999, blank=0)
        actions = {
            "start": partial(commands.start, round_number=round_number, now=now),
            "take_back": partial(commands.take_back, round_number=round_number),
            "restart_clock": partial(commands.set_clock, ends=now + 60 * night.settings.minutes),
            "stop_clock": partial(commands.set_clock, ends=None),
            "finish": partial(commands.finish),
            "reopen": partial(commands.reopen),
        }
        action = form.choice("do", actions, "")
        await change(request, live, actions[action], may_draw=action in ("start", "take_back"))
    except EuchreError as error:
        return await _desk(request, live, error)
    return redirect(request.url.path)


@router.get("/people")
async def people_page(request: Request, night_id: str, redrawn: bool = False) -> Response:
    return await _people(request, await open_as_organiser(request, night_id), redrawn=redrawn)


@router.post("/people")
async def come_or_go(request: Request, night_id: str) -> Response:
    live, form = await open_as_organiser(request, night_id), await Submission.of(request)
    chart, has_pairs = live.state.chart, live.state.settings.has_pairs
    try:
        number = form.number("number", 1, 9999, blank=0)
        match form["do"]:
            case "add":
                listed = form.name_list(pairs=has_pairs)
                if again := form.to_look_over(listed):
                    return await _people(request, live, again, listed=listed)
                if not listed.names:
                    raise RefusedError("names", N_("Type the name of the one who has come."))
                command = partial(roster.add, names=names_in(listed, has_pairs=has_pairs))
            case "leave":
                command = partial(roster.leave, number=number)
            case "return":
                command = partial(roster.bring_back, number=number)
            case "rename":
                command = partial(roster.rename, number=number, name=form["name"])
            case _:
                raise UnreadableRequestError
        await change(request, live, command, may_draw=form["do"] != "rename")
    except EuchreError as error:
        return await _people(request, live, form, error)
    return redirect(request.url.path + ("?redrawn=1" if live.state.chart != chart else ""))


@router.get("/settings")
async def settings_page(request: Request, night_id: str) -> Response:
    live = await open_as_organiser(request, night_id)
    form = settings_fields.filled_in(live.state.settings).with_values(
        season=live.state.season or ""
    )
    return await _settings(request, live, form)


@router.post("/settings")
async def change_settings(request: Request, night_id: str) -> Response:
    live, typed = await open_as_organiser(request, night_id), await Submission.of(request)
    stored = settings_fields.filled_in(live.state.settings)
    form = Submission(
        {
            **stored.values,
            "final": "",
            **typed.values,
            **{k: stored[k] for k in ("format", "venue")},
        }
    )
    try:
        season = form["season"] or None
        if season != live.state.season:
            await season_with_room(request, form["season"])
        settings = settings_fields.read(form)
        await change(request, live, partial(commands.change, settings=settings), may_draw=True)
        await change(request, live, partial(commands.file_in, season=season))
    except EuchreError as error:
        return await _settings(request, live, form, error)
    return redirect(f"/night/{night_id}/desk")


async def _desk(request: Request, live: Live, error: EuchreError | None = None) -> Response:
    night, t = live.state, translator_for(request)
    repeats = []
    if night.settings.format == "rotation" and night.started < len(night.chart):
        here = {number for (number,) in night.entrants_here}
        repeats = Repeats.of(night.chart, here).sentences(t, lambda n: night.people[n].describe(t))
    return await show_night(
        request,
        "desk",
        live,
        error=error,
        repeats=repeats,
        can_take_back=commands.can_take_back(night),
    )


async def _people(
    request: Request,
    live: Live,
    form: Submission | None = None,
    error: EuchreError | None = None,
    listed: NameList | None = None,
    redrawn: bool = False,
) -> Response:
    return await show_night(request, "people", live, form, error, listed=listed, redrawn=redrawn)


async def _settings(
    request: Request, live: Live, form: Submission, error: EuchreError | None = None
) -> Response:
    seasons = await site_of(request).clubs.listed(SEASON, member=(await player_of(request)).ids)
    key = live.state.organisers.key
    return await show_night(
        request, "settings", live, form, error, seasons=seasons, key=key, choices=settings_fields
    )
