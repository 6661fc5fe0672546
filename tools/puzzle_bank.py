"""Make and check the shipped puzzles. See docs/contributors/course.md.

`add` plays deals, sifts their decisions by the network's values, and confirms what is left by
rollouts. `check` tries each puzzle again on fresh samples. `label` renews principles and
difficulties, without rollouts.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from euchre.bots.beginner import BeginnerBot
from euchre.coach import principles
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.leverage import leverage_at
from euchre.engine.policy.evaluation import Opinion, evaluate
from euchre.rules import Action, Deal, Seat, View
from euchre.tables.practice import bank
from euchre.tables.practice.bank import BankPuzzle, Difficulty

# Leads over the next best action, in points' worth.
SIFTED_CARD, SIFTED_BID = 0.14, 0.2  # a bid's rollouts scatter more
CLEAR = 0.06
WIDE = 0.3
OBVIOUS = 0.8

# Where a point is worth less winning chance than this, the game is too lopsided to teach anything.
LEAST_LEVERAGE = 0.06
STAGES = (256, 512, 1024, 2560)
SEED_TO_CONFIRM = 1001  # the coach itself uses 0
SCORES = [(us, them) for us in range(10) for them in range(10) if abs(us - them) <= 4]
SCORES += [(9, 6), (9, 7), (6, 9), (7, 9)] * 4  # where a donation comes into question


class Lead(NamedTuple):
    """How far an action is ahead of all others, in points' worth."""

    mean: float
    #: The least that it can be, within a 95% margin that allows for the number of rivals.
    least: float


def measure(view: View, answer: Action, seed: int) -> Lead:
    """Play every action out, each on more samples until it is clearly behind the answer."""
    analysis, leverage = Analysis(view, seed), leverage_at(view)
    rivals = [action for action in view.legal_actions if action != answer]
    if any(analysis.are_equal(answer, rival) for rival in rivals):
        return Lead(0.0, 0.0)
    running = [action for action in analysis.distinct if action != answer]
    leads, count = dict[Action, Lead](), len(running)
    for samples in STAGES:
        analysis.distinct = [answer, *running]
        analysis.extend(samples - analysis.samples)
        for rival in running:
            gap = analysis.gap(answer, rival)
            leads[rival] = Lead(gap.mean / leverage, (gap.mean - gap.margin(count)) / leverage)
        running = [rival for rival in running if leads[rival].least < CLEAR]
        if not running or any(2 * each.mean - each.least < CLEAR for each in leads.values()):
            break
    return Lead(*map(min, zip(*leads.values(), strict=True)))


def labelled(view: View, answer: Action) -> BankPuzzle | None:
    """The puzzle with the principle that rules out its most tempting error, if one does."""
    rule_of_thumb = BeginnerBot().choose(view)
    runner_up = next(each for each in evaluate(view).opinions if each.action != answer)
    tempting = rule_of_thumb, runner_up.action
    found = (principles.separating(view, answer, action) for action in tempting)
    stance = next(filter(None, found), None)
    if stance is None:
        return None
    difficulty = list(Difficulty)[(rule_of_thumb != answer) + (runner_up.loss < WIDE)]
    principle = stance.principle
    return BankPuzzle(str(view), str(answer), principle.theme, principle.id, difficulty)


def candidates(number: int) -> Iterator[BankPuzzle]:
    """The decisions of a deal of self-play where the network sees one answer, but no plain one."""
    score = random.Random(number).choice(SCORES)
    deal = Deal.shuffled(seed=f"puzzle {number}")
    while deal.turn is not None:
        view = deal.view(deal.turn, score=score)
        action = view.legal_actions[0]
        if len(view.legal_actions) > 1:
            opinions, is_decided = evaluate(view)
            if is_decided:
                return
            action = opinions[0].action
            is_open = _stands_out(opinions) and leverage_at(view) >= LEAST_LEVERAGE
            if is_open and (puzzle := labelled(view, action)):
                yield puzzle
        deal = deal.after(action)


def _stands_out(opinions: Sequence[Opinion]) -> bool:
    least = SIFTED_CARD if opinions[0].action.card else SIFTED_BID
    return len(opinions) > 1 and least <= opinions[1].loss <= OBVIOUS


def from_south(view: View) -> View:
    """The same decision, with the table turned so that it is South's."""
    assert view.seat is not None
    return View.from_facts(
        seat=Seat.SOUTH,
        dealer=(view.dealer + Seat.SOUTH - view.seat) % len(Seat),
        upcard=view.upcard,
        hand=view.hand,
        history=[move.action for move in view.history],
        score=[view.score[team] for team in (view.seat.team, *view.seat.team.others)],
    )


def confirmed(candidate: BankPuzzle) -> BankPuzzle | None:
    view, answer = from_south(View.parse(candidate.view)), Action.parse(candidate.answer)
    return labelled(view, answer) if measure(view, answer, SEED_TO_CONFIRM).least >= CLEAR else None


def add(path: Path, deals: range, each: int) -> None:
    """At most one puzzle from a deal, until a principle has `each` of every difficulty."""
    puzzles = {puzzle.id: puzzle for puzzle in (bank.read(path) if path.exists() else ())}
    counts = Counter((puzzle.principle, puzzle.difficulty) for puzzle in puzzles.values())
    for number in deals:
        wanted = [one for one in candidates(number) if counts[one.principle, one.difficulty] < each]
        wanted.sort(key=lambda one: counts[one.principle, one.difficulty])
        puzzle = confirmed(wanted[0]) if wanted else None
        if puzzle and puzzle.id not in puzzles:
            puzzles[puzzle.id] = puzzle
            counts[puzzle.principle, puzzle.difficulty] += 1
        if number % 200 == 0 or number == deals[-1]:
            bank.write(path, puzzles.values())
            print(f"deal {number}: {len(puzzles)} puzzles", file=sys.stderr)


def check(path: Path, seed: int, *, drop: bool) -> bool:
    """Whether every answer leads by `CLEAR` or more, and by more than its margin."""
    puzzles, kept, still_first = bank.read(path), [], 0
    for puzzle in puzzles:
        lead = measure(View.parse(puzzle.view), Action.parse(puzzle.answer), seed)
        still_first += lead.mean > 0
        if lead.least > 0 and lead.mean >= CLEAR:
            kept.append(puzzle)
        else:
            print(f"{puzzle.view}: {puzzle.answer} leads by {lead.mean:.2f}", flush=True)
    print(f"Of {len(puzzles)} answers, {still_first} are best and {len(kept)} clearly so.")
    if drop:
        bank.write(path, kept)
    return drop or kept == puzzles


def label(path: Path) -> None:
    """A puzzle that no principle explains any longer is dropped."""
    puzzles = bank.read(path)
    again = (labelled(View.parse(one.view), Action.parse(one.answer)) for one in puzzles)
    bank.write(path, filter(None, again))


def summarise(path: Path) -> None:
    puzzles = bank.read(path)
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    print(f"{'':16}", *(f"{difficulty:>6}" for difficulty in Difficulty))
    for theme in principles.Theme:
        print(f"{theme:16}", *(f"{counts[theme, difficulty]:6}" for difficulty in Difficulty))
    print(f"{len(puzzles)} puzzles on {len({puzzle.principle for puzzle in puzzles})} principles")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bank", type=Path, default=bank.SHIPPED, help="the file to work on")
    commands = parser.add_subparsers(dest="command", required=True)
    adding = commands.add_parser("add", help="find more puzzles")
    adding.add_argument("--first", type=int, default=0, help="the number of the first deal")
    adding.add_argument("--deals", type=int, default=12_000, help="how many deals to play")
    adding.add_argument("--each", type=int, default=14, help="puzzles a principle and difficulty")
    checking = commands.add_parser("check", help="try every puzzle on fresh samples")
    checking.add_argument("--seed", type=int, default=SEED_TO_CONFIRM + 1)
    checking.add_argument("--drop", action="store_true", help="take out those that fail")
    commands.add_parser("label", help="assign principles and difficulties again")
    options = parser.parse_args(arguments)

    is_sound = True
    if options.command == "add":
        add(options.bank, range(options.first, options.first + options.deals), options.each)
    elif options.command == "check":
        is_sound = check(options.bank, options.seed, drop=options.drop)
    else:
        label(options.bank)
    summarise(options.bank)
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
