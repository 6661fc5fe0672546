"""The options that say where parallel work runs, for `euchre.lab.workers.open_executor`."""

from typing import Annotated

import typer

from euchre.language import N_

Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=512, help=N_("How many processes; by default one a core.")
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help=N_("Run on this Dask cluster instead.")),
]
