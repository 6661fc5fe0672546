"""A kind of log: its events, their stored form, and what follows from them.

Stored logs must open in every later release: add events, or fields with defaults, but never
rename one or change its meaning.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args

from pydantic import TypeAdapter

from euchre.clubs.core.errors import UnreadableClubError
from euchre.tables.storage.append_only import Json

State = TypeVar("State")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Listing:
    """What can be asked about a log without reading it. It is saved in the log's transaction."""

    summary: Json = field(default_factory=dict)
    #: A role for each player of whom the log holds anything.
    members: Mapping[str, str] = field(default_factory=dict)
    #: The log that this one is a part of, such as a night's season.
    parent: str | None = None
    #: From when there is something for the server to do, in seconds since 1970.
    due: float | None = None


@dataclass(frozen=True, eq=False)
class Kind(Generic[State, Event]):
    name: str
    #: A union of frozen dataclasses. A class's name is stored with each of its events.
    events: Any
    #: The state after one more event. Before the first there is None.
    after: Callable[[State | None, Event], State]
    listing: Callable[[State], Listing]
    #: What the log holds about a player, for them to download.
    export: Callable[[State, str], Json]
    #: The events that take a player out, for those who have the state in memory.
    forget: Callable[[State, str], Sequence[Event]]
    #: A stored event without that player's name and words, given the state before `forget`.
    scrub: Callable[[Event, State, str], Event]

    def fold(self, events: Iterable[Event], state: State | None = None) -> State:
        for event in events:
            state = self.after(state, event)
        if state is None:
            raise ValueError("a log has at least one event")
        return state

    def encode(self, event: Event) -> Json:
        kind = type(event).__name__.lower()
        return {**self._adapters[kind].dump_python(event, mode="json"), "kind": kind}

    def decode(self, stored: Json) -> Event:
        try:
            return self._adapters[stored["kind"]].validate_python(stored)
        except (KeyError, TypeError, ValueError) as error:
            raise UnreadableClubError from error

    @cached_property
    def _adapters(self) -> dict[str, TypeAdapter[Event]]:
        return {each.__name__.lower(): TypeAdapter(each) for each in get_args(self.events)}
