"""The move clock, through real servers."""

import asyncio
import time
from contextlib import closing

import pytest

from euchre.rules import Game, Rules
from euchre.tables import commands, events
from euchre.tables.identity import digest
from euchre.tables.live.clock import time_allowed
from euchre.tables.live.hub import Hub
from euchre.tables.options import TableOptions
from euchre.tables.storage.database import open_database
from euchre.tables.timing import Timing
from tests.tables.building import ADA, BEN, Table, player
from tests.web.people import PATIENCE, is_between, play

QUICK = Timing(pace_scale=0, randomness=0, reconnecting=0, deference=0, heartbeat=0.1)
TOKEN = "t" * 43
NORTH, SOUTH = 0, 2


def with_hub(database_url, work):
    async def run():
        with closing(open_database(database_url)) as database:
            async with Hub(database, QUICK, 10) as hub:
                return await work(hub)

    return asyncio.run(run())


def timed_table(database_url, seconds, *later):
    """Ada is South and speaks first. Ben, who never comes, is North."""
    rules = Rules(target_score=5)
    start = Game.start(rules, seed=1, dealer=1)
    options = TableOptions(rules, "beginner", start=start, move_seconds=seconds)
    *lobby, started = commands.new_table(options, player(digest(TOKEN)), "Ada", start=True)
    opening = [*lobby, events.Sat(NORTH, "ben", "Ben"), started, *later]
    return "/t/" + with_hub(database_url, lambda hub: hub.create(opening))


def log_of(database_url, path):
    rows = with_hub(database_url, lambda hub: hub._log.read(path.removeprefix("/t/")))
    return [events.decode(row) for row in rows]


@pytest.fixture
def ada_at(person):
    def visit(server, path):
        ada = person(server)
        ada.cookies["euchre"] = TOKEN
        return ada.visit(path)

    return visit


@pytest.fixture
def sqlite(tmp_path):
    return str(tmp_path / "tables.sqlite")


def is_running(state):
    return state["clock"]["left"] is not None


def test_the_clock_runs_for_people_and_between_deals_and_for_nobody_else():
    assert time_allowed(Table(seed=1).state, Timing()) is None
    assert time_allowed(Table(start=False, move_seconds=30).state, Timing()) is None
    table = Table(seed=1, move_seconds=30)
    assert time_allowed(table.state, Timing()) == 30
    table.append(events.Timed(1000.0))
    table.play("pass")
    assert (time_allowed(table.state, Timing()), table.state.deadline) == (None, None)
    table.finish_deal()
    assert time_allowed(table.state, Timing()) == Timing().between_deals
    table.finish_game()
    assert time_allowed(table.state, Timing()) is None


def test_only_the_clock_hands_a_seat_to_a_bot_and_a_pause_wins_no_time():
    table = Table(seed=1, move_seconds=30)
    table.do(commands.sit, BEN, 1, "Ben")
    assert commands.coverable(table.state, BEN, away=[SOUTH]) == []
    table.append(events.Timed(1000.0), events.Covered(SOUTH))
    table.do(commands.reclaim, ADA)
    assert table.state.deadline == 1000.0


def test_a_slow_player_is_covered_and_comes_back(sqlite, start_server, ada_at):
    path = timed_table(sqlite, 600, events.Timed(time.time() + 0.3))
    ada = ada_at(start_server(sqlite, timing=QUICK), path)
    first = ada.state["step"]
    assert ada.wait(lambda state: state["seats"][SOUTH]["covered"])["can"]["reclaim"]
    # Everybody is now waiting for Ben, whose whole time is still to come.
    waiting = ada.wait(lambda state: state["step"] > first and is_running(state))
    assert waiting["clock"]["seat"] == NORTH
    assert 600 - PATIENCE < waiting["clock"]["left"] <= 600.1
    ada.do("reclaim")
    assert not ada.state["seats"][SOUTH]["covered"]


@pytest.mark.slow
def test_a_table_to_which_nobody_comes_plays_itself_to_the_end(sqlite):
    async def watch(hub):
        options = TableOptions(Rules(target_score=5), "beginner", move_seconds=0.01)
        table = await hub.open(await hub.create(commands.new_table(options, ADA, "", start=True)))
        async with asyncio.timeout(PATIENCE):
            while table.state.status != "over":
                await asyncio.sleep(0.01)
        return table.state

    assert with_hub(sqlite, watch).sitters[SOUTH].covered


def test_between_deals_there_is_one_countdown(sqlite, start_server, person, ada_at):
    path = timed_table(sqlite, 600, events.Covered(NORTH))
    server = start_server(sqlite, timing=Timing(between_deals=600, readiness=300))
    ada, cat = ada_at(server, path), person(server).visit(path)
    cat.do("sit", seat=1, name="Cat")
    play([ada, cat], until=is_between)
    assert ada.wait(is_running)["clock"]["left"] > 300
    ada.do("ready")
    assert ada.state["deals_in"] is None
    assert 300 - PATIENCE < ada.state["clock"]["left"] <= 300


def test_the_deadline_outlasts_a_restart(database_url, start_server, ada_at):
    path = timed_table(database_url, 600)
    first = start_server(database_url, timing=QUICK)
    before = ada_at(first, path).wait(is_running)["clock"]["left"]
    first.stop()
    after = ada_at(start_server(database_url, timing=QUICK), path).state["clock"]["left"]
    assert after <= before
    assert sum(isinstance(event, events.Timed) for event in log_of(database_url, path)) == 1


def test_time_that_ran_out_with_the_server_down_leaves_a_moment(sqlite, start_server, ada_at):
    path = timed_table(sqlite, 600, events.Timed(time.time() - 3600))
    ada = ada_at(start_server(sqlite, timing=Timing(reconnecting=PATIENCE)), path)
    assert ada.state["clock"] == {"seat": SOUTH, "left": 0}
    ada.do("act", action="pass")
    assert not any(isinstance(event, events.Covered) for event in log_of(sqlite, path))


def test_two_servers_agree_on_each_deadline_and_cover_once(
    postgres_url, start_server, person, ada_at
):
    one, other = (start_server(postgres_url, timing=QUICK) for _ in range(2))
    path = timed_table(postgres_url, 0.2)
    for seat in (ada_at(one, path), person(other).visit(path)):
        seat.wait(lambda state: all(state["seats"][at]["covered"] for at in (NORTH, SOUTH)))
    kinds = [type(event).__name__ for event in log_of(postgres_url, path)]
    clocked = [kind for kind in kinds if kind in ("Timed", "Covered")]
    assert clocked[:4] == ["Timed", "Covered"] * 2
    assert kinds.count("Covered") == 2


def test_one_server_acts_on_a_deadline_that_another_set(postgres_url, start_server, ada_at):
    one, other = (start_server(postgres_url, timing=QUICK) for _ in range(2))
    path = timed_table(postgres_url, 1)
    ada_at(one, path).wait(is_running)
    one.stop()
    ada_at(other, path).wait(lambda state: state["seats"][SOUTH]["covered"])
    kinds = [type(event) for event in log_of(postgres_url, path)]
    assert kinds[: kinds.index(events.Covered)].count(events.Timed) == 1
