"""Handing in a score by a table's code, and the organiser's corrections."""

import time
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs.nights import commands
from euchre.clubs.nights.doubts import doubt_about
from euchre.clubs.nights.state import Night
from euchre.clubs.scorebook import MOST_POINTS, Place, Score
from euchre.language import EuchreError
from euchre.web.clubs.changing import change, path_of
from euchre.web.clubs.nights.view import Live, follow_night, open_night, show_to_all
from euchre.web.clubs.questions import DoubtError, check_sure
from euchre.web.clubs.submissions import Submission
from euchre.web.rendering import redirect
from euchre.web.site import player_of

router = APIRouter(prefix="/night/{night_id}")

_MOST_LONERS = 30


@router.get("/table/{table}/{code}")
async def table_page(request: Request, night_id: str, table: int, code: str) -> Response:
    live = await open_night(request, night_id)
    commands.check_table_code(live.state, table, code)
    return await _show(request, "table", live, Place(live.state.current, table))


@router.post("/table/{table}/{code}")
async def hand_in(request: Request, night_id: str, table: int, code: str) -> Response:
    """No allowance is drawn on, so that a hall can report at once. A score takes few entries."""
    live, form = await follow_night(request, night_id), await Submission.of(request)
    commands.check_table_code(live.state, table, code)
    player = await player_of(request)
    try:
        place, score = Place(form.number("round", 1, 999), table), _score(form, live.state)
        await live.submit(
            lambda night: commands.report(night, player, code, place, score, time.time())
        )
    except EuchreError as error:
        current = Place(live.state.current, table)
        # Figures from an earlier round must not stand ready under this round's names.
        kept = form if form["round"] == str(current.round) else None
        return await _show(request, "table", live, current, kept, error)
    return redirect(request.url.path)


@router.get("/score/{round_number}/{table}")
async def score_page(request: Request, night_id: str, round_number: int, table: int) -> Response:
    live, place = await open_night(request, night_id), Place(round_number, table)
    commands.check_correctable(live.state, await player_of(request), place)
    return await _show(request, "score", live, place, _filled_in(live.state.book[place].score))


@router.post("/score/{round_number}/{table}")
async def correct(request: Request, night_id: str, round_number: int, table: int) -> Response:
    live, place = await open_night(request, night_id), Place(round_number, table)
    commands.check_correctable(live.state, await player_of(request), place)
    form, was_blank = await Submission.of(request), live.state.book[place].score is None
    try:
        seen, now = form.number("seen", 0, 999, blank=0), time.time()
        if form["do"] == "undo":
            await change(request, live, partial(commands.undo, place=place, seen=seen, now=now))
        else:
            score = None if form["do"] == "strike" else _score(form, live.state)
            command = partial(commands.correct, place=place, score=score, seen=seen, now=now)
            await change(request, live, command)
    except EuchreError as error:
        kept = _filled_in(live.state.book[place].score) if form["do"] else form
        return await _show(request, "score", live, place, kept, error)
    if form["do"]:
        return redirect(request.url.path)
    # An organiser with a pile of score cards goes straight on to the next table.
    later = [each for each in live.state.unsettled(place.round) if each > place and was_blank]
    return redirect(
        path_of(live) + (f"/score/{place.round}/{later[0].table}" if later else "/desk")
    )


async def _show(
    request: Request,
    template: str,
    live: Live,
    place: Place,
    form: Submission | None = None,
    error: EuchreError | None = None,
) -> Response:
    doubted = error.score if isinstance(error, DoubtError) else ""
    player = await player_of(request)
    phone = live.state.phone_of(player)
    return show_to_all(
        request,
        template,
        live,
        form,
        error,
        place=place,
        doubted=doubted,
        is_mine=any(by == phone for by, _ in live.state.book[place].reports),
        is_organiser=live.state.organisers.include(player),
    )


def _score(form: Submission, night: Night) -> Score:
    ours, theirs = (form.number(f"points{side}", 0, MOST_POINTS) for side in range(2))
    a, b, c, d = (form.number(f"loners{seat}", 0, _MOST_LONERS, blank=0) for seat in range(4))
    score = Score((ours, theirs), (a, b, c, d))
    check_sure(form, score, doubt_about(score, night.settings))
    return score


def _filled_in(score: Score | None) -> Submission:
    if score is None:
        return Submission()
    points = {f"points{side}": str(each) for side, each in enumerate(score.points)}
    return Submission(
        points | {f"loners{seat}": str(n or "") for seat, n in enumerate(score.loners)}
    )
