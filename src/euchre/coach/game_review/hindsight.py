"""What perfect play would have done, had every card been face up."""

from typing import NamedTuple

from euchre.engine.solver.open_hand import best_tricks, tricks_by_card
from euchre.records import RecordedDeal
from euchre.rules import Outcome, Phase, Seat


class Hindsight(NamedTuple):
    outcome: Outcome | None = None
    slips: tuple[tuple[int, int], ...] = ()


def look_back(record: RecordedDeal) -> Hindsight:
    """Nothing, unless the deal was legal and every hand that took part is known."""
    phases = [position.phase for position in record.positions]
    if record.errors or Phase.PLAY not in phases or not record.rules.is_four_handed:
        return Hindsight()
    start = phases.index(Phase.PLAY)
    view, hands = record.positions[start], record.known_hands(start)
    playing = (seat for seat in Seat if seat not in view.sitting_out)
    if any(len(hands[seat]) < view.hand_sizes[seat] for seat in playing):
        return Hindsight()
    deal = record.playable(start)
    if deal is None or deal.maker is None:
        return Hindsight()

    outcome = Outcome.from_tricks(
        deal.rules,
        deal.maker.team,
        best_tricks(deal)[deal.maker.team],
        alone=deal.alone,
        lone_defender=deal.lone_defender is not None,
    )
    slips = []
    for step, (_, action) in enumerate(record.moves[start:], start):
        tricks = tricks_by_card(deal)
        if lost := max(tricks.values()) - tricks[action.cards[0]]:
            slips.append((step, lost))
        deal = deal.after(action)
    return Hindsight(outcome, tuple(slips))
