"""A whole game: one deal after another, and the score."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from euchre.language import N_
from euchre.rules import text
from euchre.rules.actions import Action, Move
from euchre.rules.cards import Card
from euchre.rules.checks import check_rules, checked_standing
from euchre.rules.deal import Deal
from euchre.rules.errors import IllegalActionError, UnreadableError, quoted
from euchre.rules.outcome import OutcomeKind
from euchre.rules.ruleset import BASE_RULES, Rules
from euchre.rules.seats import Seat, Team
from euchre.rules.shuffling import draw_dealer, shuffle
from euchre.rules.standing import Standing
from euchre.rules.typed import plain_number
from euchre.rules.view import View

_MAX_SEED_DIGITS = 100


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """Rules, a first dealer, shuffles and actions; all else follows from those.

    A finished deal stays on the table as `deal` until `next_deal` is called. Make a game with
    `start`, `from_deal` or `parse`.
    """

    deals: tuple[Deal, ...]
    """Every deal so far, redeals included. The last is on the table."""
    seed: int | None
    # Before each deal.
    _standings: tuple[Standing, ...]
    # Shuffles that were undone come again, so that undoing never buys new cards.
    _upcoming: tuple[tuple[Card, ...], ...] = ()

    @classmethod
    def start(
        cls,
        rules: Rules = BASE_RULES,
        *,
        seed: int | None = None,
        dealer: int | None = None,
        score: Sequence[int] = (0, 0),
        deck: str | Iterable[str | Card] | None = None,
    ) -> Game:
        """A game at its first deal. The dealer is drawn and the deck shuffled, unless given."""
        check_rules(rules)
        seed = _checked_seed(seed)
        first = Deal.from_deck(
            _shuffle(rules, seed, 0, 0) if deck is None else deck,
            draw_dealer(seed, rules) if dealer is None else dealer,
            rules,
        )
        return cls.from_deal(first, seed=seed, score=score)

    @classmethod
    def from_deal(
        cls,
        deal: Deal,
        *,
        seed: int | None = None,
        score: Sequence[int] = (0, 0),
        deals_played: int = 0,
    ) -> Game:
        """A game that goes on from `deal`, given how it stood before that deal."""
        seed = _checked_seed(seed)
        return cls((deal,), seed, (checked_standing(deal.rules, score, deals_played),))

    @classmethod
    def parse(cls, line: str) -> Game:
        """Read the text that `str` gives."""
        rules, (standing, dealer, seed, *deals) = text.split_fields(line, "game", least=4)
        score, deals_played = text.read_standing(rules, standing)
        game = None
        for field in deals:
            deck, _, history = field.removeprefix("_").partition(".")
            if game is None:
                first = Deal.from_deck(deck, rules.seat(dealer), rules)
                number = text.read_number(seed) if seed else None
                game = cls.from_deal(first, seed=number, score=score, deals_played=deals_played)
            elif field.startswith("_"):
                undone = Deal.from_deck(deck, rules=game.rules).deck
                game = replace(game, _upcoming=(*game._upcoming, undone))
            else:
                game = game.next_deal(deck)
            game = game.after(*text.read_history(history))
        assert game is not None
        return game

    @property
    def deal(self) -> Deal:
        """The deal on the table."""
        return self.deals[-1]

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def turn(self) -> Seat | None:
        """The seat to act, or None when the deal on the table is over."""
        return self.deals[-1].turn

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return self.deal.legal_actions

    @property
    def history(self) -> tuple[Move, ...]:
        """Every action of every deal."""
        return tuple(move for deal in self.deals for move in deal.history)

    @property
    def standing(self) -> Standing:
        """How the game stands, with the deal on the table once it is over."""
        return self._standings[-1].after(self.deal.outcome)

    @property
    def score(self) -> tuple[int, ...]:
        """The score by team, with the deal on the table once it is over."""
        return self.standing.score

    @property
    def deals_played(self) -> int:
        """How many deals are over. One that was passed out counts, but a redeal does not."""
        return self.standing.deals_played

    @property
    def is_over(self) -> bool:
        return self.standing.is_over

    @property
    def winner(self) -> Team | None:
        """The team that has won; None before the end, and after a draw."""
        return self.standing.winner

    def standing_before(self, index: int) -> Standing:
        """How the game stood when `deals[index]` was dealt."""
        return self._standings[index]

    def score_before(self, index: int) -> tuple[int, ...]:
        """The score when `deals[index]` was dealt."""
        return self._standings[index].score

    def view(self, seat: int | None) -> View:
        """What `seat` knows of the deal on the table, or a spectator for None."""
        before = self._standings[-1]
        return self.deals[-1]._view(seat, before.score, before.deals_played)

    def decisions(self, seat: int, index: int) -> Iterator[tuple[View, Action]]:
        """Each turn that `seat` had in `deals[index]`: what it knew then, and what it did."""
        deal, before = self.deals[index], self._standings[index]
        return deal.decisions(seat, score=before.score, deals_played=before.deals_played)

    def after(self, *actions: Action | Card | str) -> Game:
        """The game after an action, or several, in the deal on the table."""
        deals = (*self.deals[:-1], self.deal.after(*actions))
        return Game(deals, self.seed, self._standings, self._upcoming)

    def next_deal(self, deck: str | Iterable[str | Card] | None = None) -> Game:
        """Deal again, from `deck` or else from a new shuffle."""
        outcome, standing = self.deal.outcome, self.standing
        if outcome is None:
            raise IllegalActionError("deal_not_over", N_("This deal is not over yet."))
        if standing.is_over:
            raise IllegalActionError("game_over", N_("The game is over."))
        if deck is None and self._upcoming:
            deck = self._upcoming[0]
        elif deck is None:
            played = standing.deals_played
            redeals = sum(before.deals_played == played for before in self._standings)
            deck = _shuffle(self.rules, self.seed, played, redeals)
        dealer = self.deal.dealer if outcome.kind is OutcomeKind.REDEAL else self.deal.dealer.left
        return Game(
            (*self.deals, Deal.from_deck(deck, dealer, self.rules)),
            self.seed,
            (*self._standings, standing),
            self._upcoming[1:],
        )

    def truncated(self, length: int) -> Game:
        """The game as it stood after `history[:length]`, ready for the action that came next."""
        remaining = len(self.history[:length])
        index = 0
        while index < len(self.deals) - 1 and remaining >= len(self.deals[index].history):
            remaining -= len(self.deals[index].history)
            index += 1
        undone = tuple(deal.deck for deal in self.deals[index + 1 :])
        return Game(
            (*self.deals[:index], self.deals[index].truncated(remaining)),
            self.seed,
            self._standings[: index + 1],
            (*undone, *self._upcoming) if self.seed is None else (),
        )

    def __str__(self) -> str:
        deals = (
            f"{text.write_cards(deal.deck)}.{text.write_history(deal.history)}".rstrip(".")
            for deal in self.deals
        )
        return text.join_fields(
            "game",
            self.rules,
            text.write_standing(self._standings[0]),
            text.write_seat(self.rules, self.deals[0].dealer),
            self.seed,
            *deals,
            *(f"_{text.write_cards(deck)}" for deck in self._upcoming),
        )

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r})"


def _shuffle(rules: Rules, seed: int | None, deals_played: int, redeals: int) -> tuple[Card, ...]:
    # Redeals are counted apart, so that claiming one does not shift the later deals.
    return shuffle(rules, None if seed is None else f"{seed}/{deals_played}/{redeals}")


def _checked_seed(seed: int | None) -> int | None:
    seed = plain_number(seed)
    if seed is not None and (type(seed) is not int or abs(seed) >= 10**_MAX_SEED_DIGITS):
        raise UnreadableError(
            "invalid_seed",
            N_("{value} is not a seed: give a whole number of at most {limit} digits."),
            value=quoted(seed),
            limit=_MAX_SEED_DIGITS,
        )
    return seed
