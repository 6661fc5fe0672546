"""The levels that use a network, in the games for two, three and six and in Bid Euchre."""

import random

import pytest

from euchre import Rules, bots
from euchre.lab.arena import Match, play
from tests.engine.positions import OTHER_FORMS, decisions, with_hidden_cards_changed
from tests.rules.helpers import deal_of

NETWORK_LEVELS = ("casual", "strong", "expert")

pytestmark = pytest.mark.slow  # the other forms have compiled code of their own


def choice(level, deal, score):
    return str(bots.load(level, seed=1).choose(deal.view(deal.turn, score=score)))


@pytest.mark.parametrize("level", NETWORK_LEVELS)
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_choices_are_legal_under_any_rules_and_blind_to_hidden_cards(form, level):
    rng, bot, compared = random.Random(1), bots.load(level, seed=1, samples=16), 0
    for deal in decisions(seed=7, deals=5, form=form):
        action = bot.choose(deal.view(deal.turn))
        assert action in deal.legal_actions
        if other := with_hidden_cards_changed(rng, deal):
            assert bot.choose(other.view(other.turn)) == action
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("form", OTHER_FORMS)
def test_strong_beats_beginner(form):
    result = play(Match("strong", "beginner", boards=1000, rules=Rules(form=form), seed=1))
    assert result.mean > result.margin


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_with_six_it_goes_alone_only_when_that_can_gain(level):
    deal = deal_of("six", "Jh Jd Ah Kh Qh", kitty="9s").after(*["pass"] * 6)
    assert choice(level, deal, (0, 0)) == "call h alone"
    assert choice(level, deal, (8, 0)) == "call h"


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_in_bid_euchre_it_bids_a_lay_down_alone_and_passes_rubbish(level):
    deal = deal_of("bid", "Jh Jd Ah Kh Qh Th")
    assert choice(level, deal, (0, 0)) == "bid alone"
    assert choice(level, deal.after("bid alone"), (0, 0)) == "call h"
    assert choice(level, deal.after("bid 6", "pass", "pass", "pass"), (0, 0)) == "call h"
    rubbish = deal_of("bid", "Jh Jd Ah Kh As Ac", "9h 9d 9s Tc Td Qs").after("bid 4")
    assert choice(level, rubbish, (0, 0)) == "pass"


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_in_cutthroat_it_spares_the_maker_if_a_euchre_would_put_the_other_defender_out(level):
    hands = ("Jh Jd Qs 9c Td", "Ac Qd Ks Ts Tc", "Kc As Ah Kd 9s")
    deal = deal_of("three", *hands, kitty="Js").after("pass", "pass", "pass", "call h")
    deal = deal.after("9c", "Ac", "Kc", "Qd", "Kd", "Td", "Ah", "Jh", "Tc", "Qs", "Ts")
    # The ace would be the defenders' third trick.
    assert deal.tricks_won == (1, 1, 1)
    assert choice(level, deal, (2, 3, 3)) == "As"
    assert choice(level, deal, (2, 8, 3)) == "9s"
