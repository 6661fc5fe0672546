"""The network's opinion of a view, with no search."""

import threading
from typing import NamedTuple

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.stakes import Floats
from euchre.engine.dispatch import is_decided
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import weigh
from euchre.engine.views import engine_for, number_of, state_of
from euchre.rules import Action, View

# In points: what rollouts must show for a card that looks thrown away.
_PRICE_OF_WASTE = 0.04


class _Scratch(threading.local):
    """Making a workspace would take longer than asking the network does."""

    def __init__(self) -> None:
        self.work = new_workspace()


_scratch = _Scratch()


class Opinion(NamedTuple):
    action: Action
    loss: float  # against the network's best action, in units about the size of points
    oddness: float  # see conventions.py
    price: float = 0.0  # of looking wasteful; see waste.py


class Evaluation(NamedTuple):
    opinions: list[Opinion]  # best first, and without actions that another stands in for
    is_decided: bool  # the points are certain, so only convention is left


def evaluate(view: View, worth: Floats | None = None, weights: Weights | None = None) -> Evaluation:
    """For any decision but the offers. `worth` is as for `Rollouts`."""
    engine = engine_for(view.rules)
    if worth is None:
        worth = engine.worth_at(view.score, view.dealer)
    state, work = state_of(view, worth), _scratch.work
    _, decided = _weigh_fully(state, engine.weights() if weights is None else weights, work)
    count = work["action_count"]
    fields = ("actions", "values", "oddness", "waste")
    numbers, values, odd, waste = (work[field][:count].tolist() for field in fields)
    actions = {number_of(action, view): action for action in view.legal_actions}
    opinions = [
        Opinion(actions[number], max(values) - value, how_odd, _PRICE_OF_WASTE * bool(wasted))
        for number, value, how_odd, wasted in zip(numbers, values, odd, waste, strict=True)
    ]
    return Evaluation(sorted(opinions, key=lambda opinion: opinion.loss), decided)


def favourite(view: View, worth: Floats) -> int:
    """The number of the action that `evaluate` puts first, without the cost of listing the rest."""
    weights = engine_for(view.rules).weights()
    return _weigh_fully(state_of(view, worth), weights, _scratch.work)[0]


@compiled
def _weigh_fully(state: Record, weights: Weights, work: Record) -> tuple[int, bool]:
    """The first of the best actions, and whether the points are certain."""
    return work.actions[weigh(state, weights, work)], is_decided(state)
