"""The review of a deal and of a game: grades, error rates, luck and skill."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from euchre.coach.decision.notes import Grade, Note
from euchre.coach.wording import Text
from euchre.language import ENGLISH, Translator
from euchre.records import RecordedDeal
from euchre.rules import Card, Game, Outcome, Rules, Seat, Team, View


class Ungraded(NamedTuple):
    """A decision of which the record does not tell what the seat knew."""

    step: int
    seat: Seat
    reason: Text


class LineReview(NamedTuple):
    """An alternative line of a record, which shares the deal's first `start` moves.

    Of its decisions only the first is graded, and that counts in no rate: it was never made.
    """

    start: int
    deal: DealReview

    @property
    def note(self) -> Note | None:
        return self.deal.note_at(self.start)

    @property
    def first_frame(self) -> int:
        """The number of moves that have been made when the line has just parted from the deal."""
        return min(self.start + 1, len(self.deal.record.moves))


@dataclass(frozen=True, slots=True, eq=False)
class DealReview:
    """The decisions of some seats in one deal. A step is an index into `record.moves`."""

    record: RecordedDeal
    seats: tuple[Seat, ...]
    notes: tuple[Note, ...]
    """One for each decision in which the choice could matter."""
    ungraded: tuple[Ungraded, ...]
    chance_before: float
    """The first team's chance of winning the game, North-South's, before the cards were dealt."""
    chance_after: float
    hindsight: Outcome | None
    """What perfect play with open hands makes of the call; None if a hand is not known."""
    slips: tuple[tuple[int, int], ...]
    """Each step whose card lost tricks with open hands, and how many."""
    _second_teams_chances: tuple[float, float] | None = field(default=None, repr=False)
    lines: tuple[LineReview, ...] = field(default=(), kw_only=True)

    @property
    def index(self) -> int:
        """The place of the deal in its game, from 0."""
        return self.record.number - 1

    @property
    def position(self) -> View:
        """A spectator's view of the deal as it ended."""
        return self.record.positions[-1]

    def chances_of(self, team: Team) -> tuple[float, float]:
        """A team's chance of winning the game before the deal, and after it."""
        known = [
            (self.chance_before, self.chance_after),
            *filter(None, [self._second_teams_chances]),
        ]
        if team < len(known):
            return known[team]
        return 1 - sum(before for before, _ in known), 1 - sum(after for _, after in known)

    def note_at(self, step: int) -> Note | None:
        return next((note for note in self.notes if note.step == step), None)

    def lines_at(self, step: int) -> list[tuple[int, LineReview]]:
        """The lines that part at that step, or all for -1, with their numbers from 1.

        One that goes on where the record stops belongs to the last step.
        """
        last = len(self.record.moves) - 1
        numbered = enumerate(self.lines, start=1)
        return [(number, line) for number, line in numbered if step in (-1, min(line.start, last))]

    def view_at(self, step: int) -> View:
        """A spectator's view before that step."""
        return self.record.positions[step]

    def hands_at(self, step: int) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat is known to hold before that step."""
        return self.record.known_hands(step)

    def game_at(self, step: int) -> Game | None:
        """A game to play on from that step. Cards that the record lacks are dealt at random."""
        deal, view = self.record.playable(step), self.view_at(step)
        if deal is None or view.standing_before.is_over:
            return None
        return Game.from_deal(deal, score=view.score, deals_played=view.deals_played)

    def tricks_lost(self, step: int) -> int:
        """How many tricks that card gave away, in hindsight."""
        return dict(self.slips).get(step, 0)

    def skill(self, team: Team) -> float:
        """The winning chance that the opponents gave away, less what the team did.

        In cutthroat, what one player gives away is taken to help the other two equally.
        """
        if self.record.outcome is None:
            return 0.0
        share = 1 / (len(self.record.rules.teams) - 1)
        return sum(note.cost * (-1 if note.seat.team == team else share) for note in self.notes)

    def luck(self, team: Team) -> float:
        """The rest of the team's swing, which includes all play that was not graded."""
        before, after = self.chances_of(team)
        return after - before - self.skill(team)


@dataclass(frozen=True, slots=True)
class PlayerReport:
    """One seat's errors. Rates are the `Note.loss` of all its decisions, for each deal."""

    seat: Seat
    deals: int
    notes: tuple[Note, ...]
    ungraded: int

    @property
    def decisions(self) -> int:
        return len(self.notes)

    @property
    def bidding(self) -> float:
        return sum(note.loss for note in self.notes if note.is_bidding) / max(self.deals, 1)

    @property
    def play(self) -> float:
        return sum(note.loss for note in self.notes if not note.is_bidding) / max(self.deals, 1)

    @property
    def error_rate(self) -> float:
        return self.bidding + self.play

    def count(self, grade: Grade) -> int:
        return sum(note.grade is grade for note in self.notes)


@dataclass(frozen=True, slots=True, eq=False)
class Review:
    """One or more deals of a game. Iterating gives every note, in order."""

    deals: tuple[DealReview, ...]
    players: tuple[str, ...] = ("",) * len(Seat)
    """The names by seat, as the record has them: other people's text, like `title`."""
    title: str = ""
    stand_ins: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """By a deal's index and a seat, who played there in place of the one in `players`."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.deals[0].seats

    @property
    def by_points(self) -> bool:
        """Whether losses are in points, as they are in a game of fixed length."""
        return self.deals[0].record.rules.target_score is None

    @property
    def chances(self) -> tuple[float, ...]:
        """The first team's chance, North-South's, before the first deal and after each."""
        return self.chances_of(self.rules.teams[0])

    @property
    def rules(self) -> Rules:
        return self.deals[0].record.rules

    def chances_of(self, team: Team) -> tuple[float, ...]:
        return (self.deals[0].chances_of(team)[0], *(d.chances_of(team)[1] for d in self.deals))

    def name(self, seat: Seat, translator: Translator = ENGLISH) -> str:
        return self.players[seat].strip() if self.is_named(seat) else seat.describe(translator)

    def is_named(self, seat: Seat) -> bool:
        """False where the record gives no name, or only the seat's own in English."""
        name = self.players[seat] if seat < len(self.players) else ""
        return name.strip().casefold() not in ("", seat.describe().casefold())

    def player(self, seat: int) -> PlayerReport:
        """The seat's errors, but for the deals that a stand-in played."""
        own = [deal for deal in self.deals if (deal.index, seat) not in self.stand_ins]
        notes = tuple(note for deal in own for note in deal.notes if note.seat == seat)
        missed = [sum(each.seat == seat for each in deal.ungraded) for deal in own]
        # A deal in which nothing of the seat's could be graded would flatter its rate.
        deals = sum(
            not count or any(note.seat == seat for note in deal.notes)
            for deal, count in zip(own, missed, strict=True)
        )
        return PlayerReport(self.rules.seat(seat), deals, notes, sum(missed))

    def skill(self, team: Team) -> float:
        return sum(deal.skill(team) for deal in self.deals)

    def luck(self, team: Team) -> float:
        """With `skill`, this adds up to the team's change in `chances_of` from first to last."""
        chances = self.chances_of(team)
        return chances[-1] - chances[0] - self.skill(team)

    def __iter__(self) -> Iterator[Note]:
        return (note for deal in self.deals for note in deal.notes)
