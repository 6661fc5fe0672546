"""`euchre chart`"""

import atexit
import gc
from typing import Annotated

import typer

from euchre import entry
from euchre.cli.display.charts import chart_page, donation_page
from euchre.cli.display.output import make_console, print_json
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.options import Json
from euchre.coach.explorer.chart import chart
from euchre.coach.explorer.donation import Defence, donation_grid, read_defence
from euchre.coach.explorer.spot import Spot, check_form, read_rounds
from euchre.language import N_, Translator
from euchre.rules import Rules

HELP = N_("Chart the weakest hands to call and to go alone with, or when to donate.")

Position = Annotated[
    str, typer.Option(metavar="1..4", help=N_("1 is left of the dealer; 4 is the dealer."))
]
Upcard = Annotated[str, typer.Option(metavar="CARD", help=N_("The card that was turned up."))]
Rounds = Annotated[
    str | None,
    typer.Option(
        "--round", metavar="1|2|next|cross", help=N_("The round of bidding; 2 is next and cross.")
    ),
]
Score = Annotated[
    str | None, typer.Option(metavar="US-THEM", help=N_("The score before this deal, yours first."))
]
Donate = Annotated[
    bool, typer.Option("--donate", help=N_("Show at which scores to donate, instead."))
]
Holding = Annotated[
    str | None,
    typer.Option(metavar="|".join(Defence), help=N_("With --donate: what your weak hand has.")),
]


def command(
    t: Translator,
    rules: Rules,
    position: Position = "1",
    upcard: Upcard = "Qh",
    rounds: Rounds = None,
    score: Score = None,
    donate: Donate = False,
    holding: Holding = None,
    json: Json = False,
) -> None:
    atexit.register(gc.freeze)  # Taking Numba apart at exit would last longer than the chart.
    check_form(rules)
    seat, card = entry.read_position(position), entry.read_card(upcard, entry.Setting(t, rules))
    console = make_console()
    if donate or holding:
        if rounds or score:
            raise CommandError(
                t("Donations are for round 1 at every score: leave those flags out.")
            )
        defence = read_defence(holding) if holding else Defence.NOTHING
        grid = donation_grid(Spot(seat, card, rules=rules), defence)
        if json:
            print_json(grid.to_dict(t))
        else:
            console.print(donation_page(grid, t))
        return
    standing = entry.read_score(score or "0-0", rules)
    charts = [chart(Spot(seat, card, each, standing, rules)) for each in read_rounds(rounds or "1")]
    if json:
        print_json({"charts": [each.to_dict(t) for each in charts]})
    else:
        console.print(chart_page(charts, t))
