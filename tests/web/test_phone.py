"""The manifest, the rules as a page, the ranking of the cards, and choices that last."""

import html
import json
import re
import struct
from pathlib import Path

import pytest

from euchre.language import ENGLISH
from euchre.rules import Rules
from euchre.web.presentation.ranking import rankings

DOCS = Path(__file__).parents[2] / "docs/players"


def test_the_manifest_names_icons_of_the_sizes_that_it_states(server, person):
    ada = person(server)
    manifest = ada.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", ada.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"


@pytest.mark.parametrize(("language", "source"), [("en", "rules.md"), ("nb", "rules.nb.md")])
def test_the_rules_page_is_the_manuals(server, person, language, source):
    page = person(server, accept_language=language).get("/rules").text
    headings = re.findall(r"^#+ (.*)", (DOCS / source).read_text("utf-8"), re.M)
    shown = [html.unescape(text) for text in re.findall(r"<h[123][^>]*>(.*?)</h", page)]
    assert [heading for heading in shown if heading in headings] == headings
    book = page.partition("<article")[2].partition("</article>")[0]
    assert not re.findall(r"[a-z]_[a-z]|\.md\b", re.sub(r"<code>.*?</code>", "", book))
    assert not re.findall(r"<code>\w+_\w+</code>", book)
    anchors = {link for link in re.findall(r'href="#([^"]+)"', page) if "icon-" not in link}
    assert anchors <= set(re.findall(r'id="([^"]+)"', page))


def rows(rules, suit):
    (ranking,) = (each for each in rankings(rules, ENGLISH) if each["suit"] == suit)
    return [" ".join(card["id"] for card in row["cards"]) for row in ranking["rows"]]


def test_the_ranking_follows_the_rules():
    assert rows(Rules(joker=True), "h")[0] == "B Jh Jd Ah Kh Qh Th 9h"
    assert "Ad Kd Qd Td 9d" in rows(Rules(), "h")
    assert rows(Rules(form="six"), "c")[0] == "Jc Js Ac Kc Qc Tc 9c 8c 7c"
    assert "B" in rows(Rules(joker=True, no_trump=True), "n")
    assert "9s Ts Js Qs Ks As" in rows(Rules(form="bid", low_no_trump=True), "low")
    assert len(rankings(Rules(), ENGLISH)) == 4


def test_choices_come_back_in_every_page_as_text(server, person):
    ada, choices = person(server), json.dumps({"preferences": {"text-size": '"><b>200'}})

    def kept():
        return html.unescape(re.search(r'data-choices="([^"]*)"', ada.get("/").text)[1])

    assert ada.request("POST", "/choices", content=choices).status_code == 204
    assert kept() == choices
    assert ada.request("POST", "/choices", content="x" * 3000).status_code == 400
    assert kept() == choices
    ada.cookies["euchre-choices"] = "%%%A"
    assert kept() == ""


def test_a_first_time_player_is_offered_casual_bots(server, person):
    ada = person(server)

    def offered():
        return re.search(r'name="level" value="(\w+)"[^>]* checked', ada.get("/").text)[1]

    assert offered() == "casual"
    ada.play_solo()
    assert offered() == "expert"
