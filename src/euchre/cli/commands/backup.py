"""`euchre backup`"""

from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.display.output import safe
from euchre.cli.framework.database_option import DatabaseUrl, database_address
from euchre.cli.framework.destinations import check_output
from euchre.language import N_, Translator

HELP = N_("Copy the server's games and players to one file; the server may be running.")

Target = Annotated[
    Path,
    typer.Argument(
        metavar="[FILE]",
        help=N_("A new file, or a folder to put a dated one in; by default this folder."),
    ),
]


def command(t: Translator, target: Target = Path(), database: DatabaseUrl = None) -> None:
    from euchre.tables.storage.backup import back_up, dated_name

    file = target / dated_name("best-bower") if target.is_dir() else target
    check_output(file, (), t)
    back_up(database_address(database), file)
    print(safe(t("The backup is in {path}. Keep it private.", path=file)))
