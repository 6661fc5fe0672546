"""Practice: a player's own mistakes come back until they are played right."""

import asyncio
from functools import lru_cache, partial
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from euchre import coach
from euchre.language import N_, EuchreError
from euchre.rules import View
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.tables.practice import mistakes, puzzles
from euchre.tables.practice.puzzles import Puzzle, Search
from euchre.tables.storage import players
from euchre.tables.storage.players import ListedTable
from euchre.web.presentation import table_state
from euchre.web.refusals import UnreadableRequestError
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment
from euchre.web.study.seals import is_sealed
from euchre.web.study.spoilers import holdings_in, refuse_spoilers
from euchre.web.study.waiting import NotReadyError, analysed, read

router = APIRouter(prefix="/practice")

GAMES_SEARCHED = 10
# The codes of `UnreadableLogError`, which comes back from a child process without its class.
_UNREADABLE = ("damaged", "newer")


@router.post("/search")
async def search_games(request: Request) -> dict[str, str]:
    """Search one more deal of the latest games. The browser asks again until none is left."""
    database, player = site_of(request).database, await player_of(request)
    tables = [
        table
        for table in await players.tables_of(database, player, limit=GAMES_SEARCHED)
        if not await is_sealed(site_of(request), table.summary.purpose, table.status)
    ]
    searches = await puzzles.searches_of(database, [(each.table_id, each.seat) for each in tables])
    unreadable = 0
    for done, (table, search) in enumerate(zip(tables, searches, strict=True)):
        if search.up_to == table.updated:
            continue
        try:
            share = await _search_on(request, player, search, table)
        except EuchreError as error:
            if error.code not in _UNREADABLE:
                raise
            unreadable += 1
        else:
            raise NotReadyError((done + share) / len(tables))
    return {"html": await puzzle_count(request, is_final=True, unreadable_games=unreadable)}


async def puzzle_count(request: Request, *, is_final: bool, unreadable_games: int = 0) -> str:
    """How many puzzles there are. `is_final` once no game is left to search."""
    mine, unreadable_puzzles = await _puzzles_of(request)
    solved = sum(puzzle.solved for puzzle in mine)
    return fragment(
        "puzzle_count",
        translator_for(request),
        is_final=is_final,
        solved=solved,
        waiting=len(mine) - solved,
        unreadable_games=unreadable_games,
        unreadable_puzzles=unreadable_puzzles,
    )


async def _puzzles_of(request: Request) -> tuple[list[Puzzle], int]:
    """The visitor's puzzles, and how many more there are that cannot be read."""
    mine = await puzzles.puzzles_of(site_of(request).database, await player_of(request))
    readable = await asyncio.to_thread(lambda: list(filter(_can_be_set, mine)))
    return readable, len(mine) - len(readable)


@lru_cache(maxsize=4096)
def _can_be_set(puzzle: Puzzle) -> bool:
    try:
        return puzzle.solved or bool(View.parse(puzzle.view).check(puzzle.played))
    except EuchreError:
        return False


async def _search_on(request: Request, player: Player, search: Search, table: ListedTable) -> float:
    """Search a table's next deal, and say what share of its deals that makes."""
    site, table_id, seat, updated = site_of(request), search.table_id, search.seat, table.updated
    work = partial(mistakes.own_turns, await puzzles.log_of(site.database, table_id), seat)
    deals = await read(request, ("turns", table_id, seat, updated), work)
    if search.deals >= len(deals):
        await puzzles.add(site.database, player, [], search._replace(up_to=updated))
        return 1.0
    grade = partial(mistakes.mistakes_among, deals[search.deals])
    try:
        key = "mistakes", table_id, seat, search.deals
        found = await analysed(request, key, grade, table.summary.rules)
    except NotReadyError as error:
        if error.reason:
            raise
        return search.deals / len(deals)
    await puzzles.add(site.database, player, found, search._replace(deals=search.deals + 1))
    return (search.deals + 1) / len(deals)


@router.get("/puzzles")
async def next_puzzle(request: Request) -> Response:
    mine, _ = await _puzzles_of(request)
    waiting = [puzzle for puzzle in mine if not puzzle.solved]
    if not waiting:
        return redirect("/practice")
    t, view = translator_for(request), View.parse(waiting[0].view)
    names = [t("You") if seat is view.seat else seat.describe(t) for seat in view.rules.seats]
    return render(
        request,
        "study/puzzle.html",
        puzzle=waiting[0],
        waiting=len(waiting),
        state=table_state(view, names, t),
        story=fragment("story", t, view=view, names=names),
    )


@router.post("/puzzles")
async def keep_mistake(
    request: Request, position: Annotated[str, Form()], action: Annotated[str, Form()]
) -> dict[str, str]:
    """Make a puzzle of a mistake in any review, such as that of an uploaded game."""
    note = await _grade(request, View.parse(position), action)
    if note.grade is None:
        raise RefusedError("form", N_("That was no mistake, so it makes no puzzle."))
    mistake = mistakes.Mistake(mistakes.Turn(str(note.view), str(note.played)), note.grade.mark)
    await puzzles.add(site_of(request).database, await player_of(request), [mistake])
    t = translator_for(request)
    return {"text": t("Added to Practice")}


@router.post("/puzzles/{puzzle_id}")
async def answer(
    request: Request, puzzle_id: str, action: Annotated[str, Form()]
) -> dict[str, Any]:
    database, player = site_of(request).database, await player_of(request)
    mine, _ = await _puzzles_of(request)
    puzzle = _with_id(mine, puzzle_id)
    note = await _grade(request, View.parse(puzzle.view), action)
    is_right = note.grade is None
    await puzzles.note_answer(database, player, puzzle.id, is_right)
    comes_back = not (is_right or puzzle.solved)
    others = sum(not each.solved and each.id != puzzle.id for each in mine)
    html = fragment(
        "verdict",
        translator_for(request),
        note=note,
        comes_back=comes_back,
        earlier=note.advice.option(puzzle.played),
        link=Draft.of(note.view).url,
    )
    best = [str(card) for card in note.best.cards]
    return {"html": html, "right": is_right, "left": others + comes_back, "best": best}


async def _grade(request: Request, view: View, word: str) -> coach.Note:
    if view.seat is None:
        raise UnreadableRequestError
    action = view.check(word)
    await refuse_spoilers(request, holdings_in(view, view.seat, view.hand), in_any_suits=True)
    work = partial(coach.grade, view, action)
    return await analysed(request, ("grade", view, action), work, view.rules)


def _with_id(mine: list[Puzzle], puzzle_id: str) -> Puzzle:
    for puzzle in mine:
        if puzzle.id == puzzle_id:
            return puzzle
    raise RefusedError("missing", N_("That is not one of your puzzles."))
