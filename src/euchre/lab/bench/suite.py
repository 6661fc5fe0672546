"""Runs the benchmarks one after another, and names their figures."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import euchre
from euchre.bots.warm_up import exercise_engine
from euchre.lab.bench import environments
from euchre.lab.bench.throughput import network_rate, solver_rate
from euchre.language import N_, EuchreError

Figures = dict[str, float | None]

_PYTHON = [sys.executable, "-P"]
_ANSWERS = [*_PYTHON, "-m", "euchre.lab.bench.answers"]
# These pin OpenBLAS to an older processor's code. Only the yardstick uses it, and would be slowed.
_BLAS_PINS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


class Workload(NamedTuple):
    rounds: int
    solver_deals: int
    network_deals: int
    timed_deals: int
    has_first_run: bool


FULL = Workload(3, 300_000, 20_000, 40, has_first_run=True)
QUICK = Workload(1, 50_000, 3_000, 2, has_first_run=False)


def steps(workload: Workload) -> Iterator[Callable[[], Figures]]:
    yield lambda: throughput(workload, find_yardstick())
    yield lambda: environment_rates(workload)
    yield lambda: answer_times(workload.timed_deals)
    if workload.has_first_run:
        yield first_run


def find_yardstick() -> Path | None:
    """The reference material's speed.py: under EUCHRE_REFERENCE, or beside a checkout."""
    checkout = Path(euchre.__file__).resolve().parents[2]
    folder = os.environ.get("EUCHRE_REFERENCE")
    if not folder and not (checkout / "pyproject.toml").is_file():
        return None
    script = Path(folder or checkout.parent / "shared", "yardstick", "speed.py")
    return script if script.is_file() else None


def throughput(workload: Workload, yardstick: Path | None) -> Figures:
    """Medians over rounds, in which we and the yardstick take turns to meet the same noise."""
    rounds = []
    for seed in range(workload.rounds):
        ours = {
            "solver": solver_rate(workload.solver_deals, seed),
            "network": network_rate(workload.network_deals, seed),
        }
        figures = {f"{job}_deals_per_second": rate for job, rate in ours.items()}
        if yardstick:
            theirs = _figures_from([sys.executable, "-B", str(yardstick)])
            for job, rate in ours.items():
                their_rate = theirs[f"{job}_deals_per_second"]
                figures[f"yardstick_{job}_deals_per_second"] = their_rate
                figures[f"{job}_ratio"] = rate / their_rate
        rounds.append(figures)
    return _medians(rounds)


def environment_rates(workload: Workload) -> Figures:
    """Likewise for random play with observations, beside OpenSpiel's where that is installed."""
    deals, rounds = workload.network_deals, []
    for seed in range(workload.rounds):
        ours = {"batch": environments.batch_rate(2 * deals, seed)}
        if find_spec("pettingzoo"):
            ours["pettingzoo"] = environments.pettingzoo_rate(deals // 20, seed)
        figures = {f"{name}_deals_per_second": rate for name, rate in ours.items()}
        if find_spec("pyspiel"):
            theirs = environments.open_spiel_rate(deals // 10, seed)
            figures["open_spiel_deals_per_second"] = theirs
            figures |= {f"{name}_ratio": rate / theirs for name, rate in ours.items()}
        rounds.append(figures)
    return _medians(rounds)


def _medians(rounds: list[dict[str, float]]) -> Figures:
    return {name: statistics.median(figures[name] for figures in rounds) for name in rounds[0]}


def answer_times(deals: int) -> Figures:
    exercise_engine()  # so that the other process finds it compiled
    return {**_figures_from([*_ANSWERS, "warm", str(deals)])}


def first_run() -> Figures:
    """What a new user meets, each time with an empty folder for compiled code."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        start = seconds_to_start({"NUMBA_CACHE_DIR": f"{folder}/a", "EUCHRE_DATA_DIR": folder})
        moves = _figures_from([*_ANSWERS, "cold", "2"], {"NUMBA_CACHE_DIR": f"{folder}/b"})
    return {"first_run_start_seconds": start, **moves}


def seconds_to_start(settings: Mapping[str, str]) -> float:
    """From typing `euchre play` to its first menu, with a person first to bid."""
    command = [*_PYTHON, "-m", "euchre", "play", "--humans", "south,west,east", "--seed", "1"]
    start, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, env={**os.environ, **settings}
    ) as game:
        assert game.stdout is not None
        has_asked = any(line.startswith(b"1)") for line in game.stdout)
        seconds = time.perf_counter() - start
        _, errors = game.communicate()
    if not has_asked:
        raise _failure(command, errors)
    return seconds


def _figures_from(
    command: list[str], settings: Mapping[str, str] | None = None
) -> dict[str, float]:
    environment = {name: value for name, value in os.environ.items() if name not in _BLAS_PINS}
    environment |= settings or {}
    done = subprocess.run(command, capture_output=True, env=environment, check=False)
    if done.returncode:
        raise _failure(command, done.stderr)
    figures: dict[str, float] = json.loads(done.stdout)
    return figures


def _failure(command: list[str], errors: bytes) -> EuchreError:
    return EuchreError(
        "benchmark_failed",
        N_("The benchmark {command} failed: {problem}"),
        command=" ".join(command[2:]),
        problem=errors.decode(errors="replace").strip().rpartition("\n")[2],
    )
