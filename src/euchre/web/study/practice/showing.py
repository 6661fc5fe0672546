"""Setting a puzzle on the table, whether it is from the bank or from the player's own games."""

import asyncio
import time
from functools import lru_cache
from typing import Any

from fastapi import Request, Response

from euchre.language import EuchreError
from euchre.rules import View
from euchre.tables.practice import puzzles
from euchre.tables.practice.bank import BankPuzzle
from euchre.tables.practice.puzzles import Puzzle
from euchre.tables.practice.suits import OtherSuits
from euchre.web.presentation import table_state
from euchre.web.rendering import render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.fragments import fragment

_DAY = 24 * 3600


def puzzle_page(request: Request, puzzle: Puzzle | BankPuzzle, **context: Any) -> Response:
    """An answer names its showing, as a move names its step, so that only one can count."""
    showing = puzzle.answers if isinstance(puzzle, Puzzle) else 0
    t, dealt = translator_for(request), View.parse(puzzle.view)
    view = OtherSuits.for_showing(dealt, showing).view(dealt)
    names = [t("You") if seat is view.seat else seat.describe(t) for seat in view.rules.seats]
    return render(
        request,
        "study/puzzle.html",
        source=f"/practice/puzzles/{puzzle.id}?showing={showing}",
        is_repeat=showing > 0,
        state=table_state(view, names, t),
        story=fragment("story", t, view=view, names=names),
        **context,
    )


def days_until(moment: float) -> int:
    return max(round((moment - time.time()) / _DAY), 1)


async def puzzles_of(request: Request) -> tuple[list[Puzzle], int]:
    """The visitor's mistakes, and how many more there are that cannot be read."""
    mine = await puzzles.puzzles_of(site_of(request).database, await player_of(request))
    readable = await asyncio.to_thread(lambda: [each for each in mine if _is_sound(each)])
    return readable, len(mine) - len(readable)


def _is_sound(puzzle: Puzzle) -> bool:
    """Reading a position takes time, so one that is not waiting is taken on trust."""
    return not puzzle.is_waiting(time.time()) or _can_be_set(puzzle.view, puzzle.played)


@lru_cache(maxsize=4096)
def _can_be_set(view: str, played: str) -> bool:
    try:
        return bool(View.parse(view).check(played))
    except EuchreError:
        return False
