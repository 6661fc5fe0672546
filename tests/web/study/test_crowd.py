"""Forty people behind one address, under the limits that a host gets."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from euchre import coach, records
from euchre.web.jobs import queue
from euchre.web.security.limits import Limits
from euchre.web.study import waiting
from euchre.web.study.review import work
from tests.web.study.asking import LAYDOWN, ask, upload, wasted_loner

CROWD = 40


@pytest.mark.slow
def test_forty_people_each_get_a_hint_an_upload_a_review_and_advice(start_server, person):
    coach.advise(LAYDOWN.view(2), 1)  # so that the engine is ready
    server, together = start_server(limits=Limits()), Barrier(CROWD, timeout=300)
    bid = LAYDOWN.after("order")  # One decision, since each of the forty files is graded.

    def evening(number, ada):
        together.wait()
        seat = ada.play_solo(pace="instant")
        seat.wait_for_turn()
        answers = [seat.ask("hint")["type"]]
        review = upload(ada, records.write(records.from_deal(bid, title=f"Table {number}")))
        position = f"hand=JhJdAhKhQh&upcard=9h&position=1&score={number % 10}-{number // 10}"
        paths = [review, f"{review}/report", f"{review}/deal?number=1", f"{review}/notes?number=1"]
        paths += ["/advice", "/advice/edit?edit=card&value=Jh", f"/advice/answer?{position}"]
        return answers + [ask(ada, path).status_code for path in paths]

    people = [person(server) for _ in range(CROWD)]
    with ThreadPoolExecutor(CROWD) as threads:
        assert list(threads.map(evening, range(CROWD), people)) == [["hint", *[200] * 7]] * CROWD


@pytest.mark.slow
def test_a_page_that_waits_says_so_and_one_who_floods_is_refused_at_once(
    start_server, person, monkeypatch
):
    server = start_server()
    ada, eve = person(server), person(server)
    review, other = (upload(ada, wasted_loner()) for _ in range(2))
    eve.get("/review")
    monkeypatch.setattr(waiting, "_BLANK_PAGE_SECONDS", 0)
    monkeypatch.setattr(waiting, "_POLL_SECONDS", 0)
    monkeypatch.setattr(queue, "MOST_JOBS_EACH", 1)
    monkeypatch.setattr(work, "outline", _never_done)
    page = {"upgrade-insecure-requests": "1"}

    assert eve.request("GET", review, page).status_code == 202
    assert eve.request("POST", "/uploads", content=b"more").status_code == 503
    held_up = ada.request("GET", other, page)
    assert (held_up.status_code, held_up.headers["refresh"]) == (202, "1")
    assert "You are in line" in held_up.text


def _never_done(source):
    time.sleep(3600)
