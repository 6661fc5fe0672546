import html
import re
from urllib.parse import parse_qsl

import pytest

from euchre import Card
from euchre.bots.point_count import Round
from euchre.coach.explorer.chart import chart
from euchre.coach.explorer.spot import Spot
from euchre.web.study.advice.draft import Draft
from tests.web.study.asking import ask


@pytest.mark.slow
def test_each_cell_leads_to_the_advice_on_its_own_position(server, person):
    answer = ask(person(server), "/charts/answer?position=2&round=next&upcard=Ks&score=3-7")
    links = re.findall(r'href="/advice\?(.*?)"', answer.json()["html"])
    views = {Draft.from_query(dict(parse_qsl(html.unescape(link)))).view for link in links}
    drawn = chart(Spot(2, Card("Ks"), Round.NEXT, (3, 7)))
    rows = [row for section in drawn.sections for row in section.rows]
    assert views == {
        drawn.view(row, trumps)
        for row in rows
        for each in (row.call, row.alone)
        for trumps in (*each.weakest, *each.exceptions) or [row.strongest]
    }


def test_the_controls_show_the_address(server, person):
    page = person(server).get("/charts?position=dealer&round=2&upcard=9s&rules=joker").text
    assert re.findall(r'value="(\w+)" checked', page)[-2:] == ["4", "next"]
    assert re.findall(r'<option value="(\w+)"[^>]* selected', page) == ["9s", "joker"]


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("/charts?upcard=<b>", "&lt;b&gt;"),
        ("/charts?score=12-0", "12"),
        ("/charts?rules=form-three", "four-handed"),
        ("/charts/donations?position=2", "first and third"),
        ("/charts/donations?holding=kings", "kind of hand"),
    ],
)
def test_a_bad_address_is_explained_on_a_page_that_still_works(server, person, path, named):
    page = person(server).get(path)
    assert page.status_code == 400
    assert named in re.search('id="refusal".*?</p>', page.text)[0]
    assert 'name="position"' in page.text
