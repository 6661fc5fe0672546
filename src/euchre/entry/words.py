"""Typed text as words, without the differences of case and keyboard that carry no meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from euchre.language import LANGUAGES, Translator, translator
from euchre.rules.errors import quoted
from euchre.rules.typed import check_length

T = TypeVar("T")

MAX_LENGTH = 1000
_MOST_WORDS_IN_A_PHRASE = 6

# Variation selectors, a byte order mark and a zero-width space come along when pasting.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b"))
_PLAIN = str.maketrans("♧♢♡❤♤øöå", "♣♦♥♥♠ooa", "'’‘`") | {ord("æ"): "ae"}
_SPELT_OUT = str.maketrans({"ø": "oe", "å": "aa"})
_BREAKS = r",;/|.&+\n\r"
_WORD_OR_BREAK = re.compile(rf"([{_BREAKS}])|[^\s{_BREAKS}:=!?()\[\]\"“”«»_–—−-]+")


class Word(NamedTuple):
    plain: str
    typed: str
    after_break: bool
    """Whether a comma or the like stands before it."""


def split_words(text: str, limit: int = MAX_LENGTH) -> list[Word]:
    check_length(text, limit)
    words, after_break = [], False
    for found in _WORD_OR_BREAK.finditer(unicodedata.normalize("NFKC", text).translate(_INVISIBLE)):
        if found[1]:
            after_break = True
        elif spelling := found[0].casefold().translate(_PLAIN):
            words.append(Word(spelling, found[0], after_break))
            after_break = False
    return words


def plain(text: str) -> str:
    """`text` as it is compared: " Kløver, DAME!" is "klover dame"."""
    return " ".join(word.plain for word in split_words(text))


def quote(words: Iterable[Word]) -> str:
    """The words as they were typed, for an error."""
    return quoted(" ".join(word.typed for word in words))


def spellings(phrase: str) -> set[str]:
    """How a phrase may be typed, with its spaces left out: Norwegian often joins two words."""
    return {plain(each).replace(" ", "") for each in (phrase, phrase.lower().translate(_SPELT_OUT))}


def is_word(text: str, word: str) -> bool:
    """Whether `text` is `word`, which is marked with `N_`, in any language."""
    typed = plain(text).replace(" ", "")
    return any(typed in spellings(translator(language)(word)) for language in LANGUAGES)


class Phrases(Generic[T]):
    """What phrases mean, in all languages at once.

    `in_language` gives each meaning with its phrases, which have commas between them.
    """

    def __init__(self, in_language: Callable[[Translator], Mapping[T, str]]) -> None:
        self.meanings: dict[str, T] = {}
        for language in LANGUAGES:
            for meaning, phrases in in_language(translator(language)).items():
                for phrase in phrases.split(","):
                    for spelling in spellings(phrase):
                        self.meanings.setdefault(spelling, meaning)

    def at(self, words: Sequence[Word], start: int) -> tuple[T | None, int]:
        """The meaning of the longest phrase that begins at `start`, if any, and where it ends."""
        found: tuple[T | None, int] = (None, start)
        joined = ""
        for index in range(start, min(start + _MOST_WORDS_IN_A_PHRASE, len(words))):
            # Letters that stand apart are cards, and spell nothing.
            if index > start and (words[index].after_break or len(joined + words[index].plain) < 3):
                break
            joined += words[index].plain
            if joined in self.meanings:
                found = (self.meanings[joined], index + 1)
        return found

    def get(self, text: str) -> T | None:
        return self.meanings.get(plain(text).replace(" ", ""))
