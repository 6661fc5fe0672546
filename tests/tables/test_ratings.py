import random

import pytest
from openskill.models import PlackettLuce

from euchre.tables.ratings import Finisher, RatedGame, Rating, after


def game(form, *places):
    """A place for each seat, or None for a bot."""
    people = [Finisher(seat, f"p{seat}", place) for seat, place in enumerate(places) if place]
    return RatedGame(form, people)


def points(result, **known):
    before = {each.seat: known.get(each.player, Rating()) for each in result.finishers}
    return [rating.points for rating in after(result, before).values()]


def test_four_people_get_what_openskill_gives_their_teams():
    before = {seat: Rating(20 + 3 * seat, 8 - seat, seat) for seat in range(4)}
    model = PlackettLuce()
    teams = [[model.rating(*before[seat][:2]) for seat in team] for team in ((1, 3), (0, 2))]
    (east, west), (north, south) = model.rate(teams)
    assert after(game("four", 2, 1, 2, 1), before) == {
        seat: pytest.approx((new.mu, new.sigma, seat + 1))
        for seat, new in enumerate((north, east, south, west))
    }


@pytest.mark.parametrize(
    "result",
    [
        game("two", 1, 2),
        game("three", 1, None, 3),
        game("four", 1, 2, None, None),
        game("six", 1, None, None, 2, None, None),
        game("bid", 1, None, None, 2),
    ],
    ids=lambda result: result.form,
)
def test_in_every_form_the_winner_gains_and_the_loser_falls(result):
    winner, loser = points(result)
    assert winner > 1500 > loser


def test_three_sides_come_out_in_order_and_a_draw_among_equals_moves_nobody():
    second, first, third = points(game("three", 2, 1, 3))
    assert first > second > third
    assert points(game("two", 1, 1)) == [1500, 1500]


def test_an_upset_gains_more():
    assert points(game("two", 1, 2), p1=Rating(35))[0] > points(game("two", 1, 2), p1=Rating(15))[0]


def test_who_does_not_count_keeps_the_rating():
    result = RatedGame("two", [Finisher(0, "a", 1, counts=False), Finisher(1, "b", 2)])
    new = after(result, {0: Rating(30, 5, 7), 1: Rating()})
    assert (new[0], new[1].games) == (Rating(30, 5, 7), 1)


def test_the_better_player_ends_higher_and_loses_the_question_mark():
    rng, ratings = random.Random(1), {0: Rating(), 1: Rating()}
    assert str(ratings[0]) == "1500?"
    for _ in range(100):
        ratings = after(game("two", *((1, 2) if rng.random() < 0.75 else (2, 1))), ratings)
    assert int(str(ratings[0])) > int(str(ratings[1]))
