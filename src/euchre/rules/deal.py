"""One round of play, with every card known."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import cast

from euchre.language import N_
from euchre.rules import legality, refusals, text
from euchre.rules.actions import CARDS_UNDER, Action, ActionKind, Move
from euchre.rules.cards import Card
from euchre.rules.checks import check_cards, check_hand_size, check_rules, checked_score
from euchre.rules.errors import ImpossiblePositionError
from euchre.rules.outcome import OutcomeKind
from euchre.rules.phases import Phase
from euchre.rules.position import Position
from euchre.rules.ruleset import BASE_RULES, Rules
from euchre.rules.seats import Seat
from euchre.rules.shuffling import shuffle
from euchre.rules.state import State
from euchre.rules.view import View

_by_index = attrgetter("index")
_PLAY = ActionKind.PLAY  # looking up a member is slow, and most actions are of this kind


@dataclass(frozen=True, slots=True, repr=False)
class Deal(Position):
    """One round of play, from the shuffle to the last trick. `after` returns a new deal.

    Make one with `shuffled`, `from_cards`, `from_deck` or `parse`. Hands are kept sorted. The
    default dealer, `Seat.WEST`, is seat 3, or the last seat at a table of two or three.
    """

    hands: tuple[tuple[Card, ...], ...]
    """What each seat holds now."""
    dealt: tuple[tuple[Card, ...], ...]
    """What each seat was dealt."""
    kitty: tuple[Card, ...]
    """The rest of the deck as it was dealt, the upcard first. Bid Euchre has none."""

    @classmethod
    def from_cards(
        cls,
        hands: Iterable[str | Iterable[str | Card]],
        kitty: str | Iterable[str | Card],
        dealer: int = Seat.WEST,
        rules: Rules = BASE_RULES,
    ) -> Deal:
        """A deal from a hand for each seat, and the rest of the deck with the upcard first."""
        check_rules(rules)
        dealt = tuple(tuple(sorted(Card.parse_many(hand), key=_by_index)) for hand in hands)
        rest = Card.parse_many(kitty)
        seats = rules.seats
        if len(dealt) != len(seats):
            four = N_("A deal has four hands, not {count}.")
            other = N_("A deal under these rules has {expected} hands, not {count}.")
            raise ImpossiblePositionError(
                "wrong_hand_count",
                four if len(seats) == len(Seat) else other,
                expected=len(seats),
                count=len(dealt),
            )
        cards = [*chain(*dealt), *rest]
        check_cards(rules, cards)
        for seat in seats:
            check_hand_size(seat, dealt[seat], rules.hand_size)
        if len(cards) != len(rules.deck):
            raise ImpossiblePositionError(
                "cards_missing",
                N_("The deal lacks {cards}."),
                cards=tuple(card for card in rules.deck if card not in cards),
            )
        if dealer is Seat.WEST:
            dealer = min(dealer, seats[-1])
        start = State.start(rules, rules.seat(dealer), rest[0] if rest else None)
        return cls(start, (), dealt, dealt, rest)

    @classmethod
    def from_deck(
        cls, deck: str | Iterable[str | Card], dealer: int = Seat.WEST, rules: Rules = BASE_RULES
    ) -> Deal:
        """A deal from a shuffled deck: a hand for each seat from seat 0, then the kitty."""
        check_rules(rules)
        cards, size = Card.parse_many(deck), rules.hand_size
        hands = [cards[seat * size : (seat + 1) * size] for seat in rules.seats]
        return cls.from_cards(hands, cards[len(hands) * size :], dealer, rules)

    @classmethod
    def shuffled(
        cls, rules: Rules = BASE_RULES, *, dealer: int = Seat.WEST, seed: int | str | None = None
    ) -> Deal:
        """A random deal: the same for the same seed, and unpredictable without one."""
        check_rules(rules)
        return cls.from_deck(shuffle(rules, seed), dealer, rules)

    @classmethod
    def parse(cls, line: str) -> Deal:
        """Read the text that `str` gives."""
        rules, (dealer, cards, history) = text.split_fields(line, "deal", least=2, most=3)
        hands = cards.split("-")
        kitty = hands.pop() if rules.has_upcard else ""
        deal = cls.from_cards(hands, kitty, rules.seat(dealer), rules)
        return deal.after(*text.read_history(history))

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in the order that `from_deck` takes."""
        return (*chain(*self.dealt), *self.kitty)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        turn = self._state.turn
        return () if turn is None else legality.legal_actions(self._state, self.hands[turn])

    def after(self, *actions: Action | Card | str) -> Deal:
        """The deal after an action, or several. `IllegalActionError` says why one is refused."""
        deal = self
        for action in actions:
            deal = deal._after(Action.parse(action))
        return deal

    def truncated(self, length: int) -> Deal:
        """The deal as it stood after `history[:length]`."""
        start = State.start(self.rules, self.dealer, self.upcard)
        deal = Deal(start, (), self.dealt, self.dealt, self.kitty)
        return deal.after(*(move.action for move in self.history[:length]))

    def view(
        self, seat: int | None, *, score: Sequence[int] = (0, 0), deals_played: int = 0
    ) -> View:
        """What `seat` knows, or a spectator for None, given how the game stood before the deal."""
        return self._view(seat, checked_score(self.rules, score), deals_played)

    def _view(self, seat: int | None, score: tuple[int, ...], deals_played: int) -> View:
        state = self._state
        is_read = seat is None or type(seat) is type(state.dealer)
        viewer = cast("Seat | None", seat) if is_read else state.rules.seat(seat)
        history = self.history
        gift = None
        # Only the moves before the first lead can be secret.
        for index, move in enumerate(history):
            if move.action.kind is _PLAY:
                break
            if move.action.cards and move.action.is_secret:
                history = (*history[:index], move.seen_by(viewer), *history[index + 1 :])
                if move.action.kind is ActionKind.GIVE and viewer in (move.seat, state.maker):
                    gift = move.action.card
        is_redeal = state.outcome is not None and state.outcome.kind is OutcomeKind.REDEAL
        return View(
            state,
            history,
            viewer,
            () if viewer is None or state.phase is Phase.BLIND_CALL else self.hands[viewer],
            score,
            deals_played if state.rules.num_deals else 0,
            gift,
            self.hands[history[-1].seat] if is_redeal else (),
        )

    def decisions(
        self, seat: int, *, score: Sequence[int] = (0, 0), deals_played: int = 0
    ) -> Iterator[tuple[View, Action]]:
        """Each turn that `seat` has had: what it knew then, and what it did."""
        deal, seat = self.truncated(0), self.rules.seat(seat)
        for move in self.history:
            if move.seat == seat:
                yield deal.view(seat, score=score, deals_played=deals_played), move.action
            deal = deal._after(move.action)

    def _after(self, action: Action) -> Deal:
        state, seat = self._state, self._state.turn
        refusals.check(state, () if seat is None else self.hands[seat], action)
        assert seat is not None
        following = state.after(action)
        hands = list(self.hands)
        if action.cards:
            hands[seat] = tuple([card for card in hands[seat] if card not in action.cards])
        if action.kind is not _PLAY:
            if action.kind is ActionKind.GO_UNDER:
                hands[seat] = _with(hands[seat], self.kitty[1 : 1 + CARDS_UNDER])
            if action.kind is ActionKind.GIVE:
                hands[seat.partner] = _with(hands[seat.partner], action.cards)
            elif following.phase is Phase.DISCARD:
                hands[state.dealer] = _with(hands[state.dealer], (state.upcard,))
        history = (*self.history, Move(seat, action))
        return Deal(following, history, tuple(hands), self.dealt, self.kitty)

    def __str__(self) -> str:
        cards = "-".join(map(text.write_cards, (*self.dealt, self.kitty))).rstrip("-")
        dealer, history = text.write_seat(self.rules, self.dealer), text.write_history(self.history)
        return text.join_fields("deal", self.rules, dealer, cards, history)


def _with(hand: Iterable[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted((*hand, *cards), key=_by_index))
