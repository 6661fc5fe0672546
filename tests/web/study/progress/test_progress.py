import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import date

import pytest

from euchre.coach.progress.version import coach_version
from euchre.tables.identity import digest
from euchre.tables.purposes import Daily, Replay
from euchre.tables.timing import Timing
from euchre.web.jobs import child
from euchre.web.study.progress import grader
from tests.web.study.asking import PATIENCE, ask, upload
from tests.web.study.progress.games import (
    HABIT,
    add_finished_table,
    deals_counted,
    report_of,
    wasted_loners,
)

QUICK = Timing(heartbeat=0.1, finished_games=0.1)


def id_of(person):
    person.get("/")
    return digest(person.cookies["euchre"])


def versions_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return dict(connection.execute("SELECT game, version FROM gradings"))


def test_a_new_player_is_told_what_will_come_in_either_language(server, person):
    assert "No graded games yet" in person(server).get("/progress").text
    assert (
        "Ingen vurderte spill" in person(server, accept_language="nb").get("/progress?form=x").text
    )


def test_only_a_seat_of_an_upload_can_be_named(server, person):
    ada = person(server)
    path = upload(ada, wasted_loners(["<b>Ann", "Bo", "Åse", "Di"])).replace(
        "review", "progress/files"
    )
    assert "&lt;b&gt;Ann" in ask(ada, path).text
    assert [ada.post(path, seat=each).status_code for each in (4, -1, "x")] == [400] * 3
    for missing in ("upload-0123456789abcdef-1", "0123456789abcdef", "upload-"):
        assert ada.post(f"/progress/files/{missing}", seat=2).status_code == 404
    assert ada.post(f"{path[:-1]}2", seat=2).status_code == 404


@pytest.mark.slow
def test_an_upload_counts_by_name_and_the_terminal_says_the_same(
    start_server, person, cli, tmp_path
):
    server = start_server(timing=QUICK)
    ada, content = person(server), wasted_loners("ABCD", "BACD")
    path = upload(ada, content).replace("review", "progress/files")
    assert ada.post(path, seat=2).headers["location"] == "/progress?form=four"
    ada.post(upload(ada, content).replace("review", "progress/files"), seat=2)
    html = report_of(ada)
    assert (deals_counted(html), deals_counted(report_of(person(server)))) == (2, 0)

    (file := tmp_path / "match.emn").write_bytes(content)
    (player,) = json.loads(cli("review", file, "--seat", "C", "--jobs", 1, "--json").stdout)[
        "progress"
    ]
    name, tally = player["habits"][0]["text"].split(": ")
    assert name == HABIT
    for part in (name, tally, f"<b>{player['rate']:.3f}</b>"):
        assert part in html
    for link in re.findall('href="(/[^"]*)"', html):
        assert ask(ada, link.replace("&amp;", "&")).status_code in (200, 303), link

    ada.post(path, seat=0)  # A, who is North and then East
    assert 'value="1" required checked' in ask(ada, f"{path[:-1]}2").text
    ada.post(path)
    assert "checked" not in ask(ada, path).text.partition("Which player")[2]


@pytest.mark.slow
def test_two_servers_grade_finished_games_unasked_and_the_grades_outlive_them(
    start_server, person, monkeypatch
):
    monkeypatch.setattr(child, "NICEST", child.NICENESS)  # other tests keep every core busy
    first, second = (start_server(timing=QUICK, grades_unasked=True) for _ in range(2))
    ada, database = person(first), first.database
    add_finished_table(database, "a" * 16, id_of(ada))
    add_finished_table(database, "b" * 16, id_of(ada), "Th", purpose=Daily(date(2026, 3, 1)))
    add_finished_table(database, "c" * 16, id_of(ada), "Jc", purpose=Replay())
    deadline = time.monotonic() + PATIENCE
    while list(versions_in(database).values()) != [coach_version()] * 3:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    first.stop()
    second.stop()

    returning = person(start_server(timing=QUICK))
    returning.cookies = ada.cookies
    page = returning.get("/progress").text
    assert (deals_counted(page), HABIT in page, 'id="grading"' in page) == (2, True, False)


def test_a_sealed_game_waits_and_a_damaged_one_is_named(start_server, person, monkeypatch):
    async def is_sealed(_site, purpose, _status):
        return purpose.seals_deals

    monkeypatch.setattr(grader, "is_sealed", is_sealed)
    server = start_server(timing=QUICK)
    ada = person(server)
    add_finished_table(server.database, "a" * 16, id_of(ada), purpose=Daily(date(2026, 3, 1)))
    add_finished_table(server.database, "b" * 16, id_of(ada))
    with closing(sqlite3.connect(server.database)) as connection, connection:
        connection.execute("DELETE FROM events WHERE table_id = ? AND sequence = 2", ["b" * 16])
    html = report_of(ada)
    assert "1 game will be graded later" in html
    assert "1 game could not be read" in html
