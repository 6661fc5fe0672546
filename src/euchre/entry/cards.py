"""Cards as people write them: `Jh`, `the jack of hearts`, `hjerterknekt`, `♠AK ♥J9`, `right`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from euchre.entry import vocabulary
from euchre.entry.vocabulary import TWO, Term
from euchre.entry.words import Word, quote, split_words
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import AmbiguousError, Card, Rank, Rules, Suit, UnreadableError
from euchre.rules.cards import JOKER
from euchre.rules.errors import quoted
from euchre.rules.ruleset import BASE_RULES

Face: TypeAlias = tuple[int, Suit | Term] | Term
"""A rank and a suit, or a card that goes by a name of its own."""

_NAMED = (Term.JOKER, Term.RIGHT_BOWER, Term.LEFT_BOWER, Term.LOW_CARD)
_NOTATION_RANKS = {"10", "2", *(rank.letter.lower() for rank in Rank)}
_LETTERS = {suit.value: suit for suit in Suit}


@dataclass(frozen=True)
class Setting:
    """What it takes to know which card is meant."""

    t: Translator = ENGLISH
    rules: Rules = BASE_RULES
    trump: Suit | None = None
    held: Sequence[Card] = ()


class Mention(NamedTuple):
    """A card as it was typed, before the setting says which it is."""

    face: Face
    words: Sequence[Word]
    other: Face | None = None
    """What it is by the initials of the typist's language, where that differs."""
    by_initial: bool = False


def read_cards(text: str, setting: Setting | None = None) -> tuple[Card, ...]:
    setting = setting or Setting()
    return tuple(identify(each, setting) for each in mentions(text, setting.t))


def read_card(text: str, setting: Setting | None = None) -> Card:
    cards = read_cards(text, setting)
    if len(cards) != 1:
        raise UnreadableError(
            "unreadable_card", N_("{text} is not one card: write one, like Jh."), text=quoted(text)
        )
    return cards[0]


def mentions(text: str, t: Translator) -> list[Mention]:
    """Every card of a list."""
    words, found, at = split_words(text), [], 0
    while (at := skip_fillers(words, at)) < len(words):
        group, end = mentions_at(words, at, t)
        if not group:
            raise not_a_card(words, at)
        found += group
        at = end
    check_lettering(found, t)
    return found


def skip_fillers(words: Sequence[Word], at: int) -> int:
    while True:
        term, end = vocabulary.terms().at(words, at)
        if term is not Term.FILLER:
            return at
        at = end


def mentions_at(words: Sequence[Word], at: int, t: Translator) -> tuple[list[Mention], int]:
    """The card that begins at `at`, or the several that share a suit or a word, and their end."""
    if at == len(words):
        return [], at
    term, end = vocabulary.terms().at(words, at)
    if term in _NAMED:
        return [Mention(term, words[at:end])], end
    if words[at].typed == "a" and any(_is_rank_in_full(word) for word in words[at + 1 : at + 2]):
        return mentions_at(words, at + 1, t)  # "a nine", and no ace
    faces, other, by_initial = _in_one_word(words[at].plain, t)
    if faces:
        return [Mention(face, words[at : at + 1], other, by_initial) for face in faces], at + 1
    faces, end = _suit_first(words, at, t) or _ranks_first(words, at, t) or ((), at)
    return [Mention(face, words[at:end]) for face in faces], end


def identify(mention: Mention, setting: Setting) -> Card:
    """The card that is meant. Of two readings, the hand chooses, and else the notation does."""
    card = _card(mention.face, mention.words, setting)
    if mention.other is None:
        return card
    other = _card(mention.other, mention.words, setting)
    if other in setting.held and card in setting.held:
        raise _either(mention, setting)
    return other if other in setting.held else card


def check_lettering(found: Sequence[Mention], t: Translator) -> None:
    """Beside `rk` and `k9`, `kd` can no longer be taken for the notation's king of diamonds."""
    if any(each.by_initial for each in found):
        for each in found:
            if each.other:
                raise _either(each, Setting(t))


def not_a_card(words: Sequence[Word], at: int) -> EuchreError:
    """Why no card begins at `at`. An unknown word further on is to blame before a known one."""
    end = at
    while end < len(words) and (end == at or not words[end].after_break):
        if not vocabulary.is_known(words[end].plain):
            if not _in_one_word(words[end].plain, ENGLISH)[0] and not _ranks(words[end].plain):
                return _unknown(words[end])
            break
        end += 1
    word = words[at]
    if word.plain == "j":
        problem = N_(
            "{text} is ambiguous: write a jack with its suit, like Jh, or B for the joker."
        )
        return AmbiguousError("jack_or_joker", problem, text=quote([word]))
    if (ranks := _ranks(word.plain)) and TWO not in ranks:
        problem = N_("{text} is ambiguous: add the suit, like {example}.")
        example = Card.of(Rank(ranks[0]), Suit.HEARTS)
        return AmbiguousError("missing_suit", problem, text=quote([word]), example=str(example))
    if isinstance(suit := _suit(word.plain), Suit):
        problem = N_("{text} is ambiguous: add the rank, like {example}.")
        return AmbiguousError("missing_rank", problem, text=quote([word]), example=f"J{suit}")
    return _unknown(word)


def _unknown(*words: Word) -> UnreadableError:
    return UnreadableError(
        "unreadable_card",
        N_("{text} is not a card: write a rank (789TJQKA) and a suit (cdhs), like Jh or 10s."),
        text=quote(words),
    )


def _either(mention: Mention, setting: Setting) -> AmbiguousError:
    assert mention.other is not None
    first, second = (_card(face, mention.words, setting) for face in (mention.face, mention.other))
    return AmbiguousError(
        "two_cards",
        N_("Is {text} the {first} or the {second}? Write the card's name."),
        text=quote(mention.words),
        first=first.name(setting.t),
        second=second.name(setting.t),
    )


def _card(face: Face, words: Sequence[Word], setting: Setting) -> Card:
    match face:
        case Term.JOKER:
            return JOKER
        case (rank, Term.TRUMP) if setting.trump:
            return _card((rank, setting.trump), words, setting)
        case (_, Term.TRUMP):
            problem = N_("{text} names no card while no suit is trump: write its suit.")
            raise AmbiguousError("no_trump_suit", problem, text=quote(words))
        case Term.RIGHT_BOWER | Term.LEFT_BOWER:
            if setting.trump is None:
                raise AmbiguousError(
                    "no_bowers",
                    N_("{text} names no card while no suit is trump: write the jack, like Jh."),
                    text=quote(words),
                )
            is_right = face is Term.RIGHT_BOWER
            return Card.of(Rank.JACK, setting.trump if is_right else setting.trump.same_colour)
        case (rank, Suit() as suit) if rank != TWO:
            return Card.of(Rank(rank), suit)
        case (_, Suit.SPADES) if setting.rules.joker:
            return JOKER
    raise _unknown(*words)


# Cards in several words


def _suit_first(words: Sequence[Word], at: int, t: Translator) -> tuple[list[Face], int] | None:
    """`hearts jack`, `♠ A K`, `spar ess, konge og dame`"""
    suit, faces, end = _suit(words[at].plain), list[Face](), at + 1
    while suit and (here := skip_fillers(words, end)) < len(words):
        word = words[here]
        if not _fits(word, words[at]) or (word.after_break and not faces):
            break
        if faces and (_in_one_word(word.plain, t)[0] or _has_own_suit(words, here)):
            break
        faces += [(rank, suit) for rank in _ranks(word.plain)]
        end = here + 1
    return (faces, end) if faces else None


def _has_own_suit(words: Sequence[Word], at: int) -> bool:
    """Whether the rank at `at` belongs to the suit after it, which then begins no card itself."""
    following = [word for word in words[at + 1 : at + 3] if not word.after_break]
    if not following or words[at + 1].after_break:
        return False
    if vocabulary.is_of(following[0].plain):
        return True
    begins_a_card = len(following) == 2 and _ranks(following[1].plain)
    return bool(_suit(following[0].plain)) and _fits(words[at], following[0]) and not begins_a_card


def _ranks_first(words: Sequence[Word], at: int, t: Translator) -> tuple[list[Face], int] | None:
    """`jack of hearts`, `9 ♣`, `ace, king and nine of spades`"""
    run: list[Word] = []
    while at < len(words) and _ranks(words[at].plain) and not _in_one_word(words[at].plain, t)[0]:
        run.append(words[at])
        here = at + 1
        if here < len(words) and vocabulary.is_of(words[here].plain):
            here += 1
        if here < len(words) and not words[here].after_break:
            suit = _suit(words[here].plain)
            if suit and all(_fits(word, words[here]) for word in run):
                return [(rank, suit) for word in run for rank in _ranks(word.plain)], here + 1
        at = skip_fillers(words, at + 1)
    return None


def _fits(rank: Word, suit: Word) -> bool:
    """Whether `rank` holds ranks that go with `suit`. In `h d` the d is a suit too, and no dame."""
    return bool(_ranks(rank.plain)) and not (suit.plain in _LETTERS and rank.plain in _LETTERS)


def _is_rank_in_full(word: Word) -> bool:
    return len(word.plain) > 2 and word.plain in vocabulary.ranks()


def _suit(word: str) -> Suit | Term | None:
    return vocabulary.suits_of_cards().get(word) or _LETTERS.get(word)


def _ranks(word: str) -> list[int]:
    """A rank, or letters and numbers run together, such as `AK10`."""
    return [vocabulary.ranks()[piece] for piece in _pieces(word, vocabulary.ranks())]


# Cards in one word


@lru_cache(maxsize=4096)
def _in_one_word(word: str, t: Translator) -> tuple[Sequence[Face], Face | None, bool]:
    """The cards of a word, and the `other` and `by_initial` of their mentions."""
    if set(word) == {"x"}:
        return [Term.LOW_CARD] * len(word), None, False
    faces = (
        _run_together(word, vocabulary.suits_of_cards(), vocabulary.ranks())
        or _in_notation(word)
        or _run_together(word, _LETTERS, _NOTATION_RANKS & vocabulary.ranks().keys())
    )
    local = _by_initial(word, t)
    if not faces:
        return [local] if local else [], None, bool(local)
    return faces, None if local is None or [local] == faces else local, False


def _in_notation(word: str) -> list[Face]:
    with suppress(EuchreError):
        # The notation reads `2s` as the joker whatever the deck; here the rules decide.
        if "2" not in word:
            cards = Card.parse_many(word)
            return [(card.rank, card.suit) if card.suit else Term.JOKER for card in cards]
    return []


def _by_initial(word: str, t: Translator) -> Face | None:
    """One card with its suit's initial in the language of `t`: `rk` is ruter konge."""
    for initial, rank in ((word[0], word[1:]), (word[-1], word[:-1])):
        if t is not ENGLISH and initial in vocabulary.initials(t) and rank in vocabulary.ranks():
            return vocabulary.ranks()[rank], vocabulary.initials(t)[initial]
    return None


def _run_together(word: str, suits: Mapping[str, Suit | Term], ranks: Iterable[str]) -> list[Face]:
    """`hjerterknekt`, `♠AK♥J9` or `AK♠J9♥`: each suit stands before its ranks, or each after."""
    pieces = _pieces(word, [*suits, *ranks])
    runs = [list(run) for _, run in groupby(pieces, key=suits.__contains__)]
    if not runs or len(runs) % 2:
        return []
    pairs = zip(runs[::2], runs[1::2], strict=True)
    faces: list[Face] = []
    for signs, numbers in pairs if pieces[0] in suits else (pair[::-1] for pair in pairs):
        if len(signs) > 1:
            return []
        faces += [(vocabulary.ranks()[number], suits[signs[0]]) for number in numbers]
    return faces


def _pieces(word: str, spellings: Iterable[str]) -> list[str]:
    """`word` cut into `spellings`, longest first, or nothing if they do not make it up."""
    pieces: list[str] = _any_of(frozenset(spellings)).findall(word)
    return pieces if "".join(pieces) == word else []


@cache
def _any_of(spellings: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))
