import random
import subprocess
import sys

import pytest

from euchre import Action, Deal, Rules
from euchre.bots.players import is_built_in, open_player
from euchre.engine.pimc import open_hand_means
from euchre.engine.solver.open_hand import tricks_by_card
from euchre.rules import Outcome
from tests.engine.positions import decisions, position, with_hidden_cards_changed

pytestmark = pytest.mark.slow  # it has compiled code of its own


def test_a_sure_loner_is_worth_four_and_a_pass_nothing():
    means = open_hand_means(position("Js Jc As Ks Qs", ""), samples=20, seed=1)
    assert {str(action): mean for action, mean in means.items()} == {
        "pass": 0,
        "order": 2,
        "order alone": 4,
    }


def test_where_voids_show_all_that_matters_it_agrees_with_the_solver():
    hands = ["Jh Jd Ah 9s Ac", "9c Tc Jc Qc Kc", "9d Td Qd Kd Ad", "Ts Js Qs Ks As"]
    deal = Deal.from_cards(hands, "9h Th Qh Kh", dealer=2).after("pass", "order alone")
    deal = deal.after("As", "9s", "9c", "Ks", "Jh", "Tc")
    expected = {
        card: Outcome.from_tricks(deal.rules, deal.maker.team, tricks, alone=True).points
        for card, tricks in tricks_by_card(deal).items()
    }
    means = open_hand_means(deal.view(0), samples=30, seed=1)
    assert {action.card: mean for action, mean in means.items()} == {
        card: ours - theirs for card, (ours, theirs) in expected.items()
    }


def test_its_choices_are_legal_under_any_rules_and_blind_to_hidden_cards():
    rng, compared = random.Random(1), 0
    with open_player("pimc@3", seed=1) as bot:
        for deal in decisions(seed=3, deals=30):
            chosen = bot.choose(deal.view(deal.turn))
            assert chosen in deal.legal_actions
            if other := with_hidden_cards_changed(rng, deal):
                assert bot.choose(other.view(deal.turn)) == chosen
                compared += 1
    assert compared > 100


def test_it_is_built_in_and_four_handed():
    assert is_built_in(" PIMC ")
    with open_player("pimc") as bot:
        assert bot.choose(position("9c Tc 9d Td 9h", "")) == Action.parse("pass")
        deal = Deal.shuffled(Rules(form="two"), seed=1)
        with pytest.raises(ValueError, match="pimc is only for the usual four-handed game"):
            bot.choose(deal.view(deal.turn))


def test_another_process_can_load_its_compiled_code():
    open_hand_means(position("Js Jc As Ks Qs", ""), samples=1, seed=1)
    arena = [sys.executable, "-m", "euchre", "arena", "pimc@2", "random", "--deals", "3"]
    assert subprocess.run([*arena, "--jobs", "1"], capture_output=True).returncode == 0
