"""Counts how deals end in self-play at each score, for the table of winning chances."""

import json
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.from_rules import undealt_under
from euchre.engine.core.rng import Rng, new_rng
from euchre.engine.core.stakes import (
    NEAR_END,
    POINTS,
    USUAL,
    Floats,
    WinChances,
    same_at_every_score,
    worth_of,
)
from euchre.engine.core.state import ENDING, MAX_POINTS, STATE
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.rollouts import NO_ACTION, deal_each, play_each
from euchre.lab.training.settings import DEALER, count_outcomes
from euchre.rules import PRESETS, Rules

SCORES_TO_COUNT = len(PRESETS) * NEAR_END**2
_FAR_FROM_END = 10  # the need that stands for all from NEAR_END up


def outcome_rates(weights: Weights, deals: int, seed: int, advance: Callable[[int], object]) -> str:
    """The text of the engine's outcome_rates.json, from this many deals a preset and score."""
    rng, lines = new_rng(seed), []
    for preset in PRESETS:
        counts = _counts_by_score(Rules.preset(preset), weights, deals, rng)
        advance(NEAR_END**2)
        rows = ",\n".join(f"  {json.dumps(row, separators=(',', ':'))}" for row in counts.tolist())
        lines.append(f'"{preset}": [\n{rows}\n]')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _counts_by_score(rules: Rules, weights: Weights, deals: int, rng: Rng) -> NDArray[np.int64]:
    """From the end of the game backwards, so that each score is played knowing what follows it."""
    counts = same_at_every_score(_count(rules, POINTS, weights, deals, rng))
    for cell in sorted(np.ndindex(NEAR_END, NEAR_END), key=sum):
        needed, others_need = (
            _FAR_FROM_END if index + 1 == NEAR_END else index + 1 for index in cell
        )
        worth = worth_of(WinChances(counts).after(needed, others_need, dealing=True))
        counts[cell] = _count(rules, worth, weights, deals, rng)
    return counts.astype(np.int64)


def _count(rules: Rules, worth: Floats, weights: Weights, deals: int, rng: Rng) -> Floats:
    states, endings = undealt_under(rules, DEALER, worth).repeat(deals), np.zeros(deals, ENDING)
    deal_each(states, rng)
    play_each(states, NO_ACTION, weights, new_workspace(), np.empty(1, STATE), endings)
    counts = count_outcomes(endings)
    counts[MAX_POINTS + 1] += counts[MAX_POINTS] == deals  # a game that never ends has no winner
    return counts[USUAL]
