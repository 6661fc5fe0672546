"""Stored grades, on both kinds of database, without the coach."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from euchre.tables.progress import backlog, histories
from euchre.tables.progress.backlog import Outcome
from euchre.tables.progress.grading import write_deals
from euchre.tables.progress.histories import SeatInUpload
from euchre.tables.storage import personal_rows, uploads
from euchre.tables.storage.database import open_database
from euchre.tables.storage.log import Entry, Listing, Log
from euchre.tables.storage.notices import Notices
from tests.coach.progress.deals import graded
from tests.tables.building import ADA, BEN, SUMMARY

DEAL = graded(0.4, "ducks", "take-the-trick")
GRADED = Outcome("four", write_deals([DEAL]))


@pytest.fixture
def run(database_url):
    """Runs a story, which is given the database as two processes would have it."""
    first, second = open_database(database_url), open_database(database_url)
    yield lambda story: asyncio.run(story(first, second))
    first.close()
    second.close()


async def add_table(database, table_id, status="over", players=None):
    listing = Listing(status, players or {2: ADA.id}, SUMMARY)
    await Log(database, Notices(database)).append(Entry(table_id, 1, [{}], listing))


async def take_all(database, *, asked_for=False):
    taken = []
    while task := await backlog.take(database, asked_for=asked_for):
        taken.append(task)
    return taken


async def keys_of(database, player):
    return [game.key for game in (await histories.history_of(database, player)).games]


def test_two_processes_share_the_finished_games_and_take_none_twice(run):
    async def story(first, second):
        await add_table(first, "under-way", "playing")
        for number in range(6):
            await add_table(first, f"game-{number}", players={0: BEN.id, 2: ADA.id})
        await asyncio.gather(backlog.add_finished(first), backlog.add_finished(second))
        ours, theirs = await asyncio.gather(take_all(first), take_all(second))
        assert sorted((task.game, task.seat) for task in ours + theirs) == [
            (f"game-{number}", seat) for number in range(6) for seat in (0, 2)
        ]

    run(story)


def test_the_game_of_a_process_that_died_falls_due_again(run, monkeypatch):
    async def story(first, second):
        await add_table(first, "game")
        await backlog.add_finished(first)
        (task,) = await take_all(first)
        assert await take_all(second) == []
        later = time.time() + backlog.LEASE + 1
        monkeypatch.setattr(backlog, "time", SimpleNamespace(time=lambda: later))
        assert await take_all(second) == [task]
        await backlog.finish(second, task, GRADED, "v1")
        await backlog.put_off(first, task, -1)
        await backlog.add_finished(first)
        assert await take_all(first) == []
        assert (await histories.history_of(first, ADA)).games[0].deals == [DEAL]

    run(story)


def test_another_versions_grades_stay_until_their_player_has_had_them_made_again(run):
    async def story(database, _):
        await add_table(database, "game")
        assert await histories.ask_for(database, ADA, "v1") == 1
        (task,) = await take_all(database, asked_for=True)
        await backlog.finish(database, task, GRADED, "v1")
        assert await histories.ask_for(database, ADA, "v1") == 0
        assert await histories.ask_for(database, BEN, "v2") == 0
        assert await histories.ask_for(database, ADA, "v2") == 1
        assert await keys_of(database, ADA) == ["game"]
        assert await take_all(database, asked_for=True) == [task._replace(form="four")]

    run(story)


def test_damaged_grades_spoil_only_themselves_and_are_made_again(run):
    async def story(database, _):
        stored = {"good": GRADED.deals, "cut": GRADED.deals[:-9], "lost": None}
        for name in stored:
            await add_table(database, name)
        await backlog.add_finished(database)
        for task in await take_all(database):
            await backlog.finish(database, task, Outcome("four", stored[task.game]), "v1")
        history = await histories.history_of(database, ADA)
        assert ([game.key for game in history.games], history.unreadable) == (["good"], 1)
        assert await histories.ask_for(database, ADA, "v1") == 1
        assert [task.game for task in await take_all(database, asked_for=True)] == ["cut"]

    run(story)


def test_an_upload_counts_for_the_seat_that_was_named_last_and_goes_with_its_file(run):
    async def story(database, _):
        upload = await uploads.add(database, ADA, "Final", b"{}")
        north, east = ([SeatInUpload("final-1", 0, seat, "four", None)] for seat in (0, 1))
        await histories.count_upload(database, ADA, upload, north)
        (as_north,) = await take_all(database)
        await histories.count_upload(database, ADA, upload, east)
        await backlog.finish(database, as_north, GRADED, "v1")
        assert await keys_of(database, ADA) == []
        (as_east,) = await take_all(database)
        await backlog.finish(database, as_east, GRADED, "v1")
        await histories.count_upload(database, ADA, upload, east)
        assert await keys_of(database, ADA) == ["final-1"]
        assert await histories.counted_uploads(database, ADA) == [(upload, "Final", 1, "final-1")]
        await uploads.remove(database, ADA, upload)
        assert await keys_of(database, ADA) == []

    run(story)


def test_grades_are_the_players_to_download_and_to_delete(run):
    async def story(database, _):
        await add_table(database, "game", players={0: BEN.id, 2: ADA.id})
        await backlog.add_finished(database)
        tasks = await take_all(database)
        for task in tasks:
            await backlog.finish(database, task, GRADED, "v1")
        (row,) = (await personal_rows.export(database, ADA))["gradings"]
        assert (row["seat"], row["version"], row["deals"]) == (2, "v1", GRADED.deals)
        await personal_rows.erase(database, ADA)
        for task in tasks:  # as if the grading had been under way
            await backlog.finish(database, task, GRADED, "v1")
        await backlog.add_finished(database)
        assert "gradings" not in await personal_rows.export(database, ADA)
        assert await keys_of(database, BEN) == ["game"]

    run(story)
