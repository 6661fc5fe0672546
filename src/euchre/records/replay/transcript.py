"""A deal as it was written down, before anybody has checked it. Every reader makes these.

Cards and calls are EGN's words, since those can also say "some club" or "the left bower".
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple, TypeAlias

from euchre.rules import Seat

PASS, ORDER, NO_TRUMP = "Pass", "Order", "n"

Words: TypeAlias = tuple[str, ...]
Notes: TypeAlias = Mapping[int, tuple[str, ...]]


class Exchange(NamedTuple):
    """Cards that change hands. They come from the kitty if there is no sender.

    A seat that sends cards to itself shows them: three to go under, or five for a redeal.
    """

    sender: Seat | None
    receiver: Seat
    cards: Words


@dataclass(frozen=True, slots=True)
class Course:
    """The bidding and play of a deal, or what an alternative line adds."""

    calls: Words = ()
    alone: bool = False
    lone_defender: Seat | None = None
    discard: str | None = None
    exchanges: tuple[Exchange, ...] = ()
    tricks: tuple[Words, ...] = ()
    call_notes: Notes = field(default_factory=dict)
    play_notes: Notes = field(default_factory=dict)

    @property
    def cards(self) -> Words:
        return tuple(chain(*self.tricks))


class Branch(NamedTuple):
    """An alternative line, which keeps the first `kept` calls and cards of the main line."""

    kept: int
    course: Course


@dataclass(frozen=True, slots=True)
class Transcript:
    dealer: Seat
    upcard: str
    hands: tuple[Words, ...]
    """What is listed of each seat's hand as dealt."""
    course: Course
    branches: tuple[Branch, ...] = ()
    number: int | None = None

    @property
    def words(self) -> Words:
        """Every card that the main line mentions."""
        course = self.course
        exchanged = (exchange.cards for exchange in course.exchanges)
        discarded = (course.discard,) if course.discard else ()
        return (self.upcard, *chain(*self.hands, *exchanged, discarded, course.cards))

    def along(self, branch: Branch) -> "Transcript":
        """The deal as it goes in an alternative line."""
        main, line = self.course, branch.course
        calls = main.calls[: branch.kept]
        bidding = line if line.calls or calls != main.calls else main
        cards_kept = branch.kept - len(calls)
        course = replace(
            bidding,
            calls=calls + line.calls,
            discard=line.discard or bidding.discard,
            tricks=_spliced(main.tricks, cards_kept, line.tricks),
            call_notes=_shifted(line.call_notes, len(calls)),
            play_notes=_shifted(line.play_notes, cards_kept),
        )
        return replace(self, course=course, branches=())


def _spliced(tricks: tuple[Words, ...], kept: int, more: tuple[Words, ...]) -> tuple[Words, ...]:
    for index, trick in enumerate(tricks):
        if kept < len(trick):
            first, *rest = more or ((),)
            return (*tricks[:index], trick[:kept] + first, *rest)
        kept -= len(trick)
    return tricks + more


def _shifted(notes: Notes, offset: int) -> Notes:
    return {index + offset: texts for index, texts in notes.items()}
