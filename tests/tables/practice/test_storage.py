import asyncio
from datetime import date

import pytest
import sqlalchemy as sa
from alembic import command

from euchre.tables.identity import Player
from euchre.tables.practice import daily_results, puzzles
from euchre.tables.practice.mistakes import Mistake, Turn
from euchre.tables.storage import database as databases
from euchre.tables.storage import players, uploads
from euchre.tables.storage.log import Entry, Listing, Log
from euchre.tables.storage.notices import Notices
from tests.tables.building import SUMMARY

DAY = date(2026, 3, 1)
PHONE, LAPTOP = (Player(name, frozenset({name})) for name in ("phone", "laptop"))
BOTH = Player("phone", frozenset({"phone", "laptop"}))


@pytest.fixture
def database(database_url):
    opened = databases.open_database(database_url)
    yield opened
    opened.close()


async def add_table(database, table_id, status="playing"):
    entry = Entry(table_id, 1, [{}], Listing(status, {2: "phone"}, SUMMARY))
    await Log(database, Notices(database)).append(entry)


def test_a_database_of_the_first_schema_keeps_its_games(database_url, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as older:
        older.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        database = databases.open_database(database_url)
    asyncio.run(add_table(database, "old"))
    database.close()

    database = databases.open_database(database_url)
    assert [each.table_id for each in asyncio.run(players.tables_of(database, PHONE))] == ["old"]
    assert asyncio.run(puzzles.puzzles_of(database, PHONE)) == []
    database.close()


def test_released_puzzles_keep_their_order_and_their_results(database_url, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as older:
        older.setattr(command, "upgrade", lambda config, _: upgrade(config, "2"))
        database = databases.open_database(database_url)
    insert = sa.text(
        "INSERT INTO puzzles VALUES "
        "('phone', :id, CAST(:id AS VARCHAR), 'pass', '?', 1, :at, :right)"
    )
    rows = [
        ("solved", 5, True),
        ("missed", 9, False),
        ("missed before", 7, False),
        ("new", 0, False),
    ]
    with database.engine.begin() as connection:
        connection.execute(
            insert, [dict(zip(("id", "at", "right"), row, strict=True)) for row in rows]
        )
    database.close()

    database = databases.open_database(database_url)
    kept = asyncio.run(puzzles.puzzles_of(database, PHONE))
    database.close()
    assert [(each.view, each.answers, each.is_waiting(10**10)) for each in kept] == [
        ("new", 0, True),
        ("missed before", 1, True),
        ("missed", 1, True),
        ("solved", 1, False),
    ]


def test_a_puzzle_that_two_joined_players_had_is_answered_once(database):
    async def scenario():
        for player in (PHONE, LAPTOP):
            await puzzles.add(database, player, [Mistake(Turn("view", "pass"), "?")])
        (untried,) = await puzzles.puzzles_of(database, LAPTOP)
        await puzzles.note_answer(database, LAPTOP, untried, is_right=False)
        (missed,) = await puzzles.puzzles_of(database, BOTH)
        assert missed.answers == 1
        assert await puzzles.note_answer(database, BOTH, missed, is_right=True)
        assert not await puzzles.note_answer(database, BOTH, missed, is_right=False)
        assert [each.solved for each in await puzzles.puzzles_of(database, BOTH)] == [True]

    asyncio.run(scenario())


def test_the_first_attempt_and_the_first_par_stand(database):
    async def scenario():
        await add_table(database, "first")
        await add_table(database, "second", "over")
        await daily_results.note_attempt(database, LAPTOP, DAY, "first")
        await daily_results.note_attempt(database, LAPTOP, DAY, "second")
        await daily_results.note_attempt(database, PHONE, DAY, "second")
        assert await daily_results.attempts_of(database, PHONE) == {DAY: (DAY, "second", True)}
        assert await daily_results.attempts_of(database, BOTH) == {DAY: (DAY, "first", False)}

        assert await daily_results.par_of(database, DAY) is None
        assert await daily_results.settle_par(database, DAY, "one") == "one"
        assert await daily_results.settle_par(database, DAY, "another") == "one"

    asyncio.run(scenario())


def test_puzzles_come_gravest_first_and_a_missed_one_goes_last(database, monkeypatch):
    async def order(player=BOTH):
        return [(each.view, each.solved) for each in await puzzles.puzzles_of(database, player)]

    async def scenario():
        await add_table(database, "table")
        found = [Mistake(Turn(mark, "pass"), mark) for mark in ("?!", "??", "?")]
        search = puzzles.Search("table", 2, deals=1)
        await puzzles.add(database, LAPTOP, found, search)
        await puzzles.add(database, LAPTOP, found, search)
        assert await order() == [("??", False), ("?", False), ("?!", False)]
        assert await order(PHONE) == []
        seats = [("table", 2), ("table", 0)]
        assert await puzzles.searches_of(database, seats) == [search, ("table", 0, 0, 0)]

        blunder, mistake, _ = await puzzles.puzzles_of(database, BOTH)
        await puzzles.note_answer(database, BOTH, blunder, is_right=False)
        await puzzles.note_answer(database, BOTH, mistake, is_right=True)
        assert await order() == [("?!", False), ("??", False), ("?", True)]

        monkeypatch.setattr(puzzles, "MOST_PUZZLES", 1)
        await puzzles.add(database, BOTH, [Mistake(Turn("new", "pass"), "?")])
        assert await order() == [("new", False)]

    asyncio.run(scenario())


def test_the_oldest_uploads_make_way(database, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_EACH", 2)
    monkeypatch.setattr(uploads, "MOST_BYTES", 100)

    async def titles(player):
        return [each.title for each in await uploads.uploads_of(database, player)]

    async def scenario():
        for title in "abc":
            latest = await uploads.add(database, PHONE, title, b"\0\xff" * 10)
        assert await titles(PHONE) == ["c", "b"]
        await uploads.add(database, LAPTOP, "large", bytes(70))
        assert await titles(BOTH) == ["large", "c"]
        assert await uploads.content_of(database, latest) == b"\0\xff" * 10

    asyncio.run(scenario())
