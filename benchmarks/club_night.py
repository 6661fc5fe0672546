"""A full hall on one server, a long season, and the time that a chart takes.

    python benchmarks/club_night.py [hall] [season] [charts]

The first two start `euchre serve` on loopback with SQLite and its usual limits, and every client
comes from one address. In the hall, 200 phones and a big screen keep their pages up to date as
the browser code does, while all 50 tables hand in a score at the same instant.
"""

import argparse
import asyncio
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import h11
import psutil

from euchre.clubs import rotations
from euchre.clubs.core import Clubs
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.nights.state import Night
from euchre.tables.storage.database import open_database
from euchre.tables.timing import Timing

PLAYERS, ROUNDS = 200, 5
PHONE_SECONDS, SCREEN_SECONDS = 3.0, 0.4
SEASON_PLAYERS, SEASON_SIZES, SAMPLES = 16, (50, 500), 21
NIGHTS_AN_ORGANISER = 7


class Answer(NamedTuple):
    status: int
    location: str
    text: str


class Server(NamedTuple):
    port: int
    database: str
    process: psutil.Process

    @property
    def cpu_ms(self) -> float:
        """Unlike the time of day, this says little of what else the machine is doing."""
        return 1000 * sum(self.process.cpu_times()[:2])


class Browser:
    """One kept connection and a cookie. A full HTTP client would cost more than the server."""

    def __init__(self, port: int, statuses: Counter[int]) -> None:
        self._port, self._statuses = port, statuses
        self._cookie = "none=1"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, **form: object) -> Answer:
        """A POST if there is a form."""
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        host, body, http = f"127.0.0.1:{self._port}", urlencode(form), h11.Connection(h11.CLIENT)
        headers = {
            "host": host,
            "origin": f"http://{host}",
            "cookie": self._cookie,
            "content-type": "application/x-www-form-urlencoded",
            "content-length": str(len(body)),
        }
        request = h11.Request(
            method="POST" if form else "GET", target=path, headers=[*headers.items()]
        )
        writer.write(http.send(request) + body.encode())
        status, received, content = 0, {}, b""
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                http.receive_data(await reader.read(1 << 16))
            elif isinstance(event, h11.Response):
                status, received = event.status_code, dict(event.headers)
            else:
                content += event.data
        self._cookie = received.get(b"set-cookie", self._cookie.encode()).decode().split(";")[0]
        self._statuses[status] += 1
        return Answer(status, received.get(b"location", b"").decode(), content.decode())

    async def open_night(self, players: int, **form: object) -> str:
        names = "\n".join(f"Player {number}" for number in range(1, players + 1))
        answer = await self.ask("/nights", names=names, **form)
        assert answer.status == 303, answer
        return answer.location.removesuffix("/desk")


class Follower:
    """An open page, as static/js/clubs/live.js keeps it."""

    def __init__(self, browser: Browser, night: str, page: str, seconds: float) -> None:
        self.text, self.changed = "", asyncio.Event()
        self.task = asyncio.create_task(self._follow(browser, night, page, seconds))

    async def _follow(self, browser: Browser, night: str, page: str, seconds: float) -> None:
        await asyncio.sleep(random.uniform(0, seconds))
        seen, version = "", f"{night}/version"
        while True:
            if (await browser.ask(version)).text.split()[0] != seen:
                self.text = (await browser.ask(night + page)).text
                version, seen = re.findall(
                    r'data-version="(\S+)" data-sequence="(\S+)"', self.text
                )[0]
                self.changed.set()
            await asyncio.sleep(seconds)

    async def shows_total(self, total: int) -> None:
        while sum(map(int, re.findall(r'class="scored">(\d+)', self.text))) != total:
            self.changed.clear()
            await self.changed.wait()


@contextmanager
def serving(folder: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    database = str(Path(folder, f"{port}.sqlite"))
    command = [sys.executable, "-m", "euchre", "serve", "--port", str(port), "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline(), "the server did not start"
            yield Server(port, database, psutil.Process(process.pid))
        finally:
            process.kill()


async def stored(database: str, night: str) -> Night:
    """For the tables' codes, which the printed cards have only as pictures."""
    opened = open_database(database)
    async with Clubs(opened, Timing()) as clubs:
        state = (await clubs.open(NIGHT, night.rpartition("/")[2])).state
    opened.close()
    return state


async def hall(server: Server) -> None:
    statuses: Counter[int] = Counter()
    desk = Browser(server.port, statuses)
    await desk.ask("/nights")
    night = await desk.open_night(PLAYERS, rounds=8)
    state, tables = await stored(server.database, night), range(1, PLAYERS // 4 + 1)
    screen = Follower(Browser(server.port, statuses), night, "/screen", SCREEN_SECONDS)
    phones = [
        Follower(Browser(server.port, statuses), night, f"/player?number={number}", PHONE_SECONDS)
        for number in range(1, PLAYERS + 1)
    ]

    async def report(table: int, round_number: int) -> float:
        browser, link = (
            Browser(server.port, statuses),
            f"{night}/table/{table}/{state.code_of(table)}",
        )
        await browser.ask(link)
        await together.wait()
        await browser.ask(link, round=round_number, points0=7, points1=5)
        acknowledged = time.perf_counter()
        await browser.ask(link)
        return acknowledged

    print("| Round | Last acknowledged, ms | On the big screen, ms | Server CPU, ms | Refused |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for number in range(1, ROUNDS + 1):
        await desk.ask(f"{night}/desk", do="start", round=number)
        await asyncio.sleep(2 * PHONE_SECONDS + random.random())
        together = asyncio.Barrier(len(tables) + 1)
        reports = asyncio.gather(*(report(table, number) for table in tables))
        await together.wait()
        sent, cpu = time.perf_counter(), server.cpu_ms
        await screen.shows_total(number * len(tables) * 2 * (7 + 5))
        shown, cpu = 1000 * (time.perf_counter() - sent), server.cpu_ms - cpu
        last = 1000 * (max(await reports) - sent)
        refused = sum(count for status, count in statuses.items() if status >= 400)
        print(
            f"| {number} | {last:.0f} | {shown:.0f} | {cpu:.0f} | {refused} of {statuses.total()} |"
        )
    for follower in (screen, *phones):
        assert not follower.task.done(), follower.task.exception()
        follower.task.cancel()


async def season(server: Server) -> None:
    statuses: Counter[int] = Counter()
    desk = Browser(server.port, statuses)
    await desk.ask("/seasons")
    path = (await desk.ask("/seasons", best=10)).location
    running = []
    print("| Nights | Running one more, ms | The season's page, ms | For each night, ms |")
    print("| ---: | ---: | ---: | ---: |")
    for count in range(1, max(SEASON_SIZES) + 1):
        # One organiser may open only so many nights a minute, so the season is handed on.
        if count % NIGHTS_AN_ORGANISER == 0:
            link = re.findall(r"/season/\w+/organise/\w+", (await desk.ask(path)).text)[0]
            desk = Browser(server.port, statuses)
            await desk.ask(link)
            await desk.ask(link, accept=1)
            await desk.ask(f"{path}/manage", do="relink")
        start = server.cpu_ms
        night = await desk.open_night(SEASON_PLAYERS, rounds=1, season=path.rpartition("/")[2])
        for table in range(1, SEASON_PLAYERS // 4 + 1):
            await desk.ask(f"{night}/score/1/{table}", points0=count % 7 + table + 3, points1=5)
        await desk.ask(f"{night}/desk", do="finish")
        running.append(server.cpu_ms - start)
        if count in SEASON_SIZES:
            start = server.cpu_ms
            for _ in range(SAMPLES):
                await desk.ask(path)
            one, page = statistics.mean(running[-SAMPLES:]), (server.cpu_ms - start) / SAMPLES
            print(f"| {count} | {one:.1f} | {page:.1f} | {page / count:.3f} |")
    assert max(statuses) < 400, statuses


def charts() -> None:
    for title, rounds in (("8 rounds", 8), ("The full chart", None)):
        seconds = {}
        for players in range(4, rotations.MAX_PLAYERS + 1):
            start = time.process_time()
            rotations.draw(players, rounds)
            seconds[players] = time.process_time() - start
        worst = max(seconds, key=seconds.get)
        median = statistics.median(seconds.values())
        print(f"{title}: median {median:.2f} s, worst {seconds[worst]:.2f} s ({worst} players)")


def main() -> None:
    parts = {"hall": hall, "season": season}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", default=[*parts, "charts"])
    for name in parser.parse_args().parts:
        if name == "charts":
            charts()
            continue
        with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
            asyncio.run(asyncio.wait_for(parts[name](server), 600))
        print()


if __name__ == "__main__":
    main()
