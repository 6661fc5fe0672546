"""`--database`, for the server and the commands that look after it."""

from typing import Annotated

import typer

from euchre.folders import data_folder
from euchre.language import N_

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="EUCHRE_DATABASE",
        help=N_("A postgresql:// URL or a SQLite file; by default a file in your data folder."),
    ),
]


def database_address(given: str | None) -> str:
    return given or str(data_folder() / "tables.sqlite")
