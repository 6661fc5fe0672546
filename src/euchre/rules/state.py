"""The public state of a deal: all that a spectator knows, and how each action changes it.

A `Deal` and a `View` both hold one of these. It trusts its caller; `legality` does the checking.
`bidding` has the steps before the first lead.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from euchre.rules.actions import Action, ActionKind
from euchre.rules.bidding import bidding_under
from euchre.rules.cards import Card, Suit
from euchre.rules.outcome import Outcome, OutcomeKind
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.tricks import Trick

NoneInAuctions: TypeAlias = Any
"""None, but only in Bid Euchre. Like typeshed's `MaybeNone`, it spares other code the check."""

_NO_CARDS_YET = {low: Trick(low=low) for low in (False, True)}


class State(NamedTuple):
    rules: Rules
    dealer: Seat
    upcard: Card | NoneInAuctions
    phase: Phase
    turn: Seat | None
    upcard_fate: UpcardFate = UpcardFate.FACE_UP
    trump: Suit | None = None
    maker: Seat | None = None
    alone: bool = False
    gift_given: bool = False
    lone_defender: Seat | None = None
    sitting_out: tuple[Seat, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: Trick = _NO_CARDS_YET[False]
    outcome: Outcome | None = None
    bidder: Seat | None = None
    bid: int | None = None
    #: The question that each action before the first lead answered.
    answered: tuple[Phase, ...] = ()

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, upcard: Card | None) -> State:
        return bidding_under(rules).start(cls(rules, dealer, upcard, Phase.OVER, None))

    @property
    def upcard_suit(self) -> Suit | NoneInAuctions:
        """The suit on offer in the first round. A joker that is not called blind is a spade."""
        return self.upcard and (self.upcard.suit or Suit.SPADES)

    @property
    def may_discard_upcard(self) -> bool:
        return self.gift_given or self.rules.dealer_may_discard_upcard

    @property
    def is_late_redeal(self) -> bool:
        """Whether a redeal is on offer after the bidding, rather than before it."""
        return self.phase is Phase.REDEAL and self.upcard_fate is not UpcardFate.FACE_UP

    @property
    def tricks_won(self) -> tuple[int, ...]:
        won = [0] * len(self.rules.teams)
        for trick in self.tricks:
            assert trick.winner is not None
            won[trick.winner.team] += 1
        return tuple(won)

    def after(self, action: Action) -> State:
        seat = self.turn
        assert seat is not None
        if action.kind is ActionKind.PLAY:
            return self._play(seat, action.cards[0])
        state = self._replace(answered=(*self.answered, self.phase))
        return bidding_under(self.rules).after(state, seat, action)

    def ask(self, phase: Phase, seat: Seat) -> State:
        return self._replace(phase=phase, turn=seat)

    def with_call(self, maker: Seat, trump: Suit | None, alone: bool) -> State:
        sitting_out = maker.partners if alone else ()
        return self._replace(maker=maker, trump=trump, alone=alone, sitting_out=sitting_out)

    def with_gift(self) -> State:
        return self._replace(gift_given=True, phase=Phase.DISCARD, turn=self.maker)

    def end_unplayed(self, kind: OutcomeKind) -> State:
        return self._end(Outcome.unplayed(self.rules, kind))

    def next_active(self, seat: Seat) -> Seat:
        seat = seat.left
        while seat in self.sitting_out:
            seat = seat.left
        return seat

    def _play(self, seat: Seat, card: Card) -> State:
        trick, following = self.trick.after(seat, card, self.trump), self.next_active(seat)
        if following != trick.seats[0]:
            return self._replace(trick=trick, turn=following)
        tricks = (*self.tricks, trick)
        state = self._replace(tricks=tricks, trick=_NO_CARDS_YET[trick.low], turn=trick.winner)
        return state if len(tricks) < self.rules.hand_size else state._score()

    def _score(self) -> State:
        assert self.maker is not None
        makers, won = self.maker.team, self.tricks_won
        outcome = Outcome.from_tricks(
            self.rules,
            makers,
            won[makers],
            alone=self.alone,
            lone_defender=self.lone_defender is not None,
            bid=self.bid,
            tricks=won,
        )
        return self._end(outcome)

    def _end(self, outcome: Outcome) -> State:
        return self._replace(phase=Phase.OVER, turn=None, outcome=outcome)
