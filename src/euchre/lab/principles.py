"""Measures the coach's principles: how often each applies, is right, and what ignoring it costs.

The positions come from bots' games. Each principle is tried on the first ones in which it applies.
"""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count, islice, product
from typing import NamedTuple

from euchre import bots
from euchre.coach.card_count import CardCount
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.leverage import leverage_at
from euchre.coach.principles import CATALOGUE, Stance, stances
from euchre.coach.principles.figures import Case, Figures, Measurement
from euchre.engine.policy.evaluation import evaluate
from euchre.rules import Action, Deal, Game, Rules, Seat, View

SAMPLES = 512
_LEVELS = ("beginner", "casual", "strong")
_EXCEPTIONS_KEPT, _MOST_CHECKED = 2, 5
_DONATIONS = 60
_CLEAR_TO_THE_NETWORK = 0.05  # in points' worth


class _Trial(NamedTuple):
    gain: float  # of following the principle, in points' worth
    is_clear: bool
    case: Case


def measure(
    executor: Executor,
    *,
    games: int,
    positions: int,
    seed: int,
    by_rollouts: bool,
    progress: Callable[[float], object] = lambda share: None,
) -> Measurement:
    """`progress` is called with each further share of the positions that is done."""
    applied: Counter[str] = Counter()
    chosen: list[tuple[str, list[str]]] = []
    deals = 0
    for dealt, found in executor.map(_scan, range(seed, seed + games)):
        deals += dealt
        for position, ids in found:
            if wanted := [id for id in ids if applied[id] < positions]:
                chosen.append((position, wanted))
            applied.update(ids)
    chosen += [(each, ["donate"]) for each in islice(_donations(seed), min(positions, _DONATIONS))]
    trials: dict[str, list[_Trial]] = {id: [] for id in CATALOGUE}
    for results in executor.map(partial(_try, by_rollouts=by_rollouts), chosen, chunksize=20):
        for id, trial in results.items():
            trials[id].append(trial)
        progress(1 / len(chosen))
    hands = deals * len(Seat)
    figures = {id: _summed_up(id, each, 100 * applied[id] / hands) for id, each in trials.items()}
    return Measurement(deals, SAMPLES if by_rollouts else 0, figures)


def _scan(seed: int) -> tuple[int, list[tuple[str, list[str]]]]:
    """A game's number of deals, and each position in it with the principles that apply there."""
    views = list(_turns(seed))
    found = [(view, [each.principle.id for each in stances(view)]) for view in views]
    deals = sum(not view.history for view in views)
    return deals, [(str(view), ids) for view, ids in found if ids]


def _turns(seed: int) -> Iterator[View]:
    bot = bots.load(_LEVELS[seed % len(_LEVELS)], seed=seed)
    game = Game.start(Rules(stick_the_dealer=seed % 2 == 1), seed=seed)
    while not game.is_over:
        game = game.next_deal() if game.turn is None else game
        yield (view := game.view(game.turn))
        game = game.after(bot.choose(view))


def _donations(seed: int) -> Iterator[str]:
    """First seat's hands late in a game, since whole games hold too few donations to judge by."""
    for number in count(seed):
        deal = Deal.shuffled(Rules(stick_the_dealer=number // 2 % 2 == 1), seed=number)
        view = deal.view(Seat.NORTH, score=(9, 6 + number % 2))
        if any(each.principle.id == "donate" for each in stances(view)):
            yield str(view)


def _try(task: tuple[str, list[str]], by_rollouts: bool) -> dict[str, _Trial]:
    position, ids = task
    view = View.parse(position)
    wanted = [each for each in stances(view) if each.principle.id in ids]
    values = {} if by_rollouts else _network_values(view)
    # The network has no opinion of a loner that cannot gain.
    if all(values.keys() & side for each in wanted for side in (each.favoured, each.opposed)):
        return {each.principle.id: _by_network(view, each, values) for each in wanted}
    analysis = Analysis(view, seed=0)
    analysis.extend(SAMPLES)
    return {each.principle.id: _by_rollouts(view, each, analysis) for each in wanted}


def _network_values(view: View) -> dict[Action, float]:
    values = {each.action: -each.loss for each in evaluate(view).opinions}
    count, weighed = CardCount(view, view.trump), list(values)
    for action, other in product(view.legal_actions, weighed):
        if action.card and other.card and count.are_equals(action.card, other.card):
            values.setdefault(action, values[other])
    return values


def _by_network(view: View, stance: Stance, values: dict[Action, float]) -> _Trial:
    followed, ignored = (
        max((action for action in actions if action in values), key=values.__getitem__)
        for actions in (stance.favoured, stance.opposed)
    )
    gain = values[followed] - values[ignored]
    return _trial(view, followed, ignored, gain, abs(gain) > _CLEAR_TO_THE_NETWORK)


def _by_rollouts(view: View, stance: Stance, analysis: Analysis) -> _Trial:
    followed, ignored = (
        max(actions, key=lambda action: analysis.worths(action).mean())
        for actions in (stance.favoured, stance.opposed)
    )
    gap, leverage = analysis.gap(followed, ignored), leverage_at(view)
    gain = gap.mean / leverage if leverage else analysis.points_gap(followed, ignored).mean
    return _trial(view, followed, ignored, gain, gap.is_clear)


def _trial(view: View, followed: Action, ignored: Action, gain: float, is_clear: bool) -> _Trial:
    better, worse = (followed, ignored) if gain >= 0 else (ignored, followed)
    return _Trial(gain, is_clear, Case(str(view), str(better), str(worse), round(abs(gain), 2)))


def _borne_out(id: str, cases: list[Case], sign: int) -> Iterator[Case]:
    """Those that the rollouts confirm, so that the coach agrees with what players are shown."""
    for case in cases[:_MOST_CHECKED]:
        trial = _try((case.position, [id]), by_rollouts=True)[id]
        if trial.is_clear and sign * trial.gain > 0:
            yield trial.case


def _summed_up(id: str, trials: list[_Trial], frequency: float) -> Figures:
    clear = sorted((each for each in trials if each.is_clear), key=lambda each: each.gain)
    right = [each.case for each in clear if each.gain > 0]
    wrong = [each.case for each in clear if each.gain < 0]
    gains = [each.gain for each in trials] or [0.0]
    return Figures(
        frequency=round(frequency, 2),
        right=len(right),
        wrong=len(wrong),
        level=len(trials) - len(clear),
        cost=round(statistics.fmean(gains), 3),
        cost_margin=round(1.96 * statistics.pstdev(gains) / math.sqrt(len(gains)), 3),
        example=next(_borne_out(id, right[len(right) * 2 // 3 :], 1), None),
        exceptions=tuple(islice(_borne_out(id, wrong, -1), _EXCEPTIONS_KEPT)),
    )
