"""What is kept of one player's grades in one deal."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from euchre.coach.decision.notes import Note
from euchre.coach.progress.situations import habit_behind
from euchre.records import RecordedDeal, RecordedGame
from euchre.rules import Seat

_DIGITS = 4


@dataclass(frozen=True, slots=True)
class Error:
    """A decision that was clearly worse than the best."""

    step: int
    cost: float
    habit: str
    principle: str | None = None

    @classmethod
    def of(cls, note: Note) -> Self:
        habit = habit_behind(note, note.principle)
        return cls(note.step, round(note.normalised_cost, _DIGITS), habit, note.principle)


@dataclass(frozen=True, slots=True)
class GradedDeal:
    number: int
    fingerprint: str
    """The same for the same cards played in the same way, so that no deal counts twice."""
    bidding: float
    """The cost of all the bids, whether clear errors or not."""
    play: float
    errors: tuple[Error, ...] = ()

    @classmethod
    def of(cls, deal: RecordedDeal, seat: Seat, notes: Sequence[Note]) -> Self:
        """From the seat's own notes."""
        end = deal.positions[-1]
        story = (seat, end.dealer, *end.score, *sorted(deal.known_hands(0)[seat]))
        words = [*map(str, story), *(str(action) for _, action in end.history)]
        bidding, play = (
            round(sum(note.normalised_cost for note in notes if note.is_bidding is kind), _DIGITS)
            for kind in (True, False)
        )
        errors = tuple(Error.of(note) for note in notes if note.normalised_grade)
        fingerprint = hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]
        return cls(deal.number, fingerprint, bidding, play, errors)

    @property
    def cost(self) -> float:
        return self.bidding + self.play


def time_of(game: RecordedGame) -> float | None:
    """When it was played, in seconds since 1970, if its record says so in ISO 8601."""
    try:
        played = datetime.fromisoformat(game.date.strip())
    except ValueError:
        return None
    return played.replace(tzinfo=played.tzinfo or UTC).timestamp()
