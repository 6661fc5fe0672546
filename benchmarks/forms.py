"""In each form but the four-handed: the levels against each other, and how long `expert` thinks.

Prints a Markdown table, and fails unless 95% of `expert`'s answers take under 300 ms of CPU time.
"""

import argparse
import statistics
import sys
import time

from euchre import Deal, Rules, bots
from euchre.bots.warm_up import exercise_engine
from euchre.lab.arena import Match, play
from euchre.rules import FORMS

LONGEST_MS = 300


def answer_times(rules: Rules, deals: int, seed: int) -> list[float]:
    """In milliseconds, for each move that is not forced, with `expert` in every seat."""
    exercise_engine(rules)
    bot, times = bots.load("expert", seed=seed), []
    for number in range(deals):
        deal = Deal.shuffled(rules, seed=f"{seed}/{number}")
        while deal.turn is not None:
            view, start = deal.view(deal.turn), time.process_time()
            deal = deal.after(bot.choose(view))
            if len(view.legal_actions) > 1:
                times.append(1000 * (time.process_time() - start))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for each match")
    parser.add_argument("--timed-deals", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("| Form | `casual` on `beginner` | `strong` on `casual` | Median | 95th percentile |")
    print("|---|---|---|---|---|")
    slowest = 0.0
    for form in (name for name in FORMS if name != "four"):
        rules, cells = Rules(form=form, stick_the_dealer=True), [f"`{form}`"]
        for pair in (("casual", "beginner"), ("strong", "casual")):
            result = play(Match(*pair, boards=arguments.deals, rules=rules, seed=arguments.seed))
            cells.append(f"{result.mean:+.2f} ± {result.margin:.2f}")
        times = answer_times(rules, arguments.timed_deals, arguments.seed)
        slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
        print("|", " | ".join(cells), f"| {statistics.median(times):.0f} ms | {slow:.0f} ms |")
        slowest = max(slowest, slow)
    return 0 if slowest < LONGEST_MS else 1


if __name__ == "__main__":
    sys.exit(main())
