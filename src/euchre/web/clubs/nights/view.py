"""A night as its pages show it. Templates get this, and never the night's secrets."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from fastapi import Request, Response

from euchre.clubs.core import LiveLog
from euchre.clubs.nights import seating
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.nights.prizes import Prize, prizes
from euchre.clubs.nights.standings import Placing, standings
from euchre.clubs.nights.state import Entrant, Night
from euchre.clubs.online import duplicate
from euchre.clubs.rotations import Table
from euchre.clubs.scorebook import Place, Sheet
from euchre.language import EuchreError, Translator
from euchre.web.clubs.changing import path_of, show
from euchre.web.clubs.submissions import Submission
from euchre.web.rendering import translator_for
from euchre.web.site import player_of, site_of

Live = LiveLog[Night, Event]


class Seating(NamedTuple):
    """One table in one round."""

    place: Place
    people: Table
    sides: tuple[str, str]
    #: Blank while a duplicate's other tables are still playing the same deals.
    sheet: Sheet
    is_done: bool


class Turn(NamedTuple):
    """One person's round. Without `seating` they sit out, or are not in it."""

    round: int
    seating: Seating | None = None
    seat: int = 0
    sits_out: bool = False


class NightView:
    def __init__(self, night: Night, t: Translator, *, by_number: bool = False) -> None:
        self._stored = night
        self._night = seating.with_next_round(night)
        self._t = t
        self._by_number = by_number
        self.settings = night.settings
        self.title = night.settings.title or t("Euchre night")
        self.people = night.people
        self.season = night.season
        self.started = night.started
        self.is_finished = night.is_finished
        self.clock_ends = night.clock_ends
        self.length = seating.length(self._night)
        self.drawn = len(self._night.chart)
        self.waiting = len(night.unsettled(night.started))

    @property
    def featured(self) -> int:
        """The round that people need to see: the next, once every score is in."""
        is_done = not self.waiting and not self.is_finished
        return self.started + 1 if is_done and self.started < self.drawn else self.started

    @property
    def entrants(self) -> list[Entrant]:
        return self._stored.entrants_here

    @cached_property
    def standings(self) -> tuple[Placing, ...]:
        return standings(self._stored)

    @property
    def has_scores(self) -> bool:
        return any(row.played for row in self.standings)

    @property
    def prizes(self) -> list[Prize]:
        return prizes(self._stored)

    @property
    def disputes(self) -> list[Seating]:
        return [self.seating(place) for place in self._night.book.disputes]

    def name(self, number: int) -> str:
        return str(number) if self._by_number else self.people[number].describe(self._t)

    def names(self, numbers: Iterable[int]) -> str:
        return " & ".join(map(self.name, numbers))

    def round_title(self, number: int) -> str:
        is_last_of_knockout = self.settings.format == "knockout" and number == self.length
        if is_last_of_knockout or (self.settings.has_final and number == self.length):
            return self._t("The final")
        return self._t("Round {number}", number=number)

    def seating(self, place: Place) -> Seating:
        people, sheet = self._night.table(place), self._night.book[place]
        sides = self.names(people[::2]), self.names(people[1::2])
        shown = Sheet() if self.is_sealed(place.round) else sheet
        return Seating(place, people, sides, shown, sheet.score is not None)

    def at(self, number: int, table: int) -> Seating | None:
        is_there = number <= self.drawn and table <= len(self._night.chart[number - 1].tables)
        return self.seating(Place(number, table)) if is_there else None

    def tables(self, number: int) -> list[Seating]:
        return [self.seating(place) for place in self._night.places(number)]

    def out(self, number: int) -> str:
        out = self._night.chart[number - 1].out if 0 < number <= self.drawn else ()
        return ", ".join(map(self.names, dict.fromkeys(map(self._night.entrant_of, out))))

    def turn(self, person: int, number: int) -> Turn:
        if number > self.drawn:
            return Turn(number)
        seats = self._night.chart[number - 1]
        for at, table in enumerate(seats.tables, 1):
            if person in table:
                return Turn(number, self.seating(Place(number, at)), table.index(person))
        return Turn(number, sits_out=person in seats.out)

    def turns(self, person: int) -> list[Turn]:
        """One for each round of the night, also those that cannot be drawn yet."""
        return [self.turn(person, number) for number in range(1, self.length + 1)]

    def next_turn(self, person: int) -> Turn | None:
        """The person's table now or, once its score is in, in the round after."""
        turn = self.turn(person, self._night.current)
        is_over = turn.seating.is_done if turn.seating else not (turn.sits_out and self.waiting)
        if self.started and is_over:
            turn = self.turn(person, self.started + 1)
        return turn if (turn.seating or turn.sits_out) and not self.is_finished else None

    def standing_of(self, person: int) -> Placing | None:
        return next((row for row in self.standings if person in row.entrant and row.rounds), None)

    def is_sealed(self, number: int) -> bool:
        return duplicate.is_sealed(self._night, number)


async def open_night(request: Request, night_id: str) -> Live:
    return await site_of(request).clubs.open(NIGHT, night_id)


async def follow_night(request: Request, night_id: str) -> Live:
    """For a page that keeps itself up to date. A hall has hundreds, so this reads no database."""
    return await site_of(request).clubs.open(NIGHT, night_id, catch_up=False)


async def open_as_organiser(request: Request, night_id: str) -> Live:
    live = await open_night(request, night_id)
    live.state.organisers.check(await player_of(request))
    return live


async def show_night(
    request: Request,
    template: str,
    live: Live,
    form: Submission | None = None,
    error: EuchreError | None = None,
    **context: object,
) -> Response:
    is_organiser = live.state.organisers.include(await player_of(request))
    return show_to_all(request, template, live, form, error, is_organiser=is_organiser, **context)


def show_to_all(
    request: Request,
    template: str,
    live: Live,
    form: Submission | None = None,
    error: EuchreError | None = None,
    **context: object,
) -> Response:
    """A page that is the same whoever asks."""
    night = NightView(live.state, translator_for(request))
    about = {"night": night, "base": path_of(live), "sequence": live.sequence}
    return show(request, f"night/{template}", form, error, **about, **context)
