"""Counts the mistakes and blunders that the coach finds when `strong` plays itself.

    python benchmarks/blunders.py [--deals 400] [--weights my-run/network.npz] [--screen]

The deals are those of whole games under the tournament rules, and all four seats are graded. With
`--weights`, those weights play and the shipped ones judge.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from euchre import Action, Game, Rules, Seat, View, coach
from euchre.coach import Grade
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.notes import grade_of
from euchre.engine.network.networks import SHIPPED_WEIGHTS, load_weights
from euchre.engine.policy.evaluation import evaluate
from euchre.lab.workers import open_executor

FIRST_SEED = 6_000_000
STAGES = ("Bids and discards", "Trick 1", "Trick 2", "Trick 3", "Trick 4")
COUNTED = (Grade.MISTAKE, Grade.BLUNDER)
SCREENING_SAMPLES = (64, 192)

Decision = tuple[View, Action]


def self_played(weights: Path) -> Iterator[list[Decision]]:
    """The real decisions of one deal after another."""
    for seed in count(FIRST_SEED):
        game = Game.start(Rules.preset("tournament"), seed=seed)
        while not game.is_over:
            game = game.next_deal() if game.turn is None else game
            opinions, _ = evaluate(game.view(game.turn), weights=load_weights(weights))
            game = game.after(opinions[0].action)
        for index in range(len(game.deals)):
            turns = (each for seat in Seat for each in game.decisions(seat, index))
            yield [(view, action) for view, action in turns if len(view.legal_actions) > 1]


def looks_sound(view: View, action: Action) -> bool:
    """Whether a short run leaves each rival's lead a standard error short of a mistake."""
    analysis = Analysis(view, seed=1)
    for samples in SCREENING_SAMPLES:
        analysis.extend(samples - analysis.samples)
        gaps = [analysis.gap(each, action) for each in analysis.distinct]
        if grade_of(max(gap.mean + gap.error for gap in gaps), by_points=False) not in COUNTED:
            return True
    return False


def errors(decisions: list[Decision], screen: bool) -> list[tuple[str, Grade]]:
    notes = (coach.grade(*each) for each in decisions if not (screen and looks_sound(*each)))
    return [(stage_of(note.view, note.is_bidding), note.grade) for note in notes if note.grade]


def stage_of(view: View, is_bidding: bool) -> str:
    return STAGES[0 if is_bidding else 6 - len(view.hand)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--weights", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument(
        "--screen", action="store_true", help="grade only what a short run leaves in doubt"
    )
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    arguments = parser.parse_args()
    deals = list(islice(self_played(arguments.weights), arguments.deals))
    with open_executor(arguments.jobs) as executor:
        graded = executor.map(errors, deals, [arguments.screen] * len(deals))
        found = Counter(error for deal in graded for error in deal)
    print("| | Mistakes | Blunders |", "|---|---|---|", sep="\n")
    for stage in STAGES:
        print(f"| {stage} |", *(f"{found[stage, grade]} |" for grade in COUNTED))
    total = sum(found[stage, grade] for stage in STAGES for grade in COUNTED)
    print(f"\n{total} in {len(deals)} deals, of {sum(map(len, deals)):,} decisions.")
    print(f"This process used {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
