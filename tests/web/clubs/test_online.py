import hashlib
import json
import re

import pytest

from euchre import Game, Rules
from euchre.bots.warm_up import exercise_engine
from tests.web.clubs.organising import PROMPT, done, eventually, join, open_night, rows_of
from tests.web.people import play

ADVICE = "/advice/answer?hand=Jh+Jd+Ah+Kh+Qh&upcard=9h"


def table_of(person, night, round_number):
    page = eventually(
        lambda: re.search(rf"{night}/play/{round_number}/\d+", my_place(person, night))
    )
    return person.get(page[0]).headers["location"]


def my_place(person, night):
    return "".join(re.findall(r"data-go href=\S+", person.get(night).text))


def wait_for_the_end(person, night):
    eventually(lambda: "The night is over" in person.get(night).text)


@pytest.mark.slow
def test_an_online_night_runs_itself_across_two_processes(postgres_url, start_server, person):
    one, two = (start_server(postgres_url, timing=PROMPT) for _ in range(2))
    boss, ann, stranger = person(one), person(two), person(one)
    settings = {"length": "deals 2", "level": "beginner", "move_seconds": 300, "break_seconds": 1}
    night = open_night(boss, venue="online", rounds=2, **settings)
    join(ann, night, "Ann")
    done(boss.post(f"{night}/desk", do="start", round=1))
    total = 0
    for number in (1, 2):
        table = table_of(ann, night, number)
        assert stranger.visit(table).ask("sit", seat=1, name="Eve")["type"] != "ack"
        seat = ann.visit(table)
        play([seat])
        assert (seat.state["can"]["rematch"], seat.state["result"]) == (False, night)
        total += next(
            team["score"] for team in seat.state["table"]["teams"] if team["side"] == "us"
        )
    wait_for_the_end(boss, night)
    assert [row[2] for row in rows_of(boss, f"{night}/standings.csv") if row[1] == "Ann"] == [
        str(total)
    ]


@pytest.mark.slow
def test_bots_play_for_those_who_never_come_even_after_a_restart(start_server, person):
    first = start_server()
    boss = person(first)
    settings = {"length": "deals 2", "level": "beginner", "move_seconds": 1}
    night = open_night(boss, venue="online", rounds=1, **settings)
    join(boss, night, "Gone")
    done(boss.post(f"{night}/desk", do="start", round=1))
    first.stop()
    anybody = person(start_server(timing=PROMPT))
    wait_for_the_end(anybody, night)
    assert len(rows_of(anybody, f"{night}/scores.csv")) == 4


@pytest.mark.slow
def test_nothing_gives_away_a_deal_that_a_table_has_yet_to_finish(start_server, person):
    exercise_engine()  # A duplicate's bots wait for it to be compiled.
    server = start_server(timing=PROMPT)
    quick, slow, stranger = (person(server) for _ in range(3))
    settings = {"length": "deals 2", "level": "beginner", "move_seconds": 300}
    night = open_night(quick, venue="duplicate", format="round_robin", rounds=1, **settings)
    promised = re.search("[0-9a-f]{64}", stranger.get(f"{night}/deals").text)[0]
    # With their partners, who leave again, they are pairs 1 and 2, and so at different tables.
    for number, player in enumerate((quick, slow)):
        join(player, night, f"Player{number}")
        join(partner := person(server), night, f"Partner{number}", partner=2 * number + 1)
        done(partner.post(night, do="leave", number=2 * number + 2))
    done(quick.post(f"{night}/desk", do="start", round=1))
    table, other = table_of(quick, night, 1), table_of(slow, night, 1)
    assert table != other
    seat = quick.visit(table)
    play([seat])
    eventually(lambda: "Finished" in stranger.get(night).text)
    review = table.replace("/t/", "/review/")

    def pages(someone):
        paths = [f"{review}{page}" for page in ("", "/export", "/report", "/deal?number=1")]
        return {path: someone.get(path).status_code for path in [*paths, f"{night}/deals/1/1"]}

    def games_of(someone):
        return json.loads(someone.get("/me/data").text)["games"]

    assert set(pages(quick).values()) == {403}
    assert set(pages(slow).values()) | set(pages(stranger).values()) == {403, 404}
    for path in (table, f"{table}/fairness"):
        assert (slow.get(path).status_code, stranger.get(path).status_code) == (404, 404)
    assert (quick.get(ADVICE).status_code, slow.get(ADVICE).status_code) == (403, 403)
    assert stranger.get(ADVICE).status_code != 403
    assert games_of(quick)[0]["deals"] == []
    assert rows_of(stranger, f"{night}/scores.csv") == []
    assert quick.post(f"{night}/manage", do="delete", sure="on").status_code == 400
    seen = [*seat.frames, quick.get(f"{table}/fairness").text, quick.get(f"{night}/deals").text]

    play([slow.visit(other)])
    wait_for_the_end(stranger, night)
    seed = re.search(r"printf %s (\d+)", stranger.get(f"{night}/deals").text)[1]
    assert hashlib.sha256(seed.encode()).hexdigest() == promised
    assert not [text for text in seen if seed in text]
    assert set(pages(quick).values()) <= {200, 202}
    assert quick.get(ADVICE).status_code != 403
    first = str(Game.start(Rules(stick_the_dealer=True, num_deals=2), seed=int(seed)).deal)
    assert all(games_of(each)[0]["deals"][0].startswith(first) for each in (quick, slow))
    assert f"{review}/deal?number=2" in quick.get(f"{night}/deals/1/2").text
