"""A database that release 0.1 wrote. Never edit it: every later release must open it."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from euchre import records
from euchre.tables.identity import digest
from euchre.tables.storage.database import make_engine, migrate, parse_address
from tests.web.people import play
from tests.web.study.asking import ask, review_of

STORED = Path(__file__).with_name("release-0.1.sqlite")
FINISHED = "/t/1924bb0288622f10"
UNFINISHED = "/t/c69c19191744f2b5"
DAILY = "/t/efe2872d4de4a0bb"
UPLOAD = "/review/upload-c7df35bbc0643b2a-1"


def copy_to_postgres(file, url):
    """The same rows, in the schema that the first release made there."""
    source, target = (make_engine(parse_address(str(each))) for each in (file, url))
    migrate(target, "2")
    schema = sa.MetaData()
    schema.reflect(source)
    with source.connect() as reading, target.begin() as writing:
        for table in schema.sorted_tables:
            rows = reading.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                writing.execute(table.insert(), [dict(row) for row in rows])
    source.dispose()
    target.dispose()
    return url


@pytest.fixture
def stored(tmp_path):
    return shutil.copy(STORED, tmp_path)


@pytest.fixture
def come_back(start_server, person, stored, database_url):
    """Starts a server on those rows, and makes the player whose games they are."""

    def start(cookie="a" * 43):
        is_postgres = database_url.startswith("postgres")
        database = copy_to_postgres(stored, database_url) if is_postgres else stored
        returning = person(start_server(database))
        returning.cookies["euchre"] = cookie
        return returning

    return start


@pytest.fixture
def owner(come_back):
    return come_back()


def scores(state):
    return [team["score"] for team in state["table"]["teams"]]


@pytest.mark.slow
def test_its_games_are_listed_reviewed_and_played_on(owner):
    listed = owner.get("/games").text
    assert re.findall('href="(/t/[0-9a-f]+)"', listed) == [UNFINISHED, DAILY, FINISHED]
    assert "in 10 deals" in listed

    finished = owner.visit(FINISHED).state
    assert (finished["status"], finished["you"], scores(finished)) == ("over", 2, [4, 5])
    (game,) = records.read(ask(owner, f"{review_of(FINISHED)}/export").content).games
    assert (game.players[0], game.players[2], game.score) == ("Guest 0", "Åse", (4, 5))

    seat = owner.visit(UNFINISHED)
    hand = [card["id"] for card in seat.state["table"]["seats"][2]["cards"]]
    assert (hand, scores(seat.state)) == (["Jh", "Qd", "Kc", "Qc"], [0, 1])
    play([seat])
    assert max(scores(seat.state)) >= 5


def test_its_puzzle_daily_and_upload_are_whole(owner):
    puzzle = owner.get("/practice/puzzles").text
    assert set(re.findall(r'"id": ?"(..)"', puzzle)) == {"Jh", "Jd", "Ah", "Kh", "Qh", "9h"}
    result = ask(owner, "/practice/daily/2026-03-01/result").json()["html"]
    assert "⬜⬜⬜⬜🟥⬜🟥⬜\n-8 against the expert (me -5, expert +3)" in result
    assert f'href="{UPLOAD}"' in owner.get("/review").text
    assert "A wasted loner" in ask(owner, UPLOAD).text


def test_its_joined_devices_become_one_named_player_whatever_else_is_damaged(stored, come_back):
    old, phone = digest("a" * 43), digest("p" * 43)
    with closing(sqlite3.connect(stored)) as connection, connection:
        connection.execute("DELETE FROM devices")
        connection.executemany("INSERT INTO devices VALUES (?, ?)", [(old, phone), (phone, phone)])
        connection.execute("UPDATE tables SET summary = '[]' WHERE id = ?", [DAILY[3:]])
    owner = come_back("p" * 43)
    data = owner.get("/me/data").json()
    assert data["name"] == "Åse"
    assert {f"/t/{game['table']}" for game in data["games"]} == {FINISHED, UNFINISHED, DAILY}
    assert all(data["rows"][kind] for kind in ("puzzles", "uploads", "attempts"))
    assert owner.get("/me").text.count("/unlink") == 1
