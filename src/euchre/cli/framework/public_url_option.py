"""`--public-url`, for the server and for the links that its owner makes."""

from typing import Annotated

import typer

from euchre.language import N_

PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="EUCHRE_PUBLIC_URL",
        help=N_("The address at which players reach a proxy in front."),
    ),
]
