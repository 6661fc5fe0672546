"""Finds the tables at which another action would be better than the one that is advised.

The samples already have players of many styles, so a regression on their boldness shows for nothing
where the verdict may turn. That is too rough to report, so only then is it played out there.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from euchre.coach.decision.advice import OtherTable
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.leverage import leverage_at
from euchre.coach.decision.tempers import ROLES, Tempers
from euchre.coach.wording import doing
from euchre.engine.core.stakes import Floats
from euchre.engine.styles.impression import TRAITS
from euchre.engine.styles.tablemates import BOLDNESS, TEMPERS
from euchre.rules import Action

# In points.
_WORTH_SAYING = 0.02
_USUAL_SHIFT_IN_A_BID, _USUAL_SHIFT_IN_A_CARD = 0.1, 0.03  # from one temper to the next

_STAGES = (0.25, 0.5, 1.0)  # shares of the advice's samples
_MOST_SAMPLES = 16_000


def other_tables(analysis: Analysis, best: Action, seed: int) -> Iterator[OtherTable]:
    """At most one with another partner, and one with other opponents."""
    view = analysis.view
    point = 1.0 if analysis.by_points else leverage_at(view)
    rivals = [
        each
        for each in analysis.distinct
        if analysis.is_considered(each) and not analysis.are_equal(each, best)
    ]
    if not (view.rules.is_four_handed and rivals and point):
        return
    for role in ROLES:
        guesses = _guessed_gains(analysis, best, rivals, role, point)
        gain, tempers, rival = max(guesses, key=lambda guess: guess[0])
        if gain > _WORTH_SAYING:
            there = Analysis(view, seed, tempers)
            there.distinct = [best, rival]
            for share in _STAGES:
                there.extend(int(share * min(analysis.samples, _MOST_SAMPLES)) - there.samples)
                gap = there.gap(rival, best)
                if gap.mean < _WORTH_SAYING * point:
                    break
            else:
                if gap.is_clear:
                    yield OtherTable(tempers, role, doing(rival, view), gap.mean, gap.margin())


def _guessed_gains(
    analysis: Analysis, best: Action, rivals: list[Action], role: str, point: float
) -> Iterator[tuple[float, Tempers, Action]]:
    """In points, for each rival and each other temper in that role."""
    seat, tempers = analysis.seat, analysis.tempers
    seats = seat.partners if role == "partner" else seat.team.others[0].seats
    boldness = np.mean([_boldness(analysis, each) for each in seats], 0)
    boldness -= boldness.mean()
    usual_shift = _USUAL_SHIFT_IN_A_CARD if best.card else _USUAL_SHIFT_IN_A_BID
    for rival in rivals:
        gains = (analysis.worths(rival) - analysis.worths(best)) / point
        # A ridge regression: a slope is believed as far as it stands out from its noise.
        shift = boldness @ gains / (boldness @ boldness + gains.var() / usual_shift**2 + 1e-9)
        for place, temper in enumerate(TEMPERS):
            if steps := place - TEMPERS.index(getattr(tempers, role)):
                yield gains.mean() + steps * shift, replace(tempers, **{role: temper}), rival


def _boldness(analysis: Analysis, seat: int) -> Floats:
    """In each sample, in steps from one temper to the next."""
    leanings = analysis.styles(seat)["leanings"]
    steps = [leanings[:, TRAITS.index(trait)] / size for trait, size in BOLDNESS.items()]
    boldness: Floats = np.mean(steps, 0)
    return boldness
