import html
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from euchre.rules import Action, View
from euchre.tables.practice import bank
from euchre.tables.practice.suits import OtherSuits
from tests.web.study.asking import ask


class Shown:
    """The puzzle on a page."""

    def __init__(self, person, path):
        self.person, page = person, person.get(path).text
        self.url, key, showing = re.search(
            r'"(/practice/puzzles/(\w+)\?showing=(\d+))"', page
        ).groups()
        self.puzzle = bank.shipped()[key]
        dealt = View.parse(self.puzzle.view)
        suits = OtherSuits.for_showing(dealt, int(showing))
        self.view, self.right = suits.view(dealt), suits.action(Action.parse(self.puzzle.answer))
        self.wrong = next(each for each in self.view.legal_actions if each != self.right)
        self.cards = set(re.findall(r'"id": ?"(..)"', page))

    def answer(self, action):
        return self.person.post(self.url, action=str(action)).json()


def tally(person):
    return re.search("first try: (.*?)<", person.get("/practice").text)[1]


def rows(person, table):
    return person.get("/me/data").json()["rows"].get(table, [])


def fall_due(server):
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE puzzles SET due = 1")


def test_a_new_player_has_puzzles_at_once(server, person):
    ada = person(server)
    assert 'href="/practice/drill"' in ada.get("/practice").text
    assert ada.get("/practice/puzzles").headers["location"] == "/practice/drill"
    first = Shown(ada, "/practice/drill")
    assert first.cards == set(map(str, (*first.view.hand, first.view.upcard))) | first.cards & set(
        map(str, first.view.played)
    )
    assert ada.post(first.url, action="call n").status_code == 400
    assert Shown(ada, "/practice/drill").puzzle == first.puzzle

    assert first.answer(first.right)["right"]
    assert Shown(ada, "/practice/drill").puzzle != first.puzzle
    assert (tally(ada), rows(ada, "puzzles")) == ("1 of 1", [])


def test_of_many_taps_and_tabs_one_answer_counts(server, person):
    ada = person(server)
    ada.get("/practice")
    for path in ("/practice/drill", "/practice/puzzles"):
        shown = Shown(ada, path)
        with ThreadPoolExecutor(4) as tabs:
            verdicts = list(tabs.map(shown.answer, [shown.wrong] * 4))
        verdicts.append(shown.answer(shown.right))
        assert sum("first answer counts" not in each["html"] for each in verdicts) == 1
    assert tally(ada) == "0 of 1"
    assert [(row["answers"], row["solved"]) for row in rows(ada, "puzzles")] == [(2, False)]


def test_a_missed_puzzle_returns_in_other_suits_when_it_is_due(start_server, person):
    server = start_server()
    ada, path = person(server), "/practice/drill?theme=discard-to-void"
    first = Shown(ada, path)
    verdict = first.answer(first.wrong)
    assert not verdict["right"]
    assert 'href="/course/discard"' in verdict["html"]
    assert Shown(ada, path).puzzle != first.puzzle

    hands = [first.cards]
    for where in (path, "/practice/puzzles"):
        fall_due(server)
        again = Shown(ada, where)
        assert again.puzzle == first.puzzle
        assert again.cards == set(map(str, again.view.hand)) | {str(again.view.upcard)}
        assert again.cards not in hands
        hands.append(again.cards)
        verdict = again.answer(again.right)
        assert (verdict["right"], verdict["left"]) == (True, 0)
        assert "will come back in 1 day" in verdict["html"]
    assert tally(ada) == "0 of 1"


def test_a_drill_that_is_done_leads_on_to_a_wider_one(server, person):
    one = next(each for each in bank.shipped().values() if each.principle == "call-next")
    ada, path = person(server), f"/practice/drill?theme=call-next&difficulty={one.difficulty}"
    ada.get("/practice")
    for each in bank.shipped().values():
        if (each.principle, each.difficulty) == (one.principle, one.difficulty):
            ada.post(f"/practice/puzzles/{each.id}?showing=0", action=each.answer)
    page = ada.get(path).text
    assert "You have answered every puzzle" in page
    assert 'href="/practice/drill?theme=call-next"' in page
    assert ada.get("/practice/drill?theme=<b>").status_code == 404


@pytest.mark.slow
def test_the_figures_follow_the_answer(server, person):
    ada = person(server)
    shown = Shown(ada, "/practice/drill?theme=calling&difficulty=easy")
    source = re.search('data-source="(.*?)"', shown.answer(shown.wrong)["html"])[1]
    figures = ask(ada, source.replace("&amp;", "&")).json()["html"]
    assert re.search('data-option="(.*?)"', figures)[1] == str(shown.right)
    example = html.unescape(re.search('href="(/example.*?)"', figures)[1])
    assert "Not the real cards" in ada.get(example).text
