"""A night at one moment: the fold of its events. It holds secrets, so it is never sent whole."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from euchre.clubs.nights import events
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.settings import Settings
from euchre.clubs.organisers import Appointed, Forgot, Keyed, Organisers, derived
from euchre.clubs.rotations import Round, Table
from euchre.clubs.scorebook import Corrected, Place, Reported, Scorebook, Undone
from euchre.language import Translator
from euchre.tables.identity import Player

Entrant = tuple[int, ...]
"""Who has a line in the standings: one person, or a fixed pair with the lower number first."""


class Person(NamedTuple):
    #: From 1, in the order of arrival. The chart has only numbers.
    number: int
    name: str
    player: str = ""
    is_bot: bool = False
    partner: int | None = None
    is_here: bool = True
    is_barred: bool = False

    def describe(self, t: Translator) -> str:
        if self.is_bot:
            return t("Bot {number}", number=self.number)
        return self.name or t("Player {number}", number=self.number)


@dataclass(frozen=True, eq=False)
class Night:
    settings: Settings
    secret: str
    opened: float
    season: str | None
    organisers: Organisers = field(default_factory=Organisers)
    people: Mapping[int, Person] = field(default_factory=dict)
    #: The rounds that have started, and then those that are planned.
    chart: tuple[Round, ...] = ()
    bracket: tuple[int, ...] = ()
    final_round: int | None = None
    started: int = 0
    clock_ends: float | None = None
    book: Scorebook = field(default_factory=Scorebook)
    records: Mapping[Place, tuple[str, ...]] = field(default_factory=dict)
    #: By round and deal, which both count from 1.
    pars: Mapping[tuple[int, int], str] = field(default_factory=dict)
    is_finished: bool = False

    @property
    def played(self) -> tuple[Round, ...]:
        return self.chart[: self.started]

    @property
    def current(self) -> int:
        """The round whose scores the tables hand in."""
        return max(self.started, 1)

    @property
    def entrants(self) -> list[Entrant]:
        """With fixed pairs, somebody who has no partner yet is none."""
        if not self.settings.has_pairs:
            return [(number,) for number in self.people]
        pairs = ((each.number, each.partner) for each in self.people.values())
        return [(one, other) for one, other in pairs if other is not None and one < other]

    @property
    def entrants_here(self) -> list[Entrant]:
        return [each for each in self.entrants if any(self.people[n].is_here for n in each)]

    def entrant_of(self, number: int) -> Entrant:
        partner = self.people[number].partner
        return (number,) if partner is None else tuple(sorted((number, partner)))

    def person_of(self, player: Player) -> Person | None:
        return next((each for each in self.people.values() if each.player in player.ids), None)

    def places(self, round_number: int) -> list[Place]:
        tables = self.chart[round_number - 1].tables if 0 < round_number <= len(self.chart) else ()
        return [Place(round_number, table) for table in range(1, len(tables) + 1)]

    def table(self, place: Place) -> Table:
        return self.chart[place.round - 1].tables[place.table - 1]

    def unsettled(self, round_number: int) -> list[Place]:
        """The tables that have no score yet, or a disputed one."""
        return [place for place in self.places(round_number) if not self.book[place].is_settled]

    def code_of(self, table: int) -> str:
        return derived(self.secret, f"table {table}")

    def phone_of(self, player: Player) -> str:
        """Tells one reporter from another, without saying who either is."""
        return derived(self.secret, f"phone {player.id}", 8)

    def with_events(self, more: Iterable[Event]) -> "Night":
        night = self
        for event in more:
            night = after(night, event)
        return night


def after(night: Night | None, event: Event) -> Night:
    if night is not None:
        return replace(night, **_changes(night, event))
    if not isinstance(event, events.Opened):
        raise ValueError("a night's log starts with Opened")
    return Night(event.settings, event.secret, event.at, event.season)


def _changes(night: Night, event: Event) -> dict[str, Any]:
    def person(number: int, **changes: Any) -> dict[int, Person]:
        return {number: night.people[number]._replace(**changes)}

    people, minutes = dict(night.people), night.settings.minutes
    match event:
        case Reported() | Corrected() | Undone():
            return {"book": night.book.after(event)}
        case Keyed() | Appointed():
            return {"organisers": night.organisers.after(event)}
        case Forgot():
            for number in [each.number for each in people.values() if event.is_of(each.player)]:
                people |= person(number, name="", player="", is_here=False)
            return {"organisers": night.organisers.after(event), "people": people}
        case events.Changed(settings):
            return {"settings": settings}
        case events.Filed(season):
            return {"season": season}
        case events.Entered(number, name, player, is_bot):
            return {"people": people | {number: Person(number, name, player, is_bot)}}
        case events.Paired(one, other):
            return {"people": people | person(one, partner=other) | person(other, partner=one)}
        case events.Renamed(number, name):
            return {"people": people | person(number, name=name)}
        case events.Left(number, is_barred):
            return {"people": people | person(number, is_here=False, is_barred=is_barred)}
        case events.Returned(number):
            return {"people": people | person(number, is_here=True, is_barred=False)}
        case events.Drawn(rounds, bracket, is_final):
            return {
                "chart": night.played + rounds,
                "bracket": bracket or night.bracket,
                "final_round": night.started + 1 if is_final else None,
            }
        case events.Started(at):
            ends = at + 60 * minutes if minutes else None
            return {"started": night.started + 1, "clock_ends": ends}
        case events.TakenBack():
            started = night.started - 1
            return {"started": started, "clock_ends": None, "book": night.book.up_to(started)}
        case events.Clocked(ends):
            return {"clock_ends": ends}
        case events.Recorded(place, deals):
            return {"records": {**night.records, place: deals}}
        case events.Parred(round_number, number, deal):
            return {"pars": {**night.pars, (round_number, number): deal}}
        case events.Finished() | events.Reopened():
            return {"is_finished": isinstance(event, events.Finished), "clock_ends": None}
    raise ValueError(f"{type(event).__name__} can only be the first event of a log")
