"""A turn to bid, without the hand: the seat, the round, the upcard, the score and the rules."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from euchre.bots.point_count import Round
from euchre.coach.wording import Phrase, say
from euchre.entry import is_word
from euchre.language import N_, EuchreError
from euchre.rules import Action, ActionKind, Card, Phase, Rules, Seat, Suit, UnreadableError, View
from euchre.rules.actions import DECLINE, PASS
from euchre.rules.checks import check_cards, checked_standing
from euchre.rules.errors import quoted
from euchre.rules.ruleset import BASE_RULES

SEAT_NAMES = (N_("first seat"), N_("second seat"), N_("third seat"), N_("the dealer"))
ROUND_NAMES = {
    Round.FIRST: N_("Round 1"),
    Round.NEXT: N_("Next suit"),
    Round.CROSS: N_("Cross"),
}


class Leads(NamedTuple):
    """How far the network rates a choice above all others, in points' worth. Below zero, behind."""

    call: float
    """Making this suit trump, alone or not."""
    alone: float


@dataclass(frozen=True)
class Spot:
    """You are South, and all before you have passed. `score` is yours and then theirs."""

    position: int
    upcard: Card
    round: Round = Round.FIRST
    score: tuple[int, ...] = (0, 0)
    rules: Rules = BASE_RULES

    def __post_init__(self) -> None:
        check_form(self.rules)
        if self.upcard.suit is None:
            raise EuchreError("no_chart", N_("There is no chart for a turned-up joker."))
        check_cards(self.rules, [self.upcard])
        checked_standing(self.rules, self.score, 0)

    @property
    def trump(self) -> Suit:
        """The suit in question. Of the two across from the upcard, one stands for both."""
        turned = self.upcard.suit
        assert turned is not None
        if self.round is Round.CROSS:
            return Suit.SPADES if turned.is_red else Suit.HEARTS
        return turned if self.round is Round.FIRST else turned.same_colour

    @property
    def is_dealer(self) -> bool:
        return self.position == len(self.rules.seats)

    @property
    def is_late(self) -> bool:
        """Whether there have been six passes or more."""
        return self.round is not Round.FIRST and self.position >= 3

    @property
    def seat_name(self) -> Phrase:
        return say(SEAT_NAMES[self.position - 1])

    def view(self, hand: Iterable[Card]) -> View:
        return self._seen_by(Seat.SOUTH, hand, self._history)

    def is_call(self, action: Action) -> bool:
        return action.kind is ActionKind.ORDER or action.suit is self.trump

    def leads(self, hand: Iterable[Card]) -> Leads:
        from euchre.engine.policy.evaluation import evaluate

        losses = {each.action: each.loss for each in evaluate(self.view(hand)).opinions}

        def lead(chosen: list[Action]) -> float:
            own = min((losses[each] for each in chosen), default=math.inf)
            rest = min((losses[each] for each in losses if each not in chosen), default=math.inf)
            return rest - own

        calls = [action for action in losses if self.is_call(action)]
        return Leads(lead(calls), lead([action for action in calls if action.alone]))

    @cached_property
    def _history(self) -> tuple[Action, ...]:
        """The passes so far, and the offers that house rules make on the way, all declined."""
        wanted = Phase.FIRST_ROUND if self.round is Round.FIRST else Phase.SECOND_ROUND
        history: tuple[Action, ...] = ()
        while True:
            table = self._seen_by(None, (), history)
            if table.phase is wanted and table.turn is Seat.SOUTH:
                return history
            is_bidding = table.phase in (Phase.FIRST_ROUND, Phase.SECOND_ROUND)
            history += (PASS if is_bidding else DECLINE,)

    def _seen_by(self, seat: Seat | None, hand: Iterable[Card], history: Iterable[Action]) -> View:
        return View.from_facts(
            seat=seat,
            dealer=self.rules.seats[Seat.SOUTH - self.position],
            upcard=self.upcard,
            hand=hand,
            history=history,
            rules=self.rules,
            score=self.score,
        )


def check_form(rules: Rules) -> None:
    if not rules.is_four_handed:
        raise EuchreError("no_chart", N_("The charts are for the four-handed game."))


def read_rounds(text: str) -> tuple[Round, ...]:
    """The second round as a whole has two charts."""
    if is_word(text, "2") or is_word(text, N_("second")):
        return Round.NEXT, Round.CROSS
    for each, word in zip(Round, (N_("first"), N_("next"), N_("cross")), strict=True):
        if is_word(text, word) or is_word(text, each.value):
            return (each,)
    problem = N_("{text} is not a round: write 1, 2, next or cross.")
    raise UnreadableError("bad_round", problem, text=quoted(text))
