"""What the one-line text forms of a deal, a game and a view have in common.

They use only characters that a URL leaves alone: `~` between fields, `.` between items, and `-`
between the words of an item. The four-handed game is written in version 1. The other forms need
scores that are negative or three in number, and seats by number, so they are written in version 2.
"""

import re
from collections.abc import Iterable

from euchre.language import N_
from euchre.rules.actions import Action, Move
from euchre.rules.cards import Card
from euchre.rules.errors import UnreadableError, quoted
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.standing import Standing
from euchre.rules.typed import check_length

_VERSIONS = (1, 2)
MAX_LENGTH = 100_000


def _version(rules: Rules) -> int:
    return 1 if rules.is_four_handed else 2


def join_fields(kind: str, rules: Rules, *fields: object) -> str:
    # Empty fields at the end are left off, since chat programs cut a link at trailing marks.
    words = ("" if field is None else str(field) for field in fields)
    return "~".join([f"{kind}{_version(rules)}", str(rules), *words]).rstrip("~")


def split_fields(
    text: str, kind: str, *, least: int, most: int | None = None
) -> tuple[Rules, list[str]]:
    """The rules, and the fields after them, padded with empty ones up to `most`."""
    check_length(text, MAX_LENGTH)
    # A line may have been wrapped, quoted or saved with a byte order mark on its way here.
    header, *fields = "".join(text.split()).strip("\ufeff\"'").split("~")
    version = re.fullmatch(rf"{kind}([0-9]{{1,9}})", header.lower())
    if version is None:
        raise UnreadableError(
            "wrong_text_form",
            N_("Expected text that starts with {header}, but found {text}."),
            header=f"{kind}1~",
            text=quoted(text),
        )
    number = int(version[1])
    if number not in _VERSIONS:
        raise _unknown_version(number)
    if not least <= len(fields) - 1 <= (most or len(fields)):
        raise damaged(text)
    rules = Rules.parse(fields.pop(0))
    if number != _version(rules):
        raise _unknown_version(number) if rules.is_four_handed else damaged(text)
    return rules, fields + [""] * ((most or 0) - len(fields))


def _unknown_version(number: int) -> UnreadableError:
    return UnreadableError(
        "unknown_version",
        N_("This text is in version {version} of the format: upgrade Best Bower to read it."),
        version=number,
    )


def damaged(text: str) -> UnreadableError:
    return UnreadableError(
        "damaged_text", N_("The text is cut short or damaged at {text}."), text=quoted(text)
    )


def write_seat(rules: Rules, seat: Seat | None) -> str:
    if seat is None:
        return ""
    return seat.initials if _version(rules) == 1 else str(int(seat))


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
    score, played = standing.score, standing.deals_played
    return _separator(standing.rules).join(map(str, (*score, played) if played else score))


def read_standing(rules: Rules, field: str) -> tuple[tuple[int, ...], int]:
    """The score and the number of deals played."""
    numbers, teams = (
        [read_number(word) for word in field.split(_separator(rules))],
        len(rules.teams),
    )
    if len(numbers) not in (teams, teams + 1):
        raise damaged(field)
    return tuple(numbers[:teams]), sum(numbers[teams:])


def _separator(rules: Rules) -> str:
    return "-" if _version(rules) == 1 else "."
