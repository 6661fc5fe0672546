"""What a player can do, and the words for it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.cards import Card, Suit, describe_trump
from euchre.rules.errors import AmbiguousError, UnreadableError, quoted
from euchre.rules.seats import Seat
from euchre.rules.typed import normalise

CARDS_UNDER = 3


class ActionKind(StrEnum):
    """A kind of action; its value begins the action's word, but a play is a bare card."""

    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    PLAY = "play"
    ALONE = "alone"
    DEFEND_ALONE = "defend alone"
    REDEAL = "redeal"
    GO_UNDER = "go under"
    GIVE = "give"
    DECLINE = "decline"
    BID = "bid"


_SECRET_KINDS = (ActionKind.DISCARD, ActionKind.GIVE)


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    """One decision. `str` gives its word, and `Action.parse` reads it.

    `suit` is the suit of a call, or None for no trump. `alone` is true for an order, a call or a
    bid made alone, and for `alone` itself. `cards` is empty for a discard or gift that is seen face
    down. In Bid Euchre, `tricks` is the number in `bid 4`, and `low` marks `call low`.
    """

    kind: ActionKind
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    alone: bool = False
    tricks: int | None = None
    low: bool = False

    @classmethod
    def parse(cls, text: str | Card | Action) -> Action:
        """Read an action from its word, in any letter case. A card means playing it."""
        if isinstance(text, Action):
            return text
        if isinstance(text, Card):
            return Action(ActionKind.PLAY, (text,))
        if not isinstance(text, str):
            raise _unreadable(text)
        return _parse(text)

    @property
    def card(self) -> Card | None:
        """The card that is played, discarded or given, where it is known."""
        return self.cards[0] if len(self.cards) == 1 else None

    @property
    def is_secret(self) -> bool:
        """Whether other seats see this action without its card."""
        return self.kind in _SECRET_KINDS

    def describe(self, translator: Translator = ENGLISH, *, by_dealer: bool = False) -> str:
        """A label for a menu or a button, such as "Call hearts alone"."""
        if by_dealer and self.kind is ActionKind.ORDER:
            return translator("Pick up and go alone") if self.alone else translator("Pick up")
        label = _LABELS[self.kind][self.alone or (self.is_secret and not self.cards)]
        suit = describe_trump(self.suit, translator, low=self.low)
        return translator(label, suit=suit, cards=self.cards, tricks=self.tricks)

    def __str__(self) -> str:
        words = [] if self.kind is ActionKind.PLAY else [self.kind.value]
        if self.kind is ActionKind.CALL:
            words.append(self.suit or ("low" if self.low else "n"))
        elif self.tricks is not None:
            words.append(str(self.tricks))
        if self.alone and self.kind is not ActionKind.ALONE:
            words.append("alone")
        return " ".join([*words, *map(str, self.cards)])

    def __repr__(self) -> str:
        return f"Action.parse({str(self)!r})"


class Move(NamedTuple):
    """An entry in the history of a deal."""

    seat: Seat
    action: Action

    def seen_by(self, seat: Seat | None) -> Move:
        """This move as `seat` sees it, or a spectator for None."""
        if self.seat != seat and self.action.is_secret:
            return Move(self.seat, _FACE_DOWN[self.action.kind])
        return self


_FACE_DOWN = {kind: Action(kind) for kind in _SECRET_KINDS}
PASS = Action(ActionKind.PASS)
ORDER = Action(ActionKind.ORDER)
ORDER_ALONE = Action(ActionKind.ORDER, alone=True)
ALONE = Action(ActionKind.ALONE, alone=True)
DEFEND_ALONE = Action(ActionKind.DEFEND_ALONE)
REDEAL = Action(ActionKind.REDEAL)
DECLINE = Action(ActionKind.DECLINE)
BID_ALONE = Action(ActionKind.BID, alone=True)
CALL_LOW = Action(ActionKind.CALL, low=True)

# The plain label, then the one for going alone or for a card that is face down.
_LABELS = {
    ActionKind.PASS: (N_("Pass"),),
    ActionKind.ORDER: (N_("Order up"), N_("Order up alone")),
    ActionKind.CALL: (N_("Call {suit}"), N_("Call {suit} alone")),
    ActionKind.DISCARD: (N_("Discard {cards}"), N_("Discard a card")),
    ActionKind.PLAY: (N_("Play {cards}"),),
    ActionKind.ALONE: (N_("Go alone"), N_("Go alone")),
    ActionKind.DEFEND_ALONE: (N_("Defend alone"),),
    ActionKind.REDEAL: (N_("Claim a redeal"),),
    ActionKind.GO_UNDER: (N_("Go under with {cards}"),),
    ActionKind.GIVE: (N_("Give {cards}"), N_("Give a card")),
    ActionKind.DECLINE: (N_("Decline"),),
    ActionKind.BID: (N_("Bid {tricks}"), N_("Bid alone")),
}

_TRUMP_SPELLINGS: dict[str, Suit | None] = {
    spelling: suit
    for suit in Suit
    for spelling in (suit.value, suit.name.lower(), suit.name.lower().removesuffix("s"))
} | dict.fromkeys(("n", "nt", "no trump", "no trumps", "notrump", "no-trump"))

_FIXED_WORDS = (
    {str(action): action for action in (PASS, ALONE, DEFEND_ALONE, REDEAL, DECLINE)}
    | {"go alone": ALONE, "bid alone": BID_ALONE, "call low": CALL_LOW}
    | {kind.value: Action(kind) for kind in _SECRET_KINDS}
    | {
        verb + ending: action
        for verb in ("order", "order up", "order it up", "pick up", "pick it up")
        for ending, action in (("", ORDER), (" alone", ORDER_ALONE), (" and go alone", ORDER_ALONE))
    }
    | {
        f"call {spelling}{ending}": Action(ActionKind.CALL, suit=suit, alone=bool(ending))
        for spelling, suit in _TRUMP_SPELLINGS.items()
        for ending in ("", " alone")
    }
)
_CARD_COUNTS = {
    ActionKind.PLAY: 1,
    ActionKind.DISCARD: 1,
    ActionKind.GIVE: 1,
    ActionKind.GO_UNDER: CARDS_UNDER,
}


@lru_cache(maxsize=1024)
def _parse(text: str) -> Action:
    words = normalise(text)
    if words in _FIXED_WORDS:
        return _FIXED_WORDS[words]
    if words in ("call", "call alone"):
        raise AmbiguousError(
            "missing_suit",
            N_("{text} is ambiguous: add the suit, like {example}."),
            text=quoted(text),
            example=words.replace("call", "call h"),
        )
    if words == "bid":
        raise AmbiguousError(
            "missing_tricks",
            N_("{text} is ambiguous: add the number of tricks, like bid 3."),
            text=quoted(text),
        )
    if bid := re.fullmatch(r"bid ([0-9]{1,2})", words):
        return Action(ActionKind.BID, tricks=int(bid[1]))
    for kind, count in _CARD_COUNTS.items():
        if f"{words} ".startswith(f"{kind} "):
            cards = Card.parse_many(words.removeprefix(kind))
            if len(cards) != count:
                raise UnreadableError(
                    "wrong_card_count",
                    N_("{text} names the wrong number of cards: this action takes {count}."),
                    text=quoted(text),
                    count=count,
                )
            return Action(kind, tuple(sorted(cards)))
    try:
        return Action(ActionKind.PLAY, (Card(text),))
    except UnreadableError:
        raise _unreadable(text) from None


def _unreadable(text: object) -> UnreadableError:
    return UnreadableError(
        "unreadable_action",
        N_("{text} is not an action: write a card like Jh, or a word like pass, order or call h."),
        text=quoted(text),
    )
