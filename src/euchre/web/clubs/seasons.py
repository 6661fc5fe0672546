"""A season's table, and its nights."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs import seasons
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.seasons import SEASON, Placing, Planned, SeasonNight
from euchre.clubs.spreadsheets import Cell, to_csv
from euchre.language import EuchreError
from euchre.web.clubs.changing import change, create, csv_file, path_of, show
from euchre.web.clubs.dates import day_of
from euchre.web.clubs.submissions import Submission
from euchre.web.rendering import redirect, translator_for
from euchre.web.site import player_of, site_of

router = APIRouter()


@router.get("/seasons")
async def new_season_page(request: Request) -> Response:
    return show(request, "new_season")


@router.post("/seasons")
async def new_season(request: Request) -> Response:
    form = await Submission.of(request)
    try:
        return redirect(await create(request, SEASON, partial(seasons.open_season, _plan(form))))
    except EuchreError as error:
        return show(request, "new_season", form, error)


@router.get("/season/{season_id}")
async def season_page(request: Request, season_id: str) -> Response:
    return await _page(request, season_id)


@router.post("/season/{season_id}")
async def change_season(request: Request, season_id: str) -> Response:
    live, form = await site_of(request).clubs.open(SEASON, season_id), await Submission.of(request)
    live.state.organisers.check(await player_of(request))
    try:
        await change(request, live, partial(seasons.change, plan=_plan(form)))
    except EuchreError as error:
        return await _page(request, season_id, form, error)
    return redirect(path_of(live))


@router.get("/season/{season_id}/standings.csv")
async def season_csv(request: Request, season_id: str) -> Response:
    t, live = translator_for(request), await site_of(request).clubs.open(SEASON, season_id)
    nights, standings = await _table(request, season_id, live.state.plan)
    nights = [night for night in nights if night.is_finished]
    titles = [f"{day_of(night.opened)} {night.title}".strip() for night in nights]
    rows: list[list[Cell]] = [[t("Place"), t("Name"), t("Total"), t("Nights"), *titles]]
    for row in standings:
        worth = [row.nights.get(night.id) for night in nights]
        rows.append([row.place, row.name, row.total, len(row.nights), *worth])
    return csv_file(await asyncio.to_thread(to_csv, rows, t), "season")


async def _page(
    request: Request,
    season_id: str,
    form: Submission | None = None,
    error: EuchreError | None = None,
) -> Response:
    live = await site_of(request).clubs.open(SEASON, season_id)
    plan = live.state.plan
    nights, standings = await _table(request, season_id, plan)
    return show(
        request,
        "season",
        form
        or Submission({"title": plan.title, "best": str(plan.best or ""), "counts": plan.counts}),
        error,
        live=live,
        base=path_of(live),
        nights=nights[::-1],
        standings=standings,
        is_organiser=live.state.organisers.include(await player_of(request)),
    )


async def _table(
    request: Request, season_id: str, plan: Planned
) -> tuple[list[SeasonNight], list[Placing]]:
    listed = await site_of(request).clubs.listed(NIGHT, parent=season_id)
    return await asyncio.to_thread(seasons.table, plan, listed)


def _plan(form: Submission) -> Planned:
    best = form.number("best", 0, seasons.MOST_NIGHTS, blank=0)
    return Planned(form.title, best, form.choice("counts", ("points", "places"), "points"))
