"""Work that the server does in the background, and stops when it closes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from euchre.tables.errors import UnavailableError

Work = Callable[[], Awaitable[object]]

logger = logging.getLogger(__name__)


class Upkeep:
    """Upkeep that fails is logged, and made good by a later round."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def attempt_soon(self, work: Work) -> None:
        self.spawn(attempt(work))

    def repeat(self, work: Work, seconds: float) -> None:
        async def forever() -> None:
            while True:
                await attempt(work)
                await asyncio.sleep(seconds)

        self.spawn(forever())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def attempt(work: Work) -> None:
    try:
        await work()
    except UnavailableError as error:
        logger.warning("The database is not answering: %s", error.cause)
    except Exception:
        logger.exception("Upkeep failed.")
