"""How many live tables a server holds (Linux only).

    python -m benchmarks.load                      # finds the capacity
    python -m benchmarks.load --against ../older   # of that checkout too, and their ratio
    python -m benchmarks.load 50 500 1000          # measures at these sizes

docs/measurements.md has the method.
"""

import argparse
import resource
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import uvloop

from benchmarks.load.clients import Tally
from benchmarks.load.servers import Server, compile_engine, count_lost, running_server
from benchmarks.load.steps import Crowd, Step

_THIS_CHECKOUT = Path(__file__).resolve().parents[2]
_HEADS = (
    *("Tables", "Actions/s", "Median ms", "p99 ms", "Worst ms", "Server CPU", "CPU ms an action"),
    *("Client CPU", "Peak MB", "Failed clients", "Held"),
)


class Capacity(NamedTuple):
    tables: int
    #: Whether a greater load was seen to fail.
    is_limit: bool

    @classmethod
    def of(cls, steps: Sequence[Step]) -> "Capacity":
        most = max((step.tables for step in steps if step.is_held), default=0)
        return cls(most, any(step.tables > most for step in steps))

    def __str__(self) -> str:
        return f"{'' if self.is_limit else 'at least '}{self.tables} tables"


def print_row(cells: Iterable[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_step(step: Step) -> Step:
    waits = (step.percentile(50), step.percentile(99), max(step.waits, default=float("inf")))
    cells = [
        step.tables,
        f"{step.actions_a_second:.0f}",
        *(f"{1000 * wait:.1f}" for wait in waits),
        f"{step.server_cpu:.0%}",
        f"{1000 * step.server_cpu / max(step.actions_a_second, 1):.2f}",
        f"{step.client_cpu:.0%}",
        f"{step.megabytes:.0f}",
        step.failed_clients,
        "yes" if step.is_held else "no",
    ]
    print_row(cells)
    return step


async def drive(
    servers: Sequence[Server], options: argparse.Namespace, until: float
) -> tuple[list[Step], Tally]:
    async with Crowd(servers, options.level, options.seconds) as crowd:
        if options.tables:
            steps = [print_step(await crowd.step_to(tables)) for tables in sorted(options.tables)]
        else:
            steps = [print_step(step) async for step in crowd.climb(until)]
    return steps, crowd.tally


def measure(checkout: Path, options: argparse.Namespace, until: float) -> Capacity:
    print(f"\n{checkout}\n")
    print_row(_HEADS)
    print_row(["---:"] * len(_HEADS))
    # Not /tmp, which is often in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(prefix="euchre-load-", dir="/var/tmp") as folder:
        database = options.database or f"{folder}/load.sqlite"
        with ExitStack() as stack:
            servers = [
                stack.enter_context(running_server(checkout, database, options.server_cpu))
                for _ in range(options.processes)
            ]
            steps, tally = uvloop.run(drive(servers, options, until))
        lost = count_lost(database, tally.acknowledged)
    capacity = Capacity.of(steps)
    print(f"\nHeld {capacity}. Lost {lost} of {len(tally.acknowledged)} acknowledged actions.")
    return capacity


def ratio(ours: Capacity, theirs: Capacity) -> str:
    if not (theirs.tables and theirs.is_limit):
        return "unknown, since the other checkout's limit was not found"
    return f"{'' if ours.is_limit else 'at least '}{ours.tables / theirs.tables:.2f}"


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", type=int, nargs="*", help="by default, more until it fails")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure this one first")
    parser.add_argument("--seconds", type=float, default=6, help="measured at each step")
    parser.add_argument("--minutes", type=float, default=3.5, help="for finding the capacities")
    parser.add_argument("--level", default="strong")
    parser.add_argument("--database", help="an empty database; by default a temporary SQLite file")
    parser.add_argument("--processes", type=int, default=1, help="that share the database")
    parser.add_argument("--server-cpu", type=int, help="pin the server to this core")
    options = parser.parse_args()
    if options.against and not (options.against / "src" / "euchre").is_dir():
        parser.error(f"{options.against} is no checkout: it has no src/euchre")
    if min(options.seconds, options.minutes, options.processes, *options.tables) <= 0:
        parser.error("tables, seconds, minutes and processes must be above 0")
    return options


def main() -> None:
    options = read_options()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for checkout in filter(None, (options.against, _THIS_CHECKOUT)):
        compile_engine(checkout)
    start, seconds = time.perf_counter(), 60 * options.minutes
    theirs = options.against and measure(options.against, options, start + seconds / 2)
    ours = measure(_THIS_CHECKOUT, options, start + seconds)
    if theirs:
        print(f"\nRatio of this checkout to the other: {ratio(ours, theirs)}")


if __name__ == "__main__":
    main()
