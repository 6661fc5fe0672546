"""What the server does at an online night unasked: it opens tables, scores them, and moves on."""

import asyncio
import time
from functools import partial

from euchre.clubs.core import Clubs, LiveLog
from euchre.clubs.nights import commands, events, seating
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.nights.state import Night
from euchre.clubs.online import tables
from euchre.clubs.scorebook import Place
from euchre.tables.errors import NoSuchTableError, RefusedError
from euchre.tables.live.hub import Hub
from euchre.tables.live.table import LiveTable
from euchre.tables.live.upkeep import Upkeep, attempt
from euchre.tables.timing import Timing


class Director:
    """Use as `async with`. Every process runs one, and all that it does can safely be repeated."""

    def __init__(self, clubs: Clubs, hub: Hub, timing: Timing) -> None:
        self._clubs = clubs
        self._hub = hub
        self._timing = timing
        self._upkeep = Upkeep()

    async def __aenter__(self) -> "Director":
        self._upkeep.repeat(self._attend_to_all, self._timing.heartbeat)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._upkeep.close()

    async def open_table(self, live: LiveLog[Night, Event], place: Place) -> LiveTable:
        """Opening it keeps it playing, even while nobody is connected."""
        table_id = tables.table_id(live.state, place)
        try:
            return await self._hub.open(table_id)
        except NoSuchTableError:
            await self._hub.create(tables.opening(live.id, live.state, place), table_id)
            return await self._hub.open(table_id)

    async def _attend_to_all(self) -> None:
        for listed in await self._clubs.listed(NIGHT, due_before=time.time()):
            await attempt(partial(self._attend, listed.id))

    async def _attend(self, night_id: str) -> None:
        live = await self._clubs.open(NIGHT, night_id)
        playing = live.state.unsettled(live.state.started)
        await asyncio.gather(*(attempt(partial(self._collect, live, place)) for place in playing))
        decide = partial(move_on, now=time.time())
        # The first call may search for a chart, which the second finds remembered.
        if await asyncio.to_thread(decide, live.state):
            await live.submit(decide)

    async def _collect(self, live: LiveLog[Night, Event], place: Place) -> None:
        table = (await self.open_table(live, place)).state
        if table.status == "over":
            await live.submit(lambda night: tables.hand_in(night, place, table, time.time()))


def move_on(night: Night, now: float) -> list[Event]:
    """Once every table is done: the break, and then the next round or the end."""
    online = night.settings.online
    if online is None or night.is_finished or not night.started or night.unsettled(night.started):
        return []
    if night.started >= seating.length(night):
        return [events.Finished()]
    if not online.break_seconds:
        return []
    if night.clock_ends is None:
        return [events.Clocked(now + online.break_seconds)]
    try:
        return commands.start_next(night, now) if now >= night.clock_ends else []
    except RefusedError:  # Too few are left to play on.
        return [events.Finished()]
