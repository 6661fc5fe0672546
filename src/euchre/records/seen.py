"""The record of a deal as one seat saw it, such as one that was tapped in for advice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from euchre.language import N_
from euchre.records.deal import RecordedDeal, replay
from euchre.records.problems import RecordError
from euchre.records.record import Record, RecordedGame
from euchre.records.replay.filling import fill_in
from euchre.records.replay.holdings import Holdings
from euchre.records.replay.reconstruction import Reconstruction
from euchre.records.replay.transcribing import transcribe
from euchre.records.replay.walk import Step
from euchre.rules import ActionKind, Card, Deal, Seat, View
from euchre.rules.state import State


@dataclass(frozen=True, eq=False)
class SeenDeal(RecordedDeal):
    """It is in any form, under any rules, and gets a transcript only to be written."""

    def comments(self, index: int) -> tuple[str, ...]:
        return ()

    def _transcribed(self) -> RecordedDeal:
        place = RecordedDeal(self.number, self.rules, self.score, self.deals_played, (), ())
        return replay(transcribe(self.positions[-1], self.moves, self.known_hands(0)), place)


def from_view(view: View, *, players: Sequence[str] = ()) -> Record:
    """A record of one deal, with the seat's own cards and those that the others have shown."""
    if view.seat is None:
        raise RecordError("spectator", N_("This view is a spectator's, so it has no hand."))
    rules = view.rules
    deal = SeenDeal(1, rules, view.score, view.deals_played, (), (), _known=_reconstructed(view))
    game = RecordedGame(
        rules,
        view.score,
        (deal,),
        tuple(players) or ("",) * len(rules.seats),
        humans=(view.seat,),
        _deals_before=view.deals_played,
    )
    return Record((game,))


def with_hands(view: View, hands: Mapping[Seat, Sequence[Card]]) -> Deal | None:
    """A deal that fits the view, in which the seats now hold these cards."""
    return fill_in(_reconstructed(view, hands), len(view.history), seed=0)


def _reconstructed(
    view: View, hands: Mapping[Seat, Sequence[Card]] | None = None
) -> Reconstruction:
    rules = view.rules
    actions = [
        replace(action, cards=(view.gift,))
        if view.gift and action.kind is ActionKind.GIVE
        else action
        for _, action in view.history
    ]
    start = State.start(rules, view.dealer, view.upcard)
    states = tuple(accumulate(actions, State.after, initial=start))
    steps = list(map(Step, states, (seat for seat, _ in view.history), actions))
    held = dict(hands or {seat: view.hand for seat in rules.seats if seat is view.seat})
    if view.redeal_hand:
        held[view.history[-1].seat] = view.redeal_hand
    holdings = Holdings(steps, [()] * len(rules.seats), view.upcard, (), held)
    return Reconstruction(rules, holdings, tuple(holdings.steps), states, view.outcome, (), ())
