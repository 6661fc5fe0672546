"""`euchre restore`"""

from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.display.output import safe
from euchre.cli.framework.database_option import DatabaseUrl, database_address
from euchre.folders import data_folder
from euchre.language import N_, Translator

HELP = N_("Bring back the games and players of a backup; stop the server first.")

Backup = Annotated[Path, typer.Argument(metavar="FILE", help=N_("A file from euchre backup."))]


def command(t: Translator, backup: Backup, database: DatabaseUrl = None) -> None:
    from euchre.tables.storage.backup import restore

    kept = restore(backup, database_address(database), keep_in=data_folder())
    print(safe(t("Restored {path}.", path=backup)))
    if kept:
        print(safe(t("What was there before is kept in {path}.", path=kept)))
