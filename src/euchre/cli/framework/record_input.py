"""What the commands that take a record have in common."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from euchre import records
from euchre.cli.display.output import safe
from euchre.cli.framework.errors import CommandError
from euchre.language import N_, Translator

STANDARD_STREAM = "-"
_MAX_REPORTED = 100

SOURCE_HELP = N_("EGN, EMN, PTN or a saved game; - for a pipe.")
GameNumber = Annotated[
    int | None, typer.Option("--game", metavar="N", help=N_("Only this game of a match, from 1."))
]


def load_record(source: str | Path) -> records.Record:
    """Read a file, or standard input for `-`."""
    if str(source) == STANDARD_STREAM:
        return records.read(sys.stdin.buffer.read(records.MAX_BYTES + 1))
    return records.read_file(source)


def report_problems(record: records.Record, t: Translator) -> None:
    """Print a record's errors and warnings on standard error."""
    lines = [t("Error. {problem}", problem=problem) for problem in record.errors]
    lines += [t("Warning. {problem}", problem=problem) for problem in record.warnings]
    for line in lines[:_MAX_REPORTED]:
        print(safe(line), file=sys.stderr)
    if left_out := len(lines[_MAX_REPORTED:]):
        print(t("Further problems that are not listed: {count}.", count=left_out), file=sys.stderr)


def index_of_game(record: records.Record, number: int, t: Translator) -> int:
    """The index of the game that the user calls `number`."""
    if not 1 <= number <= len(record.games):
        raise CommandError(
            t(
                "There is no game {number}: the record has {count}.",
                number=number,
                count=len(record.games),
            )
        )
    return number - 1
