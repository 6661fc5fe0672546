import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from euchre import records
from euchre.language import translator
from euchre.rules import Card, Suit
from euchre.tables.practice import daily, mistakes
from euchre.web.study.advice.draft import Draft
from euchre.web.study.practice.routes import share_text
from tests.web.people import is_between, play
from tests.web.study.asking import (
    LAYDOWN,
    ask,
    finished,
    play_on,
    review_of,
    start_daily,
    upload,
    wasted_loner,
)


def a_turn_of_today():
    game = daily.start(daily.today())
    while game.turn is not daily.SEAT:
        game = game.after("pass")
    return game.view(daily.SEAT)


def in_other_suits(draft):
    def swap(card):
        return Card.of(card.rank, Suit(card.suit).same_colour)

    return replace(draft, hand=tuple(map(swap, draft.hand)), upcard=swap(draft.upcard))


@pytest.mark.slow
def test_no_way_round_the_daily_until_it_is_played(server, person, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 3, 1))
    ada, eve, day = person(server), person(server), daily.today()
    path = start_daily(ada)
    review, draft = review_of(path), Draft.of(a_turn_of_today())
    friends_file = upload(
        ada, records.write(records.from_deal(finished(daily.start(day).deal))).encode()
    )
    seat = ada.visit(path)
    seat.wait_for_turn()
    assert seat.ask("hint")["type"] == "refused"
    play([seat], until=is_between)
    assert (seat.ask("undo")["type"], seat.state["review"]) == ("refused", "")
    assert start_daily(ada) == path

    closed = [
        draft.url,
        in_other_suits(draft).url,
        f"/advice/answer?{draft.query}",
        f"/advice/edit?{draft.query}&edit=us&value=1",
        review,
        f"{review}/export",
        f"{review}/deal?number=1",
        friends_file,
        f"{friends_file}/deal?number=1",
        f"/review/expert-{day}",
        f"/practice/daily/{day}/result",
    ]
    assert {each: ask(ada, each).status_code for each in closed} == dict.fromkeys(closed, 403)
    assert ada.post(f"{review}/play", number=1, step=0, seat=2).status_code == 403
    as_puzzle = {"position": str(a_turn_of_today()), "action": "pass"}
    assert ask(ada, "/practice/puzzles", "POST", data=as_puzzle).status_code == 403
    assert "No mistakes found yet" in ask(ada, "/practice/search", "POST").json()["html"]

    # Midnight changes nothing for an attempt that is under way.
    monkeypatch.setattr(daily, "today", lambda: day + timedelta(days=1))
    assert ask(ada, draft.url).status_code == 403
    play([seat])
    assert seat.state["result"] == f"/practice/daily/{day}"
    assert [ask(ada, each).status_code for each in (draft.url, review, friends_file)] == [200] * 3

    monkeypatch.setattr(daily, "today", lambda: day)
    assert start_daily(ada) == path
    assert [ask(eve, each).status_code for each in (path, review, draft.url)] == [404, 404, 403]
    hands = [
        re.findall('"id":"(..)"', next(frame for frame in each.frames if '"cards":[{' in frame))[:5]
        for each in (seat, at_first_turn(eve.visit(start_daily(eve))))
    ]
    assert hands[0] == hands[1] != []


def at_first_turn(seat):
    seat.wait_for_turn()
    return seat


def test_the_shared_text_tells_only_the_scores():
    mine, par = [1, -2, 4, 0, 1, 1, -1, 2], [1, 1, 2, 0, 1, 1, -1, -1]
    assert share_text(date(2026, 3, 1), mine, par, None, translator("en")) == (
        "Best Bower daily 2026-03-01\n⬜🟥🟩⬜⬜⬜⬜🟩\n+2 against the expert (me +6, expert +4)"
    )
    public = share_text(date(2026, 3, 1), par, mine, "https://cards.example", translator("nb"))
    assert public.endswith(
        "-2 mot eksperten (jeg +4, eksperten +6)\nhttps://cards.example/practice"
    )


def a_blunder(ada):
    """Ada's table, at which she has taken her partner along for nothing."""
    seat = ada.visit(play_on(ada, upload(ada, wasted_loner())))
    play([seat], lambda actions: "order" if "order" in actions else actions[0], is_between)
    seat.close()
    return seat.path


def searched(ada):
    return ask(ada, "/practice/search", "POST").json()["html"]


def test_a_solved_puzzle_stays_solved_until_it_is_asked_for_again(server, person):
    ada, mistake = person(server), {"position": str(LAYDOWN.view(2)), "action": "order"}
    a_blunder(ada)
    ask(ada, "/practice/puzzles", "POST", data=mistake)
    puzzle = re.search('"(/practice/puzzles/.*?)"', ada.get("/practice/puzzles").text)[1]
    assert ask(ada, puzzle, "POST", data={"action": "order alone"}).json()["right"]
    assert '"solved">1<' in searched(ada)

    second_tab = ask(ada, puzzle, "POST", data={"action": "pass"}).json()
    assert (second_tab["right"], second_tab["left"]) == (False, 0)
    assert "will come back" not in second_tab["html"]
    assert '"solved">1<' in searched(ada)
    ask(ada, "/practice/puzzles", "POST", data=mistake)
    assert '"waiting">1<' in searched(ada)

    # A program that names no showing answers in the suits that were dealt, until it is right.
    plain = puzzle.partition("?")[0]
    for action, left in (("pass", 1), ("order alone", 0), ("pass", 0)):
        assert ask(ada, plain, "POST", data={"action": action}).json()["left"] == left


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET event = '{' WHERE table_id = ? AND sequence = 4",
        """UPDATE events SET event = '{"kind": "Sang"}' WHERE table_id = ? AND sequence = 4""",
        "DELETE FROM events WHERE table_id = ? AND sequence = 4",
        "UPDATE tables SET summary = '[' WHERE id = ?",
    ],
    ids=["no JSON", "unknown event", "missing event", "summary"],
)
def test_a_damaged_game_spoils_only_itself(start_server, person, damage):
    server = start_server()
    ada = person(server)
    good, bad = a_blunder(ada), a_blunder(ada)
    with closing(sqlite3.connect(server.database)) as database, database:
        assert database.execute(damage, [bad.removeprefix("/t/")]).rowcount == 1
    assert review_of(good) in ada.get("/review").text
    assert ada.get("/practice").status_code == 200
    found = searched(ada)
    assert '"waiting">1<' in found
    assert "1 of your games could not be read" in found


def test_a_mistake_counts_by_its_size_and_not_by_what_hangs_on_it():
    def marks(score):
        turn = mistakes.Turn(str(LAYDOWN.view(2, score=score)), "order")
        return [each.mark for each in mistakes.mistakes_among([turn])]

    assert marks((0, 0)) == marks((0, 9)) == marks((6, 0)) == ["??"]


@pytest.mark.slow
def test_a_damaged_puzzle_spoils_only_itself(start_server, person):
    server = start_server()
    ada = person(server)
    ada.get("/practice")
    for score in ((0, 1), (1, 1)):
        mistake = {"position": str(LAYDOWN.view(2, score=score)), "action": "pass"}
        ask(ada, "/practice/puzzles", "POST", data=mistake)
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE puzzles SET view = 'view9~' WHERE view = ?", [mistake["position"]])
    assert "1 puzzle could not be read" in ada.get("/practice").text
    assert "1 left" in ada.get("/practice/puzzles").text
