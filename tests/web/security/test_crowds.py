"""Many people behind one address, under the limits that a real server has."""

from types import SimpleNamespace

import pytest

from euchre.web.security.limits import Allowances, Limits, Rate

COUNTED = ["messages", "hints", "wrong_codes", "new_tables", "connections", "analyses", "uploads"]


def asking(device, address="192.0.2.1"):
    return SimpleNamespace(
        state=SimpleNamespace(device=device), client=SimpleNamespace(host=address)
    )


@pytest.mark.parametrize("limit", COUNTED)
def test_a_club_of_200_and_one_impatient_member_stay_under_every_ceiling(limit):
    allowances = Allowances(getattr(Limits(), limit))
    assert sum(allowances.of(asking("impatient")).take() for _ in range(1000)) < 200
    assert all(allowances.of(asking(member)).take() for member in range(200))


def test_fresh_cookies_do_not_escape_the_ceiling():
    allowances = Allowances(Rate(2, 0, Rate(50, 0)))
    assert sum(allowances.of(asking(cookie)).take() for cookie in range(25_000)) == 50
    assert allowances.of(asking("neighbour", "192.0.2.2")).take()


def test_forty_people_each_start_a_game(start_server, person):
    server = start_server(limits=Limits())
    ada = person(server)
    for _ in range(40):
        ada.cookies.clear()
        ada.new_table()
    assert {ada.post("/tables").status_code for _ in range(25)} == {303, 429}
