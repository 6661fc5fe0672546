from fractions import Fraction

import pytest

from euchre.clubs.nights import roster
from euchre.clubs.nights.doubts import doubt_about
from euchre.clubs.nights.prizes import prizes
from euchre.clubs.nights.settings import Settings
from euchre.clubs.nights.standings import match_points
from euchre.clubs.scorebook import Score
from tests.clubs.nights.running import Running


@pytest.mark.parametrize(("ruling", "worth"), [("average", 6), ("fixed", 5), ("zero", 0)])
def test_a_round_that_is_not_played_is_worth_what_the_organiser_rules(ruling, worth):
    sat_out = Running(5, sitting_out=ruling)
    came_late = Running(4, rounds=3, absent=ruling)
    came_late.play_round()
    came_late.do(roster.add, ["Late"])
    sat_out.play_round()
    for running in (sat_out, came_late):
        running.play_round(lambda table: (6, 6))
        assert running.points[5] == 6 + worth


def test_a_table_that_has_not_reported_gets_no_ruling():
    running = Running(8, absent="fixed")
    running.score(1, 1, (9, 3))
    assert running.points == {1: 9, 3: 9, 2: 3, 4: 3, 5: 0, 6: 0, 7: 0, 8: 0}


@pytest.mark.parametrize(
    ("order", "places"),
    [
        (("points",), (3, 3)),
        (("points", "wins"), (3, 5)),
        (("points", "against"), (3, 5)),
        (("points", "loners", "wins"), (4, 3)),
    ],
)
def test_ties_are_broken_in_the_order_chosen(order, places):
    running = Running(8, order=order)
    running.score(1, 1, (8, 3))
    running.score(1, 2, (8, 9), loners=(1, 0, 0, 0))
    assert (running.places[1], running.places[5]) == places


def test_prizes_are_shared_and_the_lowest_score_is_not_won_by_coming_late():
    running = Running(8, rounds=2)
    running.score(1, 1, (12, 2), loners=(0, 0, 2, 0))
    running.score(1, 2, (9, 5))
    running.do(roster.add, ["Late"])
    running.play_round(lambda table: (1, 1))
    won = {prize.title: {number for (number,) in prize.winners} for prize in prizes(running.night)}
    assert won["First prize"] <= {1, 3}
    assert won["Most loners"] == {3}
    assert running.points[9] == min(running.points.values())
    assert won["Lowest score"] <= {2, 4}


def test_match_points_are_one_for_a_table_beaten_and_a_half_for_a_tie():
    assert match_points([2, 1, 1, -2]) == [3, Fraction(3, 2), Fraction(3, 2), 0]


@pytest.mark.parametrize(
    ("settings", "points", "loners", "doubt"),
    [
        ({}, (7, 5), 0, None),
        ({}, (32, 0), 8, None),
        ({}, (31, 0), 0, "cannot be made in 8 deals"),
        ({}, (77, 5), 0, "cannot be made in 8 deals"),
        ({}, (4, 3), 0, "too few points"),
        ({}, (5, 4), 1, "too few points"),
        ({"minutes": 20}, (4, 3), 0, None),
        ({}, (7, 5), 2, "at least 8 points"),
        ({"deals": 0, "target": 10}, (13, 9), 0, None),
        ({"deals": 0, "target": 10}, (14, 9), 0, "ends before 14"),
        ({"deals": 0, "target": 10}, (10, 10), 0, "Both sides"),
        ({"deals": 0, "target": 10}, (9, 8), 0, "Neither side"),
    ],
)
def test_an_impossible_score_is_questioned(settings, points, loners, doubt):
    found = doubt_about(Score(points, (loners, 0, 0, 0)), Settings(**settings))
    assert found is None if doubt is None else doubt in str(found)
