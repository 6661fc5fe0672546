import asyncio
import html
import re
import time

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from euchre.clubs.rooms import keeping
from euchre.tables import commands, personal_data
from euchre.tables.identity import digest
from euchre.tables.practice import daily
from euchre.tables.storage import expiry, schema
from euchre.tables.timing import Timing
from tests.web.people import play
from tests.web.player.test_profile import everything_stored
from tests.web.rooms.family import (
    change,
    chat_of,
    enter,
    guest,
    make_room,
    manage,
    names,
    play_a_game,
    refresh,
)
from tests.web.servers import ServerProcess


def rows(page, section):
    table = re.search(rf'id="{section}".*?</table>', page, re.DOTALL)[0]
    found = re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', table)
    return {name: re.findall("<td>(.*?)</td>", cells) for name, cells in found}


def test_the_link_says_who_invites_and_which_seat_is_their_partners(server, person):
    room, _ = make_room(person(server), name="Åse <i>")
    page = person(server).get(room).text
    assert '"og:title" content="Åse &lt;i&gt; invites you to The Hansens"' in page
    assert "The seat of Åse <i>’s partner is free." in html.unescape(page)
    assert re.search(r'data-at="N"[^/]*/b>\s*<span class="quiet">Åse &lt;i&gt;’s partner', page)
    assert "<i>" not in page


def test_the_code_and_the_invitation_lead_to_the_room(start_server, person):
    server = start_server(public_url="http://euchre.example")
    ada, ben = (person(server, origin="http://euchre.example") for _ in range(2))
    room, seat = make_room(ada)
    invitation = ada.get(f"{seat.path}/invitation").json()
    assert invitation["url"] == f"http://euchre.example{room}"
    for typed in (invitation["code"], invitation["url"]):
        assert ben.post("/join", code=typed).headers["location"] == room
    assert room in ada.get("/rooms").text


def test_the_host_starts_unless_they_are_away(server, person):
    room, ada = make_room(person(server))
    ben = enter(person(server), room, name="Ben", seat="0")
    assert ben.ask("start")["code"] == "host"
    ada.close()
    ben.wait(lambda state: state["can"]["start"])
    ben.do("start")


def test_swapping_goes_through_every_partnership_and_a_second_tap_does_not(server, person):
    room, ada = make_room(person(server))
    for seat, name in [(0, "Ben"), (1, "Cat"), (3, "Dan")]:
        enter(person(server), room, name=name, seat=str(seat))
    partners = []
    for _ in range(3):
        step = refresh(ada)["step"]
        ada.do("swap")
        assert ada.ask("swap", step=step)["code"] == "stale"
        partners.append(names(ada)[0])
    assert partners == ["Dan", "Cat", "Ben"]


@pytest.mark.slow
def test_watchers_take_turns_and_the_tally_follows_each_person(server, person):
    people = [person(server) for _ in range(3)]
    room, ada = make_room(people[0], form="two")
    seats = [ada, enter(people[1], room, name="Ben", seat="0"), enter(people[2], room, name="Cat")]
    won, seated = dict.fromkeys(["Ada", "Ben", "Cat"], 0), []
    for _ in range(3):
        seated.append(names(seats[0]))
        play_a_game(seats)
        watcher = next(seat for seat in seats if seat.state["you"] is None)
        scores = {team["name"]: team["score"] for team in watcher.state["table"]["teams"]}
        won[max(scores, key=scores.get)] += 1
        seats = [enter(each, room) for each in people]
        refresh(seats[0])
        seats[0].do("rotate")
    assert seated == [["Ben", "Ada"], ["Cat", "Ada"], ["Cat", "Ben"]]
    page = people[2].get(room).text
    assert rows(page, "tally") == {name: [f"{count} of 2"] * 2 for name, count in won.items()}

    with server.site.database.engine.begin() as connection:
        tables = schema.tables.c
        first = tables.id == ada.path[3:]
        connection.execute(schema.tables.update().where(first).values(updated=time.time() - 86400))
    evening = {
        name: cells[0][-1] for name, cells in rows(people[2].get(room).text, "tally").items()
    }
    assert evening == {"Ada": "1", "Ben": "1", "Cat": "2"}


def test_another_form_seats_all_who_fit(server, person):
    host = person(server)
    room, ada = make_room(host)
    for name in ("Ben", "Cat", "Dan", "Eve"):
        enter(person(server), room, name=name)
    change(host, ada.path, form="six")
    assert names(ada) == ["Dan", "Eve", None, "Ada", "Ben", "Cat"]
    change(host, ada.path, form="three", level="casual")
    assert (names(ada).count(None), ada.state["you"], ada.state["level"]) == (0, 2, "casual")
    assert ada.state["lobby"]["rules"][0]["name"] == "Three-handed"
    assert 'value="three" checked' in host.get(f"{ada.path}/settings").text
    assert "min_bid" in host.get(f"{ada.path}/settings?form=bid").text


def test_chat_is_for_members_stays_text_and_goes_on_to_the_next_table(server, person):
    host, friend = person(server), person(server)
    room, ada = make_room(host)
    ada.do("say", text=" <b>hei</b>\u202e\n du ")
    ben = enter(friend, room, name="Ben")
    ben.do("say", text="👍")
    assert ben.ask("say", text="x" * 201)["code"] == "size"
    assert chat_of(ada) == chat_of(ben) == ["Ada: <b>hei</b> du", "Ben: 👍"]
    ben.close()
    ada.wait(lambda state: not state["watchers"])
    assert chat_of(enter(person(server), room, claim="Ben")) == []
    play_a_game([ada])
    assert chat_of(enter(friend, room)) == chat_of(ada)


def test_hints_come_when_all_agree_and_go_when_somebody_new_sits_down(server, person):
    room, ada = make_room(person(server), num_deals="8")
    ben = enter(person(server), room, name="Ben", seat="0")
    ada.do("agree", on=True)
    assert not refresh(ada)["can"]["hints"]
    ben.do("agree", on=True)
    ada.do("start")
    play([ada, ben], until=lambda state: state["can"]["act"])
    assert ada.ask("hint")["advice"]["action"] in ada.legal_actions
    assert ada.ask("undo")["code"] == "help"
    enter(person(server), room, name="Cat", seat="1")
    assert ada.ask("hint")["code"] == "help"


def test_a_place_is_given_back_on_a_new_browser_but_not_the_identity(server, person):
    host, old, new = (person(server) for _ in range(3))
    private = old.new_table()
    room, ada = make_room(host)
    ben = enter(old, room, name="Ben", seat="0")
    play_a_game([ada, ben])
    ben.close()
    ada, ben = enter(host, room), enter(old, room)
    ada.do("start")
    hand = ben.wait(lambda state: state["table"])["table"]["seats"][0]["cards"]
    new.get(room)
    assert "here already" in new.post(room, claim="Ben").text
    assert "already called ben" in new.post(room, name="ben").text
    ben.close()
    ada.wait(lambda state: not state["seats"][0]["present"])

    again = enter(new, room, claim="Ben")
    assert again.state["table"]["seats"][0]["cards"] is None
    manage(ada, "recognise", "")
    cards = again.wait(lambda state: state["you"] == 0)["table"]["seats"][0]["cards"]
    assert {card["id"] for card in cards} == {card["id"] for card in hand}
    assert rows(new.get(room).text, "tally")["Ben"][1].endswith("of 1")
    assert private not in new.get("/games").text
    assert old.get(ada.path).status_code == 404


def test_a_freed_player_cannot_look_into_another_hand(server, person):
    room, ada = make_room(person(server))
    ben = enter(person(server), room, name="Ben", seat="0")
    ada.do("start")
    manage(ada, "free", "Ben")
    assert (refresh(ben)["you"], ben.state["can"]["sit"]) == (None, [0])


def test_muting_and_removal_outlast_the_table(start_server, person):
    server = start_server(timing=Timing(heartbeat=0.02))
    host, loud, rude = (person(server) for _ in range(3))
    room, ada = make_room(host, form="three")
    ben, cat = enter(loud, room, name="Ben", seat="0"), enter(rude, room, name="Cat", seat="1")
    manage(ada, "mute", "Ben")
    manage(ada, "remove", "Cat")
    with pytest.raises(ConnectionClosed):
        cat.wait(lambda state: False)
    asyncio.run(expiry.expire(server.site.database, time.time() + 2 * expiry.LOBBY_LIFETIME))
    with pytest.raises(ConnectionClosed):
        ada.wait(lambda state: False)

    ada, ben = enter(host, room), enter(loud, room, seat="0")
    assert len(ada.state["seats"]) == 3
    play_a_game([ada, ben])
    ada, ben = enter(host, room), enter(loud, room)
    assert [ben.ask("say", text="hi")["code"], ben.ask("talk", phrase="oops")["code"]] == [
        "forbidden"
    ] * 2
    assert [rude.get(page).status_code for page in (room, ada.path)] == [403, 403]
    manage(ada, "readmit", "Cat")
    manage(ada, "make_host", "Cat")
    assert enter(rude, room).state["company"]["may_arrange"]
    assert rude.post(f"{room}/settings", room="Cat's", locked="on").status_code == 303
    late = person(server)
    late.get(room)
    assert late.post(room, name="Dan").status_code == 403


def test_the_host_ends_a_game_that_nobody_will_finish(server, person):
    host = person(server)
    room, ada = make_room(host, num_deals="8")
    ben = enter(person(server), room, name="Ben", seat="0")
    ada.do("start")
    assert ben.ask("rematch")["code"] == "early"
    ada.do("rematch")
    assert enter(host, room).path == refresh(ben)["rematch"]
    assert ada.path not in host.get("/games").text


def test_a_damaged_table_does_not_close_the_room(start_server, person):
    server = start_server()
    host = person(server)
    room, _ = make_room(host)
    with server.site.database.engine.begin() as connection:
        connection.execute(sa.text("DELETE FROM events WHERE sequence = 2"))
    host.url = start_server().url
    assert names(enter(host, room)) == [None, None, "Ada", None]


def test_the_daily_is_shown_side_by_side_only_to_who_has_played_it(start_server, person):
    server = start_server()
    people = [person(server) for _ in range(3)]
    room, _ = make_room(people[0])
    for each, name in zip(people[1:], ("Ben", "Cat"), strict=True):
        enter(each, room, name=name)
    for each, score in zip(people, ([7, 3], [2, 9]), strict=False):
        table_id = each.new_table()[3:]
        with server.site.database.engine.begin() as connection:
            this = schema.tables.c.id == table_id
            summary = connection.scalar(sa.select(schema.tables.c.summary).where(this))
            finished = {"status": "over", "summary": {**summary, "score": score}}
            connection.execute(schema.tables.update().where(this).values(finished))
            attempt = {"day": daily.today(), "table_id": table_id, "started": 0}
            player = digest(each.cookies["euchre"])
            connection.execute(schema.attempts.insert(), {**attempt, "player": player})
    assert rows(people[1].get(room).text, "daily") == {
        "Ada": ["+4"],
        "Ben": ["−7"],
        "Cat": ["Not yet"],
    }
    assert "+4" not in people[2].get(room).text


def test_a_host_who_deletes_their_data_leaves_the_room_to_the_others(start_server, person):
    server = start_server()
    host, friend = person(server), person(server)
    room, ada = make_room(host, name="Zenobia")
    ben = enter(friend, room, name="Ben", seat="0")
    ada.do("say", text="my secret")
    play_a_game([ada, ben])
    data = host.get("/me/data").text
    assert ("my secret" in data, "The Hansens" in data) == (True, True)
    host.post("/me/delete", sure="on")
    stored = everything_stored(server)
    assert [
        it for it in ("Zenobia", "my secret", digest(host.cookies["euchre"])) if it in stored
    ] == []
    ben = enter(friend, room)
    assert (names(ben), guest(ben, "Ben")["host"]) == (["Ben", None, None, None], True)


def test_removing_somebody_makes_room_for_another(server, person, monkeypatch):
    monkeypatch.setattr(commands, "MAX_PEOPLE", 2)
    room, ada = make_room(person(server))
    enter(person(server), room, name="Ben")
    manage(ada, "remove", "Ben")
    enter(person(server), room, name="Cat")
    refusal = ada.ask("manage", power="readmit", person=guest(ada, "Ben")["number"])
    assert "at most 2 people" in str(refusal)


def test_each_limit_is_a_quick_refusal(server, person, monkeypatch):
    monkeypatch.setattr(commands, "MAX_PEOPLE", 2)
    monkeypatch.setattr(keeping, "MOST_ROOMS", 1)
    host, late = person(server), person(server)
    room, _ = make_room(host)
    enter(person(server), room, name="Ben")
    assert "needs its cookie" in late.post(room, name="Cat").text
    late.get(room)
    assert "at most 2 people" in late.post(room, name="Cat").text
    assert "cannot make another" in host.post("/rooms", room="More", name="Ada").text
    assert "at most 40" in late.post("/rooms", room="x" * 41, name="Cat").text
    assert late.get("/r/" + "0" * 16).status_code == 404


@pytest.mark.slow
def test_a_room_and_its_chat_span_two_processes(postgres_url, person):
    servers = ServerProcess(postgres_url), ServerProcess(postgres_url)
    try:
        host, friend = (person(each) for each in servers)
        room, ada = make_room(host)
        ben = enter(friend, room, name="Ben", seat="0")
        ben.wait(lambda state: state["seats"][2]["present"])
        assert ben.ask("start")["code"] == "host"
        sequence = ben.do("say", text="hello")["sequence"]
        ada.wait(lambda state: state["sequence"] >= sequence)
        assert chat_of(ada) == ["Ben: hello"]
        play_a_game([ada, ben])
        assert set(rows(friend.get(room).text, "tally")) == {"Ada", "Ben"}
        ben, ada = enter(friend, room), enter(host, room)
        assert ben.path == ada.path
        manage(ada, "remove", "Ben")
        with pytest.raises(ConnectionClosed):
            ben.wait(lambda state: False)
        assert friend.get(room).status_code == 403
    finally:
        for each in servers:
            each.kill()


def test_deleting_on_a_new_browser_does_not_bring_back_the_old_one(start_server, person):
    server = start_server()
    host, old, new = (person(server) for _ in range(3))
    room, ada = make_room(host)
    first = enter(old, room, name="Zenobia", seat="0")
    first.do("say", text="my secret")
    first.close()
    ada.wait(lambda state: not state["seats"][0]["present"])
    enter(new, room, claim="Zenobia")
    manage(ada, "recognise", "")
    old.post("/me/name", name="Zed")  # That player's own name is not the new one's to delete.
    new.post("/me/delete", sure="on")

    host.url = start_server().url
    assert "Zenobia" not in host.get(room).text
    assert [it for it in ("Zenobia", "my secret") if it in everything_stored(server)] == []


def test_a_visit_to_the_room_during_a_deletion_keeps_no_name(start_server, person, monkeypatch):
    server = start_server()
    host, friend = person(server), person(server)
    room, _ = make_room(host)
    enter(friend, room, name="Zenobia")
    erase = personal_data.erase

    async def erase_after_a_visit(*arguments):
        await asyncio.to_thread(host.get, room)
        await erase(*arguments)

    monkeypatch.setattr(personal_data, "erase", erase_after_a_visit)
    friend.post("/me/delete", sure="on")
    assert "Zenobia" not in everything_stored(server)


def test_somebody_removed_does_not_inherit_the_room(server, person):
    host, rude, friend = (person(server) for _ in range(3))
    room, ada = make_room(host)
    enter(rude, room, name="Cat")
    ben = enter(friend, room, name="Ben", seat="0")
    manage(ada, "remove", "Cat")
    play_a_game([ada, ben])
    host.post("/me/delete", sure="on")
    assert guest(enter(friend, room), "Ben")["host"]


def test_somebody_muted_cannot_talk_by_changing_their_name(server, person):
    room, ada = make_room(person(server))
    ben = enter(person(server), room, name="Ben")
    manage(ada, "mute", "Ben")
    assert ben.ask("join", name="You all stink")["code"] == "forbidden"
    assert ben.ask("sit", seat=0, name="You all stink")["code"] == "forbidden"
    ben.do("sit", seat=0, name="Ben")
