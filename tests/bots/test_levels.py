"""What all the levels that use the network have in common, and what sets them apart."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from euchre import Deal, Rules, View, bots
from euchre.bots.strong import WITHOUT_NETWORK, ScoreBlindBot
from euchre.engine.policy.evaluation import evaluate
from tests.engine.positions import decisions, position, with_hidden_cards_changed

NETWORK_LEVELS = ("casual", "strong", "expert")
POSITIONS = Path(__file__).with_name("positions.jsonl")


def choice(level, view):
    return str(bots.load(level, seed=1, samples=400).choose(view))


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_choices_are_legal_under_any_rules_and_blind_to_hidden_cards(level):
    rng, compared = random.Random(1), 0
    for deal in decisions(seed=7, deals=25):
        action = bots.load(level, seed=1, samples=16).choose(deal.view(deal.turn))
        assert action in deal.legal_actions
        if other := with_hidden_cards_changed(rng, deal):
            assert bots.load(level, seed=1, samples=16).choose(other.view(other.turn)) == action
            compared += 1
    assert compared > 150


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_a_seeded_bot_repeats_itself_in_any_order_and_on_any_thread(level):
    views = [deal.view(deal.turn) for deal in decisions(seed=8, deals=5, rules=Rules())]
    bot = bots.load(level, seed=5, samples=48)
    with ThreadPoolExecutor(3) as threads:
        backwards = list(threads.map(bot.choose, views[::-1]))
    assert [bot.choose(view) for view in views] == backwards[::-1]


def test_expert_chooses_well_in_the_positions_that_players_complain_of():
    bot, lines = bots.load("expert", seed=1), POSITIONS.read_text(encoding="utf-8").splitlines()
    requests = [json.loads(line) for line in lines]
    missed = [r["id"] for r in requests if str(bot.choose(View.from_dict(r))) not in r["good"]]
    assert len(requests) == 33
    assert len(missed) <= 1, missed


def test_strong_takes_the_action_that_the_network_puts_first():
    views = (deal.view(deal.turn) for deal in decisions(seed=3, deals=30))
    for view in (each for each in views if each.phase not in WITHOUT_NETWORK):
        assert bots.load("strong").choose(view) == evaluate(view).opinions[0].action


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_it_goes_alone_only_when_that_can_gain(level):
    def call(**facts):
        return choice(level, position("Jh Jd Ah Kh Qh", "pass, pass, pass, pass", **facts))

    assert call(score=(7, 0)) == "call h alone"
    assert call(score=(8, 0)) == call(score=(9, 9)) == "call h"
    assert call(score=(9, 0), num_deals=8) == "call h alone"


def test_the_baseline_for_knowing_the_score_ignores_it():
    view = position("Jh Jd Ah Kh Qh", "pass, pass, pass, pass", score=(9, 9))
    assert str(ScoreBlindBot().choose(view)) == "call h alone"


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_of_equal_cards_it_leads_the_highest_and_follows_with_the_lowest(level):
    assert choice(level, position("Jh Jd Ah Kh Qh", "pass, pass, pass, pass, call h")) == "Jh"
    following = position("Ac Kc Qc 9d Td", "order, discard, 9c", seat=1)
    assert choice(level, following) == "Qc"


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_with_the_points_settled_it_does_not_trump_partners_winner(level):
    # The makers, North and South, have lost three tricks; West's ace is winning the fourth.
    tricks = "9c, Ac, Tc, Qc, Js, Ts, Qs, 9s, 9h, Th, Ah, Qh, Ad, 9d"
    view = position("As Kc", f"order, discard, {tricks}", seat=1, upcard="Qs")
    assert view.tricks_won == (0, 3)
    assert choice(level, view) == "Kc"


def test_casual_errs_now_and_then_but_never_by_much():
    bot, losses = bots.load("casual", seed=1), []
    for seed in range(60):
        deal = Deal.shuffled(seed=seed)
        while deal.outcome is None:
            view = deal.view(deal.turn)
            action = bot.choose(view)
            losses += [each.loss for each in evaluate(view).opinions if each.action == action]
            deal = deal.after(action)
    assert 0.02 < sum(loss > 0.02 for loss in losses) / len(losses) < 0.2
    assert max(losses) <= 0.6


def test_expert_without_samples_is_strong():
    expert, strong = bots.load("expert", samples=0), bots.load("strong")
    for deal in decisions(seed=9, deals=10):
        assert expert.choose(deal.view(deal.turn)) == strong.choose(deal.view(deal.turn))


def test_a_bad_level_or_budget_is_refused():
    with pytest.raises(ValueError, match="no level 'best'"):
        bots.load("best")
    with pytest.raises(ValueError, match="from 0 to"):
        bots.load("expert", samples=-1)
