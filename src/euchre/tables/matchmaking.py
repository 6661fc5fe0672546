"""Open tables: anybody is seated at once, and bots hold the other seats until people come."""

import asyncio
import itertools
import time
from collections.abc import Collection
from contextlib import suppress

from euchre.language import N_
from euchre.rules import Rules
from euchre.tables import commands
from euchre.tables.errors import NoSuchTableError, RefusedError, UnreadableLogError
from euchre.tables.events import Event
from euchre.tables.identity import MAX_NAME_LENGTH, Player, digest, name_key
from euchre.tables.live.hub import ID_LENGTH, Hub
from euchre.tables.options import TableOptions
from euchre.tables.purposes import Open
from euchre.tables.state import TableState
from euchre.tables.storage import blocks, open_tables
from euchre.tables.storage.open_tables import OpenTable
from euchre.tables.timing import Timing

_LEVEL = "strong"
_ARRIVAL_SECONDS = 2


class NoSeatError(RefusedError):
    """It does not say why: nobody is told that they are blocked."""

    def __init__(self) -> None:
        super().__init__("taken", N_("There is no seat for you at that table."))


def check_welcome(state: TableState, player: Player, avoided: Collection[str]) -> None:
    is_new = state.seat_of(player) is None
    if is_new and blocks.is_among(avoided, (sitter.player for sitter in state.sitters.values())):
        raise NoSeatError


def join(state: TableState, player: Player, avoided: Collection[str]) -> list[Event]:
    """Take a bot's seat on the side with the fewest people, so that people meet people."""
    if state.options.purpose != Open():
        raise NoSuchTableError
    check_welcome(state, player, avoided)
    if state.seat_of(player) is not None:
        return []
    seats, free = state.options.rules.seats, commands.free_seats(state, player)
    if not free:
        raise NoSeatError
    sides = [seats[seat].team for seat in state.sitters]
    seat = min(free, key=lambda at: sides.count(seats[at].team))
    return commands.sit(state, player, seat, _distinct_name(state, player.name))


def _distinct_name(state: TableState, name: str) -> str:
    taken = {name_key(person.name) for person in state.people if person.name}
    numbered = (f"{name[: MAX_NAME_LENGTH - 2].strip()} {number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if name_key(each) not in taken)


class Matchmaker:
    def __init__(self, hub: Hub, timing: Timing) -> None:
        self._hub = hub
        self._timing = timing
        self._one_at_a_time = asyncio.Lock()

    async def tables_for(self, player: Player) -> list[OpenTable]:
        return await self._tables(player, await blocks.avoided(self._hub.database, player))

    async def join(self, player: Player, table_id: str) -> None:
        await self._sit(player, table_id, await blocks.avoided(self._hub.database, player))

    async def seat(self, player: Player, rules: Rules) -> str:
        """The id of a table where the player now sits: their own, the fullest, or a new one."""
        avoided = await blocks.avoided(self._hub.database, player)
        async with self._one_at_a_time:
            tables = [it for it in await self._tables(player, avoided) if it.summary.rules == rules]
            for table in tables:
                if not player.ids.isdisjoint(table.players.values()):
                    return table.id
            for table in tables:
                if table.has_room and len(table.gone) < len(table.players):
                    with suppress(NoSeatError, NoSuchTableError, UnreadableLogError):
                        return await self._sit(player, table.id, avoided)
            return await self._open_table(player, rules, avoided)

    async def _tables(self, player: Player, avoided: frozenset[str]) -> list[OpenTable]:
        # The clock lets no table with anybody at it be silent for longer.
        silence = self._timing.open_move + self._timing.reconnecting
        return [
            table
            for table in await open_tables.active(self._hub.database, silence)
            if not blocks.is_among(avoided, table.players.values())
            and player.ids.isdisjoint(table.gone)
        ]

    async def _open_table(self, player: Player, rules: Rules, avoided: frozenset[str]) -> str:
        options = TableOptions(
            rules,
            _LEVEL,
            allows_help=False,
            is_hosted=False,
            allows_chat=False,
            move_seconds=self._timing.open_move,
            purpose=Open(),
        )
        opening = commands.new_table(options, player, player.name, start=True)
        # The id follows from the time, so two who arrive together through two processes both try
        # to make one table. The second finds it made, and sits down there.
        moment = int(time.time() / _ARRIVAL_SECONDS)
        attempt = 0
        while True:
            table_id = digest(f"open {rules.form} {moment} {attempt}")[:ID_LENGTH]
            await self._hub.create(opening, table_id)
            with suppress(NoSeatError):
                # It may also be the player's own, shared with somebody whom they have just blocked.
                if not blocks.is_among(avoided, (await self._hub.state(table_id)).ever_seated):
                    return await self._sit(player, table_id, avoided)
            attempt += 1

    async def _sit(self, player: Player, table_id: str, avoided: frozenset[str]) -> str:
        table = await self._hub.open(table_id)
        await table.submit(lambda state: join(state, player, avoided))
        return table_id
