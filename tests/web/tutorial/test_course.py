import re

import pytest


def onward(page):
    return re.search('id="onward" href="(.*?)"', page.text)[1]


def test_the_course_remembers_what_each_player_has_finished(server, person):
    ada, eve = person(server), person(server)
    assert onward(ada.get("/course")) == "/learn"
    for lesson in ("counting", "counting", "next"):
        assert ada.post(f"/course/{lesson}/finished").status_code == 200
    page = ada.get("/course")
    assert "Finished: 2 of 13" in page.text
    assert onward(page) == "/course/upcard"
    assert "Finished: 0 of 13" in eve.get("/course").text

    recap = ada.get("/course?after=next")
    assert onward(recap) == "/course/alone"
    assert 'href="/practice/drill?theme=call-next"' in recap.text
    rows = ada.get("/me/data").json()["rows"]["finished_lessons"]
    assert sorted(row["lesson"] for row in rows) == ["counting", "next"]


@pytest.mark.parametrize("path", ["/course/finesse", "/course/finesse/finished"])
def test_a_lesson_that_there_is_not(server, person, path):
    ada = person(server)
    ada.get("/course?after=finesse")
    assert (ada.post if path.endswith("finished") else ada.get)(path).status_code == 404
