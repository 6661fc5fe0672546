import asyncio
from dataclasses import replace
from datetime import date

import pytest
import sqlalchemy as sa

from euchre.bots.warm_up import exercise_engine
from euchre.engine.styles.impression import people
from euchre.engine.styles.tablemates import our_bot
from euchre.rules import Rules
from euchre.tables import commands
from euchre.tables.events import Covered, Dealt
from euchre.tables.live import styles
from euchre.tables.live.styles import Styles
from euchre.tables.purposes import Daily, Duplicate
from euchre.tables.storage import impressions, personal_rows
from euchre.tables.storage.database import open_database
from tests.tables.building import ADA, Table

SOUTH, NORTH = 2, 0


@pytest.fixture
def database(database_url, monkeypatch):
    exercise_engine()
    monkeypatch.setattr(styles, "engine_is_ready", lambda: True)
    opened = open_database(database_url)
    yield opened
    opened.close()


def expert_table(**options):
    """Ada, who is South, will have a bid to make on these cards."""
    table = Table(**options)
    table.state = table.state._replace(options=replace(table.state.options, level="expert"))
    table.append(Dealt(1, " ".join(map(str, Rules().deck)), "0" * 64))
    return table


def learnt(database):
    return asyncio.run(impressions.read(database, ADA.id)).impression


def watch_a_deal(database, table, name="one", processes=1):
    watchers = [Styles(database, name, table.state) for _ in range(processes)]
    table.finish_deal()
    for each in watchers:
        asyncio.run(each.keep_up(table.state))
    return watchers[0]


def test_a_deal_is_learnt_once_it_is_over_and_only_once(database):
    table = expert_table()
    early = Styles(database, "one", table.state)
    table.play("pass", "pass")
    asyncio.run(early.keep_up(table.state))
    assert learnt(database) == people()
    watch_a_deal(database, table, processes=2)
    assert learnt(database).deals == 1


def test_the_bots_of_another_game_are_handed_what_was_learnt(database):
    watch_a_deal(database, expert_table())
    table = expert_table()
    around = asyncio.run(Styles(database, "two", table.state).tablemates(table.state, NORTH))
    assert around == (our_bot(), learnt(database), our_bot())
    assert around.partner != people()


@pytest.mark.parametrize("purpose", [Daily(date(2026, 1, 1)), Duplicate("night", 1)])
def test_bots_that_others_meet_on_the_same_cards_do_not_adapt(database, purpose):
    table = expert_table(purpose=purpose)
    watcher = watch_a_deal(database, table)
    assert learnt(database) == people()
    assert asyncio.run(watcher.tablemates(table.state, NORTH)) is None


def test_what_a_bot_plays_for_a_person_is_not_theirs(database):
    table = expert_table()
    table.append(Covered(SOUTH))
    watch_a_deal(database, table)
    assert learnt(database) == people()


def test_what_was_forgotten_is_not_learnt_again_from_an_old_table(database):
    table = expert_table()
    watch_a_deal(database, table)
    assert "impressions" in asyncio.run(personal_rows.export(database, ADA))
    asyncio.run(impressions.forget(database, ADA))
    table.do(commands.deal)
    asyncio.run(Styles(database, "one", table.state).keep_up(table.state))
    assert learnt(database) == people()


def test_a_damaged_impression_starts_anew(database):
    watch_a_deal(database, expert_table())
    with database.engine.begin() as connection:
        connection.execute(sa.text("UPDATE impressions SET impression = '{'"))
    assert learnt(database) == people()
    watch_a_deal(database, expert_table(), "two")
    assert learnt(database).deals == 1
