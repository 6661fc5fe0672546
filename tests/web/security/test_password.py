"""The family password."""

import importlib
import pkgutil
import re

import pytest
from fastapi import APIRouter
from websockets.exceptions import InvalidStatus

import euchre.web
from euchre.web.security import password as passwords
from euchre.web.security.limits import Rate
from tests.web.servers import ServerThread

PASSWORD = "Blåbær på Sørlandet"
OPEN = ("/healthz", "/manifest.webmanifest", "/rules", "/password", "/language/", "/static/")
# What the service worker needs, and what only hands a browser its own settings back.
OPEN += ("/service-worker.js", "/offline", "/choices")


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    server = ServerThread(tmp_path_factory.mktemp("locked") / "tables.sqlite", password=PASSWORD)
    yield server
    server.stop()


def admitted(somebody, password=PASSWORD):
    assert somebody.post("/password", password=password).status_code == 303
    return somebody


def every_route():
    for found in pkgutil.walk_packages(euchre.web.__path__, "euchre.web."):
        router = getattr(importlib.import_module(found.name), "router", None)
        for route in router.routes if isinstance(router, APIRouter) else ():
            for method in getattr(route, "methods", None) or ():
                yield method, re.sub(r"{.*?}", "x", route.path)


def test_it_stands_before_every_route(locked, person):
    stranger = person(locked)
    routes = {(method, path) for method, path in every_route() if not path.startswith(OPEN)}
    assert {("GET", "/"), ("POST", "/tables"), ("POST", "/uploads")} < routes
    assert [route for route in routes if stranger.request(*route).status_code != 401] == []
    assert stranger.get("/games", accept="*/*").json()["error"].startswith("This site needs a")


def test_it_stands_before_the_socket(locked, person):
    ada = admitted(person(locked))
    path = ada.new_table()
    assert ada.visit(path).state["you"] == 2
    del ada.cookies["euchre-pass"]
    with pytest.raises(InvalidStatus, match="403"):
        ada.connect(path)


@pytest.mark.parametrize("path", ["/healthz", "/rules", "/static/css/base.css"])
def test_what_holds_nothing_private_needs_none(locked, person, path):
    assert person(locked).get(path).status_code == 200


@pytest.mark.parametrize("path", ["/static/%2e%2e/games", "/language/%2e%2e/games", "/password"])
def test_an_open_path_leads_to_no_other(locked, person, path):
    assert person(locked).get(path).status_code == 404


def test_an_invitation_survives_a_wrong_guess(locked, person):
    path = admitted(person(locked)).new_table(mode="friends")
    bob = person(locked)
    assert f'name="next" value="{path}"' in bob.get(path).text
    again = bob.post("/password", password="blueberries", next=path)
    assert (again.status_code, f'name="next" value="{path}"' in again.text) == (401, True)
    assert "That is not the password" in again.text
    given = bob.post("/password", password=PASSWORD, next=path)
    assert given.headers["location"] == path
    assert all("HttpOnly" in cookie for cookie in given.headers.get_list("set-cookie"))
    assert bob.get(path).status_code == 200
    elsewhere = bob.post("/password", password=PASSWORD, next="//other.example")
    assert elsewhere.headers["location"] == "/"


@pytest.mark.parametrize("typed", [" blåbær  på sørlandet ", "BLA\u030aBÆRPÅ\u00a0SØRLANDET"])
def test_capitals_and_spaces_do_not_matter(locked, person, typed):
    assert admitted(person(locked), typed).get("/").status_code == 200


def test_a_pass_is_for_one_browser_and_one_password(locked, start_server, person):
    ada, bob = admitted(person(locked)), admitted(person(locked))
    bob.cookies["euchre-pass"] = ada.cookies["euchre-pass"]
    assert bob.get("/").status_code == 401
    for password, status in [(PASSWORD, 200), ("another", 401)]:
        returning = person(start_server(password=password))
        returning.cookies |= ada.cookies
        assert returning.get("/").status_code == status


def test_only_wrong_guesses_are_limited_and_they_shut_out_nobody_who_is_in(start_server, person):
    server = start_server(password=PASSWORD)
    ada = person(server)
    for _ in range(40):
        admitted(ada)
    guesses = [*["wrong"] * 11, PASSWORD]
    statuses = [person(server).post("/password", password=each).status_code for each in guesses]
    assert statuses == [401] * 10 + [429] * 2
    assert ada.get("/").status_code == 200


def test_guesses_from_many_addresses_are_limited_together(monkeypatch, start_server, person):
    monkeypatch.setattr(passwords, "GUESSES_IN_ALL", Rate(3, 0))
    url = "https://euchre.example"
    somebody = person(start_server(password=PASSWORD, public_url=url), origin=url)
    answers = [somebody.post("/password", {"x-forwarded-for": f"192.0.2.{n}"}) for n in range(4)]
    assert [answer.status_code for answer in answers] == [401, 401, 401, 429]


def test_a_blank_password_is_refused(cli):
    assert "only spaces" in cli("serve", "--port", 0, "--password", " ").stderr
