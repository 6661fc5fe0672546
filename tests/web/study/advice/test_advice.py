import re
from dataclasses import replace

import pytest

from euchre import Rules, coach
from euchre.language import ENGLISH
from euchre.web.security.limits import Rate
from euchre.web.socket.hints import hint
from tests.web.servers import NO_LIMITS
from tests.web.study.asking import LAYDOWN, ask

POSITION = "hand=JhJdAhKhQh&upcard=9h&position=1"


def test_the_answer_is_the_coachs_own(server, person):
    html = ask(person(server), f"/advice/answer?{POSITION}").json()["html"]
    advice = coach.advise(LAYDOWN.view(2))
    assert re.findall('data-option="(.*?)"', html) == [str(each.action) for each in advice.options]
    assert coach.Percent(advice.best.win_chance, 1).describe() in html


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("hand=JhJhAhKhQh&upcard=9h", "J♥"),
        ("hand=JhJdAhKhQhTh&upcard=9h", "should be 5"),
        ("hand=JhJdAhKhQh&upcard=9h&history=Ac", "Action 1 (Ac)"),
        ("hand=JhJdAhKhQh&upcard=<b>", "&lt;b&gt;"),
        ("hand=Jh&position=5", "not a position"),
        ("hand=Jh&score=x-1", "not a whole number"),
        ("rules=nonsense", "no house rule"),
        ("history=" + "pass." * 300, "too long"),
    ],
)
def test_a_bad_address_is_explained_on_a_page_that_still_works(server, person, query, named):
    page = person(server).get(f"/advice?{query}")
    assert page.status_code == 400
    assert named in page.text
    assert 'name="position"' in page.text


def test_only_the_stated_numbers_of_samples_are_run(server, person):
    refused = ask(person(server), f"/advice/answer?{POSITION}&samples=999999")
    assert refused.status_code == 400
    assert str(coach.DEFAULT_SAMPLES) in refused.json()["error"]


def test_a_first_run_asks_for_patience_and_then_limits_the_questions(
    start_server, person, monkeypatch
):
    limits = replace(NO_LIMITS, analyses=Rate(0, 0), uploads=Rate(0, 0), messages=Rate(1, 0))
    ada = person(start_server(limits=limits))
    monkeypatch.setattr(coach, "is_ready", lambda rules: False)
    assert ada.get(f"/advice?{POSITION}").status_code == 200
    for waiting in (ada.get(f"/advice/answer?{POSITION}"), ada.post("/practice/daily")):
        assert waiting.status_code == 202
        assert "first run" in waiting.json()["reason"]
    assert "rule of thumb" in hint(LAYDOWN.view(2), ENGLISH, 1.0)["lines"][-1]["text"]

    monkeypatch.setattr(coach, "is_ready", lambda rules: True)
    assert ask(ada, f"/advice/answer?{POSITION}").status_code == 429
    assert ask(ada, "/advice/edit?edit=clear").status_code == 429
    assert ask(ada, "/uploads", "POST", content=b"{}").status_code == 429


@pytest.mark.slow
def test_a_hint_names_the_players_as_the_table_does(monkeypatch):
    monkeypatch.setattr(coach, "is_ready", lambda rules: True)
    rules, names = Rules(form="three"), ["Ann", "Bo", "Cy"]
    view = coach.view_from(
        hand="9h Td Qd Th 9c", upcard="Js", position=1, rules=rules, score=(0, 8, 0)
    )
    assert "win the game for Ann" in hint(view, ENGLISH, 0.1, names)["why"][-1]["text"]


def test_the_hint_is_the_advice(monkeypatch):
    monkeypatch.setattr(coach, "is_ready", lambda rules: True)
    view = LAYDOWN.view(2)
    given = hint(view, ENGLISH, 1.0)
    assert given["action"] == "order alone"
    assert given["lines"][0]["value"].startswith("wins ")
    assert given["why"][-1]["text"] == coach.advise(view).reason.describe()


def test_the_address_is_read_in_the_visitors_language(server, person):
    path = "/advice?hand=re+k9+hkn+sd+s9&upcard=hjerter+ni&position=forhånd&rules=britisk"
    assert person(server, accept_language="nb").get(path).status_code == 200
    assert person(server).get(path).status_code == 400


def test_the_answer_compares_the_low_cards_and_links_to_each(server, person):
    ada, query = person(server), "hand=Jh+Jd+Ah+Kh+x&upcard=Qh"
    assert 'data-query="hand=JdJhKhAh+x&amp;' in ada.get(f"/advice?{query}").text
    html = ask(ada, f"/advice/answer?{query}").json()["html"]
    assert {"9cJdJhKhAh", "9dJdJhKhAh"} <= set(re.findall(r'href="/advice\?hand=(\w+)', html))
    assert "for x = " in re.search('id="assumption">(.*?)</p>', html)[1]
    assert ask(ada, f"/advice/answer?{query}&samples=80000").status_code == 400
    assert "assumption" not in ask(ada, f"/advice/answer?{POSITION}").json()["html"]
