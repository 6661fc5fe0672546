"""A trick, and who takes it."""

from __future__ import annotations

from dataclasses import dataclass

from euchre.rules.cards import Card, Suit
from euchre.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """The cards of one trick in the order played, beside the seats that played them.

    `winner` has the best card so far. It is None, like `leader` and `led_suit`, before the lead.
    In a `low` trick, which has no trump, the lowest card of the suit led is the best.
    """

    seats: tuple[Seat, ...] = ()
    cards: tuple[Card, ...] = ()
    led_suit: Suit | None = None
    winner: Seat | None = None
    winning_card: Card | None = None
    low: bool = False

    @property
    def leader(self) -> Seat | None:
        return self.seats[0] if self.seats else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=True))

    def would_win(self, card: Card, trump: Suit | None) -> bool:
        """Whether `card` beats everything played so far."""
        best = self.winning_card
        if best is None:
            return True
        if self.low:
            return card.suit is self.led_suit and card.rank < best.rank
        return card.suit_under(trump) in (self.led_suit, trump) and (
            card.strength(trump) > best.strength(trump)
        )

    def after(self, seat: Seat, card: Card, trump: Suit | None) -> Trick:
        led_suit = self.led_suit if self.cards else card.suit_under(trump)
        best = (seat, card) if self.would_win(card, trump) else (self.winner, self.winning_card)
        return Trick((*self.seats, seat), (*self.cards, card), led_suit, *best, self.low)

    def __len__(self) -> int:
        return len(self.cards)
