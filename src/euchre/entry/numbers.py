"""Counts and scores."""

import re
import unicodedata

from euchre.entry.words import MAX_LENGTH, is_word
from euchre.language import N_
from euchre.rules import Rules, UnreadableError
from euchre.rules.errors import quoted
from euchre.rules.ruleset import BASE_RULES
from euchre.rules.typed import check_length

_DASHES = str.maketrans("–—−", "---")
_NUMBER = re.compile("[0-9]{1,4}")
_BETWEEN = re.compile(r"[-:,/\s]+")
_BETWEEN_SIGNED = re.compile(r"\s+-\s+|(?<=[0-9])-\s*|[:,/\s]+")
_AROUND_A_WORD = re.compile(r"(?<=[0-9])(?=[^\W\d])|(?<=[^\W\d])(?=[0-9])")


def read_number(text: str, *, signed: bool = False) -> int:
    digits = unicodedata.normalize("NFKC", text).translate(_DASHES).strip()
    if not _NUMBER.fullmatch(digits.removeprefix("-") if signed else digits):
        raise UnreadableError("bad_number", N_("{text} is not a whole number."), text=quoted(text))
    return int(digits)


def read_score(text: str, rules: Rules = BASE_RULES) -> tuple[int, ...]:
    """A number for each team, such as `9-6`, `9:6` or `9 to 6`; in Bid Euchre also `-4 to 7`."""
    check_length(text, MAX_LENGTH)
    typed = unicodedata.normalize("NFKC", text).translate(_DASHES).strip()
    # Only the auction's scores go below zero. Elsewhere `9 -6` is a slip of the space bar.
    between = _BETWEEN if rules.has_upcard else _BETWEEN_SIGNED
    parts = between.split(_AROUND_A_WORD.sub(" ", typed))
    numbers = [part for part in parts if not is_word(part, N_("to"))]
    if len(numbers) != len(rules.teams) or not all(numbers):
        raise UnreadableError(
            "unreadable_score",
            N_("{text} is not a score: write yours first, like {example}."),
            text=quoted(text),
            example="-".join("964"[: len(rules.teams)]),
        )
    return tuple(read_number(number, signed=True) for number in numbers)
