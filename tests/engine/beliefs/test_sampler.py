import itertools

import numpy as np
import pytest

from euchre import Card, ImpossiblePositionError
from euchre.engine.beliefs.evidence import evidence_from
from euchre.engine.beliefs.likelihood import GUESS, likelihood
from euchre.engine.beliefs.sampler import Beliefs
from euchre.engine.core.from_rules import OFFERS, card_set
from euchre.engine.core.stakes import POINTS
from euchre.engine.core.state import DISCARD
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.rollouts import Rollouts, standard_error
from euchre.engine.views import engine_for
from euchre.rules import FORMS
from tests.engine.positions import decisions, position


def holders(view, samples=2000):
    rollouts = Rollouts(view, seed=1)
    rollouts.extend(samples, actions=[])
    chances = rollouts.holders()
    return lambda seat, card: chances[seat, Card(card).index]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.slow
def test_samples_fit_all_that_is_known_however_wildly_people_play(form):
    for deal in decisions(seed=5, deals=120 if form == "four" else 12, form=form):
        view, engine = deal.view(deal.turn), engine_for(deal.rules)
        evidence = evidence_from(view, engine.worth_of_points())
        may_be_held = card_set({*view.unseen, *view.hand, view.upcard, view.gift} - {None})
        for state in Beliefs(evidence, engine.weights(), seed=1).sample(8).states:
            hands, own = state["hands"][: len(deal.hands)].tolist(), card_set(view.hand)
            if view.phase in OFFERS and state["phase"] == DISCARD:  # taken up ahead of the offers
                hands[view.dealer] ^= card_set([view.upcard])
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes, deal
            assert sum(hands).bit_count() == sum(view.hand_sizes), deal
            assert not sum(hands) & (~may_be_held | state["played"] | state["buried"]), deal
            assert not (state["hands"] & state["voids"]).any(), deal
            assert not own or hands[view.seat] == own, deal


def test_the_chain_gives_the_exact_posterior():
    view = position(
        "Ah Td",
        "pass, pass, pass, pass, pass, call h, Ac, 9c, Tc, Qc, As, Ts, Qs, Ks, Kc, 9h, Jc, 9d, "
        "Jh, Th, Qd",
    )
    evidence, work = evidence_from(view, POINTS), new_workspace()
    guess, exact, total = np.zeros(1, GUESS)[0], np.zeros((4, 33)), 0.0
    guess["gift"] = evidence.gift
    for cards in itertools.permutations(evidence.loose, 3):
        guess["places"] = evidence.known
        guess["places"][1:4] = [1 << card for card in cards]
        weight = np.prod(
            [
                likelihood(*evidence[:2], guess, seat, evidence.styles[seat], load_weights(), work)
                for seat in (1, 2, 3)
            ]
        )
        exact[[1, 2, 3], cards] += weight
        total += weight
    rollouts = Rollouts(view, seed=1)
    rollouts.extend(8000, actions=[])
    assert rollouts.holders()[1:] == pytest.approx(exact[1:] / total, abs=0.025)


def test_a_lone_maker_probably_has_the_right_bower_and_surely_the_upcard():
    chance = holders(position("Ah Kh 9d Td Qc", "pass, pass, pass, order alone, discard"))
    assert chance(3, "Js") > 0.6
    assert chance(3, "9s") == 1


def test_a_dealer_who_turned_it_down_probably_lacks_the_right_bower():
    chance = holders(position("Ah Kh 9d Td Qc", "pass, pass, pass, pass", upcard="As"))
    assert 0 < chance(3, "Js") < 0.2


def test_a_caller_must_have_held_trump_under_that_rule():
    view = position("Qh Kh Ah Jh 9c", "pass, pass, pass, pass, pass, call h", must_hold_trump=True)
    states = Beliefs(evidence_from(view, POINTS), load_weights(), seed=1).sample(300).states
    assert (states["hands"][:, 1] & card_set(Card.parse_many("9h Th"))).all()


def test_a_call_that_the_network_would_never_make_still_gives_varied_deals():
    # North holds every top trump, so East's loner makes no sense.
    view = position("Js Jc As Ks Qs", "pass, order alone")
    states = Beliefs(evidence_from(view, POINTS), load_weights(), seed=1).sample(400).states
    assert len(set(states["hands"][:, 1].tolist())) > 200


def test_evidence_that_no_deal_fits_is_an_error_that_says_so():
    evidence = evidence_from(position("Ah Kh 9d Td Qc", "pass, pass, pass, pass"), POINTS)
    evidence.turns["voids"][:, 1] = -1
    with pytest.raises(ImpossiblePositionError, match="No way of dealing"):
        Beliefs(evidence, load_weights(), seed=1)


@pytest.mark.slow
def test_every_legal_action_gets_a_value_under_any_rules():
    for deal in decisions(seed=6, deals=40):
        rollouts = Rollouts(deal.view(deal.turn), seed=1)
        rollouts.extend(16)
        usual, lone = (-4, -2, -1, 0, 1, 2, 4), deal.rules.lone_march_score
        for action in deal.legal_actions:
            assert len(rollouts.points(action)) == 16
            assert set(rollouts.points(action).tolist()) <= {*usual, lone, -lone}


def test_a_lay_down_loner_is_worth_four_for_either_team():
    for seat, history in ((0, "pass, pass, pass, pass"), (1, "pass, pass, pass, pass, pass")):
        view = position("Jh Jd Ah Kh Qh", history, seat=seat)
        rollouts = Rollouts(view, seed=1)
        rollouts.extend(64)
        assert set(rollouts.points(view.check("call h alone")).tolist()) == {4}
        assert set(rollouts.points(view.check("call h")).tolist()) == {2}


def test_the_error_allows_for_runs_of_like_samples():
    independent = np.random.default_rng(1).normal(size=8000)
    assert standard_error(independent) == pytest.approx(8000**-0.5, rel=0.1)
    assert standard_error(independent[:1000].repeat(8)) == pytest.approx(1000**-0.5, rel=0.1)
    assert standard_error(np.zeros(80), surprise=2) == 2 / 80
