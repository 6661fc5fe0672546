"""Heavy work waits here for a child process, so that live tables never wait for it."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.web.jobs.child import Child

MOST_JOBS = 1024
MOST_JOBS_PER_ADDRESS = 256
MOST_JOBS_EACH = 6
ABANDONED_AFTER = 10.0

logger = logging.getLogger(__name__)


class Asker(NamedTuple):
    address: str
    browser: str


@dataclass(eq=False)
class Job:
    asker: Asker
    result: "asyncio.Future[Any]"
    #: When somebody last wanted the result.
    asked: float = field(default_factory=time.monotonic)
    #: None while it waits for its turn.
    started: float | None = None
    #: None until the work reports any.
    progress: float | None = None

    @property
    def is_abandoned(self) -> bool:
        return time.monotonic() - self.asked > ABANDONED_AFTER


class WorkFailedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("unavailable", N_("The coach could not finish that. Please try again."))


class JobQueue:
    """A bounded queue in front of a few processes, which start when they are first needed.

    Work is known by its key: all who ask for one key share a job, and then its result. Addresses
    take turns, and so do the people behind each, so fresh cookies take no more from others.
    """

    def __init__(
        self,
        size: int,
        remembered: int,
        *,
        running_each: int | None = None,
        is_idle_work: bool = False,
    ) -> None:
        self.size = size
        self._running_each = running_each or size
        self._remembered = remembered
        self._is_idle_work = is_idle_work
        self._threads = ThreadPoolExecutor(size, "euchre-queue")
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        self._open: dict[Hashable, Job] = {}
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._done: OrderedDict[Hashable, Job] = OrderedDict()
        # The addresses and askers that have open jobs; whoever has waited longest is first.
        self._line: dict[str | Asker, None] = {}
        self._is_closed = False

    def find(self, key: Hashable) -> Job | None:
        """The job for this key, which then counts as still wanted."""
        if key in self._done:
            self._done.move_to_end(key)
        if job := self._open.get(key) or self._done.get(key):
            job.asked = time.monotonic()
        return job

    def is_done(self, key: Hashable) -> bool:
        job = self.find(key)
        return job is not None and job.result.done()

    def has_room(self, asker: Asker) -> bool:
        neighbours = [
            job.asker for job in self._open.values() if job.asker.address == asker.address
        ]
        return (
            len(self._open) < MOST_JOBS
            and len(neighbours) < MOST_JOBS_PER_ADDRESS
            and neighbours.count(asker) < MOST_JOBS_EACH
        )

    def is_behind_others(self, job: Job) -> bool:
        return job.started is None and any(asker != job.asker for asker in self._running())

    def start(self, key: Hashable, work: Callable[[], object], asker: Asker) -> Job:
        """Queue `work`, which must be picklable. It is dropped unless `find` keeps asking."""
        job = self._open[key] = Job(asker, asyncio.get_running_loop().create_future())
        self._waiting[key] = work
        self._line |= {asker.address: None, asker: None}
        self._start_next()
        return job

    def close(self) -> None:
        self._is_closed = True
        for child in list(self._children):
            child.end()
        self._threads.shutdown()

    def _running(self) -> list[Asker]:
        return [job.asker for job in self._open.values() if job.started is not None]

    def _start_next(self) -> None:
        while not self._is_closed and len(running := self._running()) < self.size:
            askers = {key: self._open[key].asker for key in self._waiting}
            ready = [key for key in askers if running.count(askers[key]) < self._running_each]
            if not ready:
                return
            places = {who: place for place, who in enumerate(self._line)}
            key = min(ready, key=lambda each: (places[askers[each].address], places[askers[each]]))
            job, work = self._open[key], self._waiting.pop(key)
            job.started = time.monotonic()
            self._send_to_the_back(job.asker)
            run = asyncio.get_running_loop().run_in_executor(self._threads, self._run, job, work)
            run.add_done_callback(partial(self._finish, key))

    def _send_to_the_back(self, asker: Asker) -> None:
        present = {who for job in self._open.values() for who in (job.asker, job.asker.address)}
        for who in (asker.address, asker):
            del self._line[who]
            if who in present:
                self._line[who] = None

    def _finish(self, key: Hashable, run: "asyncio.Future[Any]") -> None:
        job = self._open.pop(key)
        if error := run.exception():
            job.result.set_exception(error)
        else:
            job.result.set_result(run.result())
        # A failure of the queue's own says nothing about the work, so that is tried again.
        if not isinstance(job.result.exception(), WorkFailedError):
            self._done[key] = job
            if len(self._done) > self._remembered:
                self._done.popitem(last=False)
        self._send_to_the_back(job.asker)
        self._start_next()

    def _run(self, job: Job, work: Callable[[], object]) -> object:
        """A thread attends to the child for as long as the work takes."""
        if job.is_abandoned or self._is_closed:
            raise WorkFailedError
        child = None
        try:
            child = self._free_child()
            if self._is_closed:
                raise EOFError
            child.pipe.send(work)
            while (answer := child.pipe.recv())[0] == "progress":
                job.progress = answer[1]
                if job.is_abandoned:
                    raise EOFError
        except (EOFError, OSError):
            if child:
                self._children.discard(child)
                child.end()
            raise WorkFailedError from None
        self._idle.append(child)
        kind, value = answer
        if kind == "failed":
            logger.error("The coach's work failed.\n%s", value)
            raise WorkFailedError
        if kind == "refused":
            raise value
        return value

    def _free_child(self) -> Child:
        try:
            while not (child := self._idle.pop()).is_alive:
                self._children.discard(child)
        except IndexError:
            child = Child(is_idle_work=self._is_idle_work)
            self._children.add(child)
        return child
