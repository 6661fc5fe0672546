"""Who may do what: every route about a table, a room or a player, and every socket message.

The `owner` sits at the server's own machine and has no part in the room; all the others come
through a proxy. The `member` has a seat, and the `watcher` is a member without one.
"""

import json
from functools import cached_property
from typing import get_args

import pytest

from euchre.tables.powers import Power
from euchre.tables.timing import Timing
from euchre.web.player import data, games, links, profile
from euchre.web.routes import fairness, invitations, rooms, settings, table
from euchre.web.security import addresses
from euchre.web.socket import incoming
from tests.web.people import is_between, play
from tests.web.rooms.family import enter, guest, make_room, manage, refresh

ROLES = ("owner", "host", "member", "watcher", "stranger", "removed")
ALL = " ".join(ROLES)
SEATED, INSIDE = "host member", "host member watcher"

ROUTES = {
    "GET /rooms": ALL,
    "POST /rooms": ALL,
    "GET /r/{room_id}": "owner host member watcher stranger",
    "POST /r/{room_id}": "owner host member watcher stranger",
    "POST /r/{room_id}/settings": "host",
    "GET /t/{table_id}": INSIDE,
    "GET /t/{table_id}/fairness": INSIDE,
    "GET /t/{table_id}/invitation": INSIDE,
    "GET /t/{table_id}/qr.svg": INSIDE,
    "POST /t/{table_id}/invitation": INSIDE,
    "GET /t/{table_id}/settings": "host",
    "POST /t/{table_id}/settings": "host",
    "GET /games/{table_id}/remove": INSIDE,
    # These concern only the data of whoever asks, or whoever has the link.
    "GET /games": ALL,
    "POST /games": ALL,
    "POST /games/{table_id}/remove": ALL,
    "GET /me": ALL,
    "POST /me/name": ALL,
    "POST /me/link": ALL,
    "POST /me/devices/{handle}/unlink": ALL,
    "GET /me/data": ALL,
    "GET /me/delete": ALL,
    "POST /me/delete": ALL,
    "GET /carry/{token}": ALL,
    "POST /carry/{token}": ALL,
}
#: The stage of the game at which each is tried, and who may send it.
MESSAGES = {
    "ping": ("lobby", INSIDE),
    "sit": ("lobby", INSIDE),
    "stand": ("lobby", INSIDE),
    "join": ("lobby", INSIDE),
    "say": ("lobby", INSIDE),
    "claim": ("lobby", "watcher"),
    "talk": ("lobby", SEATED),
    "agree": ("lobby", SEATED),
    "pace": ("lobby", SEATED),
    "randomness": ("lobby", SEATED),
    "start": ("lobby", "host"),
    "swap": ("lobby", "host"),
    "rotate": ("lobby", "host"),
    **{f"manage {power}": ("lobby", "host") for power in get_args(Power)},
    "act": ("member's turn", "member"),
    "hint": ("member's turn", "member"),
    "undo": ("member's turn", ""),
    "cover": ("member's turn", SEATED),
    "reclaim": ("member's turn", SEATED),
    "ready": ("between", SEATED),
    "rematch": ("over", SEATED),
}
RELAYED = {"x_forwarded_for": "192.0.2.1", "origin": "http://euchre.example"}


class Evening:
    """Besides the roles, Gone has a seat but has left, and Loud is muted."""

    def __init__(self, server, person):
        self._newcomer = lambda: person(server, **RELAYED)
        self.people = {role: self._newcomer() for role in ROLES}
        self.people["owner"] = person(server, origin=RELAYED["origin"])
        for role in ("owner", "stranger"):
            self.people[role].get("/")
        self.room, self.host = make_room(self.people["host"], name="host", num_deals="2")
        self.seats = {
            "host": self.host,
            "member": enter(self.people["member"], self.room, name="member", seat="0"),
            "watcher": enter(self.people["watcher"], self.room, name="watcher"),
        }
        self._register(self.people["removed"], name="removed")
        self._register(self._newcomer(), name="Gone", seat="1")
        self._register(self._newcomer(), name="Loud")
        self._register(self._newcomer(), claim="Gone")
        manage(self.host, "remove", "removed")
        manage(self.host, "mute", "Loud")

    def _register(self, person, **fields):
        person.get(self.room)
        assert person.post(self.room, **fields).status_code == 303

    @cached_property
    def token(self):
        other = self._newcomer()
        other.get("/")
        other.post("/me/link")
        return other.cookies["euchre-link"]

    def reach(self, stage):
        host, member = self.host, self.seats["member"]
        if stage == "lobby":
            return
        for seat in (host, member):
            seat.do("agree", on=True)
        host.do("start")
        host.do("cover", seat=1)
        for seat in (host, member):
            seat.wait(lambda state: state["table"])
        goals = {"member's turn": lambda state: state["can"]["act"], "between": is_between}
        play([member, host], until=goals.get(stage, lambda state: False))

    def request(self, role, route):
        method, path = route.split()
        token = self.token if "token" in path else ""
        path = path.format(
            room_id=self.room[3:], table_id=self.host.path[3:], token=token, handle="0"
        )
        form = {"room": "Ours", "name": f"new {role}", "sure": "on"} if method == "POST" else {}
        status = self.people[role].request(method, path, data=form or None).status_code
        assert status in (200, 303, 403, 404), (role, status)
        return status < 400

    def send(self, role, message):
        kind, _, power = message.partition(" ")
        if role not in self.seats:
            first = json.loads(self.people[role].connect(self.host.path).recv(20))
            return first["type"] != "refused"
        seat = self.seats[role]
        state = refresh(seat)
        about = {"recognise": "", "unmute": "Loud", "readmit": "removed"}.get(power, "Gone")
        actions = self.seats["member"].legal_actions if state["table"] else []
        answer = seat.ask(
            kind,
            seat=1 if kind == "cover" else 3,
            name=f"new {role}",
            text="hello",
            phrase="hello",
            on=True,
            pace="slow",
            commitment=state["fairness"]["next"] or "",
            value="0" * 32,
            power=power,
            person=guest(self.host, about)["number"],
            action=next(iter(actions), ""),
        )
        assert answer.get("code") not in ("form", "stale", "rate"), answer
        return answer["type"] != "refused"


@pytest.fixture
def evening(start_server, person):
    server = start_server(public_url=RELAYED["origin"], timing=Timing(randomness=0))

    def make(stage="lobby"):
        made = Evening(server, person)
        made.reach(stage)
        return made

    return make


def check(allowed, make, attempt, *, afresh=True):
    """Those who may not try first, and change nothing. Then each who may does so."""
    evening = make()
    before = refresh(evening.host)
    assert [role for role in ROLES if role not in allowed.split() and attempt(evening, role)] == []
    after = refresh(evening.host)
    assert (after["step"], after["company"]) == (before["step"], before["company"])
    for index, role in enumerate(allowed.split()):
        assert attempt(make() if afresh and index else evening, role), role


def test_the_tables_leave_nothing_out():
    modules = (rooms, settings, table, fairness, invitations, data, games, links, profile)
    routes = [route for module in modules for route in module.router.routes]
    served = {f"{method} {it.path}" for it in routes for method in getattr(it, "methods", ())}
    assert {route for route in served if not route.startswith("HEAD")} == set(ROUTES)
    types = (each.model_fields["type"].annotation for each in get_args(incoming.Message))
    assert {word for each in types for word in get_args(each)} == {it.split()[0] for it in MESSAGES}


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES)
def test_who_may_use_a_route(evening, route):
    check(ROUTES[route], evening, lambda made, role: made.request(role, route), afresh=False)


@pytest.mark.slow
@pytest.mark.parametrize("message", MESSAGES)
def test_who_may_send_a_message(evening, message):
    stage, allowed = MESSAGES[message]
    check(allowed, lambda: evening(stage), lambda made, role: made.send(role, message))


def test_only_the_owner_may_open_the_server_to_the_network(start_server, person, monkeypatch):
    monkeypatch.setattr(addresses, "home_address", lambda: None)
    server = start_server()
    owner, host = person(server), person(server, x_forwarded_for="192.0.2.1")
    path = host.new_table(mode="friends")
    for route in ("/games", f"{path}/invitation"):
        assert host.post(route).status_code == 403
        assert "not on a home network" in owner.post(route).text
