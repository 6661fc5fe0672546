"""A log that this process has in memory: its state, its watchers, and the one way to change it."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic

from euchre.clubs.core.errors import NoSuchClubError
from euchre.clubs.core.kinds import Event, Kind, State
from euchre.clubs.core.logs import Entry, Logs
from euchre.tables.storage.append_only import Json

Decision = Callable[[State], Sequence[Event]]


class LiveLog(Generic[State, Event]):
    """`state` is always a fold over committed events, so nobody is shown what could be lost."""

    def __init__(
        self, kind: Kind[State, Event], log_id: str, state: State, sequence: int, logs: Logs
    ) -> None:
        self.kind = kind
        self.id = log_id
        self.state = state
        #: How many events the log holds.
        self.sequence = sequence
        self.is_deleted = False
        self._logs = logs
        self._lock = asyncio.Lock()
        self._watchers: set[Callable[[], object]] = set()
        self._waiting: list[tuple[Decision[State, Event], asyncio.Future[State]]] = []
        self._committer: asyncio.Task[None] | None = None

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @contextmanager
    def watch(self, changed: Callable[[], object]) -> Iterator[None]:
        """Call back after each change, whichever process made it. The callback must not block."""
        self._watchers.add(changed)
        try:
            yield
        finally:
            self._watchers.discard(changed)

    async def submit(self, decide: Decision[State, Event]) -> State:
        """Commit the events that `decide` draws from the latest state, and give the state after.

        Decisions that arrive together are taken in turn and share a commit. If another process
        writes first, they are asked again.
        """
        answer: asyncio.Future[State] = asyncio.get_running_loop().create_future()
        self._waiting.append((decide, answer))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return await answer

    async def forget(self, player: str) -> None:
        """Take a player out, and their name and words out of the stored events."""
        kind = self.kind

        def scrub(stored: Json) -> Json:
            return kind.encode(kind.scrub(kind.decode(stored), self.state, player))

        async with self._lock:
            while events := kind.forget(self.state, player):
                if await self._append(events, kind.fold(events, self.state), scrub):
                    return

    async def catch_up(self) -> bool:
        """Apply what other processes have written, and say whether there was anything."""
        async with self._lock:
            return await self._read_on()

    def mark_deleted(self) -> None:
        self.is_deleted = True
        self._tell_watchers()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            async with self._lock:
                batch, self._waiting = self._waiting, []
                outcomes: Sequence[State | Exception]
                try:
                    outcomes = await self._commit([decide for decide, _ in batch])
                except Exception as error:
                    outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

    async def _commit(self, decisions: Sequence[Decision[State, Event]]) -> list[State | Exception]:
        while True:
            state = self.state
            events: list[Event] = []
            outcomes: list[State | Exception] = []
            for decide in decisions:
                try:
                    decided = decide(state)
                    state = self.kind.fold(decided, state)
                except Exception as error:
                    outcomes.append(error)
                else:
                    events += decided
                    outcomes.append(state)
            if events:
                if await self._append(events, state):
                    return outcomes
            # A refusal, or "already so", is only true of the latest state.
            elif not await self._read_on():
                return outcomes

    async def _append(
        self, events: Sequence[Event], state: State, scrub: Callable[[Json], Json] | None = None
    ) -> bool:
        """Say whether the events were written. If not, the state has caught up."""
        kind = self.kind
        stored = [kind.encode(event) for event in events]
        listing, members = kind.listing(state), kind.listing(self.state).members
        entry = Entry(kind.name, self.id, self.sequence + 1, stored, listing, members, scrub)
        if await self._logs.append(entry):
            self._advance(state, len(events))
            return True
        if not await self._read_on():
            raise NoSuchClubError
        return False

    async def _read_on(self) -> bool:
        if unread := await self._logs.read(self.id, self.sequence):
            self._advance(self.kind.fold(map(self.kind.decode, unread), self.state), len(unread))
        return bool(unread)

    def _advance(self, state: State, events: int) -> None:
        self.state = state
        self.sequence += events
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for changed in list(self._watchers):
            changed()
