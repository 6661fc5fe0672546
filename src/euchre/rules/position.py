"""The public facts of a deal, which `Deal` and `View` share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from euchre.rules.actions import Move
from euchre.rules.cards import Card, Suit
from euchre.rules.outcome import Outcome
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.state import NoneInAuctions, State
from euchre.rules.tricks import Trick


@dataclass(frozen=True, slots=True, repr=False)
class Position(ABC):
    """What everybody at the table knows about a deal."""

    _state: State
    history: tuple[Move, ...]
    """Every action so far, as (seat, action)."""

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def dealer(self) -> Seat:
        return self._state.dealer

    @property
    def upcard(self) -> Card | NoneInAuctions:
        """The top card of the kitty; None in Bid Euchre."""
        return self._state.upcard

    @property
    def upcard_suit(self) -> Suit | NoneInAuctions:
        """The suit on offer in the first round and barred in the second: spades for the joker."""
        return self._state.upcard_suit

    @property
    def upcard_fate(self) -> UpcardFate:
        return self._state.upcard_fate

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None when the deal is over. North is 0, so test with `is None`."""
        return self._state.turn

    @property
    def trump(self) -> Suit | None:
        """The trump suit. None with a `maker` means no trump, and without one, no call yet."""
        return self._state.trump

    @property
    def maker(self) -> Seat | None:
        return self._state.maker

    @property
    def alone(self) -> bool:
        """Whether the maker plays alone."""
        return self._state.alone

    @property
    def bidder(self) -> Seat | None:
        """Who has bid highest in an auction. That seat is the `maker` once it has named trump."""
        return self._state.bidder

    @property
    def bid(self) -> int | None:
        """The tricks that `bidder` must take, which for a lone bid is all of them."""
        return self._state.bid

    @property
    def low(self) -> bool:
        """Whether the call was low no trump, where the lowest card of the suit led wins."""
        return self._state.trick.low

    def allies(self, seat: int) -> tuple[Seat, ...]:
        """Who plays with `seat` in this deal: its partners, or in cutthroat the other defender."""
        own, maker = self.rules.seat(seat), self.maker
        if maker is None or own.team is maker.team:
            return own.partners
        return tuple(other for other in own.clockwise[:-1] if other.team is not maker.team)

    @property
    def lone_defender(self) -> Seat | None:
        return self._state.lone_defender

    @property
    def sitting_out(self) -> tuple[Seat, ...]:
        return self._state.sitting_out

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self._state.tricks

    @property
    def trick(self) -> Trick:
        """The trick in progress, which is empty before each lead."""
        return self._state.trick

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """How many tricks each team has taken."""
        return self._state.tricks_won

    @property
    def phases(self) -> tuple[Phase, ...]:
        """The question that each move of `history` answered. A `decline` does not say itself."""
        answered = self._state.answered
        return answered + (Phase.PLAY,) * (len(self.history) - len(answered))

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        sizes = [self.rules.hand_size] * len(self.rules.seats)
        for trick in (*self.tricks, self.trick):
            for seat in trick.seats:
                sizes[seat] -= 1
        if self.phase is Phase.DISCARD and self.turn is not None:
            sizes[self.turn] += 1
        if self._state.gift_given and self.maker is not None:
            sizes[self.maker.partner] -= 1
        return tuple(sizes)

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """For each seat, the suits that it has failed to follow."""
        voids: list[set[Suit]] = [set() for _ in self.rules.seats]
        for trick in (*self.tricks, self.trick):
            for seat, card in trick.plays:
                if trick.led_suit and card.suit_under(self.trump) is not trick.led_suit:
                    voids[seat].add(trick.led_suit)
        return tuple(map(frozenset, voids))

    def __repr__(self) -> str:
        return f"{type(self).__name__}.parse({str(self)!r})"

    @abstractmethod
    def __str__(self) -> str:
        """One line that fits in a URL, and that `parse` reads."""
