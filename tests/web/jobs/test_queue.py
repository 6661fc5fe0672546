import asyncio
import os
import time
from functools import partial

import pytest

from euchre.language import EuchreError, translator
from euchre.rules import Card
from euchre.web.jobs import child, queue
from euchre.web.jobs.queue import Asker, JobQueue, WorkFailedError
from euchre.web.jobs.queues import JobQueues

ADA, BOB, EVE = (Asker("club", name) for name in ("ada", "bob", "eve"))


@pytest.fixture
def shop():
    made = JobQueue(1, remembered=2)
    yield made
    made.close()


def test_work_runs_elsewhere_and_a_lost_child_is_replaced(shop):
    async def run(key, work):
        try:
            return await shop.start(key, work, ADA).result
        finally:
            await asyncio.sleep(0)

    async def scenario():
        first = await run("pid", os.getpid)
        assert first != os.getpid()
        assert shop.find("pid").result.result() == first

        with pytest.raises(EuchreError) as refusal:
            await run("bad card", partial(Card, "Zz"))
        assert refusal.value.describe(translator("nb")) != str(refusal.value)

        with pytest.raises(WorkFailedError):
            await run("crash", partial(os._exit, 1))
        assert shop.find("crash") is None
        assert await run("new pid", os.getpid) != first
        assert shop.find("pid") is None

        await run("progress", partial(child.report, 0.5))
        assert shop.find("progress").progress == 0.5

    asyncio.run(scenario())


def test_the_queue_is_bounded_and_closing_stops_work_under_way(shop, monkeypatch):
    monkeypatch.setattr(queue, "MOST_JOBS", queue.MOST_JOBS_EACH + 1)

    async def scenario():
        for number in range(queue.MOST_JOBS_EACH):
            assert shop.has_room(ADA)
            shop.start(number, partial(time.sleep, 3600), ADA)
        assert (shop.has_room(ADA), shop.has_room(BOB)) == (False, True)
        shop.start("bob's", os.getpid, BOB)
        assert not shop.has_room(EVE)
        running = shop.find(0).result
        await asyncio.sleep(0.05)
        shop.close()
        with pytest.raises(WorkFailedError):
            await running

    asyncio.run(scenario())


def test_work_that_nobody_waits_for_is_dropped(shop, monkeypatch):
    monkeypatch.setattr(queue, "ABANDONED_AFTER", -1)

    async def scenario():
        with pytest.raises(WorkFailedError):
            await shop.start("pid", os.getpid, ADA).result

    asyncio.run(scenario())


def test_people_take_turns_and_fresh_cookies_take_none_from_another_address(shop):
    async def order(*askers):
        jobs = [shop.start(object(), int, asker) for asker in askers]
        assert [shop.is_behind_others(job) for job in jobs] == [
            each != askers[0] for each in askers
        ]
        await asyncio.gather(*(job.result for job in jobs))
        return [job.asker for job in sorted(jobs, key=lambda job: job.started)]

    async def scenario():
        assert await order(ADA, ADA, ADA, BOB, BOB, EVE) == [ADA, BOB, EVE, ADA, BOB, ADA]
        outsider = Asker("home", "di")
        assert await order(ADA, BOB, EVE, outsider) == [ADA, outsider, BOB, EVE]

    asyncio.run(scenario())


def test_an_address_has_a_ceiling_that_fresh_cookies_do_not_escape(shop, monkeypatch):
    monkeypatch.setattr(queue, "MOST_JOBS_PER_ADDRESS", 2)

    async def scenario():
        jobs = [shop.start(asker, int, asker) for asker in (ADA, BOB)]
        assert (shop.has_room(EVE), shop.has_room(Asker("home", "di"))) == (False, True)
        await asyncio.gather(*(job.result for job in jobs))
        assert shop.has_room(EVE)

    asyncio.run(scenario())


def test_one_persons_long_runs_hold_up_nobody():
    long_runs = JobQueues().long_runs

    async def scenario():
        greedy = [long_runs.start(each, partial(time.sleep, 3600), ADA) for each in range(3)]
        assert await long_runs.start("short", int, BOB).result == 0
        assert [job.started is not None for job in greedy] == [True, False, False]

    try:
        asyncio.run(scenario())
    finally:
        long_runs.close()
