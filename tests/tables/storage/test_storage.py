import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from euchre.tables.errors import SetupError, UnavailableError, UnreadableLogError
from euchre.tables.storage import codes, devices, expiry, players, schema
from euchre.tables.storage.database import open_database
from euchre.tables.storage.log import Entry, Listing, Log
from euchre.tables.storage.notices import Notices
from tests.tables.building import SUMMARY, player

DAY = 24 * 3600


@pytest.fixture
def database(database_url):
    opened = open_database(database_url)
    yield opened
    opened.close()


def new_log(database):
    return Log(database, Notices(database))


def opening(table_id, status="playing", device="ada"):
    return Entry(table_id, 1, [{"n": 1}], Listing(status, {2: device}, SUMMARY))


def test_the_migrations_make_the_schema_and_commits_wait_for_the_disk(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        if database.is_postgres:
            assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
        else:
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_newer_database_is_refused(database, database_url):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(SetupError, match="newer release"):
        open_database(database_url)


def test_one_writer_wins_each_place_in_a_log(database):
    async def append_all(name):
        log = new_log(database)
        entries = [Entry(f"t{table}", 2, [{"by": name}] * 2) for table in range(20)]
        return await asyncio.gather(*map(log.append, entries if name == "a" else entries[::-1]))

    async def read_all():
        return [await new_log(database).read(f"t{table}", after=1) for table in range(20)]

    for table in range(20):
        assert asyncio.run(new_log(database).append(opening(f"t{table}")))
    with ThreadPoolExecutor(2) as threads:
        a, b = threads.map(asyncio.run, [append_all("a"), append_all("b")])
    assert a == [not won for won in reversed(b)]
    assert asyncio.run(read_all()) == [[{"by": "a" if won else "b"}] * 2 for won in a]


def test_entries_share_a_commit_and_a_loser_spoils_nothing(database):
    commits = []
    sa.event.listen(database.engine, "commit", commits.append)

    async def scenario():
        log = new_log(database)
        assert all(await asyncio.gather(*(log.append(opening(name)) for name in "abc")))
        assert len(commits) == 1
        assert await log.append(Entry("b", 3, [{"n": 3}]))
        clash = Entry("b", 2, [{"n": 2}, {"n": 3}], Listing("over", {}, {}))
        batch = [Entry("a", 2, [{"n": 2}]), clash, Entry("c", 2, [{"n": 2}]), Entry("x", 2, [{}])]
        assert await asyncio.gather(*map(log.append, batch)) == [True, False, True, False]
        assert await log.read("b", after=2) == [{"n": 3}]
        with pytest.raises(UnreadableLogError):  # The loser's second event was not written.
            await log.read("b")
        assert await log.lengths(["a", "b", "x"]) == {"a": 2, "b": 3}
        listed = await players.tables_of(database, player("ada"))
        assert [(table.status, table.summary.names[2]) for table in listed] == [
            ("playing", "Åse")
        ] * 3

    asyncio.run(scenario())


def test_only_abandoned_lobbies_expire(database):
    async def scenario():
        log = new_log(database)
        for name, status in [("left", "lobby"), ("visited", "lobby"), ("game", "playing")]:
            await log.append(opening(name, status))
        code = await codes.code_of(database, "game")
        link = await devices.new_link(database, player("ada"))
        lasting = await devices.new_link(database, player("ben"), lasting=True)
        await expiry.expire(database, time.time() + DAY - 60)
        assert len(await log.lengths(["left", "visited", "game"])) == 3
        assert await codes.table_of(database, code) == "game"
        await expiry.expire(database, time.time() + DAY + 60, ["visited"])
        assert set(await log.lengths(["left", "visited", "game"])) == {"visited", "game"}
        assert await log.read("left") == []
        assert await codes.table_of(database, code) is None
        assert await devices.owner_of_link(database, link) is None
        assert await devices.owner_of_link(database, lasting) == player("ben")

    asyncio.run(scenario())


def test_a_code_is_read_however_it_is_typed(database):
    async def scenario():
        await new_log(database).append(opening("t"))
        code, again = await asyncio.gather(*(codes.code_of(database, "t") for _ in range(2)))
        assert code == again
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
        for typed in (codes.spelled(code), f" {code.lower()}\n", " – ".join(code), wide):
            assert await codes.table_of(database, typed) == "t"
        for typed in ("", code[:-1], "\x00", "%", "' OR 1=1 --"):
            assert await codes.table_of(database, typed) is None

    asyncio.run(scenario())


def test_an_emptied_file_is_not_taken_for_a_new_one_without_a_word(tmp_path, caplog):
    file, journal = tmp_path / "tables.sqlite", tmp_path / "tables.sqlite-wal"
    file.touch()
    journal.write_bytes(b"the latest commits")
    with pytest.raises(SetupError, match="has been emptied"):
        open_database(str(file))
    assert journal.read_bytes() == b"the latest commits"
    journal.unlink()
    open_database(str(file)).close()
    assert "empty file" in caplog.text


@pytest.mark.parametrize("address", ["host=h password=hunter2", " Password = hunter2 dbname=x"])
def test_a_keyword_connection_string_is_no_file_name(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SetupError, match="as a URL") as caught:
        open_database(address)
    assert "hunter2" not in str(caught.value)
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_is_called_so(tmp_path):
    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.execute(schema.pars.insert(), {"day": date.min, "game": "x" * 10**6})

    database = open_database(str(tmp_path / "tables.sqlite"))
    with pytest.raises(UnavailableError, match="disk is full"):
        asyncio.run(database.run(overfill))
    database.close()


def test_a_log_that_ends_before_its_listing_is_damaged(database):
    def lose(sequence, connection):
        connection.execute(schema.events.delete().where(schema.events.c.sequence >= sequence))

    async def scenario():
        log = new_log(database)
        await log.append(opening("game"))
        await log.append(opening("lobby", "lobby"))
        await expiry.expire(database, time.time() + 60, ["lobby"])
        await database.run(
            lambda connection: connection.execute(schema.events.update().values(at=0))
        )
        await log.append(Entry("game", 2, [{"n": 2}], Listing("over", {}, SUMMARY)))
        assert len(await log.read_whole("game")) == 2
        for sequence in (2, 1):
            assert len(await log.read_whole("lobby")) == 1
            await database.run(partial(lose, sequence))
            with pytest.raises(UnreadableLogError):
                await log.read_whole("game")
        assert await log.read_whole("no such table") == []

    asyncio.run(scenario())


def test_an_event_is_stored_as_it_was_given(database):
    event = {"text": 'Å "\\ \x00 \ud800 🂡', "seed": 10**40, "at": 1.1, "none": None}

    async def scenario():
        log = new_log(database)
        assert await log.append(Entry("0123456789012345", 1, [event, {}]))
        assert await log.read("0123456789012345") == [event, {}]
        assert await log.lengths(["x"]) == {}

    asyncio.run(scenario())
