"""Bots search in threads, and never for longer than the table was going to wait anyway."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from euchre import bots
from euchre.bots.warm_up import answers_at_once, engine_is_ready
from euchre.rules import Action, View
from euchre.tables.live.external_bots import ExternalBot

T = TypeVar("T")

# A level that searches, and the level that answers at once when there is no time to.
_STAND_INS = {"expert": "strong"}
_LAST_RESORT = "beginner"
_MOST_QUEUED_PER_THREAD = 8
_STAND_IN_SECONDS = 0.03
_ENGINE_POLL_SECONDS = 0.5

logger = logging.getLogger(__name__)


class BotPool:
    """Searches have threads of their own, so that a quick bot never queues behind one."""

    def __init__(self, search_threads: int | None = None) -> None:
        self._search_threads = search_threads or max(1, (os.cpu_count() or 1) - 1)
        self._searchers = ThreadPoolExecutor(self._search_threads, "euchre-search")
        self._quick = ThreadPoolExecutor(2, "euchre-bot")
        self._searches: set[Future[Any]] = set()
        self._external_bots: dict[str, ExternalBot] = {}

    @property
    def levels(self) -> tuple[str, ...]:
        """The only bots that a table can ask for."""
        return (*bots.LEVELS, *self._external_bots)

    def invite(self, name: str, bot: bots.Bot) -> None:
        self._external_bots[name] = ExternalBot(name, bot)

    @property
    def effort(self) -> float:
        """The share of its usual budget that a search which starts now may spend."""
        return min(1.0, self._search_threads / (len(self._searches) + 1))

    async def choose(
        self,
        level: str,
        seed: int,
        view: View,
        seconds: float,
        tablemates: bots.Tablemates | None = None,
    ) -> Action:
        """The bot's action, within about that many seconds; an external one has its own limit."""
        legal = view.legal_actions
        if len(legal) == 1:
            return legal[0]
        if external := self._external_bots.get(level):
            if action := await external.choose(view):
                return action
            level = _LAST_RESORT
        effort = self.effort
        if level in _STAND_INS and effort * _MOST_QUEUED_PER_THREAD >= 1:
            try:
                async with asyncio.timeout(seconds - _STAND_IN_SECONDS):
                    return await self.search(
                        partial(_choose, level, seed, view, effort, tablemates)
                    )
            except TimeoutError:
                logger.debug("%s ran out of time", level)
        level = _STAND_INS.get(level, level)
        # Handing so little work to a thread would cost the event loop more than doing it.
        if answers_at_once(view.rules):
            return _choose(level, seed, view)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._quick, _choose, level, seed, view)

    async def search(self, work: Callable[[], T]) -> T:
        future = self._searchers.submit(work)
        self._searches.add(future)
        future.add_done_callback(self._searches.discard)
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._searchers.shutdown(wait=False, cancel_futures=True)
        self._quick.shutdown(wait=False, cancel_futures=True)
        for external in self._external_bots.values():
            external.close()


async def wait_for_engine() -> None:
    while not await asyncio.to_thread(engine_is_ready):
        await asyncio.sleep(_ENGINE_POLL_SECONDS)


def load_bot(
    level: str, seed: int, effort: float, tablemates: bots.Tablemates | None = None
) -> bots.Bot:
    """A bot that never waits for compilation, with this share of its usual budget."""
    samples = None if effort == 1 else max(1, int(bots.DEFAULT_SAMPLES * effort))
    return bots.load(level, seed=seed, samples=samples, wait=False, tablemates=tablemates)


def _choose(
    level: str,
    seed: int,
    view: View,
    effort: float = 1.0,
    tablemates: bots.Tablemates | None = None,
) -> Action:
    try:
        action = load_bot(level, seed, effort, tablemates).choose(view)
        if action in view.legal_actions:
            return action
        logger.error("The %s bot chose an illegal action.", level)
    except Exception:
        logger.exception("The %s bot failed.", level)
    return bots.load(_LAST_RESORT, seed=seed).choose(view)
