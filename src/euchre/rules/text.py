"""What the one-line text forms of a deal, a game and a view have in common.

They use only characters that a URL leaves alone: `~` between fields, `.` between items, and `-`
between the words of an item.
"""

import re
from collections.abc import Iterable

from euchre.language import N_
from euchre.rules.actions import Action, Move
from euchre.rules.cards import Card
from euchre.rules.errors import UnreadableError, quoted
from euchre.rules.standing import Standing
from euchre.rules.typed import check_length

VERSION = 1
MAX_LENGTH = 100_000


def join_fields(kind: str, *fields: object) -> str:
    # Empty fields at the end are left off, since chat programs cut a link at trailing marks.
    words = ("" if field is None else str(field) for field in fields)
    return "~".join([f"{kind}{VERSION}", *words]).rstrip("~")


def split_fields(text: str, kind: str, *, least: int, most: int | None = None) -> list[str]:
    """The fields after the header, padded with empty ones up to `most`."""
    check_length(text, MAX_LENGTH)
    # A line may have been wrapped, quoted or saved with a byte order mark on its way here.
    header, *fields = "".join(text.split()).strip("\ufeff\"'").split("~")
    version = re.fullmatch(rf"{kind}([0-9]{{1,9}})", header.lower())
    if version is None:
        raise UnreadableError(
            "wrong_text_form",
            N_("Expected text that starts with {header}, but found {text}."),
            header=f"{kind}{VERSION}~",
            text=quoted(text),
        )
    if int(version[1]) != VERSION:
        raise UnreadableError(
            "unknown_version",
            N_("This text is in version {version} of the format: upgrade Best Bower to read it."),
            version=int(version[1]),
        )
    if not least <= len(fields) <= (most or len(fields)):
        raise damaged(text)
    return fields + [""] * ((most or 0) - len(fields))


def damaged(text: str) -> UnreadableError:
    return UnreadableError(
        "damaged_text", N_("The text is cut short or damaged at {text}."), text=quoted(text)
    )


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(map(str, cards))


def write_history(history: Iterable[Move]) -> str:
    return ".".join(str(move.action).replace(" ", "-") for move in history)


def read_history(field: str) -> list[Action]:
    return [Action.parse(word.replace("-", " ")) for word in field.split(".") if field]


def read_number(field: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,100}", field):
        raise damaged(field)
    return int(field)


def write_standing(standing: Standing) -> str:
    score, deals_played = standing.score, standing.deals_played
    return "-".join(map(str, (*score, deals_played) if deals_played else score))


def read_standing(field: str) -> tuple[tuple[int, int], int]:
    """The score and the number of deals played."""
    numbers = [read_number(word) for word in field.split("-")]
    if len(numbers) not in (2, 3):
        raise damaged(field)
    return (numbers[0], numbers[1]), sum(numbers[2:])
