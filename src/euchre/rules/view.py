"""What one seat knows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from euchre.language import N_
from euchre.rules import legality, refusals, text
from euchre.rules.actions import Action, ActionKind, Move
from euchre.rules.cards import Card
from euchre.rules.checks import check_rules, checked_standing
from euchre.rules.errors import IllegalActionError, ImpossiblePositionError, UnreadableError
from euchre.rules.history import Entry, replay
from euchre.rules.position import Position
from euchre.rules.possibility import check_possible
from euchre.rules.ruleset import BASE_RULES, Rules
from euchre.rules.seats import Seat
from euchre.rules.standing import Standing
from euchre.rules.state import State


@dataclass(frozen=True, slots=True, repr=False)
class View(Position):
    """What one seat, or a spectator, knows about a deal. It holds no other card.

    Get one from `Deal.view` or `Game.view`, or build it with `from_facts`, `from_dict` or `parse`.
    """

    seat: Seat | None
    """Whose view this is; None for a spectator."""
    hand: tuple[Card, ...]
    """What the seat holds now, sorted; empty before a blind call."""
    score: tuple[int, ...]
    """The score by team before this deal."""
    deals_played: int
    """The deals before this one in a game of fixed length, and 0 in other games."""
    gift: Card | None
    """The card that this seat gave or received as partner's best."""
    redeal_hand: tuple[Card, ...]
    """The hand that was shown for a redeal."""

    @classmethod
    def from_facts(
        cls,
        *,
        seat: int | None,
        dealer: int,
        upcard: str | Card | None = None,
        hand: str | Iterable[str | Card] = (),
        history: str | Iterable[Entry] = (),
        rules: Rules = BASE_RULES,
        score: Sequence[int] = (0, 0),
        deals_played: int = 0,
        gift: str | Card | None = None,
        redeal_hand: str | Iterable[str | Card] = (),
    ) -> View:
        """Build a view without a deal. `ImpossiblePositionError` says why no deal could fit.

        `history` holds actions or (seat, action) pairs, or is one text with commas between
        actions. Cards in it that this seat could not have seen are dropped. Bid Euchre has no
        `upcard`.
        """
        check_rules(rules)
        viewer = None if seat is None else rules.seat(seat)
        standing = checked_standing(rules, score, deals_played)
        start = State.start(rules, rules.seat(dealer), _checked_upcard(rules, upcard))
        states, moves = replay(start, history)
        view = cls(
            states[-1],
            tuple(move.seen_by(viewer) for move in moves),
            viewer,
            tuple(sorted(Card.parse_many(hand))),
            standing.score,
            standing.deals_played if rules.num_deals else 0,
            _known_gift(viewer, moves, None if gift is None else Card(gift)),
            tuple(sorted(Card.parse_many(redeal_hand))),
        )
        check_possible(view, states)
        return view

    @classmethod
    def from_dict(cls, request: Mapping[str, Any]) -> View:
        """Read a request of the bot protocol. `legal`, unknown keys and null values are ignored."""
        for key in ("seat", "dealer", "hand"):
            if not isinstance(request, Mapping) or key not in request:
                raise UnreadableError("missing_key", N_("The position has no {key}."), key=key)
        # Some languages write an empty list or map as null.
        given = {key: value for key, value in request.items() if value is not None}
        facts = ("hand", "history", "score", "deals_played", "gift", "redeal_hand")
        return cls.from_facts(
            seat=request["seat"],
            dealer=request["dealer"],
            upcard=request.get("upcard"),
            rules=Rules.from_dict(given.get("rules", {})),
            **{key: given[key] for key in facts if key in given},
        )

    @classmethod
    def parse(cls, line: str) -> View:
        """Read the text that `str` gives."""
        rules, fields = text.split_fields(line, "view", least=2, most=8)
        standing, dealer, upcard, seat, hand, history, gift, redeal_hand = fields
        if rules.has_upcard and not upcard:
            raise text.damaged(line)
        score, deals_played = text.read_standing(rules, standing)
        return cls.from_facts(
            seat=rules.seat(seat) if seat else None,
            dealer=rules.seat(dealer),
            upcard=upcard or None,
            hand=hand,
            history=text.read_history(history),
            rules=rules,
            score=score,
            deals_played=deals_played,
            gift=gift or None,
            redeal_hand=redeal_hand,
        )

    @property
    def standing_before(self) -> Standing:
        """How the game stood when this deal was dealt."""
        return Standing(self.rules, self.score, self.deals_played)

    @property
    def standing(self) -> Standing:
        """How the game stands, with this deal once it is over."""
        return self.standing_before.after(self.outcome)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What this seat may do now, which is nothing when it is not its turn."""
        if self.seat != self._state.turn:
            return ()
        return legality.legal_actions(self._state, self.hand)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen. The upcard is not among them."""
        seen = {self.upcard, self.gift, *self.hand, *self.redeal_hand}
        for move in self.history:
            seen.update(move.action.cards)
        return tuple(card for card in self.rules.deck if card not in seen)

    def check(self, action: Action | Card | str) -> Action:
        """Return the action if this seat may take it now, or raise the reason why not."""
        parsed = Action.parse(action)
        if self.turn is not None and self.turn != self.seat:
            raise IllegalActionError("out_of_turn", N_("It is {seat}'s turn."), seat=self.turn)
        refusals.check(self._state, self.hand, parsed)
        return parsed

    def to_dict(self) -> dict[str, Any]:
        """This view as a request of the bot protocol, ready for JSON."""
        request: dict[str, Any] = {
            "rules": self.rules.to_dict(),
            "score": list(self.score),
            "dealer": int(self.dealer),
            "seat": None if self.seat is None else int(self.seat),
            "upcard": self.upcard and str(self.upcard),
            "hand": [str(card) for card in self.hand],
            "history": [[int(seat), str(action)] for seat, action in self.history],
            "legal": [str(action) for action in self.legal_actions],
        }
        if self.rules.num_deals:
            request["deals_played"] = self.deals_played
        if self.gift:
            request["gift"] = str(self.gift)
        if self.redeal_hand:
            request["redeal_hand"] = [str(card) for card in self.redeal_hand]
        return request

    def __str__(self) -> str:
        return text.join_fields(
            "view",
            self.rules,
            text.write_standing(self.standing_before),
            text.write_seat(self.rules, self.dealer),
            self.upcard,
            text.write_seat(self.rules, self.seat),
            text.write_cards(self.hand),
            text.write_history(self.history),
            self.gift,
            text.write_cards(self.redeal_hand),
        )


def _checked_upcard(rules: Rules, upcard: str | Card | None) -> Card | None:
    if upcard is None and rules.has_upcard:
        raise UnreadableError("missing_key", N_("The position has no {key}."), key="upcard")
    if upcard is not None and not rules.has_upcard:
        raise ImpossiblePositionError(
            "no_upcard", N_("Every card is dealt in Bid Euchre, so there is no upcard.")
        )
    return None if upcard is None else Card(upcard)


def _known_gift(seat: Seat | None, moves: Iterable[Move], stated: Card | None) -> Card | None:
    for giver, action in moves:
        if action.kind is ActionKind.GIVE and seat in (giver, giver.partner):
            return action.card or stated
    return None
