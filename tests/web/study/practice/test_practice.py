import re
from dataclasses import replace
from datetime import date, timedelta

from euchre import records
from euchre.language import translator
from euchre.rules import Card, Suit
from euchre.tables.practice import daily
from euchre.web.study.advice.draft import Draft
from euchre.web.study.practice.routes import share_text
from tests.web.people import is_between, play
from tests.web.study.asking import ask, finished, review_of, start_daily, upload


def a_turn_of_today():
    game = daily.start(daily.today())
    while game.turn is not daily.SEAT:
        game = game.after("pass")
    return game.view(daily.SEAT)


def in_other_suits(draft):
    def swap(card):
        return Card.of(card.rank, Suit(card.suit).same_colour)

    return replace(draft, hand=tuple(map(swap, draft.hand)), upcard=swap(draft.upcard))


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
    assert "No puzzles yet" in ask(ada, "/practice/search", "POST").json()["html"]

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
