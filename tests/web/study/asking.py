"""Asking the coach as the browser does, and records to ask about."""

import time

from euchre import records
from euchre.rules import Deal, Game, Seat
from tests.coach.positions import TOP_TRUMPS, play_out
from tests.rules.helpers import deal_of

PATIENCE = 120

# South is first to speak, with the five highest hearts: nothing but a loner will do.
LAYDOWN = Deal.from_cards(
    ["9c Tc Qc Kc Ac", "9d Td Qd Kd Ad", "Jh Jd Ah Kh Qh", "9s Ts Qs Ks As"],
    "9h Th Jc Js",
    dealer=Seat.EAST,
)


def finished(deal, *opening):
    deal = deal.after(*opening)
    while deal.turn is not None:
        deal = deal.after(deal.legal_actions[0])
    return deal


def wasted_loner(**details):
    """EGN in which South takes a partner along for nothing."""
    return records.write(records.from_deal(finished(LAYDOWN, "order"), **details)).encode()


def best_hand_passed(form):
    """A deal in which the first seat passes the best hand that there is, at an uneven score."""
    deal = deal_of(form, f"{TOP_TRUMPS} Th" if form == "bid" else TOP_TRUMPS)
    score = (3, -4) if form == "bid" else (3, 4, 5)[: len(deal.rules.teams)]
    return Game.from_deal(play_out(deal.after("pass")), score=score)


def ask(person, path, method="GET", **options):
    """The final response, once the server has stopped asking for patience."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        # The server holds a request while a file is read, which yields to all other work.
        response = person.request(method, path, {"accept": "*/*"}, timeout=PATIENCE, **options)
        if response.status_code != 202:
            return response
        time.sleep(0.3 if response.json()["reason"] else 0)
    raise AssertionError(f"{path} was never ready")


def upload(person, content):
    person.get("/review")
    response = ask(person, "/uploads", "POST", content=content)
    assert response.status_code == 200, response.text
    return response.json()["url"]


def play_on(person, review, *, number=1, step=0, seat=2):
    response = person.post(f"{review}/play", number=number, step=step, seat=seat, pace="instant")
    assert response.status_code == 303, response.text
    return response.headers["location"]


def start_daily(person):
    person.get("/practice")
    return ask(person, "/practice/daily", "POST").json()["url"]


def review_of(table_path):
    return table_path.replace("/t/", "/review/")
