"""Grades finished games in the background, in child processes of low priority."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from euchre import coach
from euchre.coach.progress.version import coach_version
from euchre.language import EuchreError
from euchre.rules import Rules
from euchre.tables.errors import UnavailableError
from euchre.tables.live.upkeep import Upkeep, attempt
from euchre.tables.progress import backlog, grading
from euchre.tables.progress.backlog import Outcome, Task
from euchre.tables.purposes import Replay
from euchre.tables.storage import uploads
from euchre.tables.storage.log import Log
from euchre.tables.storage.notices import Notices
from euchre.web.jobs.queue import Asker, JobQueue, WorkFailedError
from euchre.web.site import Site
from euchre.web.study.seals import is_sealed

_NOBODY = Asker("", "")
# A game's end is committed a moment after its time is taken, and by another machine's clock.
_OVERLAP = 60.0
_WHILE_SEALED, _AFTER_A_FAILURE = 4 * backlog.LEASE, 3600.0
_GLANCE = 1.0


class Grader:
    """Use as `async with`. Every process runs one, and all that it does can safely be repeated."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._upkeep = Upkeep()
        self._searched_up_to = 0.0

    async def __aenter__(self) -> "Grader":
        site, timing = self._site, self._site.settings.timing
        asked = _Worker(site, site.queues.long_runs, asked_for=True)
        self._upkeep.repeat(asked.grade_all, timing.heartbeat)
        if site.settings.grades_unasked:
            unasked = _Worker(site, site.queues.idle, asked_for=False)
            self._upkeep.repeat(self._find_finished, timing.finished_games)
            self._upkeep.repeat(unasked.grade_all, timing.finished_games)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._upkeep.close()

    async def _find_finished(self) -> None:
        now = time.time()
        if await backlog.add_finished(self._site.database, self._searched_up_to - _OVERLAP):
            self._searched_up_to = now


class _Worker:
    """Grades one game at a time: those that somebody waits for, or all the others."""

    def __init__(self, site: Site, queue: JobQueue, *, asked_for: bool) -> None:
        self._site, self._database = site, site.database
        self._queue, self._asked_for = queue, asked_for

    async def grade_all(self) -> None:
        while task := await backlog.take(self._database, asked_for=self._asked_for):
            lease = asyncio.create_task(self._keep(task))
            try:
                outcome = await self._outcome(task)
            finally:
                lease.cancel()
            if isinstance(outcome, Outcome):
                version = await asyncio.to_thread(coach_version)
                await backlog.finish(self._database, task, outcome, version)
            else:
                await backlog.put_off(self._database, task, outcome)

    async def _keep(self, task: Task) -> None:
        while True:
            await asyncio.sleep(backlog.LEASE / 3)
            await attempt(partial(backlog.put_off, self._database, task))

    async def _outcome(self, task: Task) -> Outcome | float:
        """Or else the seconds after which to try again."""
        try:
            if task.table_id:
                return await self._of_table(task, task.table_id)
            return await self._of_upload(task, task.upload_id or "")
        except UnavailableError:
            raise
        except WorkFailedError:
            return _AFTER_A_FAILURE
        except EuchreError:
            return Outcome(task.form, None)

    async def _of_table(self, task: Task, table_id: str) -> Outcome | float:
        summary = await backlog.summary_of(self._database, table_id)
        if summary is None:
            return Outcome(task.form, None)
        form = summary.rules.form
        # In a game that was played on from a review, the player had seen every card.
        if isinstance(summary.purpose, Replay):
            return Outcome(form, grading.write_deals([]))
        if await is_sealed(self._site, summary.purpose, "over"):
            return _WHILE_SEALED
        log = await Log(self._database, Notices(self._database)).read(table_id)
        return await self._run(task, form, partial(grading.grade_table, log, task.seat))

    async def _of_upload(self, task: Task, upload_id: str) -> Outcome:
        content = await uploads.content_of(self._database, upload_id) or b""
        work = partial(grading.grade_upload, content, task.place, task.seat)
        return await self._run(task, task.form, work)

    async def _run(self, task: Task, form: str, work: Callable[[], str]) -> Outcome:
        # The server compiles the engine once, or the child would start a compilation of its own.
        while not await asyncio.to_thread(coach.is_ready, Rules(form=form)):
            await asyncio.sleep(_GLANCE)
        job = self._queue.start(task, work, _NOBODY)
        while not job.result.done():
            await asyncio.wait([job.result], timeout=_GLANCE)
            self._queue.find(task)
        return Outcome(form, job.result.result())
