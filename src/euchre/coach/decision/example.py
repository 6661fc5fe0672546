"""One typical layout of the unseen cards, played out after each of two actions."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from euchre.bots.strong import StrongBot
from euchre.coach.decision.analysis import Analysis
from euchre.records.seen import with_hands
from euchre.rules import Action, Deal, Seat, View

SAMPLES = 1024
_MOST_TRIED = 40


class Example(NamedTuple):
    view: View
    worse: Deal
    better: Deal
    """The same cards, played to the end after each action."""
    share_better: float
    share_worse: float
    """Of all the samples, those on which the better action did better, and did worse."""


def example(view: View, worse: Action, better: Action) -> Example | None:
    """A layout that ends in the way that accounts for most of the gap between the two actions.

    The bots play it, each seat on what it knows. None if the better action gains on no layout.
    """
    analysis = Analysis(view, seed=0)
    analysis.extend(SAMPLES)
    gains = analysis.worths(better) - analysis.worths(worse)
    results = list(zip(analysis.points(worse), analysis.points(better), strict=True))
    weights: Counter[tuple[float, float]] = Counter()
    gaining = np.flatnonzero(gains > 0).tolist()
    for index in gaining:
        weights[results[index]] += gains[index]
    gaining.sort(key=lambda index: -weights[results[index]])
    # The rollouts blur the other seats' play, so not every sample ends alike when it is replayed.
    starts = (with_hands(view, hands) for hands in analysis.layouts(gaining[:_MOST_TRIED]))
    for start in filter(None, starts):
        lines = _played_out(start.after(worse), view), _played_out(start.after(better), view)
        if weights[_net_points(lines[0], analysis.seat), _net_points(lines[1], analysis.seat)]:
            return Example(view, *lines, float((gains > 0).mean()), float((gains < 0).mean()))
    return None


def _played_out(deal: Deal, view: View) -> Deal:
    bot = StrongBot()
    while deal.turn is not None:
        seen = deal.view(deal.turn, score=view.score, deals_played=view.deals_played)
        deal = deal.after(bot.choose(seen))
    return deal


def _net_points(deal: Deal, seat: Seat) -> float:
    assert deal.outcome is not None
    points, others = deal.outcome.points, seat.team.others
    return points[seat.team] - sum(points[team] for team in others) / len(others)
