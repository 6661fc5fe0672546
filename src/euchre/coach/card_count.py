"""What a seat can tell about the cards by counting, with no guessing."""

from collections.abc import Iterable
from functools import cached_property

from euchre.rules import Card, Seat, Suit, UpcardFate, View
from euchre.rules.scoring import TRICKS_TO_MAKE


class CardCount:
    """The cards of a view under a trump suit, which in the bidding is only proposed."""

    def __init__(self, view: View, trump: Suit | None) -> None:
        assert view.seat is not None
        self.view, self.seat, self.trump = view, view.seat, trump
        gone = {*view.hand, *(card for _, action in view.history for card in action.cards)}
        maybe_held = [] if view.gift is None or view.gift in view.hand else [view.gift]
        maybe_held = [card for card in maybe_held if card not in view.played]
        if view.upcard_fate is UpcardFate.PICKED_UP and view.upcard not in gone:
            maybe_held.append(view.upcard)
        self.out = (*view.unseen, *dict.fromkeys(maybe_held))
        """The cards that another seat may hold."""
        self._higher_out: dict[Card, list[Card]] = {}

    @cached_property
    def is_making(self) -> bool:
        return self.view.maker is not None and self.view.maker.team is self.seat.team

    @cached_property
    def trumps(self) -> list[Card]:
        """The trumps in hand, highest first."""
        held = (card for card in self.view.hand if card.is_trump(self.trump))
        return sorted(held, key=self.strength, reverse=True)

    @cached_property
    def others(self) -> list[Seat]:
        """The other seats that take part in the play, clockwise."""
        return [seat for seat in self.seat.clockwise[:-1] if seat not in self.view.sitting_out]

    @cached_property
    def allies(self) -> list[Seat]:
        """Those of them who play with this seat: in cutthroat, the other defender."""
        return [seat for seat in self.others if seat in self.view.allies(self.seat)]

    @cached_property
    def opponents(self) -> list[Seat]:
        return [seat for seat in self.others if seat not in self.allies]

    @cached_property
    def still_to_play(self) -> list[Seat]:
        """The seats that play to this trick after this one, in order."""
        return [seat for seat in self.others if seat not in self.view.trick.seats]

    @cached_property
    def tricks_lacking(self) -> tuple[int, int]:
        """How many more tricks would win the deal for this side, and for the other."""
        view, side = self.view, (self.seat, *self.allies)
        to_make = view.bid or TRICKS_TO_MAKE
        to_defeat = view.rules.hand_size + 1 - to_make
        ours, theirs = (to_make, to_defeat) if self.is_making else (to_defeat, to_make)
        taken = sum(trick.winner in side for trick in view.tricks)
        return ours - taken, theirs - (len(view.tricks) - taken)

    def suit(self, card: Card) -> Suit | None:
        return card.suit_under(self.trump)

    def strength(self, card: Card) -> int:
        return -card.rank if self.view.low else card.strength(self.trump)

    def is_trump(self, card: Card) -> bool:
        return card.is_trump(self.trump)

    def in_suit_of(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        suit = self.suit(card)
        return [each for each in cards if self.suit(each) == suit]

    def higher_out(self, card: Card) -> list[Card]:
        """The cards of its suit that beat it, and that another seat may hold."""
        if card not in self._higher_out:
            rivals, strength = self.in_suit_of(card, self.out), self.strength(card)
            self._higher_out[card] = [each for each in rivals if self.strength(each) > strength]
        return self._higher_out[card]

    def is_boss(self, card: Card) -> bool:
        return not self.higher_out(card)

    def is_singleton(self, card: Card) -> bool:
        return len(self.in_suit_of(card, self.view.hand)) == 1

    def has_shown_out(self, seat: Seat, card: Card) -> bool:
        """Whether `seat` has failed to follow the suit of `card`."""
        return self.suit(card) in self.view.voids[seat]

    def are_equals(self, one: Card, other: Card) -> bool:
        """Whether no card that still matters lies between the two."""
        low, high = sorted((self.strength(one), self.strength(other)))
        winning = self.view.trick.winning_card
        live = self.in_suit_of(one, (*self.out, winning) if winning else self.out)
        return self.suit(one) == self.suit(other) and not any(
            low < self.strength(card) < high for card in live
        )
