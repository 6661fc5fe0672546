"""`euchre fit`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.display.output import make_console, safe
from euchre.cli.framework.destinations import check_output
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.record_input import load_record
from euchre.cli.framework.workers import Jobs
from euchre.language import N_, Translator

HELP = N_("Fit the styles of real people to their recorded games.")

_FILES = typer.Argument(metavar="FILE...", help=N_("Records of four-handed games among people."))
_OUT = typer.Option("--out", metavar="FILE", help=N_("Write the fitted numbers there."))
_CHECK = typer.Option(
    "--check", help=N_("Judge the beliefs on each game in turn, with a fit that leaves it out.")
)


def command(
    t: Translator,
    files: Annotated[list[Path], _FILES],
    out: Annotated[Path | None, _OUT] = None,
    check: Annotated[bool, _CHECK] = False,
    jobs: Jobs = None,
) -> None:
    from rich.table import Table

    from euchre.engine.styles.impression import TRAITS
    from euchre.lab.styles.calibration import leave_each_out
    from euchre.lab.styles.fitting import fit, people_in
    from euchre.lab.workers import open_executor

    if out:
        check_output(out, files, t)
    recorded = (game for path in files for game in load_record(path).games)
    games = {game: people for game in recorded if (people := people_in(game))}
    if not games:
        raise CommandError(t("These records show no choice with a known hand among four players."))
    fitted, console = fit(person for people in games.values() for person in people), make_console()
    traits = Table(t("Trait"), t("Mean"), t("Spread"), box=None)
    for trait in TRAITS:
        traits.add_row(trait, f"{fitted.mean(trait):+.3f}", f"{fitted.spread(trait):.3f}")
    console.print(traits, "")
    if out:
        out.write_text(json.dumps(fitted.to_dict()) + "\n", encoding="utf-8")
        console.print(safe(t("Wrote {path}.", path=out)), soft_wrap=True)
    if check:
        with open_executor(jobs) as executor:
            bands = leave_each_out(games, executor)
        table = Table(t("Chance given"), t("Claims"), t("Said"), t("Found"), t("Margin"), box=None)
        for band in bands:
            shares = f"{band.said:.1%}", f"{band.found:.1%}", f"±{band.margin:.1%}"
            table.add_row(f"{band.low:.0%}–{band.high:.0%}", str(band.claims), *shares)
        console.print(table)
