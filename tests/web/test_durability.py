"""Crashes, restarts and outages, on real SQLite and real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from euchre.tables import events
from euchre.tables.storage.database import open_database
from euchre.tables.timing import Timing
from tests.tables.databases import administer
from tests.web.logs import stored_log
from tests.web.people import play, seat_friends
from tests.web.servers import ServerProcess

NO_HEARTBEAT = Timing(heartbeat=1000, deference=0)
#: South is the first to bid.
SEED = 1


@pytest.fixture
def start_process():
    with ExitStack() as stack:

        def start(database):
            process = ServerProcess(database)
            stack.callback(process.kill)
            return process

        yield start


def assert_nothing_lost(log, seat):
    """All that the seat was shown is in the log, and each acknowledged action in its place."""
    assert seat.state["sequence"] <= len(log)
    for sequence, action in seat.acknowledged.items():
        assert log[sequence - 1] == events.Acted(seat.state["you"], action)


def after_steps(count):
    return lambda state: state["step"] >= count


@pytest.mark.slow
def test_kill_9_in_mid_game_loses_nothing(database_url, start_process, start_server, person):
    process = start_process(database_url)
    people = [person(process) for _ in range(4)]
    seats = [each.play_solo(num_deals="4") for each in people]

    def play_until_killed(seat):
        with suppress(ConnectionClosed):
            play([seat])

    with ThreadPoolExecutor(len(seats)) as threads:
        others = threads.map(play_until_killed, seats[1:])
        play(seats[:1], until=lambda state: len(seats[0].acknowledged) >= 4)
        process.kill()
        list(others)

    restarted = start_server(database_url)
    for each, seat in zip(people, seats, strict=True):
        each.url = restarted.url
        returned = each.visit(seat.path)
        assert returned.state["you"] == 2
        play([returned])
        assert_nothing_lost(stored_log(database_url, seat.path), seat)


def test_bots_go_on_after_a_restart_and_a_retry_plays_once(database_url, start_server, person):
    stalled = start_server(database_url, time_scale=1000, seed=SEED)
    ada = person(stalled)
    seat = ada.play_solo()
    step = seat.wait_for_turn()["step"]
    seat.do("act", action="pass")
    stalled.stop()
    ada.url = start_server(database_url).url
    seat = ada.visit(seat.path)
    assert seat.wait_for_turn()["step"] > step + 1
    assert seat.ask("act", step=step, action="pass")["code"] == "stale"


def test_a_live_table_whose_last_event_is_lost_is_loaded_anew(database_url, start_server, person):
    server = start_server(database_url, seed=SEED, time_scale=1000, timing=Timing(heartbeat=0.05))
    ada = person(server)
    seat = ada.play_solo()
    step = seat.wait_for_turn()["step"]
    seat.do("act", action="pass")
    with server.site.database.engine.begin() as connection:
        connection.exec_driver_sql(f"DELETE FROM events WHERE sequence > {step}")
    with pytest.raises(ConnectionClosed):
        seat.wait(lambda state: False)
    assert ada.visit(seat.path).state["step"] == step


def test_nothing_is_shown_or_acknowledged_before_its_commit(database_url, start_server, person):
    seat = person(start_server(database_url, seed=SEED)).play_solo()
    seat.wait_for_turn()
    database = open_database(database_url)
    with database.engine.begin() as obstacle:
        obstacle.exec_driver_sql("LOCK TABLE events" if database.is_postgres else "BEGIN IMMEDIATE")
        asked = seat.send("act", step=seat.state["step"], action="pass")
        with pytest.raises(TimeoutError):
            seat.receive(timeout=0.3)
    database.close()
    assert seat.answer_to(asked)["type"] == "ack"


@pytest.mark.slow
def test_two_processes_serve_one_table_and_one_is_killed(database_url, start_process, person):
    first, second = start_process(database_url), start_process(database_url)
    ada, ben = person(first), person(second)
    south, north = seat_friends(ada, [ben], num_deals="3")
    play([south, north], until=after_steps(25))
    first.kill()
    north.wait(lambda state: not state["seats"][2]["present"])

    ada.url = second.url
    returned = ada.visit(south.path)
    play([returned, north])
    log = stored_log(database_url, south.path)
    for seat in (south, north, returned):
        assert_nothing_lost(log, seat)
    assert north.state["sequence"] == len(log)


def test_notices_alone_carry_moves_presence_and_talk(postgres_url, start_server, person):
    ada, ben = (person(start_server(postgres_url, timing=NO_HEARTBEAT)) for _ in range(2))
    south, north = seat_friends(ada, [ben], num_deals="1")
    assert all(seat["present"] for seat in south.state["seats"])
    south.do("talk", phrase="hello")
    play([south, north])
    assert {"type": "talk", "seat": 2, "phrase": "hello"} in north.messages
    north.close()
    south.wait(lambda state: not state["seats"][0]["present"])


def test_a_move_sent_to_two_servers_at_once_plays_once(database_url, start_server, person):
    servers = [
        start_server(database_url, seed=SEED, time_scale=1000, timing=NO_HEARTBEAT)
        for _ in range(2)
    ]
    ada = person(servers[0])
    here = ada.play_solo()
    ada.url = servers[1].url
    there = ada.visit(here.path)
    step = here.wait_for_turn()["step"]
    asked = [(seat, seat.send("act", step=step, action="pass")) for seat in (here, there)]
    answers = [seat.answer_to(message_id) for seat, message_id in asked]
    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "stale"]
    assert here.state["step"] == there.state["step"] == len(stored_log(database_url, here.path))


@pytest.mark.slow
def test_servers_heal_after_the_database_was_away(postgres, postgres_url, start_server, person):
    ada, ben = (person(start_server(postgres_url, timing=NO_HEARTBEAT)) for _ in range(2))
    south, north = seat_friends(ada, [ben], num_deals="2")
    play([south, north], until=lambda state: state["can"]["act"])
    name = sa.make_url(postgres_url).database
    administer(postgres, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(
        postgres,
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    assert south.ask("act", action=south.legal_actions[0])["code"] == "unavailable"
    assert ada.get("/games").status_code == 503
    administer(postgres, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    play([south, north])
    assert_nothing_lost(stored_log(postgres_url, south.path), south)
