import asyncio
import os
import time
from functools import partial

import pytest

from euchre.language import EuchreError, translator
from euchre.rules import Card
from euchre.web.jobs import queue
from euchre.web.jobs.queue import JobQueue, WorkFailedError


@pytest.fixture
def shop():
    made = JobQueue(1, remembered=2)
    yield made
    made.close()


def test_work_runs_elsewhere_and_a_lost_child_is_replaced(shop):
    async def run(key, work):
        try:
            return await shop.start(key, work, "ada")[1]
        finally:
            await asyncio.sleep(0)

    async def scenario():
        first = await run("pid", os.getpid)
        assert first != os.getpid()
        assert shop.find("pid")[1].result() == first

        with pytest.raises(EuchreError) as refusal:
            await run("bad card", partial(Card, "Zz"))
        assert refusal.value.describe(translator("nb")) != str(refusal.value)

        with pytest.raises(WorkFailedError):
            await run("crash", partial(os._exit, 1))
        assert shop.find("crash") is None
        assert await run("new pid", os.getpid) != first
        assert shop.find("pid") is None

        await run("progress", partial(queue.report, 0.5))
        assert shop.find("progress")[0].progress == 0.5

    asyncio.run(scenario())


def test_the_queue_is_bounded_and_closing_stops_work_under_way(shop, monkeypatch):
    monkeypatch.setattr(queue, "MOST_JOBS", queue.MOST_JOBS_EACH + 1)

    async def scenario():
        for number in range(queue.MOST_JOBS_EACH):
            assert shop.has_room("ada")
            shop.start(number, partial(time.sleep, 3600), "ada")
        assert (shop.has_room("ada"), shop.has_room("bob")) == (False, True)
        shop.start("bob's", os.getpid, "bob")
        assert not shop.has_room("eve")
        _, running = shop.find(0)
        await asyncio.sleep(0.05)
        shop.close()
        with pytest.raises(WorkFailedError):
            await running

    asyncio.run(scenario())


def test_work_that_nobody_waits_for_is_dropped(shop, monkeypatch):
    monkeypatch.setattr(queue, "ABANDONED_AFTER", -1)

    async def scenario():
        with pytest.raises(WorkFailedError):
            await shop.start("pid", os.getpid, "ada")[1]

    asyncio.run(scenario())
