"""From the rules of another form to the general engine's numbers."""

import functools

import numpy as np

from euchre.engine.core.cards import deck_of
from euchre.engine.core.from_rules import options_of
from euchre.engine.core.stakes import Floats
from euchre.engine.general.chances import GameChances, worth_of_chances, worth_of_points
from euchre.engine.general.forms import SETUPS, Setup
from euchre.engine.general.networks import shipped_outcomes
from euchre.rules import Rules


@functools.lru_cache(maxsize=256)
def setup_of(rules: Rules) -> Setup:
    setup = SETUPS[rules.form]._replace(options=options_of(rules))
    if not rules.has_upcard:
        return setup._replace(min_bid=rules.min_bid)
    deck = deck_of(rules.deck_size, rules.joker)
    return setup._replace(deck=deck, march=rules.march_score, lone_march=rules.lone_march_score)


def chances_under(rules: Rules) -> GameChances:
    """For a game to a target."""
    assert rules.target_score is not None
    usual, setup = SETUPS[rules.form], setup_of(rules)
    scoring = usual._replace(march=setup.march, lone_march=setup.lone_march)
    return _chances(scoring, rules.target_score)


@functools.lru_cache(maxsize=32)
def _chances(setup: Setup, target: int) -> GameChances:
    return GameChances(setup, shipped_outcomes(setup.name), target)


@functools.lru_cache(maxsize=1024)
def worth_at(rules: Rules, score: tuple[int, ...], dealer: int) -> Floats:
    """What each result is worth to each team: winning chances, or points if the length is fixed."""
    setup = setup_of(rules)
    if rules.target_score is None:
        return worth_of_points(setup)
    dealers = dealer % setup.teams
    chances = chances_under(rules).after(np.roll(score, -dealers), setup)
    chances[:, : setup.teams] = np.roll(chances[:, : setup.teams], dealers, 1)
    return worth_of_chances(setup, np.roll(chances, dealers, 0))
