import json
import re
from html import unescape

import pytest

from euchre import records
from euchre.tables.storage import kept_deals
from tests.web.study.asking import ask

# South takes a partner along with the five top trumps, and the first trick is played.
POSITION = "hand=JdAhKhQh&upcard=9h&position=1&history=order.discard.Jh.9s.9c.9h"
MARKUP = "<i>Tuesday</i>"


def keep(person, position=POSITION, title=MARKUP):
    person.get("/review")
    return person.post(f"/review/kept/new?{position}", title=title)


def id_of(response):
    assert response.status_code == 303, response.text
    return re.search("kept-([0-9a-f]+)", response.headers["location"])[1]


def test_a_deal_is_kept_once_listed_renamed_and_deleted_by_its_owner_alone(server, person):
    ada, bo = person(server), person(server)
    assert "/review/kept/new?" in ada.get(f"/advice?{POSITION}").text
    assert 'value="J♥ J♦ A♥ K♥ Q♥"' in ada.get(f"/review/kept/new?{POSITION}").text
    kept = id_of(keep(ada, title="First"))
    assert id_of(keep(ada)) == kept
    assert "&lt;i&gt;Tuesday" in ada.get("/review").text
    assert kept not in bo.get("/review").text

    assert bo.post(f"/review/kept/{kept}/edit", title="Mine").status_code == 403
    bo.post(f"/review/kept/{kept}/delete")
    ada.post(f"/review/kept/{kept}/edit", title="  Wednesday\n")
    (row,) = ada.get("/me/data").json()["rows"]["kept_deals"]
    assert (row["title"], row["view"][:6]) == ("Wednesday", "view1~")

    ada.post(f"/review/kept/{kept}/delete")
    assert ask(ada, f"/review/kept-{kept}").status_code == 404


@pytest.mark.parametrize(
    ("position", "title", "problem"),
    [
        ("hand=JhJd&upcard=9h", "", "Pick your cards"),
        ("hand=Jh+Jd+x+x+x&upcard=9h", "", "name each of your cards"),
        ("hand=JhJdAhKh9h&upcard=9h", "", "9♥"),
        (POSITION, "x" * 81, "at most 80 characters"),
    ],
)
def test_what_cannot_be_kept_is_refused_by_name(server, person, position, title, problem):
    response = keep(person(server), position, title)
    assert 400 <= response.status_code < 500
    assert problem in unescape(response.text)


def test_no_kept_deal_makes_way_for_another(server, person, monkeypatch):
    monkeypatch.setattr(kept_deals, "MOST_EACH", 1)
    ada = person(server)
    kept = id_of(keep(ada))
    assert "Delete one" in keep(ada, "hand=JhJdAhKhQh&upcard=9h").text
    assert kept in ada.get("/review").text
    ada.post("/me/delete", sure="on")
    assert ask(ada, f"/review/kept-{kept}").status_code == 404


@pytest.mark.slow
def test_a_kept_deal_is_reviewed_exported_and_shared_step_by_step(server, person):
    ada, bo = person(server), person(server)
    review = f"/review/kept-{id_of(keep(ada))}"
    assert "&lt;i&gt;Tuesday" in ask(bo, review).text
    assert ask(bo, f"{review}/report").status_code == 200
    notes = ask(ada, f"{review}/notes?number=1").json()["notes"]
    assert notes[1]["grade"]["kind"] == "blunder"
    assert not any("Not graded" in note["html"] for note in notes)
    page = ask(ada, f"{review}/deal?number=1").text
    frames = json.loads(re.search('id="frames">(.*?)</script>', page)[1])["frames"]
    assert frames[1]["title"] == "You: Order up"
    assert frames[0]["link"] == "/advice?hand=JdJhQhKhAh&upcard=9h&position=1"
    exported = records.read(ask(ada, f"{review}/export").content)
    assert (exported.title, len(exported.games[0].deals[0].moves)) == (MARKUP, 6)
