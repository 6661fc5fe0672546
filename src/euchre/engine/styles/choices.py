"""The choices that a player has made with a known hand, and how well any style explains them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.stakes import Floats
from euchre.engine.core.style import Styles
from euchre.engine.dispatch import is_decided, legal_actions
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import size_up
from euchre.engine.views import engine_for, number_of, state_of
from euchre.rules import Action, Phase, View


class Choice(NamedTuple):
    values: Floats  # of each action that the network weighs
    waste: Floats  # the part of each value that was taken off for looking wasteful
    kinds: Floats  # by action and leaning
    taken: int
    stage: int
    equals: int  # how many cards the one taken stands for; 0 for a bid
    is_usual: bool  # whether it was that very card


def choices_in(turns: Iterable[tuple[View, Action]]) -> list[Choice]:
    """Those of these four-handed turns that say something of a style."""
    work, found = new_workspace(), []
    for view, action in turns:
        if len(view.legal_actions) == 1 or view.phase in (Phase.BLIND_CALL, *OFFERS):
            continue
        engine, number = engine_for(view.rules), number_of(action, view)
        state = state_of(view, engine.worth_at(view.score, view.dealer))
        taken, stage, equals = _size_up_live(state, number, engine.weights(), work)
        if count := work["action_count"]:
            values, waste, kinds = (
                work[each][:count].copy() for each in ("values", "waste", "kinds")
            )
            is_usual = work["actions"][taken] == number
            found.append(Choice(values, waste, kinds, taken, stage, equals, bool(is_usual)))
    return found


@compiled
def _size_up_live(
    state: Record, action: int, weights: Weights, work: Record
) -> tuple[int, int, int]:
    """Once the points are certain, people play anything, so no choices are listed."""
    found = size_up(state, legal_actions(state), action, weights, work)
    work.action_count *= not is_decided(state)
    return found


def log_likelihoods(choices: Iterable[Choice], styles: Styles) -> Floats:
    """The logarithm of each style's chance of all the choices, as `observe` would find it."""
    leanings = styles["leanings"].T.copy()
    tolerance, wildness = styles["tolerance"].T.copy(), styles["wildness"].T.copy()
    careless, indifference = styles["carelessness"].copy(), styles["indifference_to_waste"].copy()
    total = np.zeros(len(styles))
    for choice in choices:
        felt = choice.values[:, None] + choice.kinds @ leanings
        felt = (felt + np.outer(choice.waste, indifference)) / tolerance[choice.stage]
        odds, wild = np.exp(felt - felt.max(0)), wildness[choice.stage]
        chance = (1 - wild) * odds[choice.taken] / odds.sum(0) + wild / len(odds)
        if choice.equals:
            chance *= (1 - careless) * choice.is_usual + careless / choice.equals
        total += np.log(chance + 1e-300)
    return total
