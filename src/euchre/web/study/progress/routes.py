"""The page of a player's progress."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.coach.principles import CATALOGUE
from euchre.coach.progress import ProgressReport, rates
from euchre.coach.progress.report import CostlyHabit
from euchre.coach.progress.version import coach_version
from euchre.language import N_, Translator
from euchre.tables.progress import histories
from euchre.tables.progress.histories import GradedGame, History
from euchre.web.presentation.study_links import drill_url, lesson_url
from euchre.web.rendering import render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.fragments import fragment
from euchre.web.study.progress import uploads
from euchre.web.study.progress.trend import Trend
from euchre.web.study.waiting import NotReadyError

router = APIRouter(prefix="/progress")
router.include_router(uploads.router)

_GRADING = N_("The coach is grading your games. You need not wait here.")


@router.get("")
async def progress_page(request: Request, form: str = "") -> Response:
    database, player = site_of(request).database, await player_of(request)
    waiting = await _ask_for_grades(request)
    history = await histories.history_of(database, player)
    draw = partial(_report, history, form, translator_for(request), is_final=not waiting)
    return render(
        request,
        "study/progress/page.html",
        report=await asyncio.to_thread(draw),
        waiting=waiting,
        form=form,
        uploads=await histories.counted_uploads(database, player),
    )


@router.get("/report")
async def finished_report(request: Request, form: str = "", waiting: int = 0) -> dict[str, str]:
    """The report once no game is left to grade. `waiting` is how many there were at first."""
    if left := await _ask_for_grades(request):
        raise NotReadyError(1 - left / max(waiting, left), _GRADING)
    history = await histories.history_of(site_of(request).database, await player_of(request))
    draw = partial(_report, history, form, translator_for(request), is_final=True)
    return {"html": await asyncio.to_thread(draw)}


async def _ask_for_grades(request: Request) -> int:
    version = await asyncio.to_thread(coach_version)
    return await histories.ask_for(site_of(request).database, await player_of(request), version)


def _report(history: History, form: str, t: Translator, *, is_final: bool) -> str:
    """For one form: the one that is asked for, or else the latest that was played."""
    forms = list(dict.fromkeys(game.form for game in reversed(history.games)))
    form = form if form in forms else next(iter(forms), "four")
    games = [game for game in history.games if game.form == form]
    report = ProgressReport.of((deal for game in games for deal in game.deals), form)
    habits = [{"habit": habit, **_links(habit, games)} for habit in report.habits] if report else []
    return fragment(
        "progress/report",
        t,
        report=report,
        history=history,
        is_final=is_final,
        forms=forms,
        habits=habits,
        trend=report and Trend.of(report),
        anchors=rates.anchors(form),
        level_names=rates.LEVEL_NAMES,
        size=rates.size,
    )


def _links(habit: CostlyHabit, games: list[GradedGame]) -> dict[str, object]:
    deal, error = habit.cases[0]
    game = next(game for game in games if any(each is deal for each in game.deals))
    place = f"seat={game.seat}&number={deal.number}#{error.step + 1}"
    principles = habit.principles
    return {
        "example": f"/review/{game.key}/deal?{place}",
        "principle": CATALOGUE[principles[0]] if principles else None,
        "lesson": next(filter(None, map(lesson_url, principles)), None),
        "drill": next(filter(None, map(drill_url, principles)), None),
    }
