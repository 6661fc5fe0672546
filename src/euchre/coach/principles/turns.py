"""A turn to play or discard, as a player who counts cards sees it."""

from collections.abc import Callable, Iterable
from functools import cached_property

from euchre.coach.card_count import CardCount
from euchre.coach.principles.principle import Split
from euchre.coach.wording import say
from euchre.rules import Card, Rank, Seat, View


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

    def by_singletons(self, cards: list[Card]) -> tuple[list[Card], list[Card]]:
        """Those that are alone in their suit, and the rest."""
        return _parted(cards, self.is_singleton)

    def by_cards_out(self, cards: list[Card]) -> tuple[list[Card], list[Card]]:
        """Those of the suits with most cards out, and the rest."""
        return _most(cards, lambda card: len(self.in_suit_of(card, self.out)))

    def by_height(self, cards: list[Card]) -> tuple[list[Card], list[Card]]:
        """Those that most cards can beat, and the rest."""
        return _most(cards, lambda card: len(self.higher_out(card)))

    @property
    def is_leading(self) -> bool:
        return not self.view.trick.cards

    @cached_property
    def top_trumps(self) -> list[Card]:
        """The highest trump and its equals."""
        return [card for card in self.playable_trumps if self.are_equals(card, self.trumps[0])]

    @cached_property
    def top_takers(self) -> list[Card]:
        return [card for card in self.takers if self.are_equals(card, self.takers[-1])]

    @property
    def has_bower(self) -> bool:
        return bool(self.trumps) and self.trumps[0].rank in (Rank.JACK, Rank.JOKER)

    @property
    def holds_a_loser(self) -> bool:
        """Whether any side card in the hand can be beaten, playable or not."""
        return any(not (self.is_trump(card) or self.is_boss(card)) for card in self.view.hand)

    @property
    def side_cards_left(self) -> bool:
        return len(self.view.hand) > len(self.playable)

    @cached_property
    def sure_trumps(self) -> int:
        """The tricks that the trumps in hand must take, however the others lie."""
        return self._sure(self.trumps)

    @property
    def needs_no_help(self) -> bool:
        """Whether the sure trumps and the side winners are as many as this side lacks."""
        return self.sure_trumps + len(self.side_winners) >= self.tricks_lacking[0]

    def has_shown_a_void(self, seats: list[Seat]) -> bool:
        """Whether any of them has failed to follow a side suit."""
        return any(self.view.voids[seat] - {self.trump} for seat in seats)

    def is_natural_trick(self, card: Card) -> bool:
        """Whether the trumps would be worth a sure trick less without this one."""
        return self._sure([each for each in self.trumps if each != card]) < self.sure_trumps

    def _sure(self, trumps: list[Card]) -> int:
        return max([0, *(n - len(self.higher_out(card)) for n, card in enumerate(trumps, 1))])

    def has_upcard(self, seats: list[Seat]) -> bool:
        """Whether one of them has picked it up, and not played it yet."""
        return self.view.dealer in seats and self.view.upcard in self.out

    @property
    def partner_may_trump(self) -> bool:
        return any(map(self.may_hold_trump, self.allies))

    @property
    def partner_plays_last(self) -> bool:
        return any(seat in self.allies for seat in self.still_to_play[-1:])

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


def _parted(cards: list[Card], holds: Callable[[Card], bool]) -> tuple[list[Card], list[Card]]:
    return [card for card in cards if holds(card)], [card for card in cards if not holds(card)]


def _most(cards: list[Card], count: Callable[[Card], int]) -> tuple[list[Card], list[Card]]:
    most = max(map(count, cards), default=0)
    return _parted(cards, lambda card: count(card) == most)
