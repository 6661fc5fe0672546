"""The lobby, a room and a player's own pages, on every screen and with large text."""

import pytest
from playwright.sync_api import expect

from tests.web.rooms.family import enter, make_room, play_a_game

LONG = "Wilhelmina Wollstone"


@pytest.fixture
def host(start_server, person, visitor):
    """Ada's Norwegian phone, in the lobby after a game of six, with a watcher and a claim."""
    server = start_server()
    ada, others = person(server), [person(server) for _ in range(3)]
    room, seat = make_room(ada, form="six")
    seats = [
        enter(others[0], room, name=LONG, seat="0"),
        enter(others[1], room, name="Bo", seat="1"),
    ]
    seats[0].do("say", text=f"Hei på dere! {'ha' * 40}")
    play_a_game([seat, *seats])
    enter(others[0], room)
    enter(others[2], room, name="Kari")
    enter(person(server), room, claim="Bo")
    phone = visitor(server, locale="nb-NO")
    ada.post("/me/link")
    phone.page.goto(f"/carry/{ada.cookies['euchre-link']}")
    phone.page.locator("main .primary").click()
    expect(phone.page.locator(".games").first).to_be_visible()
    phone.room, phone.server = room, server
    return phone


@pytest.mark.slow
def test_they_can_be_read_and_reached(host, visitor):
    host.assert_readable("games")
    host.page.goto("/me")
    host.assert_readable("me")
    host.assert_accessible()
    host.page.goto(host.room)
    host.assert_readable("room")
    host.page.locator("main .primary").click()
    expect(host.page.locator("#tally")).to_be_visible()
    host.assert_readable("lobby")
    host.page.locator("#settings").click()
    expect(host.page.locator("dialog[open] form")).to_be_visible()
    host.assert_readable("settings")
    stranger = visitor(host.server)
    stranger.page.goto(host.room)
    stranger.assert_readable("invitation")
