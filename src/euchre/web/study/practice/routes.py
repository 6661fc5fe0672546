"""The Practice page, and the daily duplicate."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from euchre import coach
from euchre.language import N_, Translator
from euchre.rules import Game, Seat
from euchre.tables.errors import RefusedError
from euchre.tables.practice import daily, daily_results
from euchre.tables.timing import DEFAULT_PACE
from euchre.web.jobs import child
from euchre.web.presentation.seat_names import seat_names
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.seating import open_table
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import table_path
from euchre.web.study.fragments import fragment
from euchre.web.study.practice import drills, search
from euchre.web.study.review.sources import read_day
from euchre.web.study.waiting import analysed, check_engine

router = APIRouter()
router.include_router(drills.router)
router.include_router(search.router)

_DAYS_SHOWN = 7


@router.get("/practice")
async def practice_page(request: Request) -> Response:
    attempts = await daily_results.attempts_of(site_of(request).database, await player_of(request))
    today = daily.today()
    return render(
        request,
        "study/practice.html",
        attempt=attempts.pop(today, None),
        earlier=list(attempts.values())[:_DAYS_SHOWN],
        today=today,
        tomorrow=datetime.combine(today + timedelta(days=1), time(), UTC),
        puzzle_count=await search.puzzle_count(request, is_final=False),
        bank=await drills.tally_of_bank(request),
    )


@router.post("/practice/daily")
async def play_daily(
    request: Request, pace: Annotated[str, Form()] = DEFAULT_PACE
) -> dict[str, str]:
    """Lead to today's one attempt, starting it if there is none."""
    database, player, day = site_of(request).database, await player_of(request), daily.today()
    if attempt := (await daily_results.attempts_of(database, player)).get(day):
        return {"url": table_path(attempt.table_id)}
    await check_engine(daily.RULES)
    table_id = daily.table_id(day, player.id)
    await open_table(request, daily.options(day, pace), seat=daily.SEAT, table_id=table_id)
    await daily_results.note_attempt(database, player, day, table_id)
    return {"url": table_path(table_id)}


@router.get("/practice/daily/{day}")
async def result_page(request: Request, day: str) -> Response:
    attempts = await daily_results.attempts_of(site_of(request).database, await player_of(request))
    attempt = attempts.get(read_day(day))
    if attempt is None:
        return redirect("/practice")
    if not attempt.is_over:
        return redirect(table_path(attempt.table_id))
    return render(request, "study/daily.html", day=attempt.day)


@router.get("/practice/daily/{day}/result")
async def result(request: Request, day: str) -> dict[str, str]:
    site, t = site_of(request), translator_for(request)
    attempts = await daily_results.attempts_of(site.database, await player_of(request))
    attempt = attempts.get(read_day(day))
    if attempt is None or not attempt.is_over:
        raise RefusedError(
            "forbidden", N_("The result comes when you have played all eight deals.")
        )
    par, played = await _par(request, attempt.day), (await site.hub.state(attempt.table_id)).game
    assert played is not None
    mine, theirs = ([daily.net_points(deal) for deal in game.deals] for game in (played, par))
    html = fragment(
        "result",
        t,
        attempt=attempt,
        rows=list(zip(played.deals, mine, par.deals, theirs, strict=True)),
        totals=(sum(mine), sum(theirs)),
        names=seat_names([None] * len(Seat), t),
        seat=daily.SEAT,
        text=share_text(attempt.day, mine, theirs, site.origins.public_url, t),
    )
    return {"html": html}


def share_text(
    day: date, mine: Sequence[int], par: Sequence[int], site_url: str | None, t: Translator
) -> str:
    """A square for each deal: above, at or below par. It tells nothing of the cards."""
    totals = {"mine": sum(mine), "par": sum(par), "lead": sum(mine) - sum(par)}
    figures = {name: coach.Points(total, digits=0) for name, total in totals.items()}
    squares = ("🟩" if a > b else "⬜" if a == b else "🟥" for a, b in zip(mine, par, strict=True))
    lines = [
        t("Best Bower daily {day}", day=day.isoformat()),
        "".join(squares),
        t("{lead} against the expert (me {mine}, expert {par})", **figures),
    ]
    return "\n".join([*lines, f"{site_url}/practice"] if site_url else lines)


async def _par(request: Request, day: date) -> Game:
    database = site_of(request).database
    stored = await daily_results.par_of(database, day)
    if stored is None:
        work = partial(daily.play_par, day, child.report)
        played = await analysed(request, ("par", day), work, daily.RULES)
        stored = await daily_results.settle_par(database, day, str(played))
    return Game.parse(stored)
