"""The network's opinion of a view, with no search."""

from typing import NamedTuple

from euchre.engine.jit import Record, compiled
from euchre.engine.layers import Weights
from euchre.engine.network import load_weights
from euchre.engine.play import is_decided
from euchre.engine.policy import weigh
from euchre.engine.stakes import Floats
from euchre.engine.translate import number_of, state_of, worth_at
from euchre.engine.workspace import new_workspace
from euchre.rules import Action, View

# In points: what rollouts must show for a card that looks thrown away.
_PRICE_OF_WASTE = 0.02


class Opinion(NamedTuple):
    action: Action
    loss: float  # against the network's best action, in units about the size of points
    oddness: float  # see conventions.py
    price: float = 0.0  # of looking wasteful; see waste.py


class Instinct(NamedTuple):
    opinions: list[Opinion]  # best first, and without actions that another stands in for
    is_decided: bool  # the points are certain, so only convention is left


def instinct(view: View, worth: Floats | None = None, weights: Weights | None = None) -> Instinct:
    """For any decision but the offers before the bidding. `worth` is as for `Rollouts`."""
    if worth is None:
        worth = worth_at(view.rules, view.score, view.dealer)
    state, work = state_of(view, worth), new_workspace()
    decided = _weigh_fully(state, load_weights() if weights is None else weights, work)
    count = work["action_count"]
    fields = ("actions", "values", "oddness", "waste")
    numbers, values, odd, waste = (work[field][:count].tolist() for field in fields)
    actions = {number_of(action, view): action for action in view.legal_actions}
    opinions = [
        Opinion(actions[number], max(values) - value, how_odd, _PRICE_OF_WASTE * bool(wasted))
        for number, value, how_odd, wasted in zip(numbers, values, odd, waste, strict=True)
    ]
    return Instinct(sorted(opinions, key=lambda opinion: opinion.loss), decided)


@compiled
def _weigh_fully(state: Record, weights: Weights, work: Record) -> bool:
    weigh(state, weights, work)
    return is_decided(state)
