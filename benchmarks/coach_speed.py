"""How long the coach takes, warm and on one core. Prints the tables of docs/measurements.md.

    python benchmarks/coach_speed.py [--released FOLDER] [--match [--jobs N]]

Advice and reviews are timed against the first release, which is taken from Git unless `--released`
names a checkout of it. The two get the same tasks in turn, so a busy machine slows both alike. The
exit status is 1 if either kind of work takes more than 1.25 times as long as it did then.

`--match` also times a recorded match, which is found through EUCHRE_REFERENCE (default ../shared).
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from euchre import Game, Rules, Seat, bots, coach, records
from euchre.lab.workers import open_executor

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = Path(os.environ.get("EUCHRE_REFERENCE") or ROOT.parent / "shared")
MATCH = REFERENCE / "egn" / "mote-w5-match.emn"
RELEASE, MOST_RATIO = "49a3bd3", 1.25
DEALS, GAMES = 10, 2

Timer = Callable[[str, object], float]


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


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def check_out(folder: Path) -> Path:
    archive = folder / "release.zip"
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder


@contextmanager
def timer(checkout: Path) -> Iterator[Timer]:
    """Times tasks in a process that runs the code of that checkout."""
    command = [sys.executable, str(Path(__file__).with_name("coach_timer.py"))]
    settings = os.environ | {"PYTHONPATH": str(checkout / "src"), "PYTHONDONTWRITEBYTECODE": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=settings, text=True) as process:

        def time_task(task: str, subject: object) -> float:
            assert process.stdin is not None
            assert process.stdout is not None
            print(json.dumps([task, str(subject)]), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield time_task


def compare(timers: Sequence[Timer], name: str, task: str, subjects: Sequence[object]) -> float:
    """Prints the mean times of the release and of today's code, and returns their ratio."""
    times = [[each(task, subject) for each in timers] for subject in subjects]
    then, now = zip(*times, strict=True)
    ratio = sum(now) / sum(then)
    means = (f"{statistics.fmean(each):.2f} s, at most {max(each):.2f} s" for each in (then, now))
    row(name, *means, f"{ratio:.2f}")
    return ratio


def compare_all(timers: Sequence[Timer]) -> list[float]:
    warm_up = played("beginner", seed=GAMES)
    for each in timers:
        each("review", warm_up)
    game = played("strong", seed=1)
    views = [
        view
        for index in range(DEALS // 2)
        for seat in Seat
        for view, _ in game.decisions(seat, index)
        if len(view.legal_actions) > 1
    ]
    print(f"| Work | Mean CPU time at {RELEASE} | Now | Ratio |\n|---|---|---|---:|")
    ratios = [compare(timers, f"Default advice, {len(views)} decisions", "advice", views)]
    for level in ("beginner", "strong"):
        games = [played(level, seed) for seed in range(GAMES)]
        name = f"One seat's ten deals, played by `{level}`, {GAMES} games"
        ratios.append(compare(timers, name, "review", games))
    return ratios


def time_match(jobs: int | None) -> None:
    print("\n| Work | CPU time |\n|---|---|")
    games = records.read_file(MATCH).games
    coach.review_deal(games[0], 0)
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--released", type=Path, help=f"a checkout of {RELEASE}")
    parser.add_argument("--match", action="store_true", help="also time a recorded match")
    parser.add_argument("--jobs", type=int, help="also time the match on so many processes")
    options = parser.parse_args()
    # Without its sources there, the process would quietly time the installed code against itself.
    if options.released and not (options.released / "src" / "euchre").is_dir():
        parser.error(f"{options.released} is no checkout of Best Bower")
    with ExitStack() as stack:
        released = options.released or check_out(Path(stack.enter_context(TemporaryDirectory())))
        ratios = compare_all([stack.enter_context(timer(each)) for each in (released, ROOT)])
    if options.match or options.jobs:
        time_match(options.jobs)
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
