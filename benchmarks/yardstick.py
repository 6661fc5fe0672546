"""`strong` and `expert` against one of the yardstick's players, by its own referee.

`expert` is slow, and mostly plays as `strong` does. So both play the same deals, and `expert`'s
gain there is added to `strong`'s result on many other deals. That takes half the time for the same
margin. The opponent gives both the same answer to the same request, so that its own dice add no
noise. Prints the result so far as it goes.
"""

import argparse
import functools
import json
import math
import runpy
import shlex
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from euchre.lab.bench.suite import find_yardstick

PAIRS_A_REPORT = 250
REQUESTS_KEPT = 64  # more than one pair makes

Pair = Callable[[str], float]


def matches(yardstick: Path, opponent: str) -> tuple[Pair, Pair]:
    """For `strong` and `expert`: the points a deal from both sides of the deal with some seed."""
    referee = runpy.run_path(str(yardstick / "referee.py"))

    def start(*arguments: str) -> Any:
        return referee["Bot"](shlex.join([sys.executable, "-B", *arguments]))

    theirs = start(str(yardstick / "bot.py"), opponent)
    ask = theirs.ask
    answer = functools.lru_cache(REQUESTS_KEPT)(lambda text: ask(json.loads(text)))
    theirs.ask = lambda request: answer(json.dumps(request))

    def match(level: str) -> Pair:
        teams = [start("-m", "euchre", "bot", "--level", level, "--seed", "1"), theirs]

        def pair(seed: str) -> float:
            there, back = (referee["play"](each, seed, False) for each in (teams, teams[::-1]))
            return float(there - back) / 2

        return pair

    return match("strong"), match("expert")


def summed(*samples: list[float]) -> str:
    """The sum of the means of independent samples, and its 95% margin."""
    variance = sum(statistics.variance(each) / len(each) for each in samples)
    return f"{sum(map(statistics.fmean, samples)):+.4f} ± {1.96 * math.sqrt(variance):.4f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponent", choices=["sparring", "pimc"])
    parser.add_argument("--pairs", type=int, default=20_000, help="for strong alone")
    parser.add_argument("--expert-pairs", type=int, default=3000)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    if min(arguments.pairs, arguments.expert_pairs) < 2:
        parser.error("a margin needs at least 2 pairs")
    if (script := find_yardstick()) is None:
        parser.error("the reference material was not found: set EUCHRE_REFERENCE")
    strong, expert = matches(script.parent, arguments.opponent)
    results = [strong(f"{arguments.seed}/{number}") for number in range(arguments.pairs)]
    print(f"strong: {summed(results)} points a deal, in {len(results):,} pairs", flush=True)
    gains: list[float] = []
    for number in range(1, arguments.expert_pairs + 1):
        seed = f"{arguments.seed}/expert/{number}"
        gains.append(expert(seed) - strong(seed))
        if number % PAIRS_A_REPORT == 0 or number == arguments.expert_pairs:
            gain = f"{summed(gains)} more than strong in {number:,} pairs"
            print(f"expert: {summed(results, gains)}, which is {gain}", flush=True)


if __name__ == "__main__":
    main()
