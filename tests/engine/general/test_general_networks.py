import numpy as np
import pytest

from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.state import ENDING
from euchre.engine.dispatch import note_ending, note_steps
from euchre.engine.general.networks import shapes_of, shipped_file, shipped_weights
from euchre.engine.network.networks import BIDDING
from euchre.engine.network.workspace import MAX_STEPS, new_workspace
from euchre.engine.policy import player
from euchre.engine.views import engine_for
from euchre.rules import Phase
from tests.engine.network.test_networks import plain_values
from tests.engine.positions import OTHER_FORMS, compiled_twin, decisions


def described(form, work):
    for deal in decisions(seed=2, deals=20, form=form):
        if deal.phase not in (Phase.BLIND_CALL, *OFFERS):
            state = compiled_twin(deal)
            if (network := player.describe(state, work)) != player.NO_NETWORK:
                yield deal, state, network


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_compiled_values_equal_plain_numpy_under_any_rules(form):
    matrices, work, errors = dict(np.load(shipped_file(form))), new_workspace(), []
    for _, state, network in list(described(form, work))[::4]:
        player.describe(state, work)
        expected = plain_values(matrices, shapes_of(form)[network], work)
        player.weigh_described(state, shipped_weights(form), network, work)
        found = (work["values"] + player.TIE * work["oddness"])[: len(expected)]
        errors += list(np.abs(found - expected))
    assert np.median(errors) < player.TIE
    assert max(errors) < 0.08


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_the_steps_gained_add_up_to_the_difference_in_points(form):
    work, compared = new_workspace(), 0
    for deal, state, network in described(form, work):
        engine, steps = engine_for(deal.rules), work["steps"].copy()
        endings, reached = np.zeros(2, ENDING), np.zeros((2, MAX_STEPS), np.float32)
        for ending, row, action in zip(endings, reached, work["actions"].tolist(), strict=False):
            later = compiled_twin(deal)
            player.apply(later, action)
            player.play_out(later, engine.weights(), work)
            note_ending(later, ending)
            note_steps(state, ending, network == BIDDING, row)
        first, second = engine.values(engine.worth_of_points(), deal.turn.team, endings)
        assert (reached[0] - reached[1]) @ steps == pytest.approx(first - second, abs=1e-4), deal
        compared += first != second
    assert compared > 10


@pytest.mark.parametrize("form", OTHER_FORMS)
def test_the_weights_are_under_a_megabyte(form):
    assert shipped_file(form).stat().st_size < 1_000_000
