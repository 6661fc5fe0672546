"""The page from which a night is opened, with the nights, seasons and leagues that one has."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs import seasons
from euchre.clubs.leagues import LEAGUE
from euchre.clubs.name_lists import NameList
from euchre.clubs.nights import commands
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.rotations import MAX_PLAYERS
from euchre.clubs.seasons import SEASON, Season
from euchre.language import N_, EuchreError
from euchre.tables.errors import RefusedError
from euchre.web.clubs.changing import create, show
from euchre.web.clubs.nights import settings_fields
from euchre.web.clubs.nights.view import open_as_organiser
from euchre.web.clubs.submissions import Submission
from euchre.web.rendering import redirect
from euchre.web.site import player_of, site_of

router = APIRouter()

_LISTED = 30


@router.get("/nights")
async def nights_page(request: Request, like: str = "", season: str = "") -> Response:
    """`like` is an earlier night, whose players and settings fill the form."""
    form = Submission({"season": season})
    if like:
        night = (await open_as_organiser(request, like)).state
        lines = tuple(tuple(night.people[n].name for n in each) for each in night.entrants)
        names = str(NameList(lines)) if all(map(all, lines)) else str(len(night.people))
        form = settings_fields.filled_in(night.settings).with_values(
            names="" if night.settings.online else names, season=night.season or ""
        )
    return await _page(request, form)


@router.post("/nights")
async def new_night(request: Request) -> Response:
    form = await Submission.of(request)
    try:
        settings, names = settings_fields.read(form), []
        if settings.online is None and form["names"].isdecimal() and not form.file:
            names = [""] * form.number("names", 0, MAX_PLAYERS)
        elif settings.online is None:
            listed = form.name_list(pairs=settings.has_pairs)
            if again := form.to_look_over(listed):
                return await _page(request, again, listed=listed)
            names = names_in(listed, has_pairs=settings.has_pairs)
        season = await season_with_room(request, form["season"])
        opening = partial(
            commands.open_night,
            settings,
            names=names,
            now=time.time(),
            season=form["season"] or None,
            helpers=season.organisers.players if season else (),
        )
        return redirect(await create(request, NIGHT, opening) + "/desk")
    except EuchreError as error:
        return await _page(request, form, error)


def names_in(listed: NameList, *, has_pairs: bool) -> list[str]:
    """Where some lines have a pair, a name alone would shift all the pairs after it."""
    alone = [line[0] for line in listed.lines if len(line) == 1]
    if has_pairs and 0 < len(alone) < len(listed.lines):
        raise RefusedError("names", N_("{name} has no partner."), name=alone[0])
    return listed.names


async def season_with_room(request: Request, season_id: str) -> Season | None:
    """Only a season's organiser may put a night in it."""
    if not season_id:
        return None
    clubs = site_of(request).clubs
    season = (await clubs.open(SEASON, season_id)).state
    season.organisers.check(await player_of(request))
    if await clubs.count(NIGHT, parent=season_id) >= seasons.MOST_NIGHTS:
        raise RefusedError(
            "limit", N_("A season can have at most {limit} nights."), limit=seasons.MOST_NIGHTS
        )
    return season


async def _page(
    request: Request,
    form: Submission,
    error: EuchreError | None = None,
    listed: NameList | None = None,
) -> Response:
    clubs, ids = site_of(request).clubs, (await player_of(request)).ids
    mine = {
        kind.name: await clubs.listed(kind, member=ids, limit=_LISTED)
        for kind in (NIGHT, SEASON, LEAGUE)
    }
    return show(request, "nights", form, error, listed=listed, mine=mine, choices=settings_fields)
