"""One error has about one size, whatever the score."""

import pytest

from euchre import Rules, coach
from euchre.coach import Grade
from euchre.coach.decision.leverage import leverage_at

pytestmark = pytest.mark.slow  # errors are graded on many samples


def ace_discard(**more):
    view = coach.view_from(
        hand="Jh 9h As Kc 9d", upcard="Th", position=4, history="pass pass pass order", **more
    )
    return coach.grade(view, "discard As")


def leverage(rules, score):
    hand = "Jh Jd Ah Kh Qh" if rules.has_upcard else "Jh Jd Ah Kh Qh Th"
    upcard = "9h" if rules.has_upcard else None
    return leverage_at(
        coach.view_from(hand=hand, upcard=upcard, position=1, score=score, rules=rules)
    )


@pytest.mark.parametrize("score", [(9, 0), (0, 9)])
def test_an_ace_discard_weighs_the_same_with_a_long_lead(score):
    level, lopsided = ace_discard(), ace_discard(score=score)
    assert lopsided.cost < level.cost / 5
    assert lopsided.normalised_cost == pytest.approx(level.normalised_cost, rel=0.35)
    assert lopsided.normalised_grade in (Grade.MISTAKE, Grade.BLUNDER)


def test_at_the_start_and_in_a_game_of_fixed_length_the_size_is_the_points():
    level, fixed = ace_discard(), ace_discard(rules=Rules(target_score=None, num_deals=8))
    assert level.normalised_cost == pytest.approx(level.points_cost, rel=0.05)
    assert fixed.normalised_cost == fixed.points_cost > 0
    assert fixed.normalised_grade is fixed.grade


@pytest.mark.parametrize("form", ["four", "two", "three", "six", "bid"])
def test_a_point_is_worth_most_in_a_close_finish_and_least_with_a_long_lead(form):
    rules = Rules(form=form)
    last, others = rules.target_score - 1, len(rules.teams) - 1
    lead, start, finish = (
        leverage(rules, (ours, *[theirs] * others))
        for ours, theirs in [(last, 0), (0, 0), (last, last)]
    )
    assert 0 < lead < start < finish
