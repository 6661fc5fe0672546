"""Asking for heavy work from a route. The browser repeats its request until the work is done.

No request stays open for long, and any process can answer the next one.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from euchre import coach
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.web.jobs.queue import JobQueue
from euchre.web.rendering import translator_for
from euchre.web.security.limits import address_of
from euchre.web.site import site_of

T = TypeVar("T")

_POLL_SECONDS = 0.4
_SLOW_SECONDS = 8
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
    assert isinstance(error, NotReadyError)
    reason = translator_for(request).gettext(error.reason)
    return JSONResponse({"progress": error.progress, "reason": reason}, 202)


async def analysed(
    request: Request, key: Hashable, work: Callable[[], T], *, is_long: bool = False
) -> T:
    """The result of work that needs the engine, or `NotReadyError`."""
    queues = site_of(request).queues
    queue = queues.long_runs if is_long else queues.analysis
    ticket = queue.find(key)
    if ticket is None:
        await check_engine()
    try:
        return await _result(request, queue, key, work)
    except NotReadyError as error:
        # The first review also compiles the open-hand solver.
        if ticket and not error.progress and time.monotonic() > ticket[0].queued + _SLOW_SECONDS:
            error.reason = _SLOW
        raise


async def read(request: Request, key: Hashable, work: Callable[[], T]) -> T:
    """The result of work that needs no engine, for which the request waits."""
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while True:
        try:
            return await _result(request, site_of(request).queues.reading, key, work)
        except NotReadyError as error:
            if error.reason or time.monotonic() > deadline:
                busy = N_("The coach is too busy just now. Please try again in a moment.")
                raise RefusedError("full", busy) from None


async def check_engine() -> None:
    """Wait for the server's one compilation, or every child process would start its own."""
    if not await asyncio.to_thread(coach.is_ready):
        raise NotReadyError(reason=_COMPILING)


async def _result(request: Request, queue: JobQueue, key: Hashable, work: Callable[[], T]) -> T:
    ticket = queue.find(key)
    if ticket is None:
        if not queue.has_room(address_of(request)):
            raise NotReadyError(reason=_BUSY)
        if not site_of(request).analyses.of(request).take():
            raise RefusedError(
                "rate", N_("Too many questions for the coach. Please wait a minute.")
            )
        ticket = queue.start(key, work, address_of(request))
    job, outcome = ticket
    if not outcome.done():
        await asyncio.wait([outcome], timeout=_POLL_SECONDS)
    if not outcome.done():
        raise NotReadyError(job.progress)
    if error := outcome.exception():
        raise error.with_traceback(None)
    result: T = outcome.result()
    return result
