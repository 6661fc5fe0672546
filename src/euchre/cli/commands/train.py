"""`euchre train`"""

from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.display.output import progress, safe
from euchre.cli.framework.errors import CommandError
from euchre.entry import read_form
from euchre.language import N_, Translator
from euchre.rules import FORMS, Rules

HELP = N_("Train the networks by self-play, from nothing or from a checkpoint.")

_FOLDER = N_("Where checkpoints and results go. A run that is there already goes on.")
_FORM = N_("The form of the game whose networks are trained.")
_DEALS = N_("How many deals to learn from in all; by default, as many as the bots have had.")
_TABLE_DEALS = N_("How many deals to play at each score for the table of winning chances.")
_SEED = N_("The seed of a new run.")

_THREADS = 4  # one learns while the others play, and more would only wait for it


def command(
    t: Translator,
    folder: Annotated[Path, typer.Argument(file_okay=False, help=_FOLDER)],
    form: Annotated[str, typer.Option(metavar="|".join(FORMS), help=_FORM)] = "four",
    deals: Annotated[int | None, typer.Option(min=1, help=_DEALS)] = None,
    table_deals: Annotated[int, typer.Option(min=100, max=10**6, help=_TABLE_DEALS)] = 20_000,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help=_SEED)] = 1,
) -> None:
    rules = Rules(form=read_form(form))
    if find_spec("torch") is None:
        raise CommandError(t("Training needs PyTorch: install Best Bower with the extra “train”."))
    from euchre.lab.training.courses import course_for
    from euchre.lab.training.rates import SCORES_TO_COUNT
    from euchre.lab.training.run import Run

    course = course_for(rules.form)
    run, deals = Run(folder, course, seed), deals or course.usual_deals
    with progress(t("Training"), deals) as advance, ThreadPoolExecutor(_THREADS) as threads:
        advance(run.deals_played)
        weights = run.train(deals, threads, advance)
    if not rules.is_four_handed:  # the other forms keep their outcomes with the weights
        print(t("Wrote {weights}.", weights=safe(str(weights))))
        return
    with progress(t("Counting outcomes"), SCORES_TO_COUNT) as advance:
        rates = run.count_outcomes(table_deals, advance)
    print(t("Wrote {weights} and {rates}.", weights=safe(str(weights)), rates=safe(str(rates))))
