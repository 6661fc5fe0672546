"""What `expert` gains over `strong` against a player, and beside it, having seen its deals.

Both play the same cards in the same seats, so only the deals where they differ add noise. Each
acquaintance starts with new deals to learn from. Prints the result so far after each.
"""

import argparse
import math
import statistics
from collections.abc import Iterator, Sequence

from euchre import Deal, Rules, bots
from euchre.bots import Bot, Finished

RULES = Rules(stick_the_dealer=True)
# The seats that the learner has in each role, if it sits North.
ROLES = {"opponent": (0, 2), "partner": (0,)}


def played(deal: Deal, players: Sequence[Bot]) -> Deal:
    while deal.turn is not None:
        deal = deal.after(players[deal.turn].choose(deal.view(deal.turn)))
    return deal


def net_points(deal: Deal) -> int:
    assert deal.outcome is not None
    return deal.outcome.points[0] - deal.outcome.points[1]


def deals(name: str, count: int) -> Iterator[Deal]:
    return (Deal.shuffled(RULES, seed=f"{name}/{n}", dealer=n % 4) for n in range(count))


def gains(other: Bot, role: str, name: str, seen: int, count: int) -> list[int]:
    def table(learner: Bot) -> list[Bot]:
        return [learner if seat in ROLES[role] else other for seat in range(4)]

    strong = table(bots.load("strong"))
    earlier = [Finished(played(deal, strong), (0, 0)) for deal in deals(f"{name}/seen", seen)]
    expert = table(bots.having_seen(bots.load("expert", seed=1), earlier))
    return [
        net_points(played(deal, expert)) - net_points(played(deal, strong))
        for deal in deals(name, count)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--other", default="beginner", choices=bots.LEVELS)
    parser.add_argument("--seen", type=int, default=50, help="deals to learn from")
    parser.add_argument("--deals", type=int, default=200, help="in each acquaintance and role")
    parser.add_argument("--acquaintances", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    other = bots.load(arguments.other, seed=1)
    found: dict[str, list[int]] = {role: [] for role in ROLES}
    for number in range(arguments.acquaintances):
        for role, so_far in found.items():
            name = f"{arguments.seed}/{number}/{role}"
            so_far += gains(other, role, name, arguments.seen, arguments.deals)
            margin = 1.96 * statistics.stdev(so_far) / math.sqrt(len(so_far))
            gain = f"{statistics.fmean(so_far):+.3f} ± {margin:.3f}"
            print(f"As {role}: {gain} points a deal, in {len(so_far):,} deals", flush=True)


if __name__ == "__main__":
    main()
