"""A turn to play or discard, as a player who counts cards sees it."""

from collections.abc import Iterable
from functools import cached_property

from euchre.coach.card_count import CardCount
from euchre.coach.principles.principle import Split
from euchre.coach.wording import say
from euchre.rules import Card, Seat, View


class Turn(CardCount):
    def __init__(self, view: View) -> None:
        super().__init__(view, view.trump)
        self._actions = {action.cards[0]: action for action in view.legal_actions}
        self.playable = sorted(self._actions, key=self.strength)
        """Lowest first, as are the lists that follow from it."""
        self.playable_trumps = [card for card in self.playable if self.is_trump(card)]
        self.side = [card for card in self.playable if not self.is_trump(card)]
        self.side_winners = [card for card in self.side if self.is_boss(card)]
        self.side_losers = [card for card in self.side if card not in self.side_winners]

    def split(
        self, favoured: Iterable[Card], opposed: Iterable[Card], fact: str, **fields: object
    ) -> Split:
        good, bad = ([self._actions[card] for card in cards] for cards in (favoured, opposed))
        return Split(good, bad, say(fact, **fields))

    def but(self, *cards: Card) -> list[Card]:
        """The other playable cards."""
        return [card for card in self.playable if card not in cards]

    @property
    def partner_called(self) -> bool:
        return self.view.maker in self.allies

    @property
    def is_maker(self) -> bool:
        return self.view.maker == self.seat

    @property
    def can_stop_a_loner(self) -> bool:
        """Whether an opponent is alone, and has not lost a trick yet."""
        view = self.view
        return view.alone and not self.is_making and not view.tricks_won[self.seat.team]

    @property
    def trump_leads(self) -> int:
        return sum(trick.led_suit is self.trump for trick in self.view.tricks)

    @cached_property
    def trumps_out(self) -> list[Card]:
        return [card for card in self.out if self.is_trump(card)]

    def may_hold_trump(self, seat: Seat) -> bool:
        return bool(self.trumps_out) and self.trump not in self.view.voids[seat]

    @cached_property
    def opponents_may_trump(self) -> bool:
        return any(map(self.may_hold_trump, self.opponents))

    @cached_property
    def takers(self) -> list[Card]:
        """The playable cards that beat all that is on the table."""
        return [card for card in self.playable if self.view.trick.would_win(card, self.trump)]

    @cached_property
    def behind(self) -> list[Seat]:
        """The opponents who are still to play to this trick."""
        return [seat for seat in self.still_to_play if seat in self.opponents]

    @property
    def partner_is_winning(self) -> bool:
        return self.view.trick.winner in self.allies

    @property
    def follows_suit(self) -> bool:
        return self.suit(self.playable[0]) is self.view.trick.led_suit
