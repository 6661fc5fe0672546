"""How often a chart's cells agree with the advice that they open, and how long a chart takes.

    python -m benchmarks.charts [--cells N] [--seed N]

Seats, rounds, upcards and presets are drawn evenly. Half of the charts are at 0-0, and the others
at any score. One cell is drawn from each chart or grid, and gets the coach's default advice.
With `--cells 0` the command and the page are only timed.
"""

import argparse
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.load.servers import running_server
from euchre import Action, Rules, View, coach
from euchre.bots.point_count import Round
from euchre.coach.explorer.chart import Chart, chart
from euchre.coach.explorer.donation import POSITIONS, Defence, Verdict, donation_grid
from euchre.coach.explorer.spot import Spot
from euchre.rules import PRESETS

CHECKOUT = Path(__file__).resolve().parents[1]
COMMAND = ("chart", "--position", "2", "--upcard", "Qh")
IN_A_CHART = CALL, ALONE, NEVER = "Weakest to call", "Weakest to go alone", "Never, or but not"
DONATE, HOLD_BACK = "Donate", "Do not donate"


class Claim(NamedTuple):
    kind: str
    view: View
    fits: Callable[[Action], bool]
    """Whether an action is what the cell says."""


class Finding(NamedTuple):
    is_best: bool
    is_close: bool
    cost: float


def any_spot(rng: random.Random, positions: tuple[int, ...], rounds: list[Round]) -> Spot:
    rules = Rules.preset(rng.choice(list(PRESETS)))
    assert rules.target_score is not None
    most = rng.choice([1, rules.target_score])
    score = (rng.randrange(most), rng.randrange(most))
    return Spot(rng.choice(positions), rng.choice(Rules().deck), rng.choice(rounds), score, rules)


def claims_of(drawn: Chart) -> Iterator[Claim]:
    calls = drawn.spot.is_call

    def goes_alone(action: Action) -> bool:
        return calls(action) and action.alone

    def other_than(fits: Callable[[Action], bool]) -> Callable[[Action], bool]:
        return lambda action: not fits(action)

    for row in (row for section in drawn.sections for row in section.rows):
        columns = (CALL, row.call, calls), (ALONE, row.alone, goes_alone)
        for kind, threshold, fits in columns:
            for trumps in threshold.weakest:
                yield Claim(kind, drawn.view(row, trumps), fits)
            for trumps in threshold.exceptions if threshold.weakest else [row.strongest]:
                yield Claim(NEVER, drawn.view(row, trumps), other_than(fits))


def donation_claims(rng: random.Random) -> Iterator[Claim]:
    spot = any_spot(rng, POSITIONS, [Round.FIRST])
    for row in donation_grid(spot, rng.choice(list(Defence))).rows:
        for view, verdict in row:
            if verdict is Verdict.DONATE:
                yield Claim(DONATE, view, spot.is_call)
            elif verdict is Verdict.PASS:
                yield Claim(HOLD_BACK, view, lambda action: not spot.is_call(action))


def check(claim: Claim) -> Finding:
    advice = coach.advise(claim.view)
    fitting = [option for option in advice.options if claim.fits(option.action)]
    is_close = any(option.is_close for option in fitting)
    return Finding(advice.best in fitting, is_close, min(option.gap for option in fitting))


def share(flags: list[bool]) -> str:
    """With the lower end of Wilson's 95% interval."""
    n, p, z = len(flags), statistics.fmean(flags), 1.96
    least = (p + z * z / (2 * n) - z * math.sqrt(p * (1 - p) / n + (z / (2 * n)) ** 2)) / (
        1 + z * z / n
    )
    return f"{p:.0%} (at least {least:.0%})"


def command_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "euchre", *COMMAND], capture_output=True, check=True)
    return time.perf_counter() - start


def page_seconds() -> list[float]:
    """Each seat's chart from a new server, asked for as the browser does."""
    seconds = []
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(CHECKOUT, f"{folder}/tables.sqlite", None) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False) as browser,
    ):
        for position in (1, 2, 3, 4):
            start, query = time.perf_counter(), f"position={position}"
            browser.get(f"/charts?{query}").raise_for_status()
            while browser.get(f"/charts/answer?{query}").raise_for_status().status_code == 202:
                time.sleep(0.1)
            seconds.append(time.perf_counter() - start)
    return seconds


def print_agreement(rng: random.Random, cells: int) -> None:
    seconds = []
    findings = {kind: list[Finding]() for kind in (*IN_A_CHART, DONATE, HOLD_BACK)}
    while any(len(found) < cells for found in findings.values()):
        claims = list(donation_claims(rng))
        if any(len(findings[kind]) < cells for kind in IN_A_CHART):
            start = time.process_time()
            drawn = chart(any_spot(rng, (1, 2, 3, 4), list(Round)))
            seconds.append(time.process_time() - start)
            claims += claims_of(drawn)
        for kind in sorted({claim.kind for claim in claims}):
            if len(findings[kind]) < cells:
                findings[kind].append(check(rng.choice([c for c in claims if c.kind == kind])))

    print("| Cell | The advice agrees | Or is too close to call | Mean winning chance lost |")
    print("|---|---|---|---|")
    for kind, found in findings.items():
        best, close, costs = map(list, zip(*found, strict=True))
        print(f"| {kind} | {share(best)} | {share(close)} | {statistics.fmean(costs):.2%} |")
    print(f"\nA chart takes {statistics.median(seconds):.2f} s of CPU, at most {max(seconds):.2f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cells", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    chart(any_spot(rng, POSITIONS, [Round.FIRST]))  # loads the engine
    if options.cells:
        print_agreement(rng, options.cells)
    whole = statistics.median(command_seconds() for _ in range(3))
    print(f"euchre {' '.join(COMMAND)} takes {whole:.2f} s from start to end.")
    first, *later = page_seconds()
    print(f"The page takes at most {max(later):.2f} s, and a new server's first {first:.2f} s.")


if __name__ == "__main__":
    main()
