"""A level in the seats of East and West. `random` and `strong` stay in compiled code."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from euchre import bots
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import BLIND_CALL, States
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import choose
from euchre.lab.batch.tables import NO_OFFER, Numbers, number_for
from euchre.lab.encoding import Array, numbers
from euchre.rules import Deal

_UNDECIDED = -1


class Opponent:
    def __init__(self, level: str, seed: int) -> None:
        self._level, self._bot = level, bots.load(level, seed=seed)
        self._luck, self._work = np.random.default_rng(seed), new_workspace()

    def choose(
        self,
        tables: Numbers,
        states: States,
        sheets: NDArray[np.void],
        masks: Array,
        deal_at: Callable[[int], Deal],
    ) -> Numbers:
        """An action for each of `tables`. The three arrays have a row for each of those."""
        if self._level == "random":
            drawn: Numbers = np.where(masks, self._luck.random(masks.shape), -1).argmax(1)
            return drawn
        chosen = np.where(masks.sum(1) == 1, masks.argmax(1), _UNDECIDED)
        if self._level == "strong":
            _ask_the_network(states, sheets, load_weights(), self._work, chosen)
        for row in np.flatnonzero(chosen == _UNDECIDED):
            deal = deal_at(tables[row])
            chosen[row] = numbers(deal.rules)[self._bot.choose(deal.view(deal.turn))]
        return chosen


@compiled
def _ask_the_network(
    states: States, sheets: NDArray[np.void], weights: Weights, work: Record, chosen: Numbers
) -> None:
    for row in range(len(states)):
        state = states[row]
        if sheets[row].offer == NO_OFFER and state.phase != BLIND_CALL:
            chosen[row] = number_for(state, choose(state, weights, work))
