import functools

import numpy as np
import pytest

from euchre import Rules
from euchre.engine.chances import win_chances
from euchre.engine.general.networks import shipped_outcomes
from euchre.engine.general.state import LONE
from euchre.engine.rollouts import Rollouts
from euchre.engine.views import engine_for
from euchre.rules import FORMS, Outcome, OutcomeKind, Standing
from tests.engine.positions import OTHER_FORMS, decisions


@functools.cache
def outcomes(rules, dealer):
    """How deals end in self-play, scored by `euchre.rules`."""
    counts, found = shipped_outcomes(rules.form), []
    for place, contract, tricks in np.argwhere(counts).tolist():
        outcome = Outcome(OutcomeKind.PASSED_OUT, (0,) * len(rules.teams))
        if contract:
            makers = rules.teams[(dealer + place) % len(rules.teams)]
            bid = None if rules.has_upcard else min(contract, rules.hand_size)
            outcome = Outcome.from_tricks(rules, makers, tricks, alone=contract == LONE, bid=bid)
        found.append((outcome, counts[place, contract, tricks] / counts.sum()))
    return found


@pytest.mark.parametrize("num_deals", [None, 8])
@pytest.mark.parametrize(
    ("form", "score"),
    [
        ("two", (9, 7)),
        ("three", (8, 8, 9)),
        ("three", (9, 2, 8)),
        ("six", (5, 9)),
        ("bid", (30, 29)),
        ("bid", (-27, 28)),
        ("bid", (0, 0)),
    ],
)
def test_a_chance_is_the_mean_of_those_a_deal_later(form, score, num_deals):
    rules = Rules(form=form, num_deals=num_deals) if num_deals else Rules(form=form)
    standing = Standing(rules, score, 6)
    for dealer in rules.seats:
        later = sum(
            rate * np.array(win_chances(standing.after(outcome), dealer.left))
            for outcome, rate in outcomes(rules, dealer)
        )
        assert win_chances(standing, dealer) == pytest.approx(later, abs=1e-5)


@pytest.mark.parametrize("form", FORMS)
def test_a_lead_helps_in_the_longest_games(form):
    for rules in (Rules(form=form, target_score=52), Rules(form=form, num_deals=24)):
        others = (20,) * (len(rules.teams) - 1)
        chances = [win_chances(Standing(rules, (own, *others), 4), 0) for own in (15, 20, 25)]
        assert 0 < chances[0][0] < chances[1][0] < chances[2][0] < 1
        assert np.sum(chances, 1) == pytest.approx(1)


def test_a_draw_is_shared():
    standing = Standing(Rules(form="three", num_deals=8), (7, 3, 7), 8)
    assert win_chances(standing, 1) == (0.5, 0, 0.5)


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_the_bots_value_endings_by_the_chance_of_winning(form):
    rules, compared = Rules(form=form), 0
    score = (28, 30) if form == "bid" else (8, 7, 9)[: len(rules.teams)]
    for deal in list(decisions(seed=1, deals=6, rules=rules))[::3]:
        view = type(deal.view(0)).from_dict(deal.view(deal.turn).to_dict() | {"score": score})
        rollouts, action = Rollouts(view, seed=1), deal.legal_actions[0]
        rollouts.extend(32, [action])
        chances = rollouts.chances(action)
        if np.ptp(chances) > 0.05:
            assert np.corrcoef(chances, rollouts.values(action))[0, 1] > 0.99, view
            compared += 1
    assert compared > 2


def test_in_cutthroat_a_euchre_is_worst_if_it_puts_the_other_defender_out():
    worth = engine_for(Rules(form="three")).worth_at((2, 8, 3), dealer=2)
    euchred, made, marched = worth[0, 2, 3, [2, 3, 5]]
    assert euchred < min(made, marched)
