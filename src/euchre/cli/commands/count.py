"""`euchre count`"""

from json import dumps
from pathlib import Path
from typing import Annotated

import typer

from euchre.bots.point_count import PointCount, shipped_count
from euchre.cli.display.charts import card_page
from euchre.cli.display.output import make_console, print_json, progress, safe
from euchre.cli.framework.destinations import check_output
from euchre.cli.framework.options import Json
from euchre.coach.explorer.card import count_card
from euchre.language import N_, Translator
from euchre.language.numbers import Points

HELP = N_("Show a point count for bidding, or fit a new one to the engine.")

_FIT = N_("Fit a count to the bidding network, and write it to this file.")
_DEALS = N_("With --fit: how many deals to learn from.")
_SEED = N_("The same seed gives the same result again.")


def command(
    t: Translator,
    fit: Annotated[Path | None, typer.Option(metavar="FILE", help=_FIT)] = None,
    deals: Annotated[int, typer.Option(metavar="N", min=100, max=10**5, help=_DEALS)] = 6000,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**31, help=_SEED)] = 1,
    json: Json = False,
) -> None:
    count = _fitted(fit, deals, seed, t) if fit else shipped_count()
    if json:
        print_json(count.to_dict())
    else:
        make_console().print(card_page(count_card(count, t), t))


def _fitted(file: Path, deals: int, seed: int, t: Translator) -> PointCount:
    from euchre.lab.count_fitting import fit, sample_turns

    check_output(file, (), t)
    with progress(t("Fitting"), deals) as advance:
        count, loss = fit(sample_turns(deals, seed, advance))
    file.write_text(dumps(count.to_dict(), indent=2) + "\n", encoding="utf-8")
    make_console(stderr=True).print(
        t(
            "Wrote {file}. By the network's values, a team loses {points} points a deal by it.",
            file=safe(str(file)),
            points=Points(loss, 3, signed=False),
        )
    )
    return count
