"""Scores as they are handed in, disputed and corrected. Nothing in the book is ever rubbed out.

A night's tables and a league's matches both have a place in one: a round, and a number in it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from euchre.language import N_
from euchre.tables.errors import RefusedError

MOST_POINTS = 199
_MOST_REPORTS = 12
_MOST_CHANGES = 100


class Place(NamedTuple):
    """Both count from 1."""

    round: int
    table: int


@dataclass(frozen=True)
class Score:
    #: By side. In a league these are legs won.
    points: tuple[int, int]
    #: Lone marches, by seat.
    loners: tuple[int, int, int, int] = (0, 0, 0, 0)
    #: Each side's points in each leg of a league match, or in each deal that was played online.
    parts: tuple[tuple[int, int], ...] = ()

    @property
    def winner(self) -> int | None:
        ours, theirs = self.points
        return None if ours == theirs else int(theirs > ours)


@dataclass(frozen=True)
class Reported:
    """The players handed in a score. `by` tells one phone from another, and no more."""

    place: Place
    score: Score
    by: str
    at: float


@dataclass(frozen=True)
class Corrected:
    """An organiser entered or changed a score, or with None struck it out."""

    place: Place
    score: Score | None
    at: float


@dataclass(frozen=True)
class Undone:
    """An organiser took back the last correction of this place that still stood."""

    place: Place
    at: float


class Change(NamedTuple):
    kind: Literal["reported", "corrected", "undone"]
    score: Score | None
    at: float


@dataclass(frozen=True)
class Sheet:
    """All that is known of one place's score."""

    #: What counts: the organiser's word, or else the first entry.
    score: Score | None = None
    #: Entries that differ from it, and wait for the organiser.
    disputed: tuple[Score, ...] = ()
    reports: frozenset[tuple[str, Score]] = frozenset()
    changes: tuple[Change, ...] = ()
    #: The score and the disputes before each correction that still stands.
    earlier: tuple[tuple[Score | None, tuple[Score, ...]], ...] = ()

    @property
    def is_settled(self) -> bool:
        return self.score is not None and not self.disputed

    @property
    def is_confirmed(self) -> bool:
        """Whether a second phone has signed the score off."""
        return self.is_settled and sum(score == self.score for _, score in self.reports) > 1

    def after(self, event: Reported | Corrected | Undone) -> "Sheet":
        match event:
            case Reported(_, score, by, at):
                sheet = self._with_entries(self.score, (*self.disputed, score))
                sheet = replace(sheet, reports=self.reports | {(by, score)})
                change = Change("reported", score, at)
            case Corrected(_, corrected, at):
                earlier = (*self.earlier, (self.score, self.disputed))
                sheet = replace(self, score=corrected, disputed=(), earlier=earlier)
                change = Change("corrected", corrected, at)
            case Undone(_, at):
                before, disputed = self.earlier[-1]
                sheet = self._with_entries(before, (*disputed, *self.disputed))
                sheet = replace(sheet, earlier=self.earlier[:-1])
                change = Change("undone", sheet.score, at)
        return replace(sheet, changes=(*self.changes, change))

    def _with_entries(self, score: Score | None, entries: tuple[Score, ...]) -> "Sheet":
        different = [*dict.fromkeys(each for each in (score, *entries) if each is not None)]
        return replace(self, score=next(iter(different), None), disputed=tuple(different[1:]))


@dataclass(frozen=True)
class Scorebook:
    sheets: Mapping[Place, Sheet] = field(default_factory=dict)

    def __getitem__(self, place: Place) -> Sheet:
        return self.sheets.get(place, _BLANK)

    @property
    def disputes(self) -> list[Place]:
        return sorted(place for place, sheet in self.sheets.items() if sheet.disputed)

    def after(self, event: Reported | Corrected | Undone) -> "Scorebook":
        return Scorebook({**self.sheets, event.place: self[event.place].after(event)})

    def up_to(self, last_round: int) -> "Scorebook":
        return Scorebook({at: sheet for at, sheet in self.sheets.items() if at.round <= last_round})


_BLANK = Sheet()


def report(book: Scorebook, place: Place, score: Score, by: str, at: float) -> list[Reported]:
    sheet = book[place]
    if (by, score) in sheet.reports and score in (sheet.score, *sheet.disputed):
        return []
    if sum(change.kind == "reported" for change in sheet.changes) >= _MOST_REPORTS:
        raise RefusedError("rate", N_("This score has been entered too often. Tell the organiser."))
    return [Reported(place, score, by, at)]


def correct(
    book: Scorebook, place: Place, score: Score | None, seen: int, at: float
) -> list[Corrected]:
    """`seen` is how many changes the organiser's page showed."""
    if score == book[place].score and not book[place].disputed:
        return []
    _check_seen(book[place], seen)
    return [Corrected(place, score, at)]


def undo(book: Scorebook, place: Place, seen: int, at: float) -> list[Undone]:
    _check_seen(book[place], seen)
    return [Undone(place, at)] if book[place].earlier else []


def _check_seen(sheet: Sheet, seen: int) -> None:
    if seen != len(sheet.changes):
        raise RefusedError(
            "stale", N_("This score has changed meanwhile. Look at it, and try again.")
        )
    if seen >= _MOST_CHANGES:
        raise RefusedError("rate", N_("This score has been changed too many times."))
