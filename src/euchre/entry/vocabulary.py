"""The words for cards and actions. A translation lists its language's own, as many as it has."""

import re
from enum import Enum, auto
from functools import cache

from euchre.entry.words import Phrases, plain
from euchre.language import Translator
from euchre.rules import Rank, Suit

#: No deck has twos, but the two of spades may stand in for the joker.
TWO = 2
_LONGEST_PHRASE = 20


class Term(Enum):
    JOKER = auto()
    RIGHT_BOWER = auto()
    LEFT_BOWER = auto()
    LOW_CARD = auto()
    TRUMP = auto()
    OF = auto()
    FILLER = auto()

    PASS = auto()
    NO = auto()
    YES = auto()
    ORDER = auto()
    CALL = auto()
    UP = auto()
    NEXT = auto()
    NO_TRUMP = auto()
    ALONE = auto()
    DEFEND_ALONE = auto()
    REDEAL = auto()
    DECLINE = auto()
    PLAY = auto()
    DISCARD = auto()
    GIVE = auto()
    GO_UNDER = auto()
    HIGH = auto()
    LOW = auto()
    MOON = auto()
    TRICKS = auto()


def _terms(t: Translator) -> dict[Term, str]:
    return {
        Term.JOKER: t.pgettext("typed", "joker, benny, best bower, b, 🃏"),
        Term.RIGHT_BOWER: t.pgettext("typed", "right, right bower, right bauer, rb"),
        Term.LEFT_BOWER: t.pgettext("typed", "left, left bower, left bauer, lb"),
        Term.LOW_CARD: t.pgettext("typed", "x, low card"),
        Term.OF: t.pgettext("typed", "of, in"),
        Term.FILLER: t.pgettext("typed", "the, and, then, with, my, I, I'll, I will, I'm, please"),
        Term.PASS: t.pgettext(
            "typed", "pass, p, passed, passes, turn down, turn it down, turned down, no bid"
        ),
        Term.NO: t.pgettext("typed", "no, nope"),
        Term.YES: t.pgettext("typed", "yes, yeah, ok"),
        Term.ORDER: t.pgettext(
            "typed",
            "order, order up, order it, order it up, ordered, ordered up, pick up, pick it up, "
            "picked up, pick, take it up, take it, assist",
        ),
        Term.CALL: t.pgettext("typed", "call, called, make, make it, name, trump is, bid"),
        Term.UP: t.pgettext("typed", "up, trump, trumps, as trump, is trump"),
        Term.NEXT: t.pgettext("typed", "next, next suit"),
        Term.NO_TRUMP: t.pgettext("typed", "no trump, no trumps, nt"),
        Term.HIGH: t.pgettext("typed", "high, high no trump, no trump high, high nt, nt high, hi"),
        Term.MOON: t.pgettext("typed", "pepper, moon, shoot the moon, hoss"),
        Term.ALONE: t.pgettext(
            "typed", "alone, go alone, going alone, go it alone, play alone, loner, lone hand, solo"
        ),
        Term.DEFEND_ALONE: t.pgettext("typed", "defend alone, defending alone, defend"),
        Term.REDEAL: t.pgettext(
            "typed", "redeal, claim a redeal, claim redeal, new deal, farmer's hand"
        ),
        Term.DECLINE: t.pgettext("typed", "decline, no thanks"),
        Term.PLAY: t.pgettext("typed", "play, played, lead, led"),
        Term.DISCARD: t.pgettext(
            "typed", "discard, discard a card, discarded, bury, drop, throw away, put away"
        ),
        Term.GIVE: t.pgettext("typed", "give, give a card, gave"),
        Term.GO_UNDER: t.pgettext("typed", "go under, going under, swap"),
        Term.LOW: t.pgettext("typed", "low, low no trump, no trump low, low nt, nt low, lo"),
        Term.TRICKS: t.pgettext("typed", "trick, tricks"),
    }


def _suits(t: Translator) -> dict[Suit, str]:
    return {
        Suit.CLUBS: t.pgettext("typed", "clubs, club, ♣"),
        Suit.DIAMONDS: t.pgettext("typed", "diamonds, diamond, ♦"),
        Suit.HEARTS: t.pgettext("typed", "hearts, heart, ♥"),
        Suit.SPADES: t.pgettext("typed", "spades, spade, ♠"),
    }


def _ranks(t: Translator) -> dict[int, str]:
    return {
        TWO: t.pgettext("typed", "two, deuce, 2"),
        Rank.SEVEN: t.pgettext("typed", "seven, 7"),
        Rank.EIGHT: t.pgettext("typed", "eight, 8"),
        Rank.NINE: t.pgettext("typed", "nine, 9"),
        Rank.TEN: t.pgettext("typed", "ten, 10, T"),
        Rank.JACK: f"{t.pgettext('typed', 'jack, knave')}, {t.pgettext('short for jack', 'J')}",
        Rank.QUEEN: f"{t.pgettext('typed', 'queen')}, {t.pgettext('short for queen', 'Q')}",
        Rank.KING: t.pgettext("typed", "king, K"),
        Rank.ACE: f"{t.pgettext('typed', 'ace')}, {t.pgettext('short for ace', 'A')}",
    }


def _counts(t: Translator) -> dict[int, str]:
    return {
        1: t.pgettext("typed", "one"),
        2: t.pgettext("typed", "two"),
        3: t.pgettext("typed", "three"),
        4: t.pgettext("typed", "four"),
        5: t.pgettext("typed", "five"),
        6: t.pgettext("typed", "six"),
    }


def count(word: str) -> int | None:
    """A number of tricks or of players."""
    return int(word) if re.fullmatch("[0-9]{1,2}", word) else _counts_by_name().get(word)


@cache
def _counts_by_name() -> dict[str, int]:
    return Phrases(_counts).meanings


@cache
def terms() -> Phrases[Term]:
    return Phrases(_terms)


@cache
def suits() -> dict[str, Suit]:
    """Suits by their names and signs. Letters depend on the language: see `initials`."""
    return Phrases(_suits).meanings


@cache
def suits_of_cards() -> dict[str, Suit | Term]:
    """A card may also be "of trump"."""
    trump = Phrases(lambda t: {Term.TRUMP: t.pgettext("typed", "trump, trumps")})
    return {**suits(), **trump.meanings}


@cache
def ranks() -> dict[str, int]:
    return Phrases(_ranks).meanings


@cache
def initials(t: Translator) -> dict[str, Suit]:
    """Suits by their first letters in one language. Only there, since `k` is also a king."""
    return {plain(suit.describe(t))[0]: suit for suit in Suit}


def is_of(word: str) -> bool:
    """Whether `word` joins a rank to its suit. The Norwegian `i` does, and is also an English I."""
    return word in _joining_words()


@cache
def _joining_words() -> dict[str, bool]:
    return Phrases(lambda t: {True: _terms(t)[Term.OF]}).meanings


def taken_apart(word: str, t: Translator) -> list[str]:
    """The fewest words that `word` runs together, as `sparalene` does; else the word itself."""
    phrases = {each for each in terms().meanings if len(each) > 1}
    known = {*phrases, *suits(), *ranks(), *Suit, *initials(t), "n", *"123456"}
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(word) + 1):
        starts = (at for at in range(max(end - _LONGEST_PHRASE, 0), end) if at in best)
        if ways := [[*best[at], word[at:end]] for at in starts if word[at:end] in known]:
            best[end] = min(ways, key=len)
    pieces = best.get(len(word), [])
    return pieces if phrases.intersection(pieces) else [word]


def is_known(word: str) -> bool:
    return word in terms().meanings or word in suits() or word in ranks() or word in set(Suit)
