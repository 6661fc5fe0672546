"""Raising the load step by step, and what is measured at each step."""

import asyncio
import gc
import statistics
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Self

import httpx

from benchmarks.load.clients import Client, Tally
from benchmarks.load.servers import Server

MOST_WAIT = 0.1
_LEAST_PACE = 0.9
_FIRST_STEP = 500
# Big steps while the server has time to spare, and small ones near its limit.
_CPU_AIMED_AT = 0.85
_LEAST_GROWTH, _MOST_GROWTH = 1.08, 2
_OPENED_A_SECOND = 80
# So that a slow server gets its new tables later, and no backlog of them is measured.
_MOST_ARRIVING = 16
_LEAST_OPENING_SECONDS = 2
_SETTLING_SECONDS = 1
# The first step also waits for the server to load its engine, and for the first cards.
_WARMING_SECONDS = 3


@dataclass(frozen=True)
class Step:
    tables: int
    actions_a_second: float
    waits: Sequence[float]
    #: Of one core, for all the server's processes together.
    server_cpu: float
    client_cpu: float
    megabytes: float
    failed_clients: int

    def percentile(self, rank: int) -> float:
        if len(self.waits) < 2:
            return float("inf")
        return statistics.quantiles(self.waits, n=100, method="inclusive")[rank - 1]

    @property
    def is_held(self) -> bool:
        """Quick answers do not count if the bots have fallen behind, or a client was refused."""
        keeps_pace = self.actions_a_second >= _LEAST_PACE * self.tables
        return self.percentile(99) < MOST_WAIT and keeps_pace and not self.failed_clients


class Crowd:
    """Use as `async with`. The servers are killed at its end, while the clients still play."""

    def __init__(self, servers: Sequence[Server], level: str, seconds: float) -> None:
        self.tally = Tally()
        self._servers = servers
        self._level = level
        self._seconds = seconds
        self._clients: list[asyncio.Task[None]] = []
        one_each = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._http = httpx.AsyncClient(trust_env=False, timeout=30, limits=one_each)

    async def __aenter__(self) -> Self:
        # A pause of the clients' own would be counted as the server's.
        gc.disable()
        return self

    async def __aexit__(self, *_: object) -> None:
        if failures := [client.exception() for client in self._clients if client.done()]:
            print(f"The first client to fail met {failures[0]!r}", file=sys.stderr)
        for server in self._servers:
            server.process.kill()
        for client in self._clients:
            client.cancel()
        await asyncio.gather(*self._clients, return_exceptions=True)
        await self._http.aclose()
        gc.enable()

    async def step_to(self, tables: int) -> Step:
        """Open tables until there are that many, let them settle, and measure."""
        is_first, ports = not self._clients, [server.port for server in self._servers]
        new = range(len(self._clients), tables)
        start, seconds = time.perf_counter(), self._opening_seconds(tables)
        arriving: deque[Client] = deque()
        for opened, number in enumerate(new):
            if len(arriving) == _MOST_ARRIVING:
                await arriving.popleft().has_arrived.wait()
            await asyncio.sleep(start + seconds * opened / len(new) - time.perf_counter())
            client = Client(number, self._level, ports, self.tally)
            self._clients.append(asyncio.create_task(client.play(self._http)))
            arriving.append(client)
        for client in arriving:
            await client.has_arrived.wait()
        await asyncio.sleep(_SETTLING_SECONDS + is_first * _WARMING_SECONDS)
        return await self._measure()

    async def climb(self, until: float) -> AsyncIterator[Step]:
        """Ends when one size has failed twice, or before a step that would last past `until`."""
        tables, has_failed = _FIRST_STEP, False
        while True:
            yield (step := await self.step_to(tables))
            if step.is_held:
                room = _CPU_AIMED_AT * len(self._servers) / step.server_cpu
                tables = round(int(tables * min(max(room, _LEAST_GROWTH), _MOST_GROWTH)), -1)
            elif has_failed:
                return
            has_failed = not step.is_held
            # One failure may be chance, so it never has the last word.
            if step.is_held and time.perf_counter() + self._step_seconds(tables) > until:
                return

    def _opening_seconds(self, tables: int) -> float:
        new = tables - len(self._clients)
        return max(new / _OPENED_A_SECOND, _LEAST_OPENING_SECONDS) if new else 0

    def _step_seconds(self, tables: int) -> float:
        return self._opening_seconds(tables) + _SETTLING_SECONDS + self._seconds

    async def _measure(self) -> Step:
        self.tally.actions, self.tally.waits = 0, []
        start, theirs, ours = time.perf_counter(), self._server_seconds(), time.process_time()
        await asyncio.sleep(self._seconds)
        seconds = time.perf_counter() - start
        return Step(
            tables=len(self._clients),
            actions_a_second=self.tally.actions / seconds,
            waits=tuple(self.tally.waits),
            server_cpu=(self._server_seconds() - theirs) / seconds,
            client_cpu=(time.process_time() - ours) / seconds,
            megabytes=sum(server.peak_megabytes() for server in self._servers),
            failed_clients=sum(client.done() for client in self._clients),
        )

    def _server_seconds(self) -> float:
        return sum(server.cpu_seconds() for server in self._servers)
