import random

import numpy as np
import pytest

from euchre import Rules, bots
from euchre.lab.batch import Batch
from euchre.lab.encoding import actions, observe
from euchre.rules import PRESETS, OutcomeKind
from tests.rules.helpers import random_rules

pytestmark = pytest.mark.slow  # the batch has compiled code of its own

OFFERS = Rules(
    joker=True,
    go_under="clean",
    farmers_hand=True,
    ace_no_face=True,
    three_nines=True,
    no_ace_no_face_no_trump=True,
    partners_best=True,
    defend_alone="any",
)
MIXTURES = [random_rules(random.Random(seed)) for seed in range(12)]


def some_actions(batch, rng):
    """Legal actions that lean to passing, so that the second round is reached."""
    luck = rng.random(batch.action_masks.shape) + 1
    luck[:, 99] += 0.5
    return (luck * batch.action_masks).argmax(1)


@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, PRESETS), OFFERS, OFFERS.replace(no_alone=True), *MIXTURES]
)
def test_every_table_agrees_with_the_rules_and_with_pettingzoo(rules):
    batch, rng = Batch(24, rules=rules, seed=1), np.random.default_rng(1)
    deals, scored = [batch.deal(table) for table in range(len(batch))], 0
    for _ in range(75):
        expected = [observe(deal.view(deal.turn)) for deal in deals]
        assert batch.turns.tolist() == [deal.turn for deal in deals]
        assert (batch.observations == [each["observation"] for each in expected]).all()
        assert (batch.action_masks == [each["action_mask"] for each in expected]).all()
        chosen = some_actions(batch, rng)
        rewards, finished = batch.step(chosen)
        for table, number in enumerate(chosen):
            deals[table] = deal = deals[table].after(actions(rules)[number])
            is_scored = bool(deal.outcome) and deal.outcome.kind is not OutcomeKind.REDEAL
            ours, theirs = deal.outcome.points if is_scored else (0, 0)
            assert (rewards[table], finished[table]) == (ours - theirs, is_scored)
            if deal.outcome:
                deals[table] = batch.deal(table)
                assert deals[table].history == ()
                assert deals[table].dealer == (deal.dealer.left if is_scored else deal.dealer)
            scored += is_scored
    assert scored >= len(batch)
    assert deals == [batch.deal(table) for table in range(len(batch))]


def test_a_seed_fixes_the_deals_and_its_neighbour_shares_none():
    def dealt(seed):
        batch = Batch(50, seed=seed)
        return [batch.deal(table).dealt for table in range(50)]

    assert dealt(np.int64(1)) == dealt(1)
    assert len({*dealt(1), *dealt(2), *dealt(None), *dealt(-1)}) == 200


@pytest.mark.parametrize("level", ["beginner", "strong"])
@pytest.mark.parametrize("rules", [Rules(), OFFERS])
def test_an_opponent_plays_as_its_level_does(level, rules):
    batch, rng = Batch(12, rules=rules, seed=2, opponent=level), np.random.default_rng(2)
    bot, compared = bots.load(level), 0
    for step in range(36):
        assert set(batch.turns) <= {0, 2}
        batch.step(some_actions(batch, rng))
        for seat in (1, 3):
            for view, action in batch.deal(step % len(batch)).decisions(seat):
                assert action == bot.choose(view)
                compared += 1
    assert compared > 100


def test_random_play_loses_to_strong_and_not_to_its_like():
    def mean(opponent):
        batch, rng = Batch(500, seed=3, opponent=opponent), np.random.default_rng(3)
        results = []
        for _ in range(60):
            luck = rng.random(batch.action_masks.shape) + 1
            rewards, finished = batch.step((luck * batch.action_masks).argmax(1))
            results += rewards[finished].tolist()
        return np.mean(results)

    assert abs(mean("random")) < 0.15
    assert mean("strong") < -1


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ([99, 115], r"115 is not legal at table 1: choose from \[99, 100, 101\]"),
        ([-17, 99], "-17 is not legal at table 0"),
        ([99, 1000], "1000 is not legal"),
        ([99], "Give 2 whole numbers"),
        ([99.0, 99.0], "float64"),
    ],
)
def test_a_bad_action_is_refused_and_no_table_moves(chosen, cause):
    batch = Batch(2, seed=1)
    batch.action_masks[:] = 1  # the caller's own copy
    with pytest.raises(ValueError, match=cause):
        batch.step(chosen)
    assert [batch.deal(table).history for table in range(2)] == [(), ()]


def test_a_step_leaves_earlier_arrays_as_they_were():
    batch = Batch(2, seed=1)
    kept, copy = batch.observations, batch.observations.copy()
    batch.step(np.array([99, 100], np.uint8))
    assert (kept == copy).all()
    assert (kept != batch.observations).any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"size": 0}, "from 1 to"),
        ({"size": 1, "rules": Rules(form="two")}, "Batch is only for the usual four-handed game"),
        ({"size": 1, "opponent": "grandmaster"}, "no level"),
    ],
)
def test_a_batch_that_cannot_be_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Batch(**arguments)
