"""When to donate: to order up a hand that will be euchred, so that the dealers cannot go alone."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from euchre.coach.explorer.chart import CLEAR_LEAD
from euchre.coach.explorer.hands import holdings, side_cards
from euchre.coach.explorer.spot import Spot
from euchre.coach.wording import Text, say, text
from euchre.entry import is_word
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import Card, UnreadableError, View, sort_hand
from euchre.rules.errors import quoted

POSITIONS = (1, 3)
_MOST_SCORES = 11
_FOR_A_EUCHRE = 2


class Defence(StrEnum):
    """What a weak hand has against a loner."""

    NOTHING = "nothing"
    TRUMP = "trump"
    ACE = "ace"
    ACES = "aces"
    STOPPER = "stopper"

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_DEFENCES[self])

    def hand(self, spot: Spot) -> tuple[Card, ...]:
        lowest = holdings(spot, 1)[-1]
        trumps = lowest if self is Defence.TRUMP else ()
        if self is Defence.STOPPER:
            left = next(card for card in spot.rules.deck if card.is_left_bower(spot.trump))
            trumps = (left, *lowest)
        aces = {Defence.ACE: 1, Defence.ACES: 2}.get(self, 0)
        side = next(each for each in side_cards(spot, len(trumps)) if each.aces == aces)
        return sort_hand((*trumps, *side.cards), spot.trump)


class Verdict(StrEnum):
    DONATE = "donate"
    EITHER = "either"
    PASS = "pass"

    def sign(self, translator: Translator = ENGLISH) -> str:
        return _SIGNS.get(self) or self.describe(translator)[0]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_VERDICTS[self])


_DEFENCES = {
    Defence.NOTHING: N_("No trump, no ace"),
    Defence.TRUMP: N_("One low trump"),
    Defence.ACE: N_("One ace"),
    Defence.ACES: N_("Two aces"),
    Defence.STOPPER: N_("A guarded left bower"),
}
_VERDICTS = {
    Verdict.DONATE: N_("Donate"),
    Verdict.EITHER: N_("Too close to call"),
    Verdict.PASS: N_("Pass"),
}
_SIGNS = {Verdict.EITHER: "?", Verdict.PASS: "-"}


class Cell(NamedTuple):
    view: View
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class DonationGrid:
    spot: Spot
    hand: tuple[Card, ...]
    scores: range
    rows: tuple[tuple[Cell, ...], ...]
    """By your score, and then theirs."""

    @property
    def title(self) -> Text:
        template = N_("When to donate from {seat}, with {upcard} up")
        return text(say(template, seat=self.spot.seat_name, upcard=self.spot.upcard))

    @property
    def guide(self) -> Text:
        return text(
            say(N_("To donate is to order up a losing hand: a euchre costs less than their loner."))
        )

    def to_dict(self, translator: Translator = ENGLISH) -> dict[str, Any]:
        """The grid as `euchre chart --donate --json` prints it."""
        cells = [
            {"score": list(view.score), "verdict": verdict.value, "position": str(view)}
            for row in self.rows
            for view, verdict in row
        ]
        hand = list(map(str, self.hand))
        return {"title": self.title.describe(translator), "hand": hand, "cells": cells}


def read_defence(text: str) -> Defence:
    for defence, name in _DEFENCES.items():
        if is_word(text, defence.value) or is_word(text, name):
            return defence
    problem = N_("{text} is not a kind of hand: choose from {names}.")
    names = [each.value for each in Defence]
    raise UnreadableError("bad_defence", problem, text=quoted(text), names=names)


def scores_for(spot: Spot) -> range:
    """The scores that a grid covers, up to the end of the game. Raises why there is no grid."""
    target = spot.rules.target_score
    if target is None:
        problem = N_("A game of fixed length is played for points, so the score changes nothing.")
        raise EuchreError("no_chart", problem)
    if spot.position not in POSITIONS:
        raise EuchreError("no_chart", N_("Only first and third seat can donate."))
    return range(max(target - _MOST_SCORES, 0), target)


def donation_grid(spot: Spot, defence: Defence) -> DonationGrid:
    """For a spot in the first round, whatever its score."""
    scores, hand = scores_for(spot), defence.hand(spot)
    rows = tuple(
        tuple(_cell(replace(spot, score=(ours, theirs)), hand) for theirs in scores)
        for ours in scores
    )
    return DonationGrid(spot, hand, scores, rows)


def _cell(spot: Spot, hand: tuple[Card, ...]) -> Cell:
    view = spot.view(hand)
    needed = view.standing.needed(view.dealer.team)
    if needed is not None and needed <= _FOR_A_EUCHRE:  # it would give them the game
        return Cell(view, Verdict.PASS)
    lead = spot.leads(hand).call
    verdict = Verdict.DONATE if lead > 0 else Verdict.PASS
    return Cell(view, Verdict.EITHER if abs(lead) < CLEAR_LEAD else verdict)
