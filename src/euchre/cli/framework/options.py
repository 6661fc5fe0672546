"""Options that several commands share."""

from typing import Annotated

import typer

from euchre.bots.levels import LEVELS, check_level
from euchre.engine.styles.tablemates import TEMPERS, check_temper
from euchre.language import LANGUAGES, N_

Level = Annotated[
    str,
    typer.Option(
        "--level",
        metavar="|".join(LEVELS),
        callback=check_level,
        help=N_("How well the bots play."),
    ),
]

Player = Annotated[
    str | None,
    typer.Option(
        "--level",
        metavar="|".join(LEVELS),
        help=N_("How well the bots play; or a bot of your own, as a module:Class or a command."),
    ),
]

Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=N_("The same seed gives the same result again.")),
]

Samples = Annotated[
    int | None,
    typer.Option(
        "--samples",
        metavar="N",
        help=N_("The most deals that expert tries each action on; fewer is quicker and weaker."),
    ),
]

Partner = Annotated[
    str,
    typer.Option(
        "--partner",
        metavar="|".join(TEMPERS),
        callback=check_temper,
        help=N_("How readily the partner bids, with four players."),
    ),
]

Opponents = Annotated[
    str,
    typer.Option(
        "--opponents",
        metavar="|".join(TEMPERS),
        callback=check_temper,
        help=N_("How readily the opponents bid, with four players."),
    ),
]

Json = Annotated[bool, typer.Option("--json", help=N_("Print the result as JSON."))]

Language = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="|".join(LANGUAGES), help=N_("The language, if not that of the system.")
    ),
]
