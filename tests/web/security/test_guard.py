"""Host, Origin, cookies and headers, and which links an invitation may show."""

import socket
import sys

import ifaddr
import pytest
from websockets.exceptions import InvalidStatus

from euchre.tables.errors import SetupError
from euchre.web.security import addresses
from euchre.web.security.origins import Origins
from tests.web.people import Person

PUBLIC = "https://euchre.example"


def test_the_seat_token_is_a_lasting_private_cookie(server, person):
    ada = person(server)
    cookie = ada.get("/").headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=lax", "Max-Age=34560000"))
    assert "Secure" not in cookie
    token = ada.cookies["euchre"]
    ada.get("/games")
    assert (len(token), ada.cookies["euchre"]) == (43, token)
    ada.cookies["euchre"] = "guessable"
    ada.get("/")
    assert len(ada.cookies["euchre"]) == 43


@pytest.mark.parametrize("path", ["/", "/games", "/static/cards/Jh.svg", "/t/none", "/nothing"])
def test_every_answer_has_a_strict_policy(server, person, path):
    policy = person(server).get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", None])
def test_posts_and_sockets_from_elsewhere_are_refused(server, person, origin):
    ada = person(server)
    path = ada.new_table()
    assert ada.post("/tables", {"origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        ada.connect(path, {"origin": origin})


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("127.0.0.1.other.example", 403),
        ("other.example/@localhost", 403),
    ],
)
def test_on_loopback_only_its_own_names_are_answered(server, person, host, status):
    assert person(server).get("/", host=host).status_code == status


def test_names_stay_text(server, person):
    ada, name = person(server), '"><script>x</script>'
    path = ada.new_table(name=name)
    assert ada.visit(path).state["seats"][2]["name"] == name
    for page in (ada.get("/"), ada.get(path), ada.get("/games"), ada.post("/join", code=name)):
        assert "<script>x" not in page.text
    assert "&lt;script&gt;x" in ada.post("/join", code=name).text


def test_the_language_follows_the_browser_until_it_is_switched(server, person):
    ada = person(server, accept_language="nn-NO, en;q=0.5")
    assert '<html lang="nb"' in ada.get("/").text
    assert ada.get("/language/en?next=/games").headers["location"] == "/games"
    assert '<html lang="en"' in ada.get("/").text
    for elsewhere in ("//other.example", "/%5Cother.example", "/%09/other.example", "http://x"):
        assert ada.get(f"/language/en?next={elsewhere}").headers["location"] == "/"


def test_a_public_url_governs_links_host_origin_and_cookies(start_server, person):
    server = start_server(public_url="HTTPS://Euchre.example:443/")
    ada = person(server, host="euchre.example", origin=PUBLIC)
    cookie = ada.get("/").headers["set-cookie"]
    assert cookie.startswith("__Host-")
    assert "Secure" in cookie
    path = ada.new_table()
    invitation = ada.get(f"{path}/invitation").json()
    assert (invitation["url"], invitation["can_open"]) == (PUBLIC + path, False)
    assert ada.get(invitation["qr"]).headers["content-type"] == "image/svg+xml"
    assert ada.visit(path).state["you"] == 2
    assert ada.get("/", host="other.example").status_code == 403
    assert ada.post("/tables", {"origin": "http://euchre.example"}).status_code == 403


@pytest.mark.parametrize("typed", ["euchre.example", "ftp://x", "https://x/euchre", "https://x:y"])
def test_an_unusable_public_url_is_refused(typed):
    with pytest.raises(SetupError, match="public URL"):
        addresses.public_origin(typed)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_an_invitation_has_a_link_only_once_the_host_opens_up(start_server, person, monkeypatch):
    server = start_server()
    ada = person(server)
    path = ada.new_table(mode="friends")
    invitation = ada.get(f"{path}/invitation").json()
    assert (invitation["url"], invitation["qr"], invitation["can_open"]) == (None, None, True)
    assert ada.get(f"{path}/qr.svg").status_code == 404

    monkeypatch.setattr(addresses, "home_address", lambda: None)
    assert "not on a home network" in ada.post(f"{path}/invitation").text
    # A second loopback address stands in for the home network.
    monkeypatch.setattr(addresses, "home_address", lambda: "127.0.0.2")
    assert ada.post(f"{path}/invitation", {"x-forwarded-for": "192.0.2.1"}).status_code == 403
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", server.port))

    invitation = ada.post(f"{path}/invitation").json()
    assert invitation["url"] == f"http://127.0.0.2:{server.port}{path}"
    with Person(invitation["join_url"]) as friend:
        friend.visit(path).do("sit", seat=0, name="Ben")
    monkeypatch.setattr(addresses, "home_address", lambda: "127.0.0.3")
    assert ada.get(f"{path}/invitation").json()["url"] is None


@pytest.mark.parametrize(
    ("host", "public_url", "home", "link"),
    [
        ("127.0.0.1", None, "192.168.1.5", None),
        ("0.0.0.0", None, "192.168.1.5", "http://192.168.1.5:8000"),
        ("0.0.0.0", None, None, None),
        ("fd00::5", None, None, "http://[fd00::5]:8000"),
        ("127.0.0.1", "http://localhost:9000", None, "http://localhost:9000"),
    ],
)
def test_the_link_for_friends(monkeypatch, host, public_url, home, link):
    monkeypatch.setattr(addresses, "home_address", lambda: home)
    assert Origins(host, 8000, public_url, print).friends_url() == link


def test_the_home_address_is_not_a_virtual_or_a_public_one():
    def adapters(**by_name):
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in by_name.items()
        ]

    useless = adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        virbr0="192.168.122.1",
        utun3="10.8.0.2",
        eth0="203.0.113.7",
        eth1="169.254.3.4",
    )
    assert addresses.home_address(useless) is None
    assert addresses.home_address(useless + adapters(wlo1="10.0.0.7")) == "10.0.0.7"
