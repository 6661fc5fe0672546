"""A player's name, link, devices and data, as they use them."""

import re

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from euchre import Deal
from euchre.tables.identity import digest
from euchre.tables.storage import schema
from euchre.web.security.limits import Limits, Rate
from tests.web.people import is_between, play, seat_friends

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"


def own_link(person):
    found = re.search(r'id="own-link" href="([^"]+)"', person.get("/me").text)
    return found and found[1]


def make_link(person):
    assert person.post("/me/link").status_code == 303
    return own_link(person).removeprefix(person.url)


def everything_stored(server):
    with server.site.database.engine.connect() as connection:
        return repr([connection.execute(sa.select(t)).all() for t in schema.metadata.sorted_tables])


def test_a_link_brings_a_player_back_at_a_new_address_until_it_is_replaced(server, person):
    ada, phone, late = (person(server) for _ in range(3))
    path = ada.new_table(name="Ada <3")
    link = make_link(ada)
    assert link.rpartition("/")[2] not in everything_stored(server)

    pasted = f"Here it is: http://192.168.1.7:8524{link}."
    assert phone.post("/join", code=pasted).headers["location"] == link
    assert "Welcome back, Ada &lt;3" in phone.get(link).text
    phone.post(link)
    assert phone.visit(path).state["you"] == 2
    assert own_link(phone) == own_link(ada)

    assert make_link(ada) != link
    assert (late.get(link).status_code, late.post(link).status_code) == (404, 404)
    assert own_link(phone) is None
    assert path in phone.get("/games").text


def test_a_name_is_remembered_and_can_be_changed(server, person):
    ada = person(server)
    ada.visit(ada.new_table(mode="friends")).do("sit", seat=2, name="Ada")
    assert 'value="Ada"' in ada.get("/me").text
    assert "at most 20" in ada.post("/me/name", name="x" * 21).text
    ada.post("/me/name", name=" Åse ")
    assert ada.play_solo().state["seats"][2]["name"] == "Åse"


def test_fresh_cookies_can_store_only_so_many_names(start_server, person):
    server = start_server(limits=Limits(new_tables=Rate(2, 1e-6)))
    statuses = []
    for each in (person(server) for _ in range(3)):
        each.get("/me")
        statuses.append(each.post("/me/name", name="Ada").status_code)
    assert statuses == [303, 303, 429]


def test_an_unlinked_device_loses_its_seat_at_once(server, person):
    ada, phone = person(server), person(server, user_agent=IPHONE)
    path = ada.new_table()
    link = make_link(ada)
    phone.post(link)
    seat = phone.visit(path)
    page = ada.get("/me").text
    assert "iPhone · Safari" in page
    (unlink,) = re.findall(r"/me/devices/\w+/unlink", page)
    person(server).post(unlink)
    assert path in phone.get("/games").text
    ada.post(unlink)
    with pytest.raises(ConnectionClosed):
        seat.wait(lambda state: False)
    assert phone.visit(path).state["you"] is None
    assert phone.post(link).status_code == 404


def test_the_download_has_finished_deals_but_no_card_of_one_under_way(server, person):
    ada = person(server)
    seat = ada.play_solo(name="Ada")
    play([seat], until=is_between)
    seat.do("ready")
    seat.wait(lambda state: state["can"]["act"] or is_between(state))
    data = ada.get("/me/data").json()
    (game,) = data["games"]
    assert (data["name"], game["seat"], game["names"][2]) == ("Ada", 2, "Ada")
    assert game["deals"]
    assert all(Deal.parse(deal).outcome for deal in game["deals"])
    assert person(server).get("/me/data").json()["games"] == []


def test_deleting_leaves_no_trace_and_the_others_their_games(start_server, person, database_url):
    server = start_server(database_url)
    ada, phone, ben = (person(server) for _ in range(3))
    south, north = seat_friends(ada, [ben], name="Zénobie", num_deals="1")
    play([south, north])
    solo = phone.new_table(name="Zénobie")
    phone.post(make_link(ada))
    traces = ["nobie", solo[3:], *(digest(each.cookies["euchre"]) for each in (ada, phone))]
    assert ada.post("/me/delete").status_code == 400
    assert all(trace in everything_stored(server) for trace in traces)

    assert ada.post("/me/delete", sure="on").status_code == 303
    assert [trace for trace in traces if trace in everything_stored(server)] == []
    assert "/t/" not in phone.get("/games").text
    assert south.path in ben.get("/games").text
    state = ben.visit(south.path).state
    assert (state["status"], state["you"], state["seats"][2]["name"]) == ("over", 0, "South")
