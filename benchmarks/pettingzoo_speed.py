"""Random deals through the PettingZoo environment, beside those of another checkout.

    python benchmarks/pettingzoo_speed.py PATH_OF_THE_OTHER_CHECKOUT

The two take short turns, so that they meet the same noise.
"""

import argparse
import os
import statistics
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
# The same loop is timed in both, so it is loaded by its path and not from either package.
WORKER = f"""
import runpy, sys
rate = runpy.run_path({str(SOURCE / "euchre/lab/bench/environments.py")!r})["pettingzoo_rate"]
for seed in sys.stdin:
    print(rate(40, int(seed)), flush=True)
"""


def start(source: Path) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(source)}
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", WORKER]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def ask(worker: subprocess.Popen[str], seed: int) -> float:
    assert worker.stdout is not None
    print(seed, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--rounds", type=int, default=30)
    arguments = parser.parse_args()
    with start(SOURCE) as ours, start(arguments.checkout / "src") as theirs:
        rates = [(ask(ours, seed), ask(theirs, seed)) for seed in range(arguments.rounds)]
    here, there = map(statistics.median, zip(*rates, strict=True))
    ratio = statistics.median(new / old for new, old in rates)
    print(f"{here:.0f} deals a second here and {there:.0f} there: {ratio:.2f} times")


if __name__ == "__main__":
    main()
