"""The rates that the levels are anchored to, and whether a planted habit is found.

    python benchmarks/progress.py anchors [--forms four two] [--scale 2] [--write]
    python benchmarks/progress.py habits [--runs 5] [--base expert]

A player takes one seat among `strong` players. The deals are those of games of `strong` against
itself, each at the score where it came up, and the same for every player. The results depend only
on the weights and the arguments.
"""

import argparse
import functools
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from itertools import count, islice, pairwise
from statistics import fmean, stdev

from coach_honesty import print_table

from euchre import Action, ActionKind, Game, Phase, Rules, View, bots, coach, records
from euchre.coach.progress import GradedDeal, ProgressReport, rates
from euchre.coach.progress.rates import Rate
from euchre.lab.workers import open_executor
from euchre.rules import FORMS

FIRST_SEED = 6_000_000
# Random play stands apart after a few deals, and costs most to grade.
DEALS_BY_LEVEL = {"random": 50, "beginner": 200, "casual": 200, "strong": 200}
SHARE_IN_OTHER_FORMS = 0.3
HABIT_DEALS = 100

Allows = Callable[[View, Action], bool]


def never_next(view: View, action: Action) -> bool:
    return not (action.kind is ActionKind.CALL and action.suit is view.upcard_suit.same_colour)


def never_alone(view: View, action: Action) -> bool:
    return not action.alone


def picks_up_only_with_four(view: View, action: Action) -> bool:
    trumps = sum(card.is_trump(view.upcard_suit) for card in (*view.hand, view.upcard))
    return not (view.seat is view.dealer and action.kind is ActionKind.ORDER and trumps < 4)


def defends_by_leading_trump(view: View, action: Action) -> bool:
    if view.phase is not Phase.PLAY or view.trick.cards or view.seat is None or view.maker is None:
        return True
    return view.seat.team is view.maker.team or action.cards[0].is_trump(view.trump)


def overtakes_partner(view: View, action: Action) -> bool:
    if view.phase is not Phase.PLAY or view.seat is None:
        return True
    is_partners = view.trick.winner in view.seat.partners
    return not is_partners or view.trick.would_win(action.cards[0], view.trump)


# By the id of the habit that should be found: what the bot does, and the actions that it allows.
PLANTED: Mapping[str, tuple[str, Allows]] = {
    "misses-next": ("never calls next", never_next),
    "misses-loners": ("never goes alone", never_alone),
    "dealer-passes": ("as dealer, picks up only with four trumps", picks_up_only_with_four),
    "defence-leads-trump": ("in defence, leads trump whenever it can", defends_by_leading_trump),
    "overtakes-partner": ("beats partner's card whenever it can", overtakes_partner),
}


class PlantedBot:
    """Plays as `base` does, or where its habit forbids that, as well as the habit allows."""

    def __init__(self, base: bots.Bot, allows: Allows) -> None:
        self._base, self._allows = base, allows

    def choose(self, view: View) -> Action:
        usual = self._base.choose(view)
        if self._allows(view, usual):
            return usual
        ranked = (option.action for option in coach.advise(view, 256, seed=1).options)
        return next((action for action in ranked if self._allows(view, action)), usual)


def openings(rules: Rules, first_seed: int) -> Iterator[Game]:
    """Each deal as it was dealt, at its score."""
    bot = bots.load("strong")
    for seed in count(first_seed):
        game = Game.start(rules, seed=seed)
        while not game.is_over:
            game = game.next_deal() if game.turn is None else game
            yield Game.from_deal(game.deal, score=game.score)
            while game.turn is not None:
                game = game.after(bot.choose(game.view(game.turn)))


def graded(opening: Game, players: Mapping[str, tuple[str, str]]) -> dict[str, GradedDeal]:
    """One deal by each player: a level, and the id of a planted habit or nothing."""
    seat, others = opening.rules.seats[0], bots.load("strong")
    grade, found = functools.cache(coach.grade), {}  # the players mostly choose alike
    for name, (level, habit) in players.items():
        game, bot = opening, bots.load(level, seed=1)
        bot = PlantedBot(bot, PLANTED[habit][1]) if habit else bot
        while game.turn is not None:
            game = game.after((bot if game.turn == seat else others).choose(game.view(game.turn)))
        turns = [each for each in game.decisions(seat, 0) if len(each[0].legal_actions) > 1]
        deal = records.from_game(game).games[0].deals[0]
        found[name] = GradedDeal.of(deal, seat, [grade(*turn) for turn in turns])
    return found


def played_by(
    executor: Executor,
    deals: Iterator[Game],
    players: Mapping[str, tuple[str, str]],
    sizes: Mapping[str, int],
) -> dict[str, list[GradedDeal]]:
    places = range(max(sizes.values()))
    taking_part = [{name: players[name] for name in sizes if at < sizes[name]} for at in places]
    results = list(executor.map(graded, islice(deals, len(places)), taking_part))
    return {name: [each[name] for each in results if name in each] for name in sizes}


def anchors(executor: Executor, forms: Sequence[str], scale: float, write: bool) -> None:
    rows, measured = [], json.loads(rates.ANCHORS.read_text(encoding="utf-8"))
    for form in forms:
        share = scale * (1 if form == "four" else SHARE_IN_OTHER_FORMS)
        sizes = {level: round(deals * share) for level, deals in DEALS_BY_LEVEL.items()}
        players = {level: (level, "") for level in sizes}
        deals = played_by(executor, openings(Rules(form=form), FIRST_SEED), players, sizes)
        better_than = dict(pairwise(sizes))
        for level, own in deals.items():
            gap = ""
            if level in better_than:
                gaps = [
                    a.cost - b.cost for a, b in zip(own, deals[better_than[level]], strict=False)
                ]
                gap = f"{fmean(gaps):.3f} ± {1.96 * stdev(gaps) / len(gaps) ** 0.5:.3f}"
            parts = (
                f"{fmean(getattr(each, part) for each in own):.3f}" for part in ("bidding", "play")
            )
            rows.append(
                (f"`{form}`", f"`{level}`", str(len(own)), Rate.of(own).describe(), *parts, gap)
            )
        measured[form] = {level: round(Rate.of(own).mean, 4) for level, own in deals.items()}
    print_table(
        ("Form", "Level", "Deals", "Points lost a deal", "Bidding", "Play", "More than the next"),
        rows,
    )
    if write:
        rates.ANCHORS.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")


def planted_reports(executor: Executor, base: str, run: int) -> dict[str, ProgressReport]:
    players, sizes = (
        {habit: (base, habit) for habit in PLANTED},
        dict.fromkeys(PLANTED, HABIT_DEALS),
    )
    deals = played_by(
        executor, islice(openings(Rules(), FIRST_SEED), run * HABIT_DEALS, None), players, sizes
    )
    return {habit: ProgressReport("four", tuple(own)) for habit, own in deals.items()}


def habits(executor: Executor, base: str, runs: int) -> None:
    reports = [planted_reports(executor, base, run) for run in range(runs)]
    rows = []
    for habit, (description, _) in PLANTED.items():
        ranked = [report[habit].habits for report in reports]
        own = [next((each for each in found if each.id == habit), None) for found in ranked]
        rivals = [next((each.cost for each in found if each.id != habit), 0) for found in ranked]
        first = sum(bool(found) and found[0].id == habit for found in ranked)
        times = ", ".join(str(len(each.cases) if each else 0) for each in own)
        cost = fmean(each.cost if each else 0 for each in own)
        rows.append(
            (description, f"{first} of {runs}", times, f"{cost:.3f}", f"{fmean(rivals):.3f}")
        )
    print_table(
        ("The bot", "Comes first", "Times", "Cost a deal", "The costliest other habit"), rows
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=("anchors", "habits"))
    parser.add_argument("--forms", nargs="+", choices=list(FORMS), default=list(FORMS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the anchors' deals")
    parser.add_argument("--write", action="store_true", help="ship the rates as the anchors")
    parser.add_argument("--base", choices=bots.LEVELS, default="strong", help="of the planted bots")
    parser.add_argument("--runs", type=int, default=2, help="of 100 deals each")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    arguments = parser.parse_args()
    with open_executor(arguments.jobs) as executor:
        if arguments.part == "anchors":
            anchors(executor, arguments.forms, arguments.scale, arguments.write)
        else:
            habits(executor, arguments.base, arguments.runs)


if __name__ == "__main__":
    main()
