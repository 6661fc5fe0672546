import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from euchre import records
from euchre.rules import Game
from tests.web.people import is_between, play, seat_friends
from tests.web.study.asking import (
    LAYDOWN,
    ask,
    finished,
    play_on,
    review_of,
    upload,
    wasted_loner,
)

SAMPLES = Path(__file__).parents[3] / "records" / "samples"


@pytest.mark.slow
def test_only_finished_deals_leave_a_table(server, person, monkeypatch):
    # Deals in which South has a say.
    monkeypatch.setattr(server.site, "settings", replace(server.site.settings, seed=3))
    ada, onlooker = person(server), person(server)
    seat = ada.play_solo(name="Ada")
    review = review_of(seat.path)
    seat.wait_for_turn()
    for path in ("", "/export", "/report", "/deal?number=1", "/notes?number=1"):
        assert ask(ada, review + path).status_code == 404
    assert seat.state["review"] == ""

    play([seat], until=is_between)
    assert seat.state["review"] == f"{review}/deal?number=1"
    seat.do("ready")
    seat.wait_for_turn()
    (game,) = records.read(ask(onlooker, f"{review}/export").content).games
    assert (len(game.deals), game.players[2]) == (1, "Ada")
    assert ask(onlooker, f"{review}/deal?number=1").status_code == 200
    for number in (0, 2, -1):
        assert ask(ada, f"{review}/deal?number={number}").status_code == 404
        assert ada.post(f"{review}/play", number=number, step=0, seat=2).status_code == 404
    assert ask(ada, f"{review}/notes?number=2").status_code == 404
    assert f'href="{review}"' in ada.get("/games").text

    # What was refused while the deal was under way opens when it is over.
    play([seat], until=is_between)
    assert ask(ada, f"{review}/notes?number=2").status_code == 200
    assert ada.post(f"{review}/play", number=2, step=0, seat=2).status_code == 303


def test_a_nameless_player_is_you_on_their_own_pages_only(server, person):
    ada, onlooker = person(server), person(server)
    seat = ada.visit(play_on(ada, upload(ada, wasted_loner()), step=1))
    play([seat], until=is_between)
    review = review_of(seat.path)
    assert "<bdi>You</bdi>" in ask(ada, review).text
    assert "<bdi>You</bdi>" not in ask(onlooker, review).text
    assert records.read(ask(ada, f"{review}/export").content).games[0].players[2] == "South"


def test_only_the_player_is_offered_practice_whoever_asks_first(server, person):
    ada, onlooker = person(server), person(server)
    seat = ada.visit(play_on(ada, upload(ada, wasted_loner()), step=1))
    play([seat], until=is_between)
    report = f"{review_of(seat.path)}/report"
    reports = [ask(each, report).json()["html"] for each in (onlooker, ada)]
    assert ['href="/practice"' in html for html in reports] == [False, True]


def test_playing_on_keeps_the_cards_and_score_but_not_the_later_deals(server, person):
    ada = person(server)
    game = Game.from_deal(finished(LAYDOWN, "order"), seed=9, score=(3, 4))
    review = upload(ada, str(game).encode())
    seat = ada.visit(play_on(ada, review, step=2))
    table = seat.wait_for_turn()["table"]
    assert {card["id"] for card in table["seats"][2]["cards"]} == {"Jh", "Jd", "Ah", "Kh", "Qh"}
    assert ([team["score"] for team in table["teams"]], table["trump"]["suit"]) == ([3, 4], "h")
    assert seat.state["fairness"]["next"]
    assert "Played on from a review" in ada.get("/games").text
    ended = ada.post(f"{review}/play", number=1, step=len(game.history), seat=2)
    assert ended.status_code == 400


@pytest.mark.parametrize("name", ["game.egn", "match.emn", "trickster.ptn"])
def test_each_format_is_read_and_exported_as_egn(server, person, name):
    ada, original = person(server), records.read_file(SAMPLES / name)
    review = upload(ada, (SAMPLES / name).read_text("utf-8").encode("utf-16"))
    for number, game in enumerate(original.games, 1):
        path = f"{review.removesuffix('-1')}-{number}"
        assert ask(ada, path).status_code == 200
        exported = records.read(ask(ada, f"{path}/export").content)
        assert (exported.suffix, exported.games[0].score) == (".egn", game.score)
    assert ask(ada, f"{review.removesuffix('-1')}-{number + 1}").status_code == 404


@pytest.mark.parametrize(
    ("content", "status", "named"),
    [
        (b"", 400, "empty"),
        (b"shopping list", 400, "not a Euchre record"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, 400, "nested too deeply"),
        (b" " * (records.MAX_BYTES + 1), 413, str(records.MAX_BYTES)),
    ],
    ids=["empty", "prose", "deep", "large"],
)
def test_a_file_that_cannot_be_reviewed_is_refused_and_not_kept(
    server, person, content, status, named
):
    ada = person(server)
    ada.get("/review")
    refused = ask(ada, "/uploads", "POST", content=content)
    assert refused.status_code == status
    assert named in refused.json()["error"]
    assert "Your files" not in ada.get("/review").text


def test_missing_cards_are_not_graded_and_a_bad_deal_spoils_no_other(server, person):
    record = json.loads(wasted_loner())
    good = record["deals"][0]
    renege = json.loads(json.dumps(good))
    renege["phases"][1]["tricks"][1][0] = renege["phases"][1]["tricks"][0][0]
    unfinished = json.loads(json.dumps(good))
    del unfinished["initialState"]["playerCards"], unfinished["phases"][1]["tricks"][1:]
    record["deals"] = [renege, unfinished]
    ada = person(server)
    review = upload(ada, json.dumps(record).encode())

    assert "Deal 1, trick 2" in ask(ada, review).text
    assert "Unknown card" in ask(ada, f"{review}/deal?number=2").text
    notes = ask(ada, f"{review}/notes?number=2").json()["notes"]
    assert "Not graded" in notes[1]["html"]
    assert not any(note["grade"] for note in notes)
    assert "could be graded" in ask(ada, f"{review}/report").json()["html"]


def test_only_its_owner_can_delete_an_upload(server, person):
    ada, eve = person(server), person(server)
    review = upload(ada, wasted_loner())
    delete = f"/uploads/{review.split('-')[1]}/delete"
    eve.post(delete)
    assert ask(eve, review).status_code == 200
    ada.post(delete)
    assert ask(ada, review).status_code == 404


def a_match(*orders):
    games = (records.from_deal(finished(LAYDOWN, "order"), players=names) for names in orders)
    return records.write(records.Record(tuple(each.games[0] for each in games))).encode()


def test_the_chosen_player_is_followed_through_a_match(server, person):
    ada = person(server)
    review = upload(ada, a_match("ABCD", "DABC"))
    assert f'href="{review.removesuffix("-1")}-2?seat=2"' in ask(ada, f"{review}?seat=1").text


def test_an_export_has_the_grades_and_a_name_of_its_own(server, person):
    ada = person(server)
    review = upload(ada, a_match("ABÅD", "DABÅ"))
    files = [ask(ada, f"{review}/export/ready?match={each}").json()["url"] for each in (0, 1)]
    game, match = (ada.request("GET", url, {"accept": "*/*"}) for url in files)
    assert game.headers["content-disposition"].endswith("''A-B-%C3%85-D-Game-1.egn")
    assert match.headers["content-disposition"].endswith(".emn")
    assert [each.text.count("[??] Best Bower: Blunder") for each in (game, match)] == [1, 2]
    assert len(records.read(match.content).games) == 2


def test_no_export_is_offered_of_what_cannot_be_written(server, person):
    record = json.loads(wasted_loner())
    record["deals"].append({"initialState": {"upCard": "Zz"}})
    ada = person(server)
    page = ask(ada, upload(ada, json.dumps(record).encode())).text
    assert "/export" not in page
    assert "cannot be exported" in page


def test_reasons_and_errors_name_the_player_and_never_a_seat_that_another_is_called(server, person):
    record = json.loads(wasted_loner(players=["Ann", "North", "Cy", "Di"]))
    tricks = record["deals"][0]["phases"][1]["tricks"]
    tricks[1][2] = tricks[0][2]
    ada = person(server)
    review = upload(ada, json.dumps(record).encode())
    for page in (ask(ada, review).text, ask(ada, f"{review}/notes?number=1").text):
        problem = re.search(r"Deal 1, trick 2.*?</p>", page)[0]
        assert "Ann" in problem
        assert "North" not in problem


@pytest.mark.slow
def test_a_deal_that_a_bot_played_is_reviewed_under_the_bots_name(server, person):
    ada, bob = person(server), person(server)
    (seat,) = seat_friends(ada, [], name="Ada")
    play([seat], until=is_between)
    late = bob.visit(seat.path)
    late.do("sit", seat=0, name="Bob")
    seat.wait(lambda state: state["seats"][0]["name"] == "Bob")
    first = seat.state["step"]
    play([seat, late], until=lambda state: is_between(state) and state["step"] > first)
    review = review_of(seat.path)
    one, two = (ask(bob, f"{review}/deal?number={number}").text for number in (1, 2))
    assert ("Robin" in one, "Bob" in one, "Robin" in two, "Bob" in two) == (
        True,
        False,
        False,
        True,
    )
    assert "number=1#" not in ask(bob, f"{review}/report").json()["html"]
