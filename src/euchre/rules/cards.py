"""Cards, how they rank under a trump suit, and how people spell them.

Wherever a `trump` is taken, None means that no suit is trump.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import total_ordering
from typing import NoReturn

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.errors import AmbiguousError, UnreadableError, quoted
from euchre.rules.typed import normalise

HAND_SIZE = 5
"""In every form but Bid Euchre. Code for every form asks `Rules.hand_size`."""


class Suit(StrEnum):
    """A suit; its value is its letter."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def same_colour(self) -> Suit:
        """The other suit of this colour, which players call "next"."""
        return _SAME_COLOUR[self]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_SUIT_NAMES[self])

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


class Rank(IntEnum):
    """A rank, ordered as in a suit without bowers."""

    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    @property
    def letter(self) -> str:
        return "789TJQKAB"[self - Rank.SEVEN]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_RANK_NAMES[self - Rank.SEVEN])

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
_SAME_COLOUR = dict(zip(Suit, reversed(Suit), strict=True))
_SUIT_NAMES = dict(
    zip(Suit, (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")), strict=True)
)
_RANK_NAMES = (
    *(N_("seven"), N_("eight"), N_("nine"), N_("ten")),
    *(N_("jack"), N_("queen"), N_("king"), N_("ace"), N_("joker")),
)


@total_ordering
class Card:
    """A card, made from any spelling: `Card("Jh")`, `Card("10♥")`, or `Card("B")` for the joker.

    There is one object for each card. Cards sort by suit (`cdhs`) and then by rank, with the joker
    last; `index` is the place in that order, from 0 to 32. The joker's `suit` is None.
    """

    __slots__ = ("_word", "index", "rank", "suit")
    rank: Rank
    suit: Suit | None
    index: int
    _word: str

    def __new__(cls, text: str | Card) -> Card:
        if isinstance(text, Card):
            return text
        spelling = normalise(text).replace(" ", "") if isinstance(text, str) else ""
        return _CARD_SPELLINGS.get(spelling) or _refuse(text, spelling)

    @classmethod
    def parse(cls, text: str) -> Card:
        """The same as `Card(text)`."""
        return cls(text)

    @classmethod
    def parse_many(cls, cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
        """Read a list of cards, or one text of cards with spaces, commas or nothing between."""
        if isinstance(cards, str):
            words = _SPACED_CARD.sub(r"\1\2", normalise(cards)).split()
            return tuple(card for word in words for card in _split(word))
        if not isinstance(cards, Iterable):
            _refuse(cards, "")
        return tuple([card if type(card) is Card else cls(card) for card in cards])

    @classmethod
    def of(cls, rank: Rank, suit: Suit) -> Card:
        return cls(rank.letter + suit)

    @property
    def symbol(self) -> str:
        """The card as it is printed: `J♥`, `10♠` or `Joker`."""
        if self.suit is None:
            return "Joker"
        return ("10" if self.rank is Rank.TEN else self.rank.letter) + self.suit.symbol

    def suit_under(self, trump: Suit | None) -> Suit | None:
        """The suit that this card leads and follows as: the left bower and joker are trumps."""
        if self.rank is not _JACK:
            return self.suit or trump
        return trump if self.is_left_bower(trump) else self.suit

    def is_trump(self, trump: Suit | None) -> bool:
        """Whether this is a trump. The joker always is, even at no trump."""
        return self.suit_under(trump) == trump

    def is_right_bower(self, trump: Suit | None) -> bool:
        return self.rank is _JACK and self.suit == trump

    def is_left_bower(self, trump: Suit | None) -> bool:
        return self.rank is _JACK and trump is not None and self.suit is _SAME_COLOUR[trump]

    def strength(self, trump: Suit | None) -> int:
        """A number that orders the cards within a suit, and puts trumps above all others."""
        if self.suit is None:
            return _TRUMP_BONUS + Rank.ACE + 3
        if self.rank is _JACK and self.suit_under(trump) == trump:
            return _TRUMP_BONUS + Rank.ACE + (2 if self.suit == trump else 1)
        return self.rank + (_TRUMP_BONUS if self.suit == trump else 0)

    def describe(self, translator: Translator = ENGLISH) -> str:
        """The card as it stands in a sentence, which is its symbol in every language."""
        return self.symbol

    def name(self, translator: Translator = ENGLISH) -> str:
        """The card as it is spoken: "jack of hearts"."""
        if self.suit is None:
            return self.rank.describe(translator)
        return translator("{rank} of {suit}", rank=self.rank, suit=self.suit)

    def __str__(self) -> str:
        return self._word

    def __repr__(self) -> str:
        return f"Card({self._word!r})"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self._word,)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")


def _make_card(index: int, rank: Rank, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    facts = {"index": index, "rank": rank, "suit": suit, "_word": rank.letter + (suit or "")}
    for name, value in facts.items():
        object.__setattr__(card, name, value)
    return card


_JACK = Rank.JACK  # looking up an enum member is slow, and this one is needed for every card
_TRUMP_BONUS = 10
_FACES = [(rank, suit) for suit in Suit for rank in Rank if rank is not Rank.JOKER]
JOKER = _make_card(len(_FACES), Rank.JOKER, None)
ALL_CARDS = (*(_make_card(index, *face) for index, face in enumerate(_FACES)), JOKER)


def describe_trump(
    trump: Suit | None, translator: Translator = ENGLISH, *, low: bool = False
) -> str:
    """The name of a suit that has been called: "hearts", or "no trump" for None."""
    if low:
        return translator("low no trump")
    return translator("no trump") if trump is None else trump.describe(translator)


def sort_hand(cards: Iterable[Card], trump: Suit | None = None) -> tuple[Card, ...]:
    """Sort cards as a player holds them: trumps first, high cards first, colours alternating."""
    hand = sorted(cards, key=lambda card: (not card.is_trump(trump), -card.strength(trump)))
    held = {card.suit_under(trump) for card in hand}
    side_suits = [suit for suit in reversed(Suit) if suit in held and suit != trump]
    red = [suit for suit in side_suits if suit.is_red]
    black = [suit for suit in side_suits if not suit.is_red]
    red_is_next = not Suit(trump).is_red if trump and trump in held else len(red) > len(black)
    order = [trump]
    while red or black:
        order.append(((red or black) if red_is_next else (black or red)).pop(0))
        red_is_next = not red_is_next
    return tuple(sorted(hand, key=lambda card: order.index(card.suit_under(trump))))


def _rank_spellings(rank: Rank) -> tuple[str, ...]:
    return ("t", "10") if rank is Rank.TEN else (rank.letter.lower(),)


# No deck has twos, and Devon and Cornwall use the two of spades for the joker.
_CARD_SPELLINGS = dict.fromkeys(("b", "joker", "benny", "🃏", "2s", "s2"), JOKER) | {
    spelling: card
    for card in ALL_CARDS
    if card.suit
    for rank in _rank_spellings(card.rank)
    for spelling in (rank + card.suit, card.suit + rank)
}
_BARE_RANKS = {spelling: rank for rank in Rank for spelling in _rank_spellings(rank)}
_SPACED_CARD = re.compile(r"\b(10|[789tjqka]) ([cdhs])\b")
_ONE_CARD = re.compile("|".join(sorted(_CARD_SPELLINGS, key=len, reverse=True)))


def _split(word: str) -> list[Card]:
    spellings = _ONE_CARD.findall(word)
    if "".join(spellings) != word:
        _refuse(word, word)
    return [_CARD_SPELLINGS[spelling] for spelling in spellings]


def _refuse(text: object, spelling: str) -> NoReturn:
    rank = _BARE_RANKS.get(spelling)
    if rank is Rank.JACK:
        raise AmbiguousError(
            "jack_or_joker",
            N_("{text} is ambiguous: write a jack with its suit, like Jh, or B for the joker."),
            text=quoted(text),
        )
    if rank is not None:
        raise AmbiguousError(
            "missing_suit",
            N_("{text} is ambiguous: add the suit, like {example}."),
            text=quoted(text),
            example=rank.letter + Suit.HEARTS,
        )
    raise UnreadableError(
        "unreadable_card",
        N_("{text} is not a card: write a rank (789TJQKA) and a suit (cdhs), like Jh or 10s."),
        text=quoted(text),
    )
