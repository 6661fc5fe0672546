import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import pytest
import sqlalchemy as sa

from euchre.clubs.core import Clubs, Kind, Listing
from euchre.clubs.core.errors import NoSuchClubError, UnreadableClubError
from euchre.tables.errors import RefusedError
from euchre.tables.storage.database import open_database
from euchre.tables.storage.schema import club_events
from euchre.tables.timing import Timing


@dataclass(frozen=True)
class Signed:
    player: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Struck:
    player: str


def after(book, event):
    if isinstance(event, Struck):
        return {player: words for player, words in book.items() if player != event.player}
    return {**(book or {}), event.player: event.words}


GUEST_BOOK = Kind(
    "guest book",
    Signed | Struck,
    after,
    listing=lambda book: Listing(
        {"guests": len(book)}, dict.fromkeys(book, "guest"), "inn", due=len(book)
    ),
    export=lambda book, player: {"words": book[player]},
    forget=lambda book, player: [Struck(player)] if player in book else [],
    scrub=lambda event, book, player: (
        Signed(player, ()) if isinstance(event, Signed) and event.player == player else event
    ),
)


def sign(player):
    def decide(book):
        if player in book:
            raise RefusedError("twice", "Once is enough.")
        return [Signed(player, ("hello",))]

    return decide


@asynccontextmanager
async def process(url):
    database = open_database(url)
    try:
        async with Clubs(database, Timing(heartbeat=0.05)) as clubs:
            yield clubs, database
    finally:
        database.close()


def test_two_processes_that_race_lose_nothing_and_refuse_alike(database_url):
    async def race():
        async with process(database_url) as (one, _), process(database_url) as (two, _):
            log_id = await one.create(GUEST_BOOK, [Signed("host", ())])
            books = [await each.open(GUEST_BOOK, log_id) for each in (one, two)]
            asked = [book.submit(sign(f"p{guest}")) for guest in range(20) for book in books]
            answers = await asyncio.gather(*asked, return_exceptions=True)
            assert sum(isinstance(answer, RefusedError) for answer in answers) == 20
            for book in books:
                await book.catch_up()
                assert (len(book.state), book.sequence) == (21, 21)
                assert book.state["p3"] == ("hello",)

    asyncio.run(race())


def test_a_watcher_hears_of_another_process_and_of_deletion(database_url):
    async def watch():
        async with process(database_url) as (one, _), process(database_url) as (two, _):
            log_id = await one.create(GUEST_BOOK, [Signed("host", ())])
            book, changed = await two.open(GUEST_BOOK, log_id), asyncio.Event()
            with book.watch(changed.set):
                await (await one.open(GUEST_BOOK, log_id)).submit(sign("Åse"))
                await asyncio.wait_for(changed.wait(), 30)
                assert "Åse" in book.state
                changed.clear()
                await one.delete(log_id)
                await asyncio.wait_for(changed.wait(), 30)
                assert book.is_deleted
            with pytest.raises(NoSuchClubError):
                await book.submit(sign("late"))

    asyncio.run(watch())


def test_listings_follow_the_log_and_a_player_can_be_forgotten(database_url):
    async def forget():
        async with process(database_url) as (clubs, database):
            log_id = await clubs.create(GUEST_BOOK, [Signed("a", ("secret",)), Signed("b", ())])
            (listed,) = await clubs.listed(GUEST_BOOK, member=["a"], parent="inn", due_before=2)
            assert (listed.id, listed.summary, listed.role) == (log_id, {"guests": 2}, "guest")
            assert not await clubs.listed(GUEST_BOOK, due_before=1)
            assert await clubs.export([GUEST_BOOK], ["a"]) == {
                "guest book": [{"words": ("secret",)}]
            }
            await clubs.forget([GUEST_BOOK], ["a"])
            assert not await clubs.listed(GUEST_BOOK, member=["a"])
            assert await clubs.listed(GUEST_BOOK, member=["b"])
            query = sa.select(club_events.c.event)
            stored = await database.run(lambda connection: connection.scalars(query).all())
            assert len(stored) == 3
            assert "secret" not in str(stored)

    asyncio.run(forget())


@pytest.mark.parametrize(
    "damage",
    [
        club_events.update().values(event={"kind": "from the future"}),
        club_events.update().values(event={"kind": "signed", "player": 7}),
        club_events.delete().where(club_events.c.sequence == 1),
    ],
)
def test_a_damaged_log_or_one_of_another_kind_is_refused(tmp_path, damage):
    async def refuse():
        async with process(str(tmp_path / "clubs.sqlite")) as (clubs, database):
            log_id = await clubs.create(GUEST_BOOK, [Signed("a", ()), Signed("b", ())])
            with pytest.raises(NoSuchClubError):
                await clubs.open(replace(GUEST_BOOK, name="ledger"), log_id)
            await database.run(lambda connection: connection.execute(damage))
            with pytest.raises(UnreadableClubError):
                await clubs.open(GUEST_BOOK, log_id)

    asyncio.run(refuse())
