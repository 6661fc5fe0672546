"""`euchre principles`"""

from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import RenderableType
from rich.text import Text

from euchre.cli.display.advice import plain_table, position_lines
from euchre.cli.display.cards import sentence_text
from euchre.cli.display.output import make_console, print_json, progress
from euchre.cli.framework.destinations import check_output
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.options import Json
from euchre.cli.framework.workers import Jobs
from euchre.coach import Percent, Points
from euchre.coach.principles import CATALOGUE, Principle
from euchre.coach.principles.figures import FLOOR, Figures, Measurement, shipped
from euchre.language import N_, Translator
from euchre.rules.errors import quoted

HELP = N_("List the coach's principles, with how often each is right.")

Id = Annotated[
    str | None,
    typer.Argument(metavar="[ID]", help=N_("One principle to explain, such as call-next.")),
]
Measure = Annotated[bool, typer.Option("--measure", help=N_("Measure them afresh."))]
ByRollouts = Annotated[
    bool, typer.Option("--rollouts", help=N_("Judge by rollouts: slower, and more exact."))
]
Games = Annotated[
    int, typer.Option(metavar="N", min=1, max=100_000, help=N_("The games to measure in."))
]
Positions = Annotated[
    int, typer.Option(metavar="N", min=1, help=N_("The most positions to try each principle on."))
]
Seed = Annotated[int, typer.Option(metavar="N", min=0, help=N_("The seed of the first game."))]
Save = Annotated[
    Path | None, typer.Option(metavar="FILE", help=N_("Write the figures to this file too."))
]


def command(
    t: Translator,
    id: Id = None,
    measure: Measure = False,
    rollouts: ByRollouts = False,
    games: Games = 500,
    positions: Positions = 1000,
    seed: Seed = 7_300_000,
    jobs: Jobs = None,
    save: Save = None,
    json: Json = False,
) -> None:
    principles = list(CATALOGUE.values()) if id is None else [_named(id, t)]
    if save:
        check_output(save, (), t)
    measurement = _measured(t, games, positions, seed, rollouts, jobs) if measure else shipped()
    figures = measurement.figures
    if json:
        print_json({"principles": [_as_dict(each, figures[each.id], t) for each in principles]})
    elif id is None:
        make_console().print(_table(measurement, t), "", measurement.method.describe(t), sep="\n")
    else:
        make_console().print(*_explanation(principles[0], figures[principles[0].id], t), sep="\n")
    if save:
        save.write_text(measurement.to_json(), "utf-8")
    if weak := [name for name, each in figures.items() if each.wrong and each.share_right < FLOOR]:
        problem = N_("Right less than {floor} of the time: {ids}.")
        raise CommandError(t(problem, floor=Percent(FLOOR), ids=weak))


def _named(typed: str, t: Translator) -> Principle:
    id = "-".join(typed.lower().replace("_", " ").split())
    if id in CATALOGUE:
        return CATALOGUE[id]
    problem = N_("There is no principle called {id}. The nearest is {nearest}.")
    nearest = get_close_matches(id, CATALOGUE, 1, 0)
    raise CommandError(t(problem, id=quoted(typed), nearest=nearest))


def _measured(
    t: Translator, games: int, positions: int, seed: int, rollouts: bool, jobs: int | None
) -> Measurement:
    from euchre.lab.principles import measure
    from euchre.lab.workers import open_executor

    with open_executor(jobs) as executor, progress(t("Measuring"), 1) as advance:
        return measure(
            executor,
            games=games,
            positions=positions,
            seed=seed,
            by_rollouts=rollouts,
            progress=advance,
        )


def _as_dict(principle: Principle, figures: Figures, t: Translator) -> dict[str, Any]:
    return {
        "id": principle.id,
        "theme": principle.theme.value,
        "name": principle.name.describe(t),
        "statement": principle.statement.describe(t),
        "share_right": round(figures.share_right, 3),
        **asdict(figures),
    }


def _table(measurement: Measurement, t: Translator) -> RenderableType:
    table = plain_table(t("Principle"), "ID", t("In 100 deals"), t("Is right"), t("Costs"))
    for id, principle in CATALOGUE.items():
        figures = measurement.figures[id]
        cells = (
            Points(figures.frequency, 1, signed=False).describe(t),
            Percent(figures.share_right).describe(t) if figures.right + figures.wrong else "-",
            Points(figures.cost, signed=False).describe(t),
        )
        table.add_row(principle.name.describe(t), id, *cells)
    return table


def _explanation(principle: Principle, figures: Figures, t: Translator) -> list[RenderableType]:
    lines: list[RenderableType] = [
        Text(principle.name.describe(t), "bold"),
        principle.statement.describe(t),
        "",
        figures.summary.describe(t),
    ]
    cases = [(t("An example"), figures.example)] if figures.example else []
    for heading, case in cases + [(t("An exception"), each) for each in figures.exceptions]:
        lines += ["", Text(heading, "bold"), *position_lines(case.view, t)]
        lines.append(sentence_text(case.verdict.describe(t)))
    return lines
