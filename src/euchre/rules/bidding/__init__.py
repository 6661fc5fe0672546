"""The order of events from the deal to the first lead: over an upcard, or by an auction."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from euchre.rules.actions import Action
from euchre.rules.bidding import auction, upcard
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat

if TYPE_CHECKING:
    from euchre.rules.state import State


class Bidding(Protocol):
    def start(self, state: State) -> State:
        """The first question, once the cards are dealt."""

    def after(self, state: State, seat: Seat, action: Action) -> State:
        """The next question, once `seat` has answered with a legal action."""


def bidding_under(rules: Rules) -> Bidding:
    if rules.has_upcard:
        return upcard
    return auction
