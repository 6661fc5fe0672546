"""`euchre bench`"""

from typing import Annotated

import typer
from rich.table import Table

from euchre.cli.display.output import make_console, print_json, progress
from euchre.cli.framework.options import Json
from euchre.coach import Points
from euchre.language import N_, Translator

HELP = N_("Measure the speed of the solver and the bots, on one thread.")

Quick = Annotated[
    bool, typer.Option("--quick", help=N_("Take rough figures, and leave out the first run."))
]

# Each figure's label and decimals.
_FIGURES = {
    "solver_deals_per_second": (N_("Solver, deals a second"), 0),
    "yardstick_solver_deals_per_second": (N_("The yardstick's solver, deals a second"), 0),
    "solver_ratio": (N_("Solver, times the yardstick"), 2),
    "network_deals_per_second": (N_("Network self-play, deals a second"), 0),
    "yardstick_network_deals_per_second": (N_("The yardstick's self-play, deals a second"), 0),
    "network_ratio": (N_("Network self-play, times the yardstick"), 2),
    "batch_deals_per_second": (N_("Batch, random deals a second"), 0),
    "pettingzoo_deals_per_second": (N_("PettingZoo, random deals a second"), 0),
    "open_spiel_deals_per_second": (N_("OpenSpiel, random deals a second"), 0),
    "batch_ratio": (N_("Batch, times OpenSpiel"), 1),
    "pettingzoo_ratio": (N_("PettingZoo, times OpenSpiel"), 2),
    "strong_median_ms": (N_("A move by strong, median (ms)"), 3),
    "strong_p95_ms": (N_("A move by strong, 95th percentile (ms)"), 3),
    "expert_median_ms": (N_("A move by expert, median (ms)"), 1),
    "expert_p95_ms": (N_("A move by expert, 95th percentile (ms)"), 1),
    "peak_memory_mb": (N_("Peak memory (MB)"), 0),
    "first_run_start_seconds": (N_("First run: start of a game (s)"), 2),
    "first_run_slowest_move_seconds": (N_("First run: slowest move (s)"), 2),
    "first_run_compile_seconds": (N_("First run: until expert takes over (s)"), 1),
}


def command(t: Translator, quick: Quick = False, json: Json = False) -> None:
    from euchre.lab.bench import suite

    steps = list(suite.steps(suite.QUICK if quick else suite.FULL))
    measured: suite.Figures = {}
    with progress(t("Measuring"), len(steps)) as advance:
        for step in steps:
            measured |= step()
            advance(1)
    figures = {
        name: round(value, decimals or None)
        for name, (_, decimals) in _FIGURES.items()
        if (value := measured.get(name)) is not None
    }
    if json:
        print_json(figures)
        return
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column()
    table.add_column(justify="right")
    for name, value in figures.items():
        label, decimals = _FIGURES[name]
        table.add_row(t(label), Points(value, decimals, signed=False).describe(t))
    make_console().print(table)
