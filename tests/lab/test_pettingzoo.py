import json
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from euchre import Deal, Game, Rules, View, bots
from euchre.lab.encoding import BLOCKS
from euchre.lab.pettingzoo import actions, env, observe
from euchre.rules import PRESETS
from tests.engine.positions import decisions, with_hidden_cards_changed

EXOTIC = Rules(
    deck_size=32,
    joker=True,
    go_under="mixed",
    farmers_hand=True,
    ace_no_face=True,
    partners_best=True,
    no_trump=True,
    num_deals=3,
)


# PettingZoo gives this advice about any observation with a mask in it, but those of its own games.
@pytest.mark.filterwarnings("ignore:Observation.*(not a NumPy array|probably should be)")
@pytest.mark.parametrize("whole_game", [False, True])
@pytest.mark.parametrize("rules", [*PRESETS, EXOTIC], ids=str)
def test_passes_pettingzoos_own_tests(rules, whole_game):
    api_test(env(rules, whole_game=whole_game), num_cycles=60)
    seed_test(lambda: env(rules, whole_game=whole_game), num_cycles=20)


def test_the_other_forms_are_refused_in_a_sentence():
    with pytest.raises(ValueError, match="PettingZoo is only for the usual four-handed game"):
        env(Rules(form="bid"))


def play(table, choose):
    """Each agent's reward at the end of the episode."""
    rewards = {}
    for agent in table.agent_iter():
        observation, rewards[agent], is_over, is_cut_off, _ = table.last()
        legal = np.flatnonzero(observation["action_mask"])
        table.step(None if is_over or is_cut_off else choose(legal))
    return [rewards[f"player_{seat}"] for seat in range(4)]


def test_a_deal_is_worth_its_net_points_and_a_game_one():
    rng = random.Random(1)
    for seed in range(4):
        table = env("british")
        table.reset(seed=seed, options={"score": (3, 1), "dealer": 2})
        rewards = play(table, rng.choice)
        deal = table.unwrapped.game.deal
        ours, theirs = deal.outcome.points
        assert (deal.dealer, rewards) == (2, [ours - theirs, theirs - ours] * 2)

        table = env(whole_game=True)
        table.reset(seed=seed)
        rewards = play(table, rng.choice)
        assert rewards == ([-1, 1] if table.unwrapped.game.winner else [1, -1]) * 2


def test_a_game_that_nobody_calls_in_is_cut_off():
    table = env(whole_game=True)
    table.reset(seed=1)
    assert play(table, min) == [0] * 4


def test_a_seed_fixes_the_episodes_that_follow():
    def episodes(table):
        table.reset(seed=np.int64(5))
        first = table.unwrapped.game.deal
        table.reset()
        return first, table.unwrapped.game.deal

    first, second = episodes(env())
    assert first != second
    assert episodes(env()) == (first, second)


def test_the_mask_is_the_legal_actions_and_hidden_cards_change_nothing():
    rng, compared = random.Random(1), 0
    for deal in decisions(seed=2, deals=25):
        seen = observe(deal.view(deal.turn))
        masked = {actions(deal.rules)[number] for number in np.flatnonzero(seen["action_mask"])}
        assert masked == set(deal.legal_actions)
        if other := with_hidden_cards_changed(rng, deal):
            assert (observe(other.view(deal.turn))["observation"] == seen["observation"]).all()
            compared += 1
    assert compared > 100


def test_the_layout_that_trained_models_rely_on_stays_put():
    numbers = {0: "7c", 32: "B", 33: "discard 7c", 66: "give 7c", 99: "pass", 115: "decline"}
    assert {number: str(actions(Rules())[number]) for number in numbers} == numbers
    assert actions(EXOTIC)[:116] == actions(Rules())

    hands = ["Jh Jd Ah Kh Qh", "9c Tc Jc Qc Kc", "9s Ts Js Qs Ks", "9d Td Qd Kd Ad"]
    deal = Deal.from_cards(hands, "Ac As 9h Th").after(*["pass"] * 4, "call h alone", "Jh")
    features = observe(deal.view(1, score=(7, 2)))["observation"]
    layout = np.dtype([(name, np.int8, shape) for name, shape in BLOCKS.items()])
    [blocks] = features.view(layout)
    assert len(features) == 1125
    assert {name: np.argwhere(blocks[name]).tolist() for name in BLOCKS if blocks[name].any()} == {
        "hand": [[2], [3], [4], [5], [6]],
        "upcard": [[7]],
        "tricks": [[0, 3, 20]],
        "leaders": [[0, 3]],
        "trick": [[3, 20]],
        "dealer": [[2]],
        "turn": [[0]],
        "maker": [[3]],
        "sitting_out": [[1]],
        "passes": [[0, 0], [1, 0], [2, 0], [3, 0]],
        "trump": [[2]],
        "phase": [[9]],
        "upcard_fate": [[1]],
        "score": [[0], [1]],
    }
    assert blocks["score"].tolist() == [2, 7]


def test_numpys_numbers_and_a_presets_name_will_do():
    table = env("british")
    table.reset(seed=np.int64(1), options={"dealer": np.int64(1), "score": np.array([3, 4])})
    view = table.unwrapped.game.view(np.int8(2))
    assert View.from_dict(json.loads(json.dumps(view.to_dict()))).score == (3, 4)
    assert view.dealer == 1
    assert actions("british") == actions(view.rules)
    assert Game.start(Rules(target_score=np.int64(5)), seed=np.int64(7)) == Game.start(
        Rules(target_score=5), seed=7
    )


@pytest.mark.parametrize(
    ("action", "cause"),
    [(-1, "from 0 to 115"), (None, "None"), (115, ""), ("pass", "'pass'"), (99.0, "whole")],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, cause):
    table = env(render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(ValueError, match=cause or None):
        table.step(action)
    assert table.render() == before
    assert "upcard" in before


@pytest.mark.filterwarnings("ignore:Observation.*(not a NumPy array|probably should be)")
@pytest.mark.parametrize("whole_game", [False, True])
def test_a_level_plays_east_and_west(whole_game):
    table = env("british", whole_game=whole_game, opponent="beginner")
    api_test(table, num_cycles=40)
    seed_test(lambda: env(EXOTIC, whole_game=whole_game, opponent="random"), num_cycles=20)
    table.reset(seed=1)
    assert table.agents == ["player_0", "player_2"]
    for _ in table.agent_iter():
        seen, _, is_over, _, _ = table.last()
        table.step(None if is_over else seen["action_mask"].argmax())
    theirs = list(table.unwrapped.game.decisions(1, 0))
    assert theirs
    assert all(action == bots.load("beginner").choose(view) for view, action in theirs)


def test_nothing_can_be_asked_before_the_first_reset():
    for ask in (lambda table: table.agents, lambda table: table.last()):
        with pytest.raises(AttributeError, match="before reset"):
            ask(env())
    with pytest.raises(AssertionError, match="reset"):
        env().step(99)
