"""How long the coach takes, warm and on one core. Prints the table of docs/measurements.md.

    python benchmarks/coach_speed.py [--jobs N]

With `--jobs`, the review of the match is also timed on that many processes. The recorded games are
found through EUCHRE_REFERENCE (default ../shared), and their rows are left out without them.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from euchre import Game, Rules, Seat, bots, coach, records
from euchre.lab.workers import open_executor

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = Path(os.environ.get("EUCHRE_REFERENCE") or ROOT.parent / "shared")
MATCH = REFERENCE / "egn" / "mote-w5-match.emn"
DEALS = 10


def played(level: str, seed: int) -> Game:
    """Ten deals, with that level in South among `strong` players."""
    south, others = bots.load(level, seed=seed), bots.load("strong")
    game = Game.start(Rules.preset("tournament", target_score=21), seed=seed)
    while game.deals_played < DEALS and not game.is_over:
        game = game.next_deal() if game.turn is None else game
        game = game.after(
            (south if game.turn is Seat.SOUTH else others).choose(game.view(game.turn))
        )
    return game


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def review_all(games: Iterable[records.RecordedGame], executor: Executor | None = None) -> None:
    for game in games:
        coach.review(game, executor=executor)


def row(name: str, result: str) -> None:
    print(f"| {name} | {result} |", flush=True)


def time_advice() -> None:
    game = played("strong", seed=1)
    views = [
        view
        for index in range(DEALS // 2)
        for seat in Seat
        for view, _ in game.decisions(seat, index)
        if len(view.legal_actions) > 1
    ]
    times = [seconds(partial(coach.advise, view)) for view in views]
    median, most = statistics.median(times), max(times)
    row(f"Default advice, {len(views)} decisions", f"median {median:.2f} s, at most {most:.2f} s")


def time_reviews() -> None:
    for level in ("beginner", "strong"):
        games = [played(level, seed) for seed in range(2)]
        slowest = max(seconds(partial(coach.review, game, Seat.SOUTH)) for game in games)
        row(f"One seat's ten deals, played by `{level}`", f"{slowest:.1f} s, the slower of two")


def time_match(jobs: int | None) -> None:
    games = records.read_file(MATCH).games
    deals = sum(len(game.deals) for game in games)
    alone = [seconds(partial(review_all, [game])) for game in games]
    each = [spent / len(game.deals) for spent, game in zip(alone, games, strict=True)]
    row("Each game of a match, all seats", f"{min(each):.2f} to {max(each):.2f} s a deal")
    whole = seconds(partial(review_all, games))
    ratio = f"{whole / sum(alone):.2f} times its games one by one"
    row(f"The whole match, {len(games)} games", f"{whole / deals:.2f} s a deal, {ratio}")
    if jobs:
        with open_executor(jobs) as executor:
            review_all(games[:1], executor)
            elapsed = seconds(partial(review_all, games, executor), time.perf_counter)
        row(f"The match on {jobs} processes", f"{whole / elapsed:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jobs", type=int, help="also time the match on so many processes")
    jobs = parser.parse_args().jobs
    coach.review_deal(played("strong", seed=0), 0)
    print("| Work | CPU time |\n|---|---|")
    time_advice()
    time_reviews()
    if MATCH.exists():
        time_match(jobs)


if __name__ == "__main__":
    main()
