"""The same decision in other suits, so that a puzzle's idea is remembered and not its cards."""

from dataclasses import dataclass, replace

from euchre.rules import JOKER, Action, Card, Suit, View

# One step along this ring changes every suit, and suits of one colour still share one.
_RING = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


@dataclass(frozen=True)
class OtherSuits:
    new: dict[Suit, Suit]

    @classmethod
    def for_showing(cls, view: View, showing: int) -> "OtherSuits":
        """Showing 0 is as dealt. Each later one differs from that, and from the one before."""
        if view.upcard is JOKER and view.rules.joker_up == "spades":  # only red can change
            swaps = showing % 2
            return cls({suit: suit.same_colour if swaps and suit.is_red else suit for suit in Suit})
        steps = showing and 1 + (showing - 1) % (len(_RING) - 1)
        return cls(dict(zip(_RING, _RING[steps:] + _RING[:steps], strict=True)))

    def card(self, card: Card) -> Card:
        return Card.of(card.rank, self.new[card.suit]) if card.suit else card

    def action(self, action: Action) -> Action:
        cards = tuple(sorted(map(self.card, action.cards)))
        return replace(action, cards=cards, suit=action.suit and self.new[action.suit])

    def view(self, view: View) -> View:
        return View.from_facts(
            seat=view.seat,
            dealer=view.dealer,
            upcard=view.upcard and self.card(view.upcard),
            hand=map(self.card, view.hand),
            history=[self.action(move.action) for move in view.history],
            rules=view.rules,
            score=view.score,
            deals_played=view.deals_played,
            gift=view.gift and self.card(view.gift),
            redeal_hand=map(self.card, view.redeal_hand),
        )
