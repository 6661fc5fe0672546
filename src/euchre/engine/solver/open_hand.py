"""What perfect play makes of a deal in which every seat can see every card."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from euchre.engine.core.cards import NO_TRUMP, SUIT_LETTERS
from euchre.engine.solver.bitboards import BIT
from euchre.engine.solver.minimax import solve
from euchre.language import N_, EuchreError
from euchre.rules import Card, Deal, Phase, Seat, Suit, Trick

_BITS: dict[Suit | None, list[int]] = {
    trump: BIT[NO_TRUMP if trump is None else SUIT_LETTERS.index(trump)].tolist()
    for trump in (*Suit, None)
}


@dataclass(frozen=True)
class Layout:
    """The cards on the table and in the hands. A seat that sits out has none."""

    hands: tuple[tuple[Card, ...], ...]
    trump: Suit | None
    turn: Seat
    trick: Trick = field(default_factory=Trick)
    tricks_won: tuple[int, ...] = (0, 0)

    @classmethod
    def of(cls, deal: Deal) -> Layout:
        if deal.turn is None:
            raise EuchreError("not_in_play", N_("The deal is over."))
        if deal.phase is not Phase.PLAY:
            raise EuchreError(
                "not_in_play",
                N_("Only card play can be solved, and it has not begun in this deal."),
            )
        hands = tuple(() if seat in deal.sitting_out else deal.hands[seat] for seat in Seat)
        return cls(hands, deal.trump, deal.turn, deal.trick, deal.tricks_won)

    @property
    def legal_cards(self) -> list[Card]:
        hand, trick = self.hands[self.turn], self.trick
        following = [card for card in hand if card.suit_under(self.trump) is trick.led_suit]
        return following if trick and following else list(hand)

    @property
    def total_tricks(self) -> int:
        """Those that are won, and those still to be played."""
        return sum(self.tricks_won) + len(self.hands[self.turn])

    def after(self, card: Card) -> Layout:
        """The layout after one of the legal cards."""
        hands = tuple(tuple(held for held in hand if held is not card) for hand in self.hands)
        trick, turn = self.trick.after(self.turn, card, self.trump), self.turn.left
        while not hands[turn] and turn is not trick.leader:
            turn = turn.left
        if turn is not trick.leader:
            return replace(self, hands=hands, turn=turn, trick=trick)
        assert trick.winner is not None
        won = list(self.tricks_won)
        won[trick.winner.team] += 1
        return Layout(hands, self.trump, trick.winner, Trick(), (won[0], won[1]))


def tricks_by_card(position: Deal | Layout) -> dict[Card, int]:
    """For each legal card, the tricks that the team to move ends with, past ones included."""
    layout = Layout.of(position) if isinstance(position, Deal) else position
    return {
        card: _final_tricks(layout.after(card))[layout.turn.team] for card in layout.legal_cards
    }


def best_tricks(deal: Deal) -> tuple[int, ...]:
    """The tricks that each team ends with, in a deal that is in play or has been played out."""
    return deal.tricks_won if deal.turn is None and deal.tricks else _final_tricks(Layout.of(deal))


def _final_tricks(layout: Layout) -> tuple[int, ...]:
    seat = layout.turn
    if layout.trick:
        # The solver starts from a lead, so every way to finish this trick is tried here.
        endings = (_final_tricks(layout.after(card)) for card in layout.legal_cards)
        return max(endings, key=lambda tricks: tricks[seat.team])
    bits = _BITS[layout.trump]
    hands = [sum(bits[card.index] for card in hand) for hand in layout.hands]
    ours = layout.tricks_won[seat.team] + solve(*hands[seat:], *hands[:seat])
    theirs = layout.total_tricks - ours
    return (theirs, ours) if seat.team else (ours, theirs)
