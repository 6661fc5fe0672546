import html
import re
from urllib.parse import urlencode

import pytest

from euchre.coach.principles import CATALOGUE
from euchre.tables.practice import daily
from tests.web.study.asking import LAYDOWN, ask, start_daily


def address(view, worse="order", better="order alone"):
    return "?" + urlencode({"position": view, "worse": worse, "better": better})


def test_the_index_leads_to_a_page_for_every_principle(server, person):
    ada = person(server)
    links = re.findall('href="/principles/(.*?)"', ada.get("/principles").text)
    assert links == list(CATALOGUE)
    assert (
        "<h2>Når du bør melde</h2>" in person(server, accept_language="nb").get("/principles").text
    )
    page = ada.get("/principles/call-next").text
    assert "Exceptions" in page
    assert page.count("/example?") >= 2
    assert ada.get("/principles/no-such-thing").status_code == 404


@pytest.mark.slow
def test_advice_leads_to_an_example_with_both_lines(server, person):
    ada = person(server)
    position = "hand=JhJdAhKhQh&upcard=9h&position=4&history=pass.pass.pass"
    answer = ask(ada, f"/advice/answer?{position}").json()["html"]
    assert 'href="/principles/thin-loner"' in answer
    query = html.unescape(re.search('href="/example(.*?)"', answer)[1])
    assert "Not the real cards" in ada.get(f"/example{query}").text
    lines = ask(ada, f"/example/lines{query}").json()["lines"]
    assert [line["name"] for line in lines] == ["Picking up", "Picking up alone"]
    assert lines[0]["frames"][0] == lines[1]["frames"][0]


@pytest.mark.parametrize(
    ("query", "named"),
    [
        (address(LAYDOWN.view(2), worse="call s"), "round"),
        (address(LAYDOWN.view(0)), "turn"),
        (address(LAYDOWN.view(None)), "turn"),
        (address("x" * 1000), "too long"),
    ],
)
def test_an_example_that_cannot_be_is_refused_with_its_cause(server, person, query, named):
    page = person(server).get(f"/example{query}")
    assert page.status_code in range(400, 500)
    assert named in page.text


def test_no_example_is_given_for_a_hand_of_the_unfinished_daily(server, person):
    ada = person(server)
    start_daily(ada)
    deal = daily.start(daily.today()).deal
    while deal.turn is not daily.SEAT:
        deal = deal.after("pass")
    assert ada.get(f"/example/lines{address(deal.view(daily.SEAT))}").status_code == 403
