"""Asking for heavy work from a route. The browser repeats its request until the work is done.

No request stays open for long, and any process can answer the next one.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from euchre import coach
from euchre.language import N_
from euchre.rules import Rules
from euchre.rules.ruleset import BASE_RULES
from euchre.tables.errors import RefusedError
from euchre.web.jobs.queue import Asker, Job, JobQueue
from euchre.web.rendering import render, translator_for
from euchre.web.security.limits import address_of
from euchre.web.site import site_of

T = TypeVar("T")

_POLL_SECONDS = 0.4
_SLOW_SECONDS = 8
_BLANK_PAGE_SECONDS = 3
_LONGEST_WAIT_SECONDS = 60
_COMPILING = N_("The coach is getting ready. On a first run that takes up to a minute.")
_SLOW = N_("Still working. It takes longer the first time, and when the server is busy.")
_BUSY = N_("The coach is busy with other work. You are in line.")


class NotReadyError(Exception):
    """`progress` is from 0 to 1, and `reason` a message for anything but work under way."""

    def __init__(self, progress: float | None = None, reason: str = "") -> None:
        self.progress = progress
        self.reason = reason


async def ask_again(request: Request, error: Exception) -> Response:
    """JSON for a script, or a page that loads its own address again."""
    assert isinstance(error, NotReadyError)
    reason = translator_for(request).gettext(error.reason)
    if not _is_for_a_page(request):
        return JSONResponse({"progress": error.progress, "reason": reason}, 202)
    page = render(request, "study/waiting.html", 202, reason=reason, progress=error.progress)
    page.headers["refresh"] = "1"
    return page


async def analysed(
    request: Request,
    key: Hashable,
    work: Callable[[], T],
    rules: Rules = BASE_RULES,
    *,
    is_long: bool = False,
) -> T:
    """The result of work that needs the engine for these rules, or `NotReadyError`."""
    queues = site_of(request).queues
    queue = queues.long_runs if is_long else queues.analysis
    if queue.find(key) is None:
        await check_engine(rules)
    job = _job(request, queue, key, work)
    if job is None:
        raise NotReadyError(reason=_BUSY)
    result: T = await _result(queue, job)
    return result


async def read(request: Request, key: Hashable, work: Callable[[], T]) -> T:
    """The result of work that needs no engine. The request waits; a page soon says so."""
    queue, is_page = site_of(request).queues.reading, _is_for_a_page(request)
    deadline = time.monotonic() + (_BLANK_PAGE_SECONDS if is_page else _LONGEST_WAIT_SECONDS)
    job = _job(request, queue, key, work)
    while job is not None:
        try:
            result: T = await _result(queue, job)
        except NotReadyError:
            queue.find(key)
            if time.monotonic() < deadline:
                continue
            if is_page:
                raise
            break
        return result
    raise RefusedError("full", N_("The coach is too busy just now. Please try again in a moment."))


async def check_engine(rules: Rules) -> None:
    """Wait for the server's one compilation, or every child process would start its own."""
    if not await asyncio.to_thread(coach.is_ready, rules):
        raise NotReadyError(reason=_COMPILING)


def _is_for_a_page(request: Request) -> bool:
    # Browsers send this header for a page alone, and unlike Sec-Fetch-Mode also over plain HTTP.
    return request.method == "GET" and "upgrade-insecure-requests" in request.headers


def _job(
    request: Request, queue: JobQueue, key: Hashable, work: Callable[[], object]
) -> Job | None:
    """The job for this key, or None if there is no room for one."""
    if job := queue.find(key):
        return job
    asker = Asker(address_of(request), request.state.device)
    if not queue.has_room(asker):
        return None
    if not site_of(request).analyses.of(request).take():
        raise RefusedError("rate", N_("Too many questions for the coach. Please wait a minute."))
    return queue.start(key, work, asker)


async def _result(queue: JobQueue, job: Job) -> Any:
    if not job.result.done():
        await asyncio.wait([job.result], timeout=_POLL_SECONDS)
    if job.result.done():
        if error := job.result.exception():
            raise error.with_traceback(None)
        return job.result.result()
    if queue.is_behind_others(job):
        raise NotReadyError(reason=_BUSY)
    # The first review also compiles the open-hand solver.
    is_slow = not job.progress and job.started and time.monotonic() > job.started + _SLOW_SECONDS
    raise NotReadyError(job.progress, _SLOW if is_slow else "")
