"""`euchre backup` and `euchre restore`, with real servers."""

import os
import re
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from euchre.tables.storage import schema
from euchre.tables.storage.database import open_database
from tests.web.people import is_between, play
from tests.web.study.review.test_keeping import id_of, keep

RELEASED = Path(__file__).with_name("release-0.1.sqlite")


def contents(address):
    database = open_database(str(address))
    with closing(database), database.engine.connect() as connection:
        return {
            name: connection.execute(table.select()).all()
            for name, table in schema.metadata.tables.items()
        }


def alike(one, other):
    first, second = (
        {name: sorted(map(repr, rows)) for name, rows in contents(each).items()}
        for each in (one, other)
    )
    return first == second


@pytest.fixture
def run(cli):
    def run(*arguments):
        result = cli(*arguments)
        assert (result.status, result.stderr) == (0, "")
        return result.stdout

    return run


def test_every_row_of_the_first_release_goes_in_and_comes_out(run, database_url, tmp_path):
    old, new = Path(shutil.copy(RELEASED, tmp_path)), tmp_path / "Bjørn's ?#% copy.sqlite"
    assert "before" not in run("restore", old, "--database", database_url)
    assert old.read_bytes() == RELEASED.read_bytes()
    run("backup", new, "--database", database_url)
    assert [path.name for path in tmp_path.glob("*copy*")] == [new.name]
    assert os.name != "posix" or new.stat().st_mode & 0o077 == 0
    assert all(contents(new)[name] for name in ("events", "puzzles", "uploads", "attempts"))
    assert alike(old, database_url)
    assert alike(old, new)


@pytest.mark.slow
def test_a_kept_deal_comes_back_from_a_backup(run, database_url, start_server, person, tmp_path):
    server, backup = start_server(database_url), tmp_path / "backup.sqlite"
    ada = person(server)
    kept = id_of(keep(ada, title="First"))
    assert id_of(keep(ada, title="Åses ♥")) == kept
    run("backup", backup, "--database", database_url)
    ada.post("/me/delete", sure="on")
    server.stop()
    assert contents(database_url)["kept_deals"] == []

    run("restore", backup, "--database", database_url)
    (row,) = contents(database_url)["kept_deals"]
    assert (row.id, row.title) == (kept, "Åses ♥")


@pytest.mark.slow
def test_a_backup_in_mid_game_is_played_on(run, database_url, start_server, person, tmp_path):
    server = start_server(database_url)
    ada, busy = person(server), person(server).play_solo()
    seat = ada.play_solo()
    play([seat], until=is_between)
    meanwhile = threading.Thread(target=play, args=([busy],))
    meanwhile.start()
    said = run("backup", tmp_path, "--database", database_url)
    meanwhile.join()
    (backup,) = tmp_path.glob("best-bower-*.sqlite")
    assert backup.name in said
    then = seat.state
    play([seat])
    server.stop()

    said = run("restore", backup, "--database", database_url)
    kept = re.search(r"kept in (.*)\.$", said)[1]
    assert len(contents(kept)["events"]) > len(contents(database_url)["events"])
    returning = person(start_server(database_url))
    returning.cookies = ada.cookies
    again = returning.visit(seat.path)
    assert (again.state["you"], again.state["table"]) == (2, then["table"])
    play([again])
    assert returning.visit(busy.path).state["step"] <= busy.state["step"]


def test_nothing_is_restored_under_a_running_server(cli, database_url, start_server, person):
    ada = person(start_server(database_url))
    path = ada.new_table()
    backup = shutil.copy(RELEASED, os.environ["EUCHRE_DATA_DIR"])
    result = cli("restore", backup, "--database", database_url)
    assert (result.status, "Stop Best Bower" in result.stderr) == (2, True)
    assert ada.visit(path).state["you"] == 2


def test_a_ruined_database_is_replaced_and_kept(run, tmp_path):
    database, backup = tmp_path / "tables.sqlite", shutil.copy(RELEASED, tmp_path)
    database.write_bytes(b"ruined" * 1000)
    run("restore", backup, "--database", database)
    assert alike(database, backup)
    assert next(tmp_path.glob("before-restore-*.sqlite")).read_bytes() == b"ruined" * 1000


def test_a_backup_migrates_nothing(run, tmp_path):
    database = shutil.copy(RELEASED, tmp_path)
    run("backup", tmp_path / "copy", "--database", database)
    assert Path(database).read_bytes() == RELEASED.read_bytes()


def test_a_bad_file_is_named_and_changes_nothing(cli, tmp_path):
    database = Path(shutil.copy(RELEASED, tmp_path / "tables.sqlite"))
    whole = RELEASED.read_bytes()
    newer = Path(shutil.copy(RELEASED, tmp_path / "newer"))
    with closing(sqlite3.connect(newer, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'tomorrow'")
    for content, cause in [
        (b"", "not a database of Best Bower's"),
        (b"A shopping list. " * 100, "not a database"),
        (whole[: len(whole) // 2], "malformed"),
        (newer.read_bytes(), "newer release"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        result = cli("restore", tmp_path / "bad", "--database", database)
        assert (result.status, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr
    assert "There is no file" in cli("restore", tmp_path / "none", "--database", database).stderr
    assert "exists already" in cli("backup", newer, "--database", database).stderr
    assert "There is no file" in cli("backup", tmp_path, "--database", tmp_path / "none").stderr
    assert database.read_bytes() == whole
    assert {path.name for path in tmp_path.iterdir()} == {"tables.sqlite", "newer", "bad"}


def test_other_programs_tables_are_left_alone(cli, run, postgres_url, tmp_path):
    assert "not a database of" in cli("backup", tmp_path, "--database", postgres_url).stderr
    database = open_database(postgres_url)
    with closing(database), database.engine.begin() as connection:
        connection.execute(sa.text("CREATE TABLE recipes AS SELECT 'waffles' AS name"))
    run("restore", shutil.copy(RELEASED, tmp_path), "--database", postgres_url)
    run("backup", tmp_path / "copy", "--database", postgres_url)
    assert b"waffles" not in (tmp_path / "copy").read_bytes()
    database = open_database(postgres_url)
    with closing(database), database.engine.connect() as connection:
        assert connection.scalar(sa.text("SELECT name FROM recipes")) == "waffles"
