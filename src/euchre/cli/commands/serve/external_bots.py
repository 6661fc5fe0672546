"""`euchre serve --bot NAME=PLAYER`"""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Annotated

import typer

from euchre.bots import LEVELS, Bot
from euchre.bots.players import open_player
from euchre.cli.framework.errors import CommandError
from euchre.language import N_, Translator

ExternalBots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME=PLAYER",
        help=N_("Offer a module:Class or a command beside the levels, under that name."),
    ),
]

_GUEST = re.compile(r"\s*(?P<name>\w[\w -]{0,19}?)\s*=(?P<player>.+)")


@contextmanager
def open_external_bots(options: Sequence[str], t: Translator) -> Iterator[dict[str, Bot]]:
    external_bots: dict[str, Bot] = {}
    with ExitStack() as stack:
        for option in options:
            if not (match := _GUEST.fullmatch(option)):
                raise CommandError(
                    t("--bot takes a name of up to 20 letters and a player: Mine=mybot:MyBot.")
                )
            name = match["name"]
            if name in external_bots or name.lower() in LEVELS:
                raise CommandError(t("There is already a bot called {name}.", name=name))
            external_bots[name] = stack.enter_context(open_player(match["player"], wait=False))
        yield external_bots
