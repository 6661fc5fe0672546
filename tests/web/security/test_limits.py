"""Bad input, too much input, and a browser that does not keep up."""

import json
import socket
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from euchre.rules import Rules
from euchre.tables.fold import fold
from euchre.web.security.limits import Rate
from tests.web.logs import stored_log
from tests.web.people import play
from tests.web.servers import NO_LIMITS


def limited(**limits):
    return replace(NO_LIMITS, **limits)


def only(burst):
    return Rate(burst, 0)


def closing_code(websocket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            websocket.recv(20)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("form", "rules"),
    [
        ({}, Rules()),
        ({"preset": " British ", "joker": ""}, Rules.preset("british")),
        ({"joker": ["false", "true"]}, Rules(joker=True)),
        ({"preset": "british", "defend_alone": "off"}, Rules.preset("british", defend_alone=None)),
        ({"target_score": "11", "num_deals": "8"}, Rules(num_deals=8)),
        ({"target_score": "11", "num_deals": "off"}, Rules(target_score=11)),
    ],
)
def test_the_form_sets_the_rules(server, person, form, rules):
    path = person(server).new_table(**form)
    assert fold(stored_log(server.database, path)).options.rules == rules


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"preset": "irish"}, "irish"),
        ({"deck_size": "52"}, "deck_size"),
        ({"level": "os:system"}, "The level must be"),
        ({"pace": "glacial"}, "The pace must be"),
        ({"name": "x" * 21}, "at most 20 characters"),
        ({"name": "x" * 9000}, "at most 8192 bytes"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(server, person, form, cause):
    response = person(server).post("/tables", **form)
    assert response.status_code in (400, 413)
    assert cause in response.text


def test_a_bad_message_is_refused_and_the_socket_goes_on(server, person):
    seat = person(server).play_solo()
    frames = [
        "",
        "[" * 2000,
        "null",
        b"\xff\x00",
        '{"type": "act"}',
        '{"type": "act", "step": true, "action": "pass"}',
        '{"type": "sit", "seat": 1e400}',
        '{"type": "sit", "seat": 2, "name": "\\ud800"}',
        '{"type": "cover", "seat": 99999999999999999999999}',
        '{"type": "ping", "id": 99999999999999999999999}',
        '{"type": "randomness", "commitment": "", "value": "$(reboot)"}',
        json.dumps({"type": "ping", "padding": "x" * 2048}),
    ]
    for frame in frames:
        seat.socket.send(frame)
    assert seat.ask("ping")["type"] == "pong"
    refusals = [message for message in seat.messages if message["type"] == "refused"]
    assert len(refusals) == len(frames)
    assert "at most 2048 bytes" in refusals[-1]["text"]
    seat.socket.send("x" * 5000)
    assert closing_code(seat.socket) == 1009


@pytest.mark.parametrize("table_id", ["0" * 16, "short", "%00"])
def test_a_table_that_does_not_exist(server, person, table_id):
    ada, path = person(server), f"/t/{table_id}"
    for page in ("", "/fairness", "/invitation", "/qr.svg"):
        assert ada.get(path + page).status_code == 404
    assert closing_code(ada.connect(path)) == 4404


def test_a_flood_is_refused_and_then_cut_off(start_server, person):
    ada = person(start_server(limits=limited(messages=only(5), talk=only(1))))
    seat = ada.visit(ada.new_table(mode="friends"), shuffles=False)
    assert [seat.ask("talk", phrase="oops").get("code") for _ in range(2)] == [None, "rate"]
    assert [seat.ask("ping").get("code") for _ in range(8)] == [None] * 3 + ["rate"] * 5
    seat.send("ping")
    assert closing_code(seat.socket) == 1008


def test_only_wrong_codes_use_up_guesses(start_server, person):
    ada = person(start_server(limits=limited(wrong_codes=only(2), new_tables=only(1))))
    code = ada.get(f"{ada.new_table()}/invitation").json()["code"]
    tries = [code, code, code, "AAA-AAA", "", code]
    statuses = [ada.post("/join", code=typed).status_code for typed in tries]
    assert statuses == [303, 303, 303, 404, 404, 429]
    assert "Too many new tables" in ada.post("/tables").text


@pytest.mark.parametrize(("public_url", "status"), [(None, 429), ("http://euchre.example", 303)])
def test_a_forwarded_address_counts_only_behind_a_proxy(start_server, person, public_url, status):
    server = start_server(limits=limited(new_tables=only(1)), public_url=public_url)
    ada = person(server, origin=public_url or server.url)

    def new_table_from(address):
        return ada.post("/tables", {"x-forwarded-for": address}).status_code

    assert new_table_from("2001:db8::1") == 303
    assert new_table_from("192.0.2.9, 2001:db8::2") == 429
    assert new_table_from("192.0.2.1") == status


def test_there_is_room_for_a_player_when_there_is_none_for_watchers(start_server, person):
    server = start_server(limits=limited(watchers_per_table=1, sockets_per_address=2))
    ada = person(server)
    path = ada.new_table(mode="friends")
    person(server).visit(path)
    turned_away = person(server).connect(path)
    assert "no room for more watchers" in turned_away.recv(20)
    assert closing_code(turned_away) == 1013
    assert ada.visit(path).state["you"] == 2
    assert "Too many connections" in ada.connect(path).recv(20)


def test_a_browser_that_stops_reading_holds_up_nobody_and_is_dropped(start_server, person):
    server = start_server(limits=limited(unsent_messages=40))
    seat = person(server).play_solo(num_deals="8")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    narrow.connect(("127.0.0.1", server.port))
    person(server).connect(seat.path, sock=narrow, max_queue=1)
    seat.wait(lambda state: state["watchers"] == 1)
    play([seat])
    assert seat.state["watchers"] == 0
