"""Text as people type or paste it, and numbers as programs pass them, made plain for reading."""

import unicodedata
from numbers import Integral
from typing import TypeVar

from euchre.language import N_
from euchre.rules.errors import UnreadableError

T = TypeVar("T")

PLAIN_CHARACTERS = str.maketrans(
    "♣♧♦♢♥♡❤♠♤,;",
    "ccddhhhss  ",
    # Variation selectors, a byte order mark and a zero-width space come along when pasting.
    "\ufe0e\ufe0f\ufeff\u200b",
)
_MAX_LENGTH = 1000


def normalise(text: str) -> str:
    """Typed text in lower case, with letters for suit symbols and single spaces between words."""
    check_length(text, _MAX_LENGTH)
    plain = unicodedata.normalize("NFKC", text).translate(PLAIN_CHARACTERS)
    return " ".join(plain.lower().split())


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise UnreadableError(
            "too_long", N_("The text is too long: the limit is {limit} characters."), limit=limit
        )


def plain_number(value: T) -> T | int:
    """An `int` for a whole number of another type, such as NumPy's. Anything else is unchanged."""
    return int(value) if not isinstance(value, int | str) and isinstance(value, Integral) else value
