import pytest

from euchre import Deal, Outcome, Rules, Seat
from euchre.coach.decision.chances import before_and_after, chance_before, chances_after
from euchre.rules import OutcomeKind, Team

US = Team.NORTH_SOUTH


def standing(rules, score, played=0, dealer=Seat.WEST):
    return Deal.shuffled(rules, dealer=dealer, seed=0).view(None, score=score, deals_played=played)


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("british"), Rules(num_deals=8)])
def test_the_chance_after_a_deal_is_the_chance_before_the_next(rules):
    after = chances_after(standing(rules, (3, 5), 4), US)
    assert after[6 + 2] == pytest.approx(chance_before(standing(rules, (5, 5), 5, Seat.NORTH), US))
    assert list(after) == sorted(after)
    theirs = chances_after(standing(rules, (3, 5), 4), US.other)
    assert list(after + theirs[::-1]) == pytest.approx([1] * 13)


def test_the_last_deal_of_a_fixed_game_decides_it_and_a_draw_counts_half():
    last = standing(Rules(num_deals=8), (6, 7), played=7)
    assert list(chances_after(last, US)) == [0] * 7 + [0.5] + [1] * 5


def test_dealing_last_is_an_advantage():
    rules = Rules(num_deals=1)
    assert chance_before(standing(rules, (0, 0), dealer=Seat.SOUTH), US) > 0.5


def test_a_redeal_and_a_deal_after_the_end_change_nothing():
    before, after = before_and_after(standing(Rules(), (3, 5)), Outcome(OutcomeKind.REDEAL))
    assert before == after
    assert before_and_after(standing(Rules(), (10, 9)), Outcome.from_tricks(Rules(), US, 0)) == (
        1,
        1,
    )
