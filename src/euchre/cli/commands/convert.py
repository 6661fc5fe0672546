"""`euchre convert`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from euchre import records
from euchre.cli.display.output import safe
from euchre.cli.framework.destinations import check_record_output
from euchre.cli.framework.record_input import (
    SOURCE_HELP,
    STANDARD_STREAM,
    GameNumber,
    index_of_game,
    load_record,
    report_problems,
)
from euchre.language import N_, Translator

HELP = N_("Write a recorded or saved game as EGN, or a match as EMN.")


def command(
    t: Translator,
    source: Annotated[str, typer.Argument(metavar="IN", help=SOURCE_HELP)],
    target: Annotated[
        str, typer.Argument(metavar="OUT", help=N_("A .egn or .emn file; - for a pipe."))
    ],
    game: GameNumber = None,
) -> None:
    record = whole = load_record(source)
    if game is not None:
        record = record.only(index_of_game(record, game, t))
    if target == STANDARD_STREAM:
        # As bytes, since a terminal's encoding could respell the players' names.
        sys.stdout.buffer.write(records.write(record).encode())
        sys.stdout.buffer.flush()
    else:
        check_record_output(Path(target), record, Path(source), whole, t)
        records.write_file(record, target)
        count = sum(len(each.deals) for each in record.games)
        done = t.plural(
            "Wrote {count} deal to {path}.", "Wrote {count} deals to {path}.", count, path=target
        )
        print(safe(done))
    report_problems(record, t)
