"""On a busy server it is better that bots pause a little longer than that people wait."""

import asyncio
from collections import deque


class Turnstile:
    """Lets only so many through in each turn of the event loop, in the order that they came.

    A person's move takes several turns to be read, saved and answered, so turns must stay short.
    """

    def __init__(self, each_turn: int) -> None:
        self._each_turn = each_turn
        self._passed = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def go_through(self) -> None:
        if self._passed < self._each_turn:
            self._count_one()
        else:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]

    def _count_one(self) -> None:
        if not self._passed:
            asyncio.get_running_loop().call_soon(self._begin_turn)
        self._passed += 1

    def _begin_turn(self) -> None:
        self._passed = 0
        while self._waiting and self._passed < self._each_turn:
            waiter = self._waiting.popleft()
            if not waiter.cancelled():
                waiter.set_result(None)
                self._count_one()
