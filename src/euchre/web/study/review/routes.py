"""The review pages: a game as a whole, and each deal on the table."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import FileResponse

from euchre.coach.game_review.panels import STYLESHEETS
from euchre.rules import Game, Seat
from euchre.tables.options import TableOptions
from euchre.tables.purposes import Replay
from euchre.tables.timing import DEFAULT_PACE
from euchre.web.refusals import NoSuchPageError
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.seating import open_table
from euchre.web.site import site_of
from euchre.web.socket.outgoing import table_path
from euchre.web.study.review import exporting, work
from euchre.web.study.review.sources import NoSuchDealError, Source, source_of
from euchre.web.study.spoilers import refuse_spoilers
from euchre.web.study.waiting import NotReadyError, analysed, read

router = APIRouter()


async def _permitted_source(request: Request, key: str) -> Source:
    return await _unspoilt(request, await source_of(request, key))


async def _unspoilt(request: Request, source: Source) -> Source:
    if source.is_chosen:
        holdings = (await _outline(request, source)).holdings
        await refuse_spoilers(request, holdings, in_any_suits=False)
    return source


Reviewed = Annotated[Source, Depends(_permitted_source)]


async def _side(request: Request, source: Reviewed, seat: int | None = None) -> Seat:
    """The seat from whose side the game is told."""
    rules = (await _outline(request, source)).rules
    return rules.seat(next(each for each in (seat, source.seat, "S") if each is not None))


Side = Annotated[Seat, Depends(_side)]


def _serve_stylesheet(path: Path) -> None:
    @router.get(f"/static/coach/{path.name}")
    async def stylesheet() -> Response:
        return FileResponse(path, media_type="text/css")


for _path in STYLESHEETS:
    _serve_stylesheet(_path)


@router.get("/review/{key}")
async def game_page(request: Request, source: Reviewed, seat: Side) -> Response:
    t = translator_for(request)
    job = partial(work.overview, source, seat, t)
    overview = await read(request, ("overview", source.version, seat, t), job)
    return render(request, "study/review.html", source=source, overview=overview)


@router.get("/review/{key}/report")
async def report(request: Request, source: Reviewed, seat: Side) -> dict[str, str]:
    numbers = await _deal_numbers(request, source)
    if not 0 < len(numbers) <= work.MOST_DEALS:
        raise NoSuchPageError
    t = translator_for(request)
    draw = partial(work.report, source, await _all_grades(request, source, numbers), seat, t)
    return {"html": await read(request, ("report", source.version, seat, t), draw)}


@router.get("/review/{key}/export")
async def export(
    request: Request, source: Reviewed, match: bool = False, grades: bool = False
) -> Response:
    file = await _file(request, source, match, grades)
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(file.name)}"}
    return Response(file.text, media_type="application/json", headers=headers)


@router.get("/review/{key}/export/ready")
async def prepare_export(request: Request, source: Reviewed, match: bool = False) -> dict[str, str]:
    """Has the file with grades made, so that the page can show progress before it is fetched."""
    await _file(request, source, match, with_grades=True)
    return {"url": f"{source.path}/export?grades=true&match={str(match).lower()}"}


async def _file(request: Request, source: Source, match: bool, with_grades: bool) -> exporting.File:
    games = [source]
    if match:
        count = (await _outline(request, source)).games_in_match
        games = [await _unspoilt(request, source.of_game(index)) for index in range(count)]
    numbers = [await _deal_numbers(request, game) for game in games] if with_grades else []
    grades = []
    if sum(map(len, numbers)) <= work.MOST_DEALS:
        for done, (game, deals) in enumerate(zip(games, numbers, strict=False)):
            try:
                grades.append(await _all_grades(request, game, deals))
            except NotReadyError as error:
                raise NotReadyError(
                    (done + (error.progress or 0)) / len(games), error.reason
                ) from None
    t = translator_for(request)
    job = partial(exporting.file_of, source, match, grades, t)
    return await read(request, ("export", source.version, match, with_grades, t), job)


@router.get("/review/{key}/deal")
async def deal_page(
    request: Request, source: Reviewed, seat: Side, number: int, line: int = 0
) -> Response:
    t = translator_for(request)
    job = partial(work.frames, source, number, line, seat, t)
    frames = await read(request, ("frames", source.version, number, line, seat, t), job)
    place = {"number": number, "line": line, "seat": seat}
    return render(request, "study/deal.html", source=source, frames=frames, **place)


@router.get("/review/{key}/notes")
async def notes(
    request: Request, source: Reviewed, seat: Side, number: int, line: int = 0
) -> Response:
    # Not left to the grading, whose refusal would be remembered after the deal had been played.
    if number not in await _deal_numbers(request, source):
        raise NoSuchDealError
    t = translator_for(request)
    job = partial(work.commentary, source, await _grades(request, source, number), line, seat, t)
    body = await read(request, ("notes", source.version, number, line, seat, t), job)
    return Response(body, media_type="application/json")


@router.post("/review/{key}/play")
async def play_on(
    request: Request,
    source: Reviewed,
    number: Annotated[int, Form()],
    step: Annotated[int, Form()],
    seat: Annotated[int, Form()],
    pace: Annotated[str, Form()] = DEFAULT_PACE,
    line: Annotated[int, Form()] = 0,
) -> Response:
    job = partial(work.game_from, source, number, line, step)
    game = Game.parse(await read(request, ("play", source.version, number, line, step), job))
    # The player has seen every card, so friends could not get a fair game here.
    options = TableOptions(
        game.rules, source.level, pace, start=game, allows_company=False, purpose=Replay()
    )
    return redirect(table_path(await open_table(request, options, seat=game.rules.seat(seat))))


async def _outline(request: Request, source: Source) -> work.Outline:
    return await read(request, ("outline", source.version), partial(work.outline, source))


async def _deal_numbers(request: Request, source: Source) -> list[int]:
    return (await _outline(request, source)).readable_deals


async def _grades(request: Request, source: Source, number: int) -> bytes:
    job = partial(work.grade_deal, source, number)
    return await analysed(
        request, _key(source, number), job, (await _outline(request, source)).rules
    )


async def _all_grades(request: Request, source: Source, numbers: list[int]) -> list[bytes]:
    """Asks for only as many deals at a time as can run, so that other people get their turn."""
    analysis = site_of(request).queues.analysis
    waiting = [number for number in numbers if not analysis.is_done(_key(source, number))]
    asked = (_grades(request, source, number) for number in waiting[: analysis.size])
    reason = ""
    for outcome in await asyncio.gather(*asked, return_exceptions=True):
        if isinstance(outcome, NotReadyError):
            reason = outcome.reason
        elif isinstance(outcome, BaseException):
            raise outcome
    done = sum(analysis.is_done(_key(source, number)) for number in numbers)
    if done < len(numbers):
        raise NotReadyError(done / len(numbers), reason)
    return [await _grades(request, source, number) for number in numbers]


def _key(source: Source, number: int) -> tuple[object, ...]:
    return "grades", source.key, number
