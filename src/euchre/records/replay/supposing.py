"""What a deal would be if more were known of the hands than its record says."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb

from euchre.records.replay.audit import audit
from euchre.records.replay.holdings import Holdings
from euchre.records.replay.reconstruction import Reconstruction
from euchre.rules import Card, Seat

# Each hand has to be graded, and the more there are, the less likely they are to agree.
MOST_HANDS = 20


def if_dealt(known: Reconstruction, dealt: Mapping[Seat, Sequence[Card]]) -> Reconstruction | None:
    """The deal, had these seats been dealt these cards too. None if it would not be legal."""
    old = known.holdings
    listed = [
        list(dict.fromkeys((*hand, *dealt.get(seat, ()))))
        for seat, hand in zip(known.rules.seats, old.listed, strict=True)
    ]
    holdings = Holdings(old.steps, listed, old.upcard, old.taken, old.held)
    if audit(holdings, known.rules):
        return None
    steps = (*holdings.steps, *known.steps[len(holdings.steps) :])
    return replace(known, holdings=holdings, steps=steps[: len(known.steps)])


def with_each_possible_hand(known: Reconstruction, seat: Seat) -> Iterator[Reconstruction]:
    """The deal with every hand that the seat may have been dealt, or none if they are too many."""
    holdings = known.holdings
    # After an unseen gift or swap, a card that turns up elsewhere may have begun in this hand.
    if any(holdings.flows[each].unknown_arrivals for each in (seat, *seat.partners)):
        return
    placed = {holdings.upcard, *(card for flow in holdings.flows for card in flow.cards)}
    spare = [card for card in known.rules.deck if card not in placed]
    hand = holdings.hand(seat, 0)
    missing = known.rules.hand_size - len(hand)
    if missing > 0 and comb(len(spare), missing) <= MOST_HANDS:
        for cards in combinations(spare, missing):
            if supposed := if_dealt(known, {seat: (*hand, *cards)}):
                yield supposed
