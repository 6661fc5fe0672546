"""The choices that a player has made with a known hand, and how well any style explains them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.play import is_decided, legal_actions
from euchre.engine.core.stakes import Floats
from euchre.engine.core.style import Styles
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
        if is_decided(state):  # then people play anything
            continue
        taken, stage, equals = size_up(state, legal_actions(state), number, engine.weights(), work)
        count, is_usual = work["action_count"], bool(work["actions"][taken] == number)
        values, waste, kinds = (work[each][:count].copy() for each in ("values", "waste", "kinds"))
        found.append(Choice(values, waste, kinds, taken, stage, equals, is_usual))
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
