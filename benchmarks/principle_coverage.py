"""The share of errors that a principle explains, and how the principles fare in the same rollouts.

    python benchmarks/principle_coverage.py [--games 12] [--jobs N]

Prints the figures of docs/measurements.md. The errors are those of `beginner` against itself, and
those of the real games under `EUCHRE_REFERENCE` (by default ../shared), if they are there.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from pathlib import Path

from euchre import Game, Rules, bots, coach, records
from euchre.coach.game_review.reviewing import Reviewable
from euchre.coach.principles import stances
from euchre.coach.principles.figures import FLOOR
from euchre.lab.workers import open_executor

FIRST_SEED = 8_000_000
ENOUGH_TO_JUDGE = 20


def beginners_games(count: int) -> Iterator[Game]:
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        bot = bots.load("beginner", seed=seed)
        game = Game.start(Rules(stick_the_dealer=seed % 2 == 1), seed=seed)
        while not game.is_over:
            game = game.next_deal() if game.turn is None else game
            game = game.after(bot.choose(game.view(game.turn)))
        yield game


def real_games() -> Iterator[records.RecordedGame]:
    folder = Path(os.environ.get("EUCHRE_REFERENCE", "../shared"), "egn")
    for path in sorted(folder.glob("*.e[gm]n")):
        yield from records.read_file(path).games


def graded(games: Iterable[Reviewable], executor: Executor) -> list[coach.Note]:
    deals = (deal for game in games for deal in coach.review(game, executor=executor).deals)
    return [note for deal in deals for note in deal.notes]


def report(name: str, notes: list[coach.Note]) -> None:
    errors = [note for note in notes if note.grade]
    if not errors:
        return
    groups = (errors, *([e for e in errors if e.is_bidding is bids] for bids in (True, False)))
    shares = (sum(bool(e.principle) for e in group) / max(len(group), 1) for group in groups)
    [(commonest, count)] = Counter(e.principle for e in errors if e.principle).most_common(1)
    cells = (name, str(len(errors)), *(f"{share:.1%}" for share in shares))
    print(f"| {' | '.join(cells)} | `{commonest}`, {count / len(errors):.0%} |", flush=True)


def check_by_rollouts(notes: list[coach.Note]) -> None:
    """Each principle's best favoured and best opposed action, where they clearly differ."""
    right, tried = Counter[str](), Counter[str]()
    for note in notes:
        options = {each.action: each for each in note.advice.options}
        for stance in stances(note.view):
            kept, broken = (
                min((options[action] for action in side), key=lambda option: option.gap)
                for side in (stance.favoured, stance.opposed)
            )
            if abs(kept.gap - broken.gap) > max(kept.margin, broken.margin):
                tried[stance.principle.id] += 1
                right[stance.principle.id] += kept.gap < broken.gap
    judged = [id for id, count in tried.items() if count >= ENOUGH_TO_JUDGE]
    weak = [f"`{id}` {right[id]} of {tried[id]}" for id in judged if right[id] < FLOOR * tried[id]]
    print(f"\nIn {len(notes)} decisions, right {right.total()} of {tried.total()} times.")
    print(
        f"Of {len(judged)} tried {ENOUGH_TO_JUDGE} times or more, below {FLOOR:.0%}:",
        ", ".join(weak),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=12, help="of beginner against itself")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    arguments = parser.parse_args()
    print("| Games | Errors | Explained | Of bids | Of cards | Commonest principle |")
    print("|---" * 6 + "|")
    with open_executor(arguments.jobs) as executor:
        real = graded(real_games(), executor)
        report("Real games", real)
        beginners = graded(beginners_games(arguments.games), executor)
        report("`beginner`", beginners)
    check_by_rollouts(real + beginners)


if __name__ == "__main__":
    main()
