from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise

import httpx
import pytest

from euchre.web.security.limits import Limits
from tests.web.clubs.organising import (
    done,
    names,
    open_night,
    opened,
    problem,
    rows_of,
    table_links,
)
from tests.web.servers import ServerProcess


def test_a_list_that_needed_a_guess_is_shown_before_the_night_opens(server, person):
    boss = person(server)
    boss.get("/nights")
    saved = "Bygdehuset\r\nNr;Navn\r\n1;Åse\r\n2;Bo\r\n3;åse\r\n4;=Cy\r\n".encode("cp1252")
    page = boss.request("POST", "/nights", data={"rounds": "2"}, files={"file": ("a.csv", saved)})
    assert page.status_code == 200
    assert "Åse\nBo\nåse (2)\n=Cy</textarea>" in page.text
    assert "More than once in the list: åse" in page.text
    assert "Left out: Bygdehuset" in page.text
    assert 'name="rounds" value="2"' in page.text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"names": "Ann\nBob"}, "at least 4 players"),
        ({"names": names(201)}, "at most 200 players"),
        ({"rounds": "ten"}, "“ten” is not a whole number"),
        ({"format": "knockout", "names": "A & B\nCy\nD & E\nFlo"}, "Cy has no partner"),
        ({"length": "time"}, "needs a clock"),
        ({"venue": "duplicate", "format": "knockout"}, "no knockout"),
    ],
)
def test_a_refused_night_names_the_cause_and_keeps_the_names(server, person, form, cause):
    boss, form = person(server), {"names": names(8), **form}
    boss.get("/nights")
    page = boss.post("/nights", **form)
    assert (page.status_code, cause in problem(page)) == (400, True)
    assert form["names"].replace("&", "&amp;") in page.text


def test_an_impossible_score_is_taken_only_when_insisted_on(server, person, monkeypatch):
    boss, phone = person(server), person(server)
    night = open_night(boss)
    link = table_links(boss, night, monkeypatch)[1]
    assert "cannot be made in 8 deals" in problem(phone.post(link, round=1, points0=77, points1=5))
    again = phone.post(link, round=1, points0=78, points1=5, sure="77 5 0 0 0 0")
    assert (again.status_code, rows_of(boss, f"{night}/scores.csv")) == (400, [])
    done(phone.post(link, round=1, points0=" ７７", points1=5, sure="77 5 0 0 0 0"))
    assert rows_of(boss, f"{night}/scores.csv")[0] == ["1", "1", "Name1", "Name3", "77", "5", "0"]


@pytest.mark.parametrize("format", ["rotation", "round_robin", "knockout"])
def test_every_page_shows_names_as_text_all_through_a_night(server, person, format):
    boss = person(server)
    typed = "<b>Bold\n=1*2\n" + names(8)
    night = open_night(
        boss, names=typed, format=format, title="<i>", rounds=2, final="on", minutes=9
    )
    pages = ["", "/desk", "/people", "/settings", "/screen", "/player?number=1", "/score/1/1"]
    pages += [f"/print/{what}" for what in ("chart", "tables", "cards", "sheet", "chart?numbers=1")]

    def look():
        for page in pages:
            response = boss.get(night + page)
            assert response.status_code == 200, page
            assert "<b>Bold" not in response.text
            assert "<i>" not in response.text

    look()
    for number in range(1, 4):
        for table in (1, 2):
            boss.post(f"{night}/score/{number}/{table}", points0=10, points1=3)
    done(boss.post(f"{night}/desk", do="finish"))
    look()
    assert "First prize" in boss.get(night).text
    assert "'=1*2" in [row[2] for row in rows_of(boss, f"{night}/scores.csv")]


def test_a_spreadsheet_of_two_hundred_is_not_too_big(server, person):
    rows = "".join(f"Member {n},member{n}@example.org,{'notes ' * 50}\n" for n in range(200))
    page = person(server).request("POST", "/nights", files={"file": f"Name,Mail,Notes\n{rows}"})
    assert "200 names were read" in page.text


def test_a_phone_hears_of_its_own_table_and_of_the_rounds_end(server, person):
    boss = person(server)
    night = open_night(boss, names=names(12))
    done(boss.post(f"{night}/desk", do="start", round=1))
    seen = []
    for table in (None, 2, 1, 3):
        if table:
            done(boss.post(f"{night}/score/1/{table}", points0=7, points1=5))
        seen.append(boss.get(f"{night}/player/version?number=1").text.split()[0])
    assert [before != after for before, after in pairwise(seen)] == [False, True, True]


def test_a_head_count_gives_a_chart_of_numbers(server, person):
    boss = person(server)
    assert "Player 14" in boss.get(open_night(boss, names="14") + "/print/chart").text


def test_saving_the_settings_as_they_are_keeps_the_chart(server, person):
    boss = person(server)
    night = open_night(boss, names=names(10))
    before = boss.get(f"{night}/version").text.split()[0]
    done(boss.post(f"{night}/settings"))
    assert boss.get(f"{night}/version").text.split()[0] == before


def test_a_season_adds_up_its_nights_and_fills_in_the_next(server, person):
    boss = person(server)
    season = opened(boss, "/seasons", title="Winter", best="1")
    for points in ((9, 3), (4, 7)):
        night = open_night(boss, names=names(4), rounds=1, season=season.rpartition("/")[2])
        done(boss.post(f"{night}/score/1/1", points0=points[0], points1=points[1]))
        done(boss.post(f"{night}/desk", do="finish"))
    rows = rows_of(boss, f"{season}/standings.csv")
    assert (rows[0], rows[2]) == (
        ["1", "Name1", "9", "2", "9", "4"],
        ["3", "Name2", "7", "2", "3", "7"],
    )
    assert f"like={night.rpartition('/')[2]}" in boss.get(season).text
    assert names(4) in boss.get(f"/nights?like={night.rpartition('/')[2]}").text


def test_a_league_takes_legs_won_or_each_legs_points(server, person):
    boss = person(server)
    league = opened(boss, "/leagues", names="Rose & Crown\n=Anchor", legs=3, first_day="2030-09-24")
    assert "add up to 4" in problem(boss.post(f"{league}/match/1/1", points0=3, points1=1))
    done(boss.post(f"{league}/match/1/1", points0=2, points1=1))
    legs = {"home0": 21, "away0": 9, "home1": 5, "away1": 21, "home2": 8, "away2": 22}
    done(boss.post(f"{league}/match/2/1", **legs))
    assert rows_of(boss, f"{league}/scores.csv") == [
        ["1", "2030-09-24", "'=Anchor", "Rose & Crown", "2", "1"],
        ["2", "2030-10-01", "Rose & Crown", "'=Anchor", "1", "2"],
    ]
    best = ["1", "'=Anchor", "2", "2", "0", "0", "4", "2", "4"]
    assert rows_of(boss, f"{league}/standings.csv")[0] == best
    assert "21–9, 5–21, 8–22" in boss.get(league).text


@pytest.mark.slow
def test_fifty_tables_report_at_once_from_one_address(start_server, person, monkeypatch):
    server = start_server(limits=Limits())
    boss = person(server)
    night = open_night(boss, names=names(200), rounds=1)
    links, phones = table_links(boss, night, monkeypatch), [person(server) for _ in range(50)]
    with ThreadPoolExecutor(50) as pool:
        answers = pool.map(
            lambda phone, link: phone.post(link, round=1, points0=7, points1=5),
            phones,
            links.values(),
        )
    assert [answer.status_code for answer in answers] == [303] * 50
    assert len(rows_of(boss, f"{night}/scores.csv")) == 200


@pytest.mark.slow
def test_kill_9_loses_no_acknowledged_score(database_url, start_server, person, monkeypatch):
    survivor = start_server(database_url)
    boss = person(survivor)
    night = open_night(boss, names=names(160), rounds=1)
    links = table_links(boss, night, monkeypatch)
    survivor.stop()
    process, acknowledged = ServerProcess(database_url), set()

    def report(table):
        with suppress(httpx.TransportError):
            done(phones[table].post(links[table], round=1, points0=table % 9, points1=9))
            acknowledged.add((str(table), str(table % 9)))
            if len(acknowledged) >= 12:
                process.kill()

    try:
        phones = {table: person(process) for table in links}
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(report, links))
    finally:
        process.kill()
    rows = rows_of(person(start_server(database_url)), f"{night}/scores.csv")
    assert 12 <= len(acknowledged) < len(links)
    assert acknowledged <= {(row[1], row[4]) for row in rows[::4]}
