import pytest

from euchre import Deal, Outcome, Rules, Seat
from euchre.coach.decision.chances import chances_after, chances_before
from euchre.rules import OutcomeKind, Team

US = Team.NORTH_SOUTH


def standing(rules, score, played=0, dealer=Seat.WEST):
    return Deal.shuffled(rules, dealer=dealer, seed=0).view(None, score=score, deals_played=played)


def by_net_points(view):
    """Both teams' chances after each of our net points from -4 to 4."""
    scored = ((max(net, 0), max(-net, 0)) for net in range(-4, 5))
    return [chances_after(view, Outcome(OutcomeKind.MADE, points)) for points in scored]


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("british"), Rules(num_deals=8)])
def test_the_chance_after_a_deal_is_the_chance_before_the_next(rules):
    after = by_net_points(standing(rules, (3, 5), 4))
    assert after[4 + 2] == pytest.approx(chances_before(standing(rules, (5, 5), 5, Seat.NORTH)))
    assert after == sorted(after)
    assert list(map(sum, after)) == pytest.approx([1] * 9)


def test_the_last_deal_of_a_fixed_game_decides_it_and_a_draw_counts_half():
    last = standing(Rules(num_deals=8), (6, 7), played=7)
    assert [chances[US] for chances in by_net_points(last)] == [0, 0, 0, 0, 0, 0.5, 1, 1, 1]


def test_dealing_last_is_an_advantage():
    assert chances_before(standing(Rules(num_deals=1), (0, 0), dealer=Seat.SOUTH))[US] > 0.5


def test_a_redeal_and_a_deal_after_the_end_change_nothing():
    going_on, over = standing(Rules(), (3, 5)), standing(Rules(), (10, 9))
    assert chances_after(going_on, Outcome(OutcomeKind.REDEAL)) == chances_before(going_on)
    assert (
        chances_after(over, Outcome.from_tricks(Rules(), US, 0)) == chances_before(over) == (1, 0)
    )
