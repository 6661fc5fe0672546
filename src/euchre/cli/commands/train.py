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
from euchre.language.numbers import Points
from euchre.rules import FORMS, Rules

HELP = N_("Train the networks by self-play, from nothing or from the shipped weights.")

_FOLDER = N_("Where checkpoints and results go. A run that is there already goes on.")
_FORM = N_("The form of the game whose networks are trained.")
_DEALS = N_("How many deals to learn from in all; by default, those of a full run.")
_TABLE_DEALS = N_("How many deals to play at each score for the table of winning chances.")
_SEED = N_("The seed of a new run.")
_FROM_SHIPPED = N_("Start from the weights that the bots play with.")
_EXPLOIT = N_("Teach a team to beat “strong”, which stays as it is.")
_MATCH_DEALS = N_("How many deals to play against the shipped weights, after starting from them.")

_THREADS = 4  # one learns while the others play, and more would only wait for it


def command(
    t: Translator,
    folder: Annotated[Path, typer.Argument(file_okay=False, help=_FOLDER)],
    form: Annotated[str, typer.Option(metavar="|".join(FORMS), help=_FORM)] = "four",
    deals: Annotated[int | None, typer.Option(min=1, help=_DEALS)] = None,
    table_deals: Annotated[int, typer.Option(min=100, max=10**6, help=_TABLE_DEALS)] = 20_000,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help=_SEED)] = 1,
    from_shipped: Annotated[bool, typer.Option("--from-shipped", help=_FROM_SHIPPED)] = False,
    exploit: Annotated[bool, typer.Option("--exploit", help=_EXPLOIT)] = False,
    match_deals: Annotated[int, typer.Option(min=100, max=10**6, help=_MATCH_DEALS)] = 200_000,
) -> None:
    rules = Rules(form=read_form(form))
    if exploit and not rules.is_four_handed:
        raise CommandError(t("--exploit is for the four-handed game only."))
    if find_spec("torch") is None:
        raise CommandError(t("Training needs PyTorch: install Best Bower with the extra “train”."))
    from euchre.lab.training import courses
    from euchre.lab.training.rates import SCORES_TO_COUNT
    from euchre.lab.training.run import Run

    method = courses.FROM_SHIPPED if from_shipped else courses.FROM_NOTHING
    course = courses.course_for(rules.form, courses.EXPLOIT if exploit else method)
    run, deals = Run(folder, course, seed), deals or course.usual_deals
    with progress(t("Training"), deals) as advance, ThreadPoolExecutor(_THREADS) as threads:
        advance(run.deals_played)
        weights = run.train(deals, threads, advance)
    # The other forms keep their outcomes with the weights.
    if not rules.is_four_handed or exploit:
        print(t("Wrote {weights}.", weights=safe(str(weights))))
    else:
        with progress(t("Counting outcomes"), SCORES_TO_COUNT) as advance:
            rates = run.count_outcomes(table_deals, advance)
        print(t("Wrote {weights} and {rates}.", weights=safe(str(weights)), rates=safe(str(rates))))
    if rules.is_four_handed and course.start:
        gain, margin = run.gain(match_deals)
        figures = {"gain": Points(gain, 4), "margin": Points(margin, 4, signed=False)}
        print(t("Against the shipped weights: {gain} ± {margin} points a deal.", **figures))
