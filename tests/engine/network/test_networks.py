import random

import numpy as np
import pytest

from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.play import apply, makers_result, net_points
from euchre.engine.core.stakes import POINTS
from euchre.engine.core.state import OVER
from euchre.engine.network.networks import (
    SHAPES,
    SHIPPED_WEIGHTS,
    TRUMP_PLAY,
    assemble,
    load_weights,
)
from euchre.engine.network.vectors import SUM_LIMIT
from euchre.engine.network.workspace import MAX_FEATURES, new_workspace
from euchre.engine.policy import player
from euchre.engine.views import state_of
from euchre.rules import Phase, Rules
from tests.engine.positions import compiled_twin, decisions


def test_compiled_values_equal_plain_numpy_under_any_rules():
    matrices, work, used = dict(np.load(SHIPPED_WEIGHTS)), new_workspace(), set()
    errors = []
    for deal in decisions(seed=2, deals=60):
        state = compiled_twin(deal)
        network = player.describe(state, work)
        if deal.phase in OFFERS or network == player.NO_NETWORK:
            continue
        assert work["row_count"] < MAX_FEATURES
        expected = plain_values(matrices, SHAPES[network], work)
        player.weigh_described(state, load_weights(), network, work)
        found = (work["values"] + player.TIE * work["oddness"])[: len(expected)]
        errors += list(np.abs(found - expected))
        used.add(network)
    assert len(used) == len(SHAPES)
    assert np.median(errors) < player.TIE
    assert max(errors) < 0.08


def test_a_view_keeps_the_seats_own_discards_and_no_others():
    counts = set()
    for deal in decisions(seed=4, deals=60, rules=Rules(partners_best=True)):
        expected = compiled_twin(deal)["discards"] * (np.arange(4) == deal.turn)
        assert (state_of(deal.view(deal.turn), POINTS)["discards"] == expected).all()
        counts.add(int(expected.sum()).bit_count())
    assert counts == {0, 1, 2}


def plain_values(matrices, shape, work):
    name = shape.name
    first, *layers, last, traits = (
        matrices[f"{name}.{layer}"] * matrices[f"{name}.{layer}.gains"][:, None]
        for layer in range(len(shape.matrices))
    )

    def through(matrix, inputs):
        sums = np.append(inputs, 1) @ matrix
        assert np.abs(sums).max() < SUM_LIMIT * 0.75
        return sums

    count = work["row_count"]
    wide = through(first, np.bincount(work["rows"][:count], work["scales"][:count], shape.inputs))
    stream = through(layers[0], wide.clip(0))
    for layer in layers[1:]:
        stream += through(layer, stream.clip(0))
    each = traits[work["traits"][: work["action_count"], : shape.traits_an_action]].sum(1)
    readout = work["steps"][: shape.steps] @ matrices[f"{name}.readout"]
    return each * through(last, stream.clip(0)) @ readout


def test_a_blurred_seat_takes_a_choice_that_is_one_blur_worse_an_eth_as_often():
    state = next(
        compiled_twin(deal) for deal in decisions(seed=1, deals=5) if deal.phase is Phase.PLAY
    )
    work, taken = new_workspace(), []
    work["action_count"], work["actions"][:2], work["values"][:2] = 2, (3, 4), (0.5, 0.4)
    assert player.blurred_best(state, work, 0) == 0
    work["blur"] = 0.1
    for work["noise_seed"] in range(4000):
        taken.append(player.blurred_best(state, work, 0))
        assert player.blurred_best(state, work, 0) == taken[-1]
    assert taken.count(1) / taken.count(0) == pytest.approx(1 / np.e, abs=0.04)


def test_in_rollouts_a_seat_sees_no_more_than_its_view():
    rng, work, weights = random.Random(3), new_workspace(), load_weights()

    def values(state):
        player.weigh(state, weights, work)
        return work["values"][: work["action_count"]].tolist()

    for deal in decisions(seed=3, deals=100):
        if deal.phase not in (Phase.BLIND_CALL, *OFFERS):
            seen = state_of(deal.view(deal.turn), POINTS)
            everything = compiled_twin(deal)
            everything["discards"] = [rng.getrandbits(33) for _ in range(4)]
            everything["discards"][deal.turn] = seen["discards"][deal.turn]
            assert values(everything) == values(seen)


def test_stopping_a_play_out_early_never_changes_its_result():
    work, weights = new_workspace(), load_weights()
    for deal in decisions(seed=4, deals=150):
        if deal.phase is Phase.PLAY:
            short, full = compiled_twin(deal), compiled_twin(deal)
            player.play_out(short, weights, work)
            while full["phase"] != OVER:
                apply(full, player.choose(full, weights, work))
            assert (net_points(short), makers_result(short)) == (
                net_points(full),
                makers_result(full),
            )


def test_the_weights_are_under_three_megabytes():
    assert SHIPPED_WEIGHTS.stat().st_size < 3_000_000


@pytest.mark.parametrize(("silenced", "dropped"), [(0, 0), (100, 0), (130, 128), (300, 256)])
def test_silent_units_are_left_out_in_whole_steps(silenced, dropped):
    matrices, shape = dict(np.load(SHIPPED_WEIGHTS)), SHAPES[TRUMP_PLAY]
    for layer in ("trump.0", "trump.1"):
        matrices[layer][:], matrices[f"{layer}.gains"][:] = 1, 0.001
    whole = len(assemble(matrices))
    matrices["trump.0"][:, :silenced] = -1
    bytes_saved = 4 * (whole - len(assemble(matrices)))
    assert bytes_saved / (shape.inputs + shape.stream) == pytest.approx(dropped, rel=0.01)


def test_weights_of_another_shape_are_refused():
    matrices = dict(np.load(SHIPPED_WEIGHTS))
    matrices["trump.1"] = matrices["trump.1"][1:]
    with pytest.raises(ValueError, match=r"trump\.1"):
        assemble(matrices)
