"""The shuffles of a real game, checked as docs/players/fairness.md says, with none of our code."""

import html
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from euchre.rules import FORMS
from euchre.tables.timing import Timing
from tests.web.people import play, seat_friends

GUIDE = (Path(__file__).parents[2] / "docs/players/fairness.md").read_text("utf-8")


def recipe(language):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)[1]


def output_of(*command, **variables):
    run = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()


@pytest.fixture
def game(server, person):
    ada = person(server)
    seats = seat_friends(ada, [person(server)], num_deals="2")
    play(seats)
    return seats, ada.get(f"{seats[0].path}/fairness").text


def reveals(seat):
    revealed = [state["fairness"]["revealed"] for state in seat.states]
    return list({each["commitment"]: each for each in revealed if each}.values())


def as_dealt(seat, commitment):
    """The table at the moment when this deal reached the seat."""
    return next(s["table"] for s in seat.states if s["fairness"]["current"] == commitment)


def assert_shows_the_deal(lines, seats, commitment):
    assert lines[0].split()[0] == commitment
    for seat in seats:
        table, number = as_dealt(seat, commitment), seat.state["you"]
        hand = {card["id"] for card in table["seats"][number]["cards"]}
        assert set(lines[1 + number].split()) == hand
        assert lines[5].split()[0] == table["upcard"]["card"]["id"]


def test_every_browser_adds_to_a_secret_that_was_committed_to_first(game):
    seats, _ = game
    proofs = reveals(seats[0])
    assert len({proof["secret"] for proof in proofs}) == 2
    for number, proof in enumerate(proofs):
        assert re.fullmatch("[0-9a-f]{32}", proof["secret"])
        added = [seat.randomness[proof["commitment"]] for seat in reversed(seats)]
        assert (proof["randomness"], proof["seats"]) == (added, [0, 2])
        arguments = proof["secret"], *proof["randomness"]
        *lines, dealer = output_of(sys.executable, "-I", "-S", "-c", recipe("python"), *arguments)
        assert_shows_the_deal(lines, seats, proof["commitment"])
        if number == 0:
            assert as_dealt(seats[0], proof["commitment"])["seats"][int(dealer[-1])]["dealer"]


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs a Unix shell with sha256sum")
def test_the_shell_lines_of_the_guide_and_of_the_page_give_the_deal(game):
    seats, page = game
    proof = reveals(seats[0])[-1]
    seed = ":".join([proof["secret"], *proof["randomness"]])
    command = re.search(rf"printf %s {proof['secret']} .*?xargs -n 5", html.unescape(page))[0]
    for script in (recipe("sh"), command):
        lines = output_of("sh", "-c", script, SECRET=proof["secret"], SEED=seed)
        assert_shows_the_deal(lines, seats, proof["commitment"])


def test_a_browser_that_adds_nothing_delays_the_deal_only_briefly(start_server, person):
    ada = person(start_server(timing=Timing(randomness=0.05)))
    seat = ada.visit(ada.new_table(num_deals="1"), shuffles=False)
    play([seat])
    assert seat.state["fairness"]["revealed"]["randomness"] == []


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs a Unix shell with sha256sum")
@pytest.mark.parametrize("form", FORMS)
def test_in_every_form_a_player_comes_back_and_finds_their_hand_on_the_page(server, person, form):
    ada = person(server)
    seat = ada.play_solo(form=form, name="Ada", num_deals="1")
    table = seat.wait(lambda state: state["table"])["table"]
    own = seat.state["you"]
    hand = {card["id"] for card in table["seats"][own]["cards"]}
    seat.close()
    seat = ada.visit(seat.path)
    assert seat.state["you"] == own
    play([seat])
    page = html.unescape(ada.get(f"{seat.path}/fairness").text)
    assert set(re.search("Your hand</dt><dd><code>(.*?)<", page)[1].split()) == hand
    assert "Robin’s hand" in page
    lines = output_of("sh", "-c", re.search(r"printf %s .*?xargs -n \d", page)[0])
    assert set(lines[1 + own].split()) == hand
    assert "of 1 finished" in ada.get("/games").text
