"""My games, and what a damaged row does to it."""

import re

import pytest
import sqlalchemy as sa

from euchre.web.player import games
from tests.web.people import play, seat_friends
from tests.web.security.test_limits import closing_code


def listed(person, page="/games"):
    return re.findall('href="(/t/[0-9a-f]+)"', person.get(page).text)


def remove(person, path):
    address = f"/games/{path[3:]}/remove"
    assert person.get(address).status_code == 200
    assert person.post(address).status_code == 303


def damage(server, path, statement):
    with server.site.database.engine.begin() as connection:
        assert connection.execute(sa.text(statement), {"id": path[3:]}).rowcount


def test_the_list_comes_in_pages(server, person, monkeypatch):
    monkeypatch.setattr(games, "PAGE_SIZE", 2)
    ada = person(server)
    paths = [ada.new_table() for _ in range(3)][::-1]
    assert (listed(ada), listed(ada, "/games?page=2")) == (paths[:2], paths[2:])
    assert "page=2" in ada.get("/games").text
    assert "page=3" not in ada.get("/games?page=2").text


@pytest.mark.parametrize(
    ("page", "section"),
    [("/progress", "/games"), ("/me", "/games"), ("/rooms", "/"), ("/nights", "/")],
)
def test_a_page_marks_the_section_that_leads_to_it(server, person, page, section):
    marked = re.findall('href="(.*)" aria-current="page"', person(server).get(page).text)
    assert marked == [section]


def test_no_figure_is_shown_of_nothing(server, person):
    ada = person(server)
    ada.new_table()
    assert "of 0" not in ada.get("/games").text


def test_a_game_that_is_given_up_goes_on_for_the_others_and_can_come_back(server, person):
    ada, ben = person(server), person(server)
    south, north = seat_friends(ada, [ben], num_deals="1")
    remove(ben, south.path)
    assert (listed(ben), listed(ben, "/"), listed(ada)) == ([], [], [south.path])
    play([south])
    ben.get(north.path)
    assert listed(ben) == [north.path]


def test_a_host_who_only_watches_keeps_the_lobby(server, person):
    ada = person(server)
    path = ada.new_table(mode="friends")
    ada.visit(path).do("stand")
    assert listed(ada) == listed(ada, "/") == [path]


@pytest.mark.parametrize(
    "summary", ["'{'", "'[]'", """replace(summary, '"rules": {}', '"rules": {"wagers": 1}')"""]
)
def test_an_unreadable_summary_spoils_only_its_own_line(start_server, person, summary):
    server = start_server()
    ada = person(server)
    good, bad = ada.new_table(), ada.new_table()
    damage(server, bad, f"UPDATE tables SET summary = {summary} WHERE id = :id")
    for page in ("/", "/games"):
        assert listed(ada, page) == [bad, good]
        assert ada.get(page).text.count("is damaged") == 1
    assert listed(ada, "/review") == [bad]
    assert ada.get("/review").text.count("is damaged") == 1
    assert ada.visit(bad).state["you"] == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE events SET event = '{'", "damaged"),
        ("""UPDATE events SET event = '{"kind": "sat"}'""", "damaged"),
        ("""UPDATE events SET event = replace(event, '"kind"', '"a": 1, "kind"')""", "newer"),
        ("DELETE FROM events", "damaged"),
    ],
)
def test_an_unreadable_log_says_so_and_can_be_removed(start_server, person, change, cause):
    server = start_server()
    ada = person(server)
    good, bad = ada.new_table(), ada.new_table()
    damage(server, bad, f"{change} WHERE table_id = :id AND sequence = 2")
    for page in (bad, f"{bad}/fairness", f"/review/{bad[3:]}"):
        response = ada.get(page)
        assert (response.status_code, cause in response.text) == (503, True)
    socket = ada.connect(bad)
    assert cause in socket.recv(20)
    assert closing_code(socket) == 4404
    assert len(ada.get("/me/data").json()["games"]) == 2
    remove(ada, bad)
    assert listed(ada) == [good]
