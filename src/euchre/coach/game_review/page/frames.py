"""A deal laid out for stepping through: each thing on the table, and when it is there.

Frame 0 is the deal as dealt, and frame n shows the nth move just made.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from euchre.coach.game_review.reviews import DealReview
from euchre.rules import ActionKind, Card, Move, Seat, Trick, UpcardFate, View, sort_hand

T = TypeVar("T")

_SPOKEN = set(ActionKind) - {ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE}
# Clockwise from the reader's left, by the number of seats.
_PLACES = {
    2: ("top", "bottom"),
    3: ("left", "right", "bottom"),
    4: ("left", "top", "right", "bottom"),
    6: ("near-left", "far-left", "top", "far-right", "near-right", "bottom"),
}


class Span(NamedTuple, Generic[T]):
    value: T
    first: int
    last: int


class Frames:
    def __init__(self, deal: DealReview) -> None:
        self._deal, self._views = deal, deal.record.positions
        self._hands = [deal.hands_at(step) for step in range(len(self._views))]

    def places(self, bottom: Seat) -> list[tuple[Seat, str]]:
        """Each seat, and where on the table it is drawn."""
        return list(zip(bottom.clockwise, _PLACES[len(bottom.clockwise)], strict=True))

    def hand(self, seat: Seat) -> list[Span[Card]]:
        held = [hands[seat] for hands in self._hands]
        ever = sort_hand(
            sorted({card for hand in held for card in hand}), self._deal.position.trump
        )
        return [
            span
            for card in ever
            for span in _spans(card if card in each else None for each in held)
        ]

    def backs(self, seat: Seat) -> list[Span[int]]:
        """One span for each card that the seat holds and the record does not name."""
        unknown = [
            view.hand_sizes[seat] - len(hands[seat])
            for view, hands in zip(self._views, self._hands, strict=True)
        ]
        return [
            span
            for place in range(max(unknown))
            for span in _spans(place if place < count else None for count in unknown)
        ]

    def better_at(self, seat: Seat, card: Card) -> list[int]:
        """The frames in which this card would have been better than the one just chosen."""
        errors = (note for note in self._deal.notes if note.grade and note.seat is seat)
        return [note.step + 1 for note in errors if card in note.best.cards]

    def played(self, seat: Seat) -> list[Span[tuple[Card, bool]]]:
        """The seat's card in the trick on the table, and whether it is winning."""
        tricks = map(_trick_on_table, self._views)
        return _spans(
            (dict(trick.plays)[seat], trick.winner is seat) if seat in trick.seats else None
            for trick in tricks
        )

    def said(self, seat: Seat) -> list[Span[Move]]:
        """The seat's latest bid, until the first lead."""
        return _spans(_latest_word(view, seat) for view in self._views)

    def upcard(self) -> list[Span[UpcardFate]]:
        shown = (UpcardFate.FACE_UP, UpcardFate.TURNED_DOWN, UpcardFate.LEFT_IN_KITTY)
        return _spans(
            view.upcard_fate if view.upcard_fate in shown and not view.played else None
            for view in self._views
        )

    def tricks(self, seat: Seat) -> list[Span[int]]:
        taken = (sum(trick.winner is seat for trick in view.tricks) for view in self._views)
        return _spans(count or None for count in taken)

    def acted(self, seat: Seat) -> list[int]:
        moves = self._deal.record.moves
        return [frame for frame, move in enumerate(moves, 1) if move.seat is seat]

    def called(self) -> list[Span[Seat]]:
        return _spans(view.maker for view in self._views)

    def sitting_out(self, seat: Seat) -> list[Span[bool]]:
        return _spans(seat in view.sitting_out or None for view in self._views)


def _spans(by_frame: Iterable[T | None]) -> list[Span[T]]:
    """Each run of frames with the same value, but None."""
    found = []
    for value, run in groupby(enumerate(by_frame), key=lambda pair: pair[1]):
        frames = [frame for frame, _ in run]
        if value is not None:
            found.append(Span(value, frames[0], frames[-1]))
    return found


def _trick_on_table(view: View) -> Trick:
    return view.trick if view.trick.cards or not view.tricks else view.tricks[-1]


def _latest_word(view: View, seat: Seat) -> Move | None:
    words: Iterator[Move] = (
        move for move in reversed(view.history) if move.seat is seat and move.action.kind in _SPOKEN
    )
    return None if view.played else next(words, None)
