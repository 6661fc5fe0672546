"""Drills on the shipped puzzles, by theme, principle and difficulty."""

import time
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from euchre.coach.principles import CATALOGUE, Theme
from euchre.tables.practice import bank, drills
from euchre.tables.practice.bank import Difficulty
from euchre.tables.practice.drills import Drill, Results
from euchre.web.presentation.study_links import url_of_drill
from euchre.web.rendering import render
from euchre.web.site import player_of, site_of
from euchre.web.study.practice.showing import puzzle_page, puzzles_of

router = APIRouter(prefix="/practice")


class Tally(NamedTuple):
    """How far a player has come in a drill."""

    drill: Drill
    url: str
    puzzles: int
    answered: int
    right: int

    @classmethod
    def of(cls, drill: Drill, results: Results) -> "Tally":
        puzzles = drill.puzzles
        answers = [results[puzzle.id] for puzzle in puzzles if puzzle.id in results]
        return cls(drill, url_of_drill(drill), len(puzzles), len(answers), sum(answers))


async def tally_of_bank(request: Request) -> Tally:
    return Tally.of(Drill(), await _results(request))


@router.get("/drills")
async def drills_page(request: Request, difficulty: str = "") -> Response:
    chosen, results = Drill.named(difficulty=difficulty).difficulty, await _results(request)
    themes = {
        Tally.of(Drill(theme, chosen), results): [
            Tally.of(Drill(principle, chosen), results)
            for principle in CATALOGUE.values()
            if principle.theme is theme
        ]
        for theme in Theme
    }
    return render(
        request,
        "study/drills.html",
        everything=Tally.of(Drill(None, chosen), results),
        themes=themes,
        chosen=chosen,
        difficulties=list(Difficulty),
    )


@router.get("/drill")
async def next_of_drill(request: Request, theme: str = "", difficulty: str = "") -> Response:
    """`theme` may also be a principle. A puzzle that was missed comes first once it is due."""
    drill, results = Drill.named(theme, difficulty), await _results(request)
    ids, (mine, _) = {puzzle.id for puzzle in drill.puzzles}, await puzzles_of(request)
    due = (each for each in mine if each.id in ids and each.is_due(time.time()))
    puzzle = next(due, None) or drill.next_for(await player_of(request), results)
    if puzzle is None:
        tally, wider = Tally.of(drill, results), url_of_drill(drill.wider)
        return render(request, "study/drill_done.html", tally=tally, wider=wider)
    level = bank.shipped()[puzzle.id].difficulty
    return puzzle_page(request, puzzle, drill=drill, difficulty=level, onward=url_of_drill(drill))


async def _results(request: Request) -> Results:
    return await drills.results_of(site_of(request).database, await player_of(request))
