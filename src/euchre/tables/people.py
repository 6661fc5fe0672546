"""The people at a table, seated or not, and who is their host: one part of a table's state."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from euchre.tables import events
from euchre.tables.identity import Player

_LINES_KEPT = 50


@dataclass(frozen=True)
class Person:
    #: What browsers call them: the place in the log of the event that brought them.
    number: int
    player: str
    name: str = ""
    #: How many games in a row they have played, or below zero, sat out.
    streak: int = 0
    came_late: bool = False
    muted: bool = False
    removed: bool = False
    #: The number of the person who they say they are, on a new browser.
    claims: int | None = None
    #: The players whose place the host has given them.
    formerly: tuple[str, ...] = ()


class Line(NamedTuple):
    """A line of chat. `number` is its place in the log."""

    number: int
    player: str
    text: str


@dataclass(frozen=True)
class People:
    #: By player, in the order in which they came.
    persons: Mapping[str, Person] = field(default_factory=dict)
    host: str | None = None
    #: Every player whom the log names.
    named: frozenset[str] = frozenset()

    def __iter__(self) -> Iterator[Person]:
        return iter(self.persons.values())

    def find(self, player: Player) -> Person | None:
        """Of two who have since been joined, one that was removed decides."""
        if len(player.ids) == 1:
            return self.persons.get(player.id)
        found = [self.persons[each] for each in sorted(player.ids) if each in self.persons]
        return min(found, key=lambda it: (not it.removed, it.player != player.id), default=None)

    def numbered(self, number: int | None) -> Person | None:
        return next((person for person in self if person.number == number), None)

    def after(self, event: events.AboutPerson, number: int, *, started: bool) -> "People":
        person = self.persons.get(event.player) or Person(number, event.player, came_late=started)
        persons, host = dict(self.persons), self.host or event.player
        match event:
            case events.Sat():
                person = replace(person, name=event.name, claims=None)
            case events.Joined():
                person = replace(person, name=event.name, streak=event.streak, claims=None)
            case events.Claimed():
                person = replace(person, claims=event.person)
            case events.Muted():
                person = replace(person, muted=event.is_on)
            case events.Removed():
                person = replace(person, removed=event.is_on, claims=None)
                if event.is_on and host == event.player:
                    # They were only the first to be introduced. The next one takes over.
                    return People({**persons, host: person}, None, self.named)
            case events.Hosted():
                host = event.player
            case events.Recognised():
                (former,) = (each for each in self if each.number == person.claims)
                del persons[former.player]
                formerly = (*former.formerly, former.player)
                person = replace(former, player=event.player, formerly=formerly)
                host = event.player if host == former.player else host
        return People({**persons, event.player: person}, host, self.named | {event.player})


def with_line(chat: tuple[Line, ...], number: int, said: events.Said) -> tuple[Line, ...]:
    """A line without text is one whose writer has deleted their data."""
    return (*chat, Line(number, said.player, said.text))[-_LINES_KEPT:] if said.text else chat
