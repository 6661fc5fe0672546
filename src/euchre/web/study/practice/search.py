"""Searching a player's latest games for mistakes, and counting what was found."""

import time
from functools import partial

from fastapi import APIRouter, Request

from euchre.language import EuchreError
from euchre.tables.identity import Player
from euchre.tables.practice import mistakes, puzzles
from euchre.tables.practice.puzzles import Search
from euchre.tables.storage import players
from euchre.tables.storage.players import ListedTable
from euchre.web.rendering import translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.fragments import fragment
from euchre.web.study.practice.showing import days_until, puzzles_of
from euchre.web.study.seals import is_sealed
from euchre.web.study.waiting import NotReadyError, analysed, read

router = APIRouter(prefix="/practice")

GAMES_SEARCHED = 10
# The codes of `UnreadableLogError`, which comes back from a child process without its class.
_UNREADABLE = ("damaged", "newer")


@router.post("/search")
async def search_games(request: Request) -> dict[str, str]:
    """Search one more deal of the latest games. The browser asks again until none is left."""
    database, player = site_of(request).database, await player_of(request)
    latest, unreadable = await players.readable_tables_of(database, player, limit=GAMES_SEARCHED)
    tables = [
        table
        for table in latest
        if not await is_sealed(site_of(request), table.summary.purpose, table.status)
    ]
    searches = await puzzles.searches_of(database, [(each.table_id, each.seat) for each in tables])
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
    """How many mistakes there are to practise. `is_final` once no game is left to search."""
    mine, unreadable_puzzles = await puzzles_of(request)
    now = time.time()
    solved = [puzzle for puzzle in mine if not puzzle.is_waiting(now)]
    next_due = min((puzzle.due for puzzle in solved if puzzle.due), default=None)
    return fragment(
        "puzzle_count",
        translator_for(request),
        is_final=is_final,
        solved=len(solved),
        waiting=len(mine) - len(solved),
        days=next_due and days_until(next_due),
        unreadable_games=unreadable_games,
        unreadable_puzzles=unreadable_puzzles,
    )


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
