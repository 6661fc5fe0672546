"""Bots that the operator has named at the server's start, and that no table may wait long for."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from euchre.bots import Bot
from euchre.bots.players import DEFAULT_TIMEOUT
from euchre.rules import Action, View

_SECONDS_OF_REST = 60

logger = logging.getLogger(__name__)


class ExternalBot:
    """It has a thread of its own, so that if it hangs, no other bot is held up."""

    def __init__(self, name: str, bot: Bot, timeout: float = DEFAULT_TIMEOUT) -> None:
        self._name, self._bot, self._timeout = name, bot, timeout
        self._thread = ThreadPoolExecutor(1, "euchre-external-bot")
        self._resting_until = time.monotonic()

    async def choose(self, view: View) -> Action | None:
        """None if it fails, and for a while after, so that one fault does not slow every move."""
        if time.monotonic() < self._resting_until:
            return None
        try:
            async with asyncio.timeout(self._timeout):
                return await asyncio.wrap_future(self._thread.submit(self._bot.choose, view))
        except TimeoutError:
            logger.error("%s took over %g s, in the position %s", self._name, self._timeout, view)
        except Exception as error:
            logger.error("%s failed: %s", self._name, error)
        self._resting_until = time.monotonic() + _SECONDS_OF_REST
        return None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
