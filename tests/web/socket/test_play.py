"""Playing alone and with friends, through real sockets."""

import json
import re
import threading
import time
from dataclasses import replace

from euchre.rules import Game
from euchre.tables.live import bot_pool
from euchre.tables.timing import Timing
from euchre.web.routes import home
from tests.web.people import Seat, is_between, play, seat_friends
from tests.web.servers import NO_LIMITS


def test_the_socket_speaks_the_language_of_its_page_whatever_its_own_headers_say(server, person):
    kari = person(server, accept_language="nb-NO")
    path = kari.new_table()
    query = re.search(r'/socket([^"]*)"', kari.get(path).text)[1]
    socket = kari.connect(path, {"accept-language": "en-US"}, query)
    assert Seat(socket, path, shuffles=True).wait_for_turn()["table"]["seats"][2]["name"] == "Du"


def test_a_whole_solo_game_shows_every_step_and_ends_up_in_my_games(server, person):
    ada = person(server)
    seat = ada.play_solo(name="Ada", target_score="5")
    play([seat])
    sequences = sorted({state["sequence"] for state in seat.states})
    assert sequences == list(range(sequences[0], sequences[-1] + 1))
    assert max(team["score"] for team in seat.state["table"]["teams"]) >= 5
    assert seat.path in ada.get("/games").text
    assert seat.path not in ada.get("/").text
    assert seat.path not in person(server).get("/games").text


def test_a_double_tap_plays_once(server, person):
    seat = person(server).play_solo()
    step = seat.wait_for_turn()["step"]
    taps = [seat.send("act", step=step, action=seat.legal_actions[0]) for _ in range(2)]
    first, second = map(seat.answer_to, taps)
    assert (first["type"], second["code"]) == ("ack", "stale")


def test_an_illegal_action_is_explained_in_the_players_language(server, person):
    texts = set()
    for language in ("en", "nb-NO"):
        seat = person(server, accept_language=language).play_solo()
        seat.wait_for_turn()
        answer = seat.ask("act", action="redeal")
        assert answer["code"] == "illegal"
        texts.add(answer["text"])
        assert seat.ask("act", action="\x00 what")["type"] == "refused"
    assert len(texts) == 2


def test_a_lone_player_has_hint_and_undo(start_server, person):
    seat = person(start_server(seed=3)).play_solo()
    before = seat.wait_for_turn()
    assert seat.ask("hint")["advice"]["action"] in seat.legal_actions
    seat.do("act", action=seat.legal_actions[0])
    seat.wait_for_turn()
    seat.do("undo")
    assert seat.state["table"] == before["table"]


def test_friends_meet_by_code_play_and_go_on_to_one_rematch(server, person):
    ada, ben, cat = (person(server) for _ in range(3))
    path = ada.new_table(mode="friends", name="Ada", num_deals="2")
    code = ada.get(f"{path}/invitation").json()["code"]
    assert re.fullmatch(r"\w{3}-\w{3}", code)
    assert ben.post("/join", code=f" {code.lower()} ").headers["location"] == path
    assert cat.get(f"/j/{code}").headers["location"] == path
    seats = south, north, watcher = [each.visit(path) for each in (ada, ben, cat)]
    assert north.ask("sit", seat=2, name="Ben")["code"] == "taken"
    north.do("sit", seat=0, name="Ben")
    north.do("start")
    state = south.wait(lambda state: state["table"])
    assert [each["kind"] for each in state["seats"]] == ["human", "bot", "human", "bot"]
    assert (state["watchers"], state["can"]["help"]) == (1, False)

    north.do("talk", phrase="good_luck")
    assert watcher.ask("talk", phrase="hello")["code"] == "watching"
    assert north.ask("talk", phrase="I have both bowers")["type"] == "refused"
    play(seats)
    for seat in seats:
        talk = [message for message in seat.messages if message["type"] == "talk"]
        assert talk == [{"type": "talk", "seat": 0, "phrase": "good_luck"}]

    for seat, asked in [(seat, seat.send("rematch")) for seat in (south, north)]:
        assert seat.answer_to(asked)["type"] == "ack"
    assert south.state["rematch"] == north.state["rematch"] != path
    assert ben.visit(north.state["rematch"]).state["you"] == 0
    assert len(set(re.findall(r"/t/\w{16}", ada.get("/games").text))) == 2


def test_a_reload_returns_to_the_same_seat_and_state(server, person):
    ben = person(server)
    south, north = seat_friends(person(server), [ben])
    before = north.state
    play([north, south], until=lambda state: state["can"]["act"] and state["step"] > before["step"])
    north.ask("ping")  # Its randomness for the next deal may still be on the way.
    north.close()
    again = ben.visit(north.path)
    assert {**again.state, "sequence": 0} == {**north.state, "sequence": 0}


def test_a_bot_stands_in_for_an_absent_player_until_they_return(server, person):
    ben = person(server)
    south, north = seat_friends(person(server), [ben])
    assert south.ask("cover", seat=0)["code"] == "present"
    north.close()
    south.wait(lambda state: state["can"]["cover"] == [0])
    south.do("cover", seat=0)
    play([south], until=is_between)
    north = ben.visit(south.path)
    assert (north.state["you"], north.state["can"]["reclaim"]) == (0, True)
    north.do("reclaim")
    play([north, south], until=lambda state: state["can"]["act"])
    assert north.do("act", action=north.legal_actions[0])


def test_a_second_tap_covers_no_second_player(start_server, person):
    server = start_server(timing=Timing(second_tap=600))
    south, *others = seat_friends(person(server), [person(server), person(server)])
    for seat in others:
        seat.close()
    south.wait(lambda state: state["can"]["cover"] == [0, 1])
    south.do("cover", seat=0)
    assert south.ask("cover", seat=1)["code"] == "stale"
    assert [seat["covered"] for seat in south.state["seats"]] == [True, False, False, False]


def test_the_others_are_told_how_long_the_next_deal_waits(start_server, person):
    server = start_server(timing=Timing(readiness=600))
    south, north = seats = seat_friends(person(server), [person(server)])
    play(seats, until=is_between)
    assert north.state["deals_in"] is None
    south.do("ready")
    assert 500 < north.wait(lambda state: state["seats"][2]["ready"])["deals_in"] <= 600


def test_somebody_who_has_walked_off_holds_up_neither_a_turn_nor_the_next_deal(
    start_server, person
):
    server = start_server(seed=3, timing=Timing(patience=0.1, readiness=0.05))
    south, north = seat_friends(person(server), [person(server)])
    while not south.wait(lambda state: state["can"]["cover"] or state["can"]["act"])["can"][
        "cover"
    ]:
        south.do("act", action=south.legal_actions[0])
    south.do("cover", seat=0)
    play([south], until=is_between)
    north.do("reclaim")
    south.do("ready")
    assert south.wait(lambda state: state["status"] == "playing")["seats"][0]["present"]


def test_a_link_carries_games_and_seats_to_another_device(start_server, person):
    server = start_server(public_url="http://euchre.example")
    laptop, phone, thief = (person(server, origin="http://euchre.example") for _ in range(3))
    paths = [laptop.new_table(), phone.new_table()]
    page = laptop.get("/games").text
    assert laptop.cookies["euchre"] not in page
    link = re.search(r"http://euchre\.example(/carry/[\w-]+)", page)[1]
    assert phone.get(link).status_code == 200
    assert phone.visit(paths[0]).state["you"] is None
    assert phone.post(link).headers["location"] == "/games"
    assert phone.visit(paths[0]).state["you"] == 2
    for device in (laptop, phone):
        assert all(path in device.get("/games").text for path in paths)
    assert thief.post(link).status_code == 404


def test_a_table_without_visitors_leaves_memory_and_comes_back(start_server, person):
    timing = Timing(linger=0.2, heartbeat=0.05)
    ada = person(start_server(timing=timing, limits=replace(NO_LIMITS, live_tables=1)))
    first, other = ada.play_solo(), ada.new_table()
    before = first.wait_for_turn()
    assert '"code":"full"' in ada.connect(other).recv(20)
    first.close()
    for path in (other, first.path):
        for _ in range(200):
            with ada.connect(path) as socket:
                if '"type":"state"' in (frame := socket.recv(20)):
                    break
            time.sleep(0.05)
    assert json.loads(frame)["table"] == before["table"]


def test_steady_bots_wait_for_the_engine(server, person, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(bot_pool, "engine_is_ready", compiled.is_set)
    steady = home.TableOptions(level="beginner", start=Game.start(dealer=2), steady_bots=True)
    monkeypatch.setattr(home, "_options", lambda form, seed: steady)
    seat = person(server).play_solo()
    time.sleep(0.2)
    seat.ask("ping")
    assert seat.state["step"] == 3
    compiled.set()
    seat.wait(lambda state: state["step"] > 3)
