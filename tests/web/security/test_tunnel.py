"""Visitors through a tunnel arrive from loopback, and get none of the host's rights."""

from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

NAME = "four-random-words-here.trycloudflare.com"
LINK = f"https://{NAME}"


@pytest.fixture
def share(start_server, person):
    def start(**settings):
        server = start_server(has_tunnel=True, **settings)
        server.site.origins.shared_url = LINK
        entrance = SimpleNamespace(url=f"http://127.0.0.1:{server.site.origins.tunnel_port}")
        return server, lambda **headers: person(
            entrance, **{"host": NAME, "origin": LINK, **headers}
        )

    return start


def test_the_host_and_a_guest_meet_at_one_table_each_by_their_own_address(share, person):
    server, guest = share()
    ada, bob = person(server), guest()
    path = ada.new_table(mode="friends")
    assert ada.get(f"{path}/invitation").json()["url"] == LINK + path
    cookie = bob.get(path).headers["set-cookie"]
    assert cookie.startswith("__Host-euchre=")
    assert "Secure" in cookie
    assert "Secure" not in ada.get(path).headers["set-cookie"]
    bob.visit(path).do("sit", seat=0, name="Bob")
    assert ada.visit(path).state["you"] == 2


def test_neither_side_takes_the_others_name_or_origin(share, person):
    server, guest = share()
    assert guest(origin=server.url).post("/tables").status_code == 403
    assert guest(host="other.example").get("/").status_code == 403
    assert person(server, origin=LINK).post("/tables").status_code == 403
    assert person(server, host=NAME).get("/").status_code == 403
    server.site.origins.shared_url = None
    assert guest(host="localhost").get("/").status_code == 403


def test_no_header_makes_a_guest_the_host(share):
    server, guest = share()
    origins = server.site.origins

    def is_own(port):
        ends = {"client": ("127.0.0.1", 50000), "server": ("127.0.0.1", port)}
        scope = {"type": "http", "headers": [(b"host", b"127.0.0.1")], **ends}
        return origins.is_own_machine(HTTPConnection(scope))

    assert (is_own(server.port), is_own(origins.tunnel_port)) == (True, False)
    bob = guest(host="127.0.0.1")
    assert bob.get(f"{bob.new_table()}/invitation").json()["can_open"] is False


def test_guests_are_limited_by_the_address_that_the_tunnel_saw(share):
    _, guest = share(password="right bower")

    def guess(forwarded):
        return guest(x_forwarded_for=forwarded).post("/password", password="left").status_code

    # A visitor can write what comes before the last address, but not the last.
    assert [guess(f"192.0.2.{n}, 198.51.100.1") for n in range(11)] == [401] * 10 + [429]
    assert guess("198.51.100.2") == 401
