"""Counts and scores."""

import re
import unicodedata

from euchre.entry.words import MAX_LENGTH, is_word
from euchre.language import N_
from euchre.rules import UnreadableError
from euchre.rules.errors import quoted
from euchre.rules.typed import check_length

_DASHES = str.maketrans("–—−", "---")
_NUMBER = re.compile("[0-9]{1,4}")


def read_number(text: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip()
    if not _NUMBER.fullmatch(digits):
        raise UnreadableError("bad_number", N_("{text} is not a whole number."), text=quoted(text))
    return int(digits)


def read_score(text: str) -> tuple[int, int]:
    """Such as `9-6`, `9:6` or `9 to 6`."""
    check_length(text, MAX_LENGTH)
    parts = re.split(r"[-:,/\s]+", unicodedata.normalize("NFKC", text).translate(_DASHES).strip())
    numbers = [part for part in parts if not is_word(part, N_("to"))]
    if len(numbers) != 2 or not all(numbers):
        raise UnreadableError(
            "unreadable_score",
            N_("{text} is not a score: write yours first, like 9-6."),
            text=quoted(text),
        )
    return read_number(numbers[0]), read_number(numbers[1])
