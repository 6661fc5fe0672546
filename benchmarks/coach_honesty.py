"""Whether the coach's numbers can be trusted. Prints the tables of docs/measurements.md.

    python benchmarks/coach_honesty.py [--scale 4] [--only margins] [--margin-samples 3200]

The positions come from games of `strong` against itself, under each preset in turn. The results
depend only on the weights and the arguments, not on the number of processes.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import count, islice, pairwise
from typing import NamedTuple

from euchre import Action, Game, Rules, Seat, View, bots, coach
from euchre.coach import Ending
from euchre.lab.workers import open_executor
from euchre.rules import PRESETS

FIRST_SEED = 5_000_000
CALIBRATION_DECISIONS, CALIBRATION_SAMPLES = 3000, 256
BANDS = (0, 0.02, 0.1, 0.2, 0.35, 0.5, 0.75, 1)
MARGIN_POSITIONS, SHORT_RUNS, LONGER = 90, 8, 20
EVENTS = {
    "euchre": (Ending.EUCHRE, Ending.EUCHRED),
    "march": (Ending.MARCH, Ending.THEIR_MARCH),
}


class Sample(NamedTuple):
    """One decision of a deal, and how that deal ended."""

    view: View
    action: Action
    ending: str


def self_played() -> Iterator[tuple[Game, int]]:
    """Each deal of one game after another, as the game and an index."""
    bot, presets = bots.load("strong"), list(PRESETS)
    for seed in count(FIRST_SEED):
        game = Game.start(Rules.preset(presets[seed % len(presets)]), seed=seed)
        while not game.is_over:
            game = game.next_deal() if game.turn is None else game
            game = game.after(bot.choose(game.view(game.turn)))
        yield from ((game, index) for index in range(len(game.deals)))


def decisions() -> Iterator[Sample]:
    """One from each deal, so that their results are independent."""
    draw = random.Random(FIRST_SEED)
    for game, index in self_played():
        outcome = game.deals[index].outcome
        assert outcome is not None
        # The step is drawn first: a draw among the deal's choices would depend on how it went on.
        turns = [each for seat in Seat for each in game.decisions(seat, index)]
        step = draw.randrange(20)
        for view, action in turns:
            if len(view.history) == step and len(view.legal_actions) > 1:
                yield Sample(view, action, outcome.kind.value)


def predicted(sample: Sample) -> dict[str, float]:
    option = coach.advise(sample.view, CALIBRATION_SAMPLES).option(sample.action)
    return {event: sum(map(option.chance_of, endings)) for event, endings in EVENTS.items()}


def calibration(executor: Executor, scale: float) -> None:
    samples = list(islice(decisions(), round(CALIBRATION_DECISIONS * scale)))
    predictions = list(executor.map(predicted, samples, chunksize=50))
    rows = []
    for event in EVENTS:
        pairs = [
            (chances[event], sample.ending == event)
            for sample, chances in zip(samples, predictions, strict=True)
        ]
        for low, high in (*pairwise(BANDS), (0, 1)):
            band = [pair for pair in pairs if low <= pair[0] < high or pair[0] >= high == 1]
            if band:
                name = "all" if (low, high) == (0, 1) else f"{low:.0%} to {high:.0%}"
                said, seen = (statistics.fmean(column) for column in zip(*band, strict=True))
                chance_alone = 1.96 * math.sqrt(sum(p * (1 - p) for p, _ in band)) / len(band)
                shares = (f"{said:.1%}", f"{seen:.1%}", f"±{chance_alone:.1%}")
                rows.append((event.title(), name, f"{len(band):,}", *shares))
    headings = ("Event", "Chance given", "Decisions", "Predicted", "Happened", "Expected scatter")
    print_table(headings, rows)


def covered(view: View, samples: int) -> list[bool]:
    """For each margin of several short runs, whether it holds the gap of one long run."""
    long_run = coach.advise(view, LONGER * samples, seed=SHORT_RUNS)
    results = []
    for seed in range(SHORT_RUNS):
        advice = coach.advise(view, samples, seed=seed)
        best = long_run.option(advice.best.action)
        for option in advice.options:
            other = long_run.option(option.action)
            # Actions that always end alike are covered by any margin, so they are not counted.
            if other.chances != best.chances and option.margin:
                results.append(
                    abs(best.win_chance - other.win_chance - option.gap) <= option.margin
                )
    return results


def margins(executor: Executor, scale: float, samples: int) -> None:
    views = [each.view for each in islice(decisions(), round(MARGIN_POSITIONS * scale))]
    results = list(executor.map(covered, views, [samples] * len(views)))
    rows = []
    for name, kinds in (("Bids", {True}), ("Cards", {False}), ("All", {True, False})):
        groups = [
            found
            for view, found in zip(views, results, strict=True)
            if found and (view.legal_actions[0].card is None) in kinds
        ]
        total = sum(map(len, groups))
        share = sum(map(sum, groups)) / total
        # The margins of one position share its long run, so positions are the independent unit.
        error = math.hypot(*(sum(found) - share * len(found) for found in groups)) / total
        rows.append((name, str(len(groups)), f"{total:,}", f"{share:.1%} ± {1.96 * error:.1%}"))
    print_table(("", "Positions", f"Margins at {samples} samples", "Cover the long run"), rows)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"| {' | '.join(headings)} |", "|---" * len(headings) + "|", sep="\n")
    print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of each check")
    parser.add_argument("--only", choices=("calibration", "margins"))
    parser.add_argument("--margin-samples", type=int, default=320, help="in each short run")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    arguments = parser.parse_args()
    with open_executor(arguments.jobs) as executor:
        if arguments.only in (None, "calibration"):
            calibration(executor, arguments.scale)
        if arguments.only in (None, "margins"):
            margins(executor, arguments.scale, arguments.margin_samples)
    print(f"This process used {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
