"""One typical layout of the unseen cards, played out after each of two actions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from euchre.bots.seeding import Seeding
from euchre.bots.strong import StrongBot
from euchre.coach.decision.analysis import Analysis
from euchre.engine.beliefs.evidence import evidence_from
from euchre.engine.beliefs.sampler import Beliefs
from euchre.engine.views import engine_for
from euchre.records.seen import with_hands
from euchre.rules import Action, Card, Deal, Seat, View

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
    for start in _layouts(view, gaining[:_MOST_TRIED]):
        lines = _played_out(start.after(worse), view), _played_out(start.after(better), view)
        if weights[_net_points(lines[0], analysis.seat), _net_points(lines[1], analysis.seat)]:
            return Example(view, *lines, float((gains > 0).mean()), float((gains < 0).mean()))
    return None


def _layouts(view: View, indices: list[int]) -> Iterator[Deal]:
    """Those of the analysis's samples, which the same seed draws again, as deals."""
    engine = engine_for(view.rules)
    evidence = evidence_from(view, engine.worth_at(view.score, view.dealer))
    beliefs = Beliefs(evidence, engine.weights(), Seeding(0).number_for(view))
    sampled = beliefs.sample(SAMPLES).states["hands"]
    for index in indices:
        hands = {seat: _cards(int(sampled[index][seat]), view) for seat in view.rules.seats}
        if deal := with_hands(view, hands):
            yield deal


def _cards(bits: int, view: View) -> tuple[Card, ...]:
    return tuple(card for card in view.rules.deck if bits >> card.index & 1)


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
