"""When a game ends, and each ruling on who wins it."""

import pytest

from euchre import Game, ImpossiblePositionError, Outcome, Rules
from euchre.rules import OutcomeKind, Standing
from tests.rules.helpers import deal_of, play_out

THREE, BID = Rules(form="three"), Rules(form="bid")


def after(rules, score, makers, tricks, played=0, **call):
    return Standing(rules, score, played).after(Outcome.from_tricks(rules, makers, tricks, **call))


def result(standing):
    return standing.score, standing.is_over, standing.winner


def test_a_passed_out_deal_counts_but_a_redeal_or_an_unfinished_one_does_not():
    start = Standing(THREE, (1, 2, 3))
    assert start.after(Outcome.unplayed(THREE, OutcomeKind.PASSED_OUT)).deals_played == 1
    assert start.after(Outcome.unplayed(THREE, OutcomeKind.REDEAL)) == start.after(None) == start


def test_a_deal_can_be_counted_back():
    start = Standing(BID, (3, 20), 4)
    for outcome in (
        Outcome.from_tricks(BID, 0, 2, bid=5),
        Outcome.unplayed(BID, OutcomeKind.PASSED_OUT),
        Outcome.unplayed(BID, OutcomeKind.REDEAL),
    ):
        assert start.after(outcome).before(outcome) == start


def test_what_is_left_is_points_or_deals():
    to_target, fixed = Standing(BID, (-4, 30)), Standing(Rules(num_deals=8), (0, 3), 5)
    assert (to_target.needed(0), to_target.needed(1), to_target.deals_left) == (36, 2, None)
    assert (fixed.needed(0), fixed.deals_left) == (None, 3)


@pytest.mark.parametrize("form", ["two", "four", "six"])
def test_the_first_to_the_target_wins(form):
    assert result(after(Rules(form=form), (8, 9), 0, 4)) == ((9, 9), False, None)
    assert result(after(Rules(form=form), (8, 9), 1, 2)) == ((10, 9), True, 0)


def test_of_two_defenders_who_reach_the_target_together_the_higher_total_wins():
    assert result(after(THREE, (9, 8, 9), 0, 2)) == ((9, 10, 11), True, 2)


@pytest.mark.parametrize(("maker", "winner"), [(0, 1), (1, 2), (2, 0)])
def test_of_two_level_defenders_the_first_clockwise_from_the_maker_wins(maker, winner):
    assert after(THREE, (8, 8, 8), maker, 0).winner is THREE.teams[winner]


@pytest.mark.parametrize("makers", [0, 1])
def test_if_both_teams_reach_the_target_in_bid_euchre_the_makers_win_even_from_behind(makers):
    score = (29, 31) if makers == 0 else (31, 29)
    standing = after(BID, score, makers, 3, bid=3)
    assert (standing.score[makers], standing.score[1 - makers], standing.winner) == (32, 34, makers)


def test_defenders_win_bid_euchre_when_only_they_reach_the_target():
    assert result(after(BID, (20, 31), 0, 5, bid=4)) == ((25, 32), True, 1)


def test_a_team_that_falls_to_minus_the_target_loses():
    assert result(after(BID, (-27, -31), 0, 3, bid=4)) == ((-31, -28), False, None)
    assert result(after(BID, (-28, -31), 0, 3, bid=4)) == ((-32, -28), True, 1)
    with pytest.raises(ImpossiblePositionError, match="already over at -32 / 5"):
        Game.start(BID, score=(-32, 5))


def test_a_game_of_fixed_length_goes_by_the_totals_alone():
    three, bid = THREE.replace(num_deals=4), BID.replace(num_deals=4)
    assert result(after(three, (0, 8, 8), 0, 2, played=3)) == ((0, 10, 10), True, None)
    assert result(after(three, (9, 1, 1), 0, 2, played=3)) == ((9, 3, 3), True, 0)
    assert result(after(bid, (29, 31), 0, 3, played=3, bid=3)) == ((32, 34), True, 1)
    assert not after(bid, (-40, 40), 0, 3, bid=3).is_over


def test_a_game_and_its_views_agree_on_a_winner_that_the_score_does_not_show():
    deal = play_out(deal_of("three", "9c 9d Tc Td Qc", "Jh Jd Ah Kh Qh").after("order"))
    game = Game.from_deal(deal, score=(0, 8, 8))
    assert (game.score, game.winner) == ((0, 10, 10), 1)
    assert game.view(None).standing.winner == Game.parse(str(game)).winner == 1
    assert game.view(None).standing_before.score == game.standing_before(0).score == (0, 8, 8)
