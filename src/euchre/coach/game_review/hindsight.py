"""What perfect play would have done, had every card been face up."""

from typing import NamedTuple

from euchre.engine.solver import any_table, open_hand
from euchre.records import RecordedDeal
from euchre.rules import Card, Deal, Outcome, Phase


class Hindsight(NamedTuple):
    outcome: Outcome | None = None
    slips: tuple[tuple[int, int], ...] = ()


def look_back(record: RecordedDeal) -> Hindsight:
    """Nothing, unless the deal was legal and every hand that took part is known."""
    phases = [position.phase for position in record.positions]
    if record.errors or Phase.PLAY not in phases:
        return Hindsight()
    start = phases.index(Phase.PLAY)
    view, hands = record.positions[start], record.known_hands(start)
    playing = (seat for seat in view.rules.seats if seat not in view.sitting_out)
    if any(len(hands[seat]) < view.hand_sizes[seat] for seat in playing):
        return Hindsight()
    deal = record.playable(start)
    if deal is None or deal.maker is None:
        return Hindsight()

    if deal.rules.is_four_handed:  # which has the quicker solver
        taken = open_hand.best_tricks(deal)[deal.maker.team]
    else:
        taken = any_table.makers_best_tricks(deal)
    outcome = Outcome.from_tricks(
        deal.rules,
        deal.maker.team,
        taken,
        alone=deal.alone,
        lone_defender=deal.lone_defender is not None,
        bid=deal.bid,
    )
    slips = []
    for step, (_, action) in enumerate(record.moves[start:], start):
        tricks = _tricks_by_card(deal)
        if lost := max(tricks.values()) - tricks[action.cards[0]]:
            slips.append((step, lost))
        deal = deal.after(action)
    return Hindsight(outcome, tuple(slips))


def _tricks_by_card(deal: Deal) -> dict[Card, int]:
    if deal.rules.is_four_handed:
        return open_hand.tricks_by_card(deal)
    return any_table.side_tricks_by_card(deal)
