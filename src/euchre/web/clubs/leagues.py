"""A league's table and fixtures, and its results from organisers and captains."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs import leagues
from euchre.clubs.core import LiveLog
from euchre.clubs.leagues import LEAGUE, MOST_LEGS, Event, League, Planned
from euchre.clubs.scorebook import MOST_POINTS, Place, Score
from euchre.clubs.spreadsheets import Cell, to_csv
from euchre.language import N_, EuchreError
from euchre.tables.errors import RefusedError
from euchre.web.clubs.changing import change, create, csv_file, path_of, show
from euchre.web.clubs.questions import DoubtError, check_sure
from euchre.web.clubs.submissions import Submission
from euchre.web.rendering import redirect, translator_for
from euchre.web.site import player_of, site_of

router = APIRouter()

Live = LiveLog[League, Event]


@router.get("/leagues")
async def new_league_page(request: Request) -> Response:
    return show(request, "new_league", Submission({"legs": "9", "days_apart": "7"}), listed=None)


@router.post("/leagues")
async def new_league(request: Request) -> Response:
    form = await Submission.of(request)
    try:
        listed = form.name_list(teams=True)
        if again := form.to_look_over(listed):
            return show(request, "new_league", again, listed=listed)
        found = partial(leagues.found, _plan(form), teams=listed.names)
        return redirect(await create(request, LEAGUE, found))
    except EuchreError as error:
        return show(request, "new_league", form, error, listed=None)


@router.get("/league/{league_id}")
async def league_page(request: Request, league_id: str) -> Response:
    return await _show(request, "league", await _open(request, league_id), team=None)


@router.get("/league/{league_id}/team/{team}/{code}")
async def captain_page(request: Request, league_id: str, team: int, code: str) -> Response:
    live = await _open(request, league_id)
    leagues.check_captain(live.state, team, code)
    return await _show(request, "league", live, team=team)


@router.api_route("/league/{league_id}/settings", methods=["GET", "POST"])
async def settings(request: Request, league_id: str) -> Response:
    live = await _open(request, league_id)
    league, plan = live.state, live.state.plan
    league.organisers.check(await player_of(request))
    if request.method == "GET":
        values = {name: str(value or "") for name, value in vars(plan).items()}
        values |= {f"team{team}": name for team, name in league.teams.items()}
        return await _show(request, "league_settings", live, Submission(values))
    form = await Submission.of(request)
    try:
        names = {team: form[f"team{team}"] for team in league.teams}
        await change(request, live, partial(leagues.change, plan=_plan(form), names=names))
    except EuchreError as error:
        return await _show(request, "league_settings", live, form, error)
    return redirect(path_of(live))


@router.api_route("/league/{league_id}/match/{week}/{match}", methods=["GET", "POST"])
async def organisers_result(request: Request, league_id: str, week: int, match: int) -> Response:
    live, place = await _open(request, league_id), Place(week, match)
    live.state.organisers.check(await player_of(request))
    live.state.meeting(place)
    page = partial(_show, request, "match", live, place=place, team=None)
    if request.method == "GET":
        return await page(_filled_in(live.state, place))
    form = await Submission.of(request)
    try:
        seen, now = form.number("seen", 0, 999, blank=0), time.time()
        if form["do"] == "undo":
            command = partial(leagues.undo, place=place, seen=seen, now=now)
        elif form["do"] == "move":
            command = partial(leagues.move, place=place, day=form.day("day"))
        else:
            score = None if form["do"] == "strike" else _score(form, live.state.plan)
            command = partial(leagues.correct, place=place, score=score, seen=seen, now=now)
        await change(request, live, command)
    except EuchreError as error:
        return await page(form if not form["do"] else _filled_in(live.state, place), error)
    return redirect(request.url.path if form["do"] else path_of(live))


@router.api_route(
    "/league/{league_id}/team/{team}/{code}/match/{week}/{match}", methods=["GET", "POST"]
)
async def captains_result(
    request: Request, league_id: str, team: int, code: str, week: int, match: int
) -> Response:
    live, place = await _open(request, league_id), Place(week, match)
    leagues.check_captain(live.state, team, code, place)
    page = partial(_show, request, "match", live, place=place, team=team)
    if request.method == "GET":
        return await page(_filled_in(live.state, place))
    form = await Submission.of(request)
    try:
        score = _score(form, live.state.plan)
        await live.submit(
            lambda state: leagues.report(state, team, code, place, score, time.time())
        )
    except EuchreError as error:
        return await page(form, error)
    return redirect(request.url.path)


@router.get("/league/{league_id}/standings.csv")
async def table_csv(request: Request, league_id: str) -> Response:
    t, league = translator_for(request), (await _open(request, league_id)).state
    rows: list[list[Cell]] = [
        [t("Place"), t("Team"), t("Matches"), t("Wins"), t("Draws"), t("Losses")],
    ]
    rows[0] += [t("Legs for"), t("Legs against"), t("Points")]
    for row in leagues.table(league):
        counts = row.played, row.won, row.drawn, row.lost, row.legs_for, row.legs_against
        rows.append([row.place, league.teams[row.team], *counts, row.points])
    return csv_file(to_csv(rows, t), "league")


@router.get("/league/{league_id}/scores.csv")
async def fixtures_csv(request: Request, league_id: str) -> Response:
    t, league = translator_for(request), (await _open(request, league_id)).state
    rows: list[list[Cell]] = [
        [t("Week"), t("Date"), t("Home team"), t("Away team"), t("Home legs"), t("Away legs")]
    ]
    for place, meeting in league.fixtures.items():
        score, day = league.book[place].score, league.day_of(place)
        teams = [league.teams[team] for team in meeting]
        legs = score.points if score else (None, None)
        rows.append([place.round, day.isoformat() if day else None, *teams, *legs])
    return csv_file(to_csv(rows, t), "fixtures")


async def _open(request: Request, league_id: str) -> Live:
    return await site_of(request).clubs.open(LEAGUE, league_id)


async def _show(
    request: Request,
    template: str,
    live: Live,
    form: Submission | None = None,
    error: EuchreError | None = None,
    **context: object,
) -> Response:
    return show(
        request,
        template,
        form,
        error,
        live=live,
        base=path_of(live),
        league=live.state,
        standings=leagues.table(live.state),
        is_organiser=live.state.organisers.include(await player_of(request)),
        doubted=error.score if isinstance(error, DoubtError) else "",
        **context,
    )


def _plan(form: Submission) -> Planned:
    return Planned(
        form.title,
        form.number("legs", 1, MOST_LEGS, blank=9),
        form.choice("counts", ("matches", "legs"), "matches"),
        form.day("first_day"),
        form.number("days_apart", 1, 90, blank=7),
    )


def _score(form: Submission, plan: Planned) -> Score:
    """From each leg's points where they are given, or else from the legs won."""
    legs = [
        (form.number(f"home{leg}", 0, MOST_POINTS), form.number(f"away{leg}", 0, MOST_POINTS))
        for leg in range(MOST_LEGS)
        if form[f"home{leg}"] or form[f"away{leg}"]
    ]
    if legs and not (form["points0"] or form["points1"]):
        score = leagues.score_of_legs(legs)
    else:
        won = form.number("points0", 0, MOST_LEGS), form.number("points1", 0, MOST_LEGS)
        score = leagues.score_of_legs(legs) if legs else Score(won)
        if score.points != won:
            raise RefusedError("score", N_("The legs won do not agree with the legs’ points."))
    check_sure(form, score, leagues.doubt_about(score, plan))
    return score


def _filled_in(league: League, place: Place) -> Submission:
    score, values = league.book[place].score, {"day": str(league.day_of(place) or "")}
    if score and not score.parts:
        values |= {f"points{side}": str(legs) for side, legs in enumerate(score.points)}
    for leg, (home, away) in enumerate(score.parts if score else ()):
        values |= {f"home{leg}": str(home), f"away{leg}": str(away)}
    return Submission(values)
