"""`euchre rotation`"""

import sys
from typing import Annotated

import typer

from euchre.cli.display.output import print_json
from euchre.cli.framework.options import Json
from euchre.clubs.rotations import Repeats, Round, draw
from euchre.language import N_, Translator

HELP = N_("Draw a chart for a euchre party, with a new partner in each round.")

Players = Annotated[
    int, typer.Option("--players", metavar="N", help=N_("How many play, from 4 to 200."))
]
Rounds = Annotated[
    int | None,
    typer.Option("--rounds", metavar="N", help=N_("How many rounds; without it, the full chart.")),
]


def command(t: Translator, players: Players, rounds: Rounds = None, json: Json = False) -> None:
    chart = draw(players, rounds)
    if json:
        print_json({"rounds": [each._asdict() for each in chart]})
    else:
        width = len(str(players))
        print("\n\n".join(_lines(each, number, width, t) for number, each in enumerate(chart, 1)))
    for sentence in Repeats.of(chart).sentences(t):
        print(sentence, file=sys.stderr)


def _lines(seating: Round, number: int, width: int, t: Translator) -> str:
    lines = [t("Round {number}", number=number)]
    for table, players in enumerate(seating.tables, 1):
        a, b, c, d = (f"{player:>{width}}" for player in players)
        padded = str(table).ljust(len(str(len(seating.tables))))
        ours, theirs = f"{a} + {c}", f"{b} + {d}"
        title = t("Table {number}", number=padded)
        sides = t("{ours} against {theirs}", ours=ours, theirs=theirs)
        lines.append(f"  {title}  {sides}")
    if seating.out:
        lines.append("  " + t("Sitting out: {names}", names=seating.out))
    return "\n".join(lines)
