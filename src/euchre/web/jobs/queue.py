"""Heavy work in child processes of low priority, so that live tables never wait for it.

Threads would not do: reading a long record is pure Python, and would hold the GIL.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from euchre.language import N_, EuchreError
from euchre.tables.errors import RefusedError

NICENESS = 5
MOST_JOBS = 64
MOST_JOBS_EACH = 4
ABANDONED_AFTER = 10.0

logger = logging.getLogger(__name__)

_to_parent: Any = None


def report(share: float) -> None:
    """Called by work under way, to say how much of it is done."""
    if _to_parent is not None:
        _to_parent.send(("progress", share))


@dataclass(eq=False)
class Job:
    owner: str
    #: When somebody last wanted the result.
    asked: float = field(default_factory=time.monotonic)
    queued: float = field(default_factory=time.monotonic)
    #: None until the work reports any.
    progress: float | None = None

    @property
    def is_abandoned(self) -> bool:
        return time.monotonic() - self.asked > ABANDONED_AFTER


Ticket = tuple[Job, "asyncio.Future[Any]"]


class JobQueue:
    """A bounded queue in front of a few processes, which start when they are first needed.

    Work is known by its key: all who ask for one key share a job, and then its result.
    """

    def __init__(self, size: int, remembered: int) -> None:
        self.size = size
        self._remembered = remembered
        self._threads = ThreadPoolExecutor(size, "euchre-queue")
        self._children: dict[int, _Child] = {}
        self._open: dict[Hashable, Ticket] = {}
        self._done: OrderedDict[Hashable, Ticket] = OrderedDict()
        self._is_closed = False

    def find(self, key: Hashable) -> Ticket | None:
        """The job for this key, which then counts as still wanted."""
        if key in self._done:
            self._done.move_to_end(key)
        if ticket := self._open.get(key) or self._done.get(key):
            ticket[0].asked = time.monotonic()
        return ticket

    def is_done(self, key: Hashable) -> bool:
        ticket = self.find(key)
        return ticket is not None and ticket[1].done()

    def has_room(self, owner: str) -> bool:
        owners = [job.owner for job, _ in self._open.values()]
        return len(owners) < MOST_JOBS and owners.count(owner) < MOST_JOBS_EACH

    def start(self, key: Hashable, work: Callable[[], object], owner: str) -> Ticket:
        """Queue `work`, which must be picklable. It is dropped unless `find` keeps asking."""
        job = Job(owner)
        result = asyncio.get_running_loop().run_in_executor(self._threads, self._run, job, work)
        self._open[key] = job, result
        result.add_done_callback(lambda _: self._finish(key))
        return job, result

    def close(self) -> None:
        self._is_closed = True
        for child in list(self._children.values()):
            child.end()
        self._threads.shutdown(cancel_futures=True)

    def _finish(self, key: Hashable) -> None:
        _, result = ticket = self._open.pop(key)
        # A failure of the queue's own says nothing about the work, so that is tried again.
        if not result.cancelled() and not isinstance(result.exception(), WorkFailedError):
            self._done[key] = ticket
            if len(self._done) > self._remembered:
                self._done.popitem(last=False)

    def _run(self, job: Job, work: Callable[[], object]) -> object:
        """Each thread attends to one child."""
        if job.is_abandoned or self._is_closed:
            raise WorkFailedError
        thread = threading.get_ident()
        try:
            if thread not in self._children or not self._children[thread].is_alive:
                self._children[thread] = _Child()
            pipe = self._children[thread].pipe
            pipe.send(work)
            while (answer := pipe.recv())[0] == "progress":
                job.progress = answer[1]
                if job.is_abandoned or self._is_closed:
                    raise EOFError
        except (EOFError, OSError):
            if child := self._children.pop(thread, None):
                child.end()
            raise WorkFailedError from None
        kind, value = answer
        if kind == "failed":
            logger.error("The coach's work failed.\n%s", value)
            raise WorkFailedError
        if kind == "refused":
            raise value
        return value


class WorkFailedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("unavailable", N_("The coach could not finish that. Please try again."))


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, NICENESS), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def end(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Any, niceness: int) -> None:
    """The child's life. It ends with the pipe, and so with a parent that is killed."""
    global _to_parent
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if nice := getattr(os, "nice", None):  # Windows has none.
        nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            try:
                pipe.send(("done", work()))
            except EuchreError as error:
                pipe.send(("refused", EuchreError(error.code, error.template, **error.fields)))
            except Exception:
                pipe.send(("failed", traceback.format_exc()))
