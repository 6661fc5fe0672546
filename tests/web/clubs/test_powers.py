"""Who may do what, for every route of a night, a season and a league."""

import json
import re
from types import SimpleNamespace

import pytest

from euchre.tables.identity import digest
from euchre.tables.storage import schema
from euchre.web.clubs import routes
from tests.web.clubs.organising import (
    done,
    join,
    open_night,
    opened,
    organisers_link,
    table_links,
)

ANYBODY, ORGANISER, CODE = "anybody with the link", "an organiser", "whoever has the code"
SCORE = {"round": 1, "points0": 5, "points1": 4}

# With a wrong code or key, a CODE route refuses everybody, organisers too.
POWERS = [
    ("GET POST", "/nights", ANYBODY, {}),
    ("GET POST", "/seasons", ANYBODY, {}),
    ("GET POST", "/leagues", ANYBODY, {}),
    *(
        ("GET", f"/night/{{}}{page}", ANYBODY, {})
        for page in ("", "/player", "/screen", "/standings.csv", "/scores.csv", "/play/{}/{}")
    ),
    ("GET", "/night/{}/player/version", ANYBODY, {}),
    ("GET", "/night/{}/deals", ANYBODY, {}),
    ("GET", "/night/{}/deals/{}/{}", ANYBODY, {}),
    ("POST", "/night/{}", ORGANISER, {"do": "leave", "number": 1}),
    ("GET POST", "/night/{}/desk", ORGANISER, {"do": "start", "round": 1}),
    ("GET POST", "/night/{}/people", ORGANISER, {"do": "add", "names": "Late"}),
    ("GET POST", "/night/{}/settings", ORGANISER, {"title": "Mine"}),
    ("GET POST", "/night/{}/score/{}/{}", ORGANISER, SCORE),
    ("GET", "/night/{}/print/{}", ORGANISER, {}),
    ("GET POST", "/night/{}/table/{}/{}", CODE, SCORE),
    ("GET", "/season/{}", ANYBODY, {}),
    ("GET", "/season/{}/standings.csv", ANYBODY, {}),
    ("POST", "/season/{}", ORGANISER, {"title": "Mine"}),
    *(
        ("GET", f"/league/{{}}{page}", ANYBODY, {})
        for page in ("", "/standings.csv", "/scores.csv")
    ),
    ("GET POST", "/league/{}/settings", ORGANISER, {"title": "Mine"}),
    ("GET POST", "/league/{}/match/{}/{}", ORGANISER, SCORE),
    ("GET", "/league/{}/team/{}/{}", CODE, {}),
    ("GET POST", "/league/{}/team/{}/{}/match/{}/{}", CODE, SCORE),
    *(
        row
        for kind in ("night", "season", "league")
        for row in (
            ("GET", f"/{kind}/{{}}/version", ANYBODY, {}),
            ("GET POST", f"/{kind}/{{}}/organise/{{}}", CODE, {}),
            ("POST", f"/{kind}/{{}}/manage", ORGANISER, {"do": "relink"}),
        )
    ),
]


@pytest.fixture
def club(server, person):
    boss, stranger = person(server), person(server)
    stranger.get("/nights")
    return SimpleNamespace(
        boss=boss,
        stranger=stranger,
        night=open_night(boss),
        season=opened(boss, "/seasons"),
        league=opened(boss, "/leagues", names="Anchor\nBell"),
    )


def test_the_table_has_every_route():
    listed = {(method, path) for methods, path, *_ in POWERS for method in methods.split()}
    served = {
        (method, re.sub(r"\{\w+\}", "{}", route.path))
        for module in routes.MODULES
        for route in module.router.routes
        for method in route.methods - {"HEAD"}
    }
    assert listed == served


def test_only_an_organiser_or_a_right_code_changes_anything(club):
    def versions():
        homes = club.night, club.season, club.league
        return [club.boss.get(f"{home}/version").text.split()[0] for home in homes]

    allowed, before = [], versions()
    for methods, pattern, who, form in POWERS:
        kind, has_id, rest = pattern[1:].partition("/{}")
        path = (getattr(club, kind) if has_id else pattern) + rest.replace(
            "print/{}", "print/tables"
        )
        path = path.replace("{}", "1") + "?number=1"
        for method in methods.split():
            asking = [club.stranger, club.boss] if who == CODE else [club.stranger]
            for each in asking if method == "GET" or has_id else ():
                status = each.request(
                    method, path, data=form if method == "POST" else None
                ).status_code
                assert status in ((200, 404) if who == ANYBODY else (403,)), (method, path)
            if who == ORGANISER:
                allowed.append((method, path, form if method == "POST" else None))
    assert versions() == before
    for method, path, form in allowed:
        assert club.boss.request(method, path, data=form).status_code in (200, 303), (method, path)


def test_no_open_page_shows_a_code_or_the_key(club, monkeypatch):
    secrets = [*table_links(club.boss, club.night, monkeypatch).values()]
    secrets.append(organisers_link(club.boss, f"{club.night}/settings"))
    for page in ("", "/screen", "/player?number=1", "/standings.csv", "/scores.csv"):
        text = club.stranger.get(club.night + page).text
        assert not [secret for secret in secrets if secret.rpartition("/")[2] in text]
    assert club.stranger.get(f"/nights?like={club.night[7:]}").status_code == 403
    assert club.stranger.post("/nights", names="8", season=club.season[8:]).status_code == 403


def test_a_tables_code_changes_only_that_tables_current_score(club, monkeypatch):
    links, phone = table_links(club.boss, club.night, monkeypatch), club.stranger
    done(phone.post(links[1], **SCORE))
    assert phone.post(links[1].replace("/table/1/", "/table/2/"), **SCORE).status_code == 403
    done(club.boss.post(f"{club.night}/desk", do="start", round=2))
    for number in (1, 3):
        assert phone.post(links[1], **{**SCORE, "round": number}).status_code == 403
    done(phone.post(links[1], **{**SCORE, "round": 2}))


def test_the_organisers_link_adds_one_until_it_is_replaced(club):
    link, desk = organisers_link(club.boss, f"{club.night}/settings"), f"{club.night}/desk"
    assert (club.stranger.get(link).status_code, club.stranger.get(desk).status_code) == (200, 403)
    done(club.stranger.post(link))
    assert club.stranger.get(desk).status_code == 200
    done(club.boss.post(f"{club.night}/manage", do="relink"))
    assert (club.stranger.post(link).status_code, club.stranger.get(desk).status_code) == (403, 403)
    assert club.boss.post(f"{club.night}/manage", do="delete").status_code == 400
    done(club.boss.post(f"{club.night}/manage", do="delete", sure="on"))
    assert club.boss.get(club.night).status_code == 404


def test_clubs_are_in_my_data_and_go_when_it_is_deleted(server, club):
    night = open_night(club.boss, venue="online", title="Friday")
    join(club.stranger, night, "Zebedee")
    (mine,) = json.loads(club.stranger.get("/me/data").text)["clubs"]["night"]
    assert (mine["title"], mine["role"], mine["names"]) == ("Friday", "player", ["Zebedee"])
    assert len(json.loads(club.boss.get("/me/data").text)["clubs"]["league"]) == 1
    done(club.stranger.post("/me/delete", sure="on"))
    assert "Zebedee" not in club.boss.get(f"{night}/people").text
    done(club.boss.post("/me/delete", sure="on"))
    assert club.boss.get(f"{night}/desk").status_code == 403
    with server.site.database.engine.connect() as connection:
        stored = str(connection.execute(schema.club_events.select()).all())
    assert not any(digest(each.cookies["euchre"]) in stored for each in (club.boss, club.stranger))
