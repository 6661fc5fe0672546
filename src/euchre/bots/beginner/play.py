"""Leading and following."""

from collections.abc import Iterable

from euchre.bots.beginner.counting import strength
from euchre.rules import Action, Card, UpcardFate, View


def play(view: View) -> Action:
    player = _Player(view)
    return Action.parse(player.follow() if view.trick.cards else player.lead())


class _Player:
    """One turn at the table, and what an attentive player remembers at it."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.trump = view.trump
        playable = (action.cards[0] for action in view.legal_actions)
        self.playable = sorted(playable, key=self._strength)
        self.still_out = list(view.unseen)
        if view.upcard_fate is UpcardFate.PICKED_UP and view.upcard not in view.hand + view.played:
            self.still_out.append(view.upcard)
        self.allies = view.allies(self.seat)
        absent = (*self.allies, *view.sitting_out)
        self.opponents = [seat for seat in self.seat.clockwise[:-1] if seat not in absent]

    def lead(self) -> Card:
        trumps = [card for card in self.playable if card.is_trump(self.trump)]
        side_cards = [card for card in self.playable if card not in trumps]
        if not side_cards:
            return trumps[-1]
        if trumps and self._should_draw_trumps(trumps):
            return trumps[-1] if self._is_best(trumps[-1]) or self._partner_called() else trumps[0]
        if winners := [card for card in side_cards if self._is_best(card)]:
            # The more of a suit is still out, the less likely it is to be trumped.
            return max(winners, key=lambda card: len(self._of_suit(self.still_out, card)))
        if self._has_no_help() and self.view.maker == self.seat:
            return side_cards[-1]
        return self._least_useful(side_cards)

    def follow(self) -> Card:
        trick = self.view.trick
        assert trick.winning_card is not None
        is_last = all(seat in trick.seats for seat in self.opponents)
        winners = [card for card in self.playable if trick.would_win(card, self.trump)]
        partner_has_it = trick.winner in self.allies
        if not winners or (partner_has_it and (is_last or self._is_best(trick.winning_card))):
            return self._least_useful(self.playable)
        if is_last or winners[0].suit_under(self.trump) is not trick.led_suit:
            return winners[0]
        # Following suit with an opponent still to come: only the best card is worth much.
        if sure := [card for card in winners if self._is_best(card)]:
            return sure[0]
        return self.playable[0] if partner_has_it else winners[0]

    def _should_draw_trumps(self, trumps: list[Card]) -> bool:
        """The makers lead trumps to make their other cards safe; defenders save theirs."""
        view = self.view
        may_be_trumped = any(card.is_trump(self.trump) for card in self.still_out) and any(
            self.trump not in view.voids[seat] for seat in self.opponents
        )
        if view.maker in self.opponents or self.trump is None or not may_be_trumped:
            return False
        first_time = all(trick.led_suit is not self.trump for trick in view.tricks)
        if self._partner_called():
            return first_time
        if self._is_best(trumps[-1]):
            return len(trumps) > 1 or self._has_no_help() or view.tricks_won[self.seat.team] > 1
        return first_time and len(trumps) > 2

    def _least_useful(self, cards: list[Card]) -> Card:
        """Keep trumps and sure winners; throw the last card of a suit to be able to trump it."""
        has_trump = any(card.is_trump(self.trump) for card in self.view.hand)

        def use(card: Card) -> tuple[bool, bool, bool, int]:
            makes_void = has_trump and len(self._of_suit(self.view.hand, card)) == 1
            return (
                card.is_trump(self.trump),
                self._is_best(card),
                not makes_void,
                self._strength(card),
            )

        return min(cards, key=use)

    def _partner_called(self) -> bool:
        return self.view.maker in self.allies

    def _has_no_help(self) -> bool:
        return all(ally in self.view.sitting_out for ally in self.allies)

    def _strength(self, card: Card) -> int:
        return strength(card, self.view)

    def _is_best(self, card: Card) -> bool:
        """Whether no card of its suit that others may hold can beat it."""
        rivals = self._of_suit(self.still_out, card)
        return all(self._strength(rival) < self._strength(card) for rival in rivals)

    def _of_suit(self, cards: Iterable[Card], like: Card) -> list[Card]:
        suit = like.suit_under(self.trump)
        return [card for card in cards if card.suit_under(self.trump) is suit]
