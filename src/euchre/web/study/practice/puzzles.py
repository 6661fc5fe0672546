"""A player's mistakes as puzzles, and the answer to any puzzle."""

import time
from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Form, Query, Request, Response

from euchre import coach
from euchre.coach.principles import CATALOGUE
from euchre.coach.wording import doing
from euchre.language import N_
from euchre.rules import Action, View
from euchre.tables.errors import RefusedError
from euchre.tables.practice import bank, drills, mistakes, puzzles
from euchre.tables.practice.bank import BankPuzzle
from euchre.tables.practice.puzzles import Puzzle
from euchre.tables.practice.suits import OtherSuits
from euchre.web.presentation.study_links import lesson_url
from euchre.web.refusals import UnreadableRequestError
from euchre.web.rendering import redirect, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment
from euchre.web.study.practice.showing import days_until, puzzle_page, puzzles_of
from euchre.web.study.spoilers import holdings_in, refuse_spoilers
from euchre.web.study.waiting import analysed

router = APIRouter(prefix="/practice")

Showing = Annotated[int | None, Query(ge=0)]


class _Asked(NamedTuple):
    """A puzzle as it was shown. One that was missed in a drill is both `own` and `shipped`."""

    own: Puzzle | None
    shipped: BankPuzzle | None
    suits: OtherSuits
    view: View

    def action(self, as_dealt: str) -> Action:
        return self.suits.action(Action.parse(as_dealt))

    def tags(self, played: Action) -> dict[Action, str]:
        if self.own is None:
            return {played: N_("Chosen")}
        earlier = N_("In the game") if self.own.is_from_a_game else N_("First try")
        return {self.action(self.own.played): earlier, played: N_("Chosen")}


@router.get("/puzzles")
async def next_puzzle(request: Request) -> Response:
    mine, _ = await puzzles_of(request)
    waiting = [puzzle for puzzle in mine if puzzle.is_waiting(time.time())]
    if not waiting:
        return redirect("/practice/drill")
    return puzzle_page(request, waiting[0], waiting=len(waiting), onward="/practice/puzzles")


@router.post("/puzzles")
async def keep_mistake(
    request: Request, position: Annotated[str, Form()], action: Annotated[str, Form()]
) -> dict[str, str]:
    """Make a puzzle of a mistake in any review, such as that of an uploaded game."""
    note = await _grade(request, View.parse(position), action)
    grade = _error_in(note)
    if grade is None:
        raise RefusedError("form", N_("That was no mistake, so it makes no puzzle."))
    mistake = mistakes.Mistake(mistakes.Turn(str(note.view), str(note.played)), grade.mark)
    await puzzles.add(site_of(request).database, await player_of(request), [mistake])
    t = translator_for(request)
    return {"text": t("Added to Practice")}


@router.post("/puzzles/{puzzle_id}")
async def answer(
    request: Request, puzzle_id: str, action: Annotated[str, Form()], showing: Showing = None
) -> dict[str, Any]:
    """The bank knows its answers, so they wait for no engine; their figures are fetched after."""
    asked, note = await _asked(request, puzzle_id, showing), None
    played = asked.view.check(action)
    if asked.shipped:
        best, principle = asked.action(asked.shipped.answer), asked.shipped.principle
        is_right = played == best
    else:
        note = await _grade(request, asked.view, action)
        best, is_right = note.best, _error_in(note) is None
        principle = note.principle or ""
    counts = await _count(request, asked, showing, played, is_right)

    mine, _ = await puzzles_of(request)
    due = next((each.due for each in mine if each.id == puzzle_id), None)
    t = translator_for(request)
    html = fragment(
        "verdict",
        t,
        note=note,
        best=doing(best, asked.view),
        played=doing(played, asked.view),
        is_right=is_right,
        counts=counts,
        days=due and days_until(due),
        principle=CATALOGUE.get(principle),
        lesson=lesson_url(principle),
        figures=note and _figures(request, asked, note.advice, played, note),
        source=f"/practice/puzzles/{puzzle_id}/figures?showing={showing or 0}&action={played}",
    )
    left = sum(each.is_waiting(time.time()) for each in mine)
    return {"html": html, "right": is_right, "left": left, "best": list(map(str, best.cards))}


@router.get("/puzzles/{puzzle_id}/figures")
async def figures(
    request: Request, puzzle_id: str, action: str, showing: Showing = None
) -> dict[str, str]:
    asked = await _asked(request, puzzle_id, showing)
    if asked.shipped is None:
        raise UnreadableRequestError
    view, played = asked.view, asked.view.check(action)
    advice = await analysed(request, ("puzzle", view), partial(coach.advise, view), view.rules)
    return {"html": _figures(request, asked, advice, played)}


def _figures(
    request: Request,
    asked: _Asked,
    advice: coach.Advice,
    played: Action,
    note: coach.Note | None = None,
) -> str:
    t = translator_for(request)
    return fragment(
        "puzzle_figures",
        t,
        advice=advice,
        note=note,
        option=advice.option(played),
        tags={action: t.gettext(tag) for action, tag in asked.tags(played).items()},
        link=Draft.of(asked.view).url,
    )


async def _asked(request: Request, puzzle_id: str, showing: int | None) -> _Asked:
    mine, _ = await puzzles_of(request)
    own = next((puzzle for puzzle in mine if puzzle.id == puzzle_id), None)
    shipped = bank.shipped().get(puzzle_id)
    puzzle = shipped or own
    if puzzle is None:
        raise RefusedError("missing", N_("That is not one of your puzzles."))
    dealt = View.parse(puzzle.view)
    suits = OtherSuits.for_showing(dealt, showing or 0)
    return _Asked(own, shipped, suits, suits.view(dealt))


async def _count(
    request: Request, asked: _Asked, showing: int | None, played: Action, is_right: bool
) -> bool:
    """Note the answer, unless this showing has had one."""
    database, player, own = site_of(request).database, await player_of(request), asked.own
    if own and showing in (None, own.answers) and own.is_waiting(time.time()):
        return await puzzles.note_answer(database, player, own, is_right)
    if asked.shipped and not showing:
        return await drills.note_first_answer(database, player, asked.shipped, str(played))
    return False


def _error_in(note: coach.Note) -> coach.Grade | None:
    """A review marks what cost the game, and Practice also what was poor play at any score."""
    return note.normalised_grade or note.grade


async def _grade(request: Request, view: View, word: str) -> coach.Note:
    if view.seat is None:
        raise UnreadableRequestError
    action = view.check(word)
    await refuse_spoilers(request, holdings_in(view, view.seat, view.hand), in_any_suits=True)
    work = partial(coach.grade, view, action)
    return await analysed(request, ("grade", view, action), work, view.rules)
