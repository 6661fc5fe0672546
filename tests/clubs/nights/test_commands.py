from dataclasses import replace
from itertools import combinations

import pytest

from euchre.clubs.nights import commands, roster, seating
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.scorebook import Place, Score
from euchre.tables.errors import RefusedError
from tests.clubs.nights.running import Running

FIRST = Place(1, 1)


def test_played_rounds_stand_when_people_come_and_go():
    running = Running(14)
    running.play_round()
    running.start()
    before = running.night.chart
    running.do(roster.add, ["Late"])
    running.do(roster.leave, 3)
    chart = running.night.chart
    assert (chart[:2], len(chart)) == (before[:2], 8)
    assert all({*each.seated, *each.out} == set(range(1, 16)) - {3} for each in chart[2:])
    running.do(commands.take_back, 2)
    assert 15 in running.night.chart[1].seated
    with pytest.raises(RefusedError, match="has scores"):
        running.do(commands.take_back, 1)


def test_taking_a_round_back_keeps_a_chart_that_is_still_right():
    running = Running(10)
    running.play_round()
    running.start()
    chart = running.night.chart
    running.do(commands.take_back, 2)
    assert (running.night.chart, running.night.started) == (chart, 1)


def test_a_second_tap_changes_nothing():
    running = Running(8)
    running.start()
    running.report("a", 1, 1, (7, 5))
    running.do(roster.leave, 8)
    assert running.do(commands.start, 1, 0.0) == []
    assert running.report("a", 1, 1, (7, 5)) == []
    assert running.do(roster.leave, 8) == []
    with pytest.raises(RefusedError, match="already somebody called p1"):
        running.do(roster.add, ["p1"])


def test_entries_that_differ_wait_for_the_organiser_whose_word_can_be_undone():
    running = Running(8)
    running.report("a", 1, 1, (7, 5))
    running.report("b", 1, 1, (7, 5))
    assert running.night.book[FIRST].is_confirmed
    running.report("c", 1, 1, (5, 7))
    assert running.night.book.disputes == [FIRST]
    with pytest.raises(RefusedError, match="Settle"):
        running.do(commands.finish)
    running.score(1, 1, (5, 7))
    running.score(1, 1, (6, 6))
    with pytest.raises(RefusedError, match="changed meanwhile"):
        running.do(commands.undo, FIRST, 4, 0.0)
    running.do(commands.undo, FIRST, 5, 0.0)
    assert (running.points[1], running.night.book.disputes) == (5, [])
    running.do(commands.undo, FIRST, 6, 0.0)
    assert (running.points[1], running.night.book.disputes) == (7, [FIRST])
    kinds = [change.kind for change in running.night.book[FIRST].changes]
    assert kinds == ["reported"] * 3 + ["corrected"] * 2 + ["undone"] * 2


def test_a_tables_code_is_good_for_that_tables_current_score_alone():
    running = Running(8)
    running.play_round()
    running.start()
    for round_number in (1, 3):
        with pytest.raises(RefusedError, match="not the round under way"):
            running.report("a", round_number, 1, (7, 5))
    with pytest.raises(RefusedError, match="cut short"):
        running.do(commands.report, running.night.code_of(1), Place(2, 2), Score((7, 5)), 0.0)
    assert running.report("a", 2, 1, (7, 5))


def test_more_rounds_can_be_added_in_mid_night():
    running = Running(12, rounds=1)
    running.play_round()
    running.do(commands.change, replace(running.night.settings, rounds=3))
    assert len(running.night.chart) == 3


def meetings(night):
    return sorted(tuple(sorted(table[:2])) for each in night.chart for table in each.tables)


def test_a_round_robin_takes_in_a_late_pair_and_ends_in_a_final():
    running = Running(8, format="round_robin", has_final=True, order=("wins", "points"))
    running.play_round()
    running.do(roster.add, ["Ann", "Bob"])
    assert meetings(running.night) == list(combinations((1, 3, 5, 7, 9), 2))
    while running.night.started < seating.length(running.night) - 1:
        running.play_round()
    running.play_round(lambda table: (8, 10))
    assert running.night.chart[-1].tables == ((1, 3, 2, 4),)
    assert running.places == {3: 1, 1: 2, 5: 3, 7: 4, 9: 5}
    with pytest.raises(RefusedError, match="no further round"):
        running.start()


def test_a_knockout_has_byes_walkovers_and_one_winner():
    running = Running(12, format="knockout")
    assert running.night.chart[0].out == (1, 2, 3, 4)
    running.start()
    with pytest.raises(RefusedError, match="depends on scores"):
        running.start()
    with pytest.raises(RefusedError, match="needs a winner"):
        running.score(1, 1, (9, 9))
    running.score(1, 1, (10, 3))
    running.score(1, 2, (3, 10))
    running.do(roster.leave, 2)
    running.play_round()
    assert running.night.chart[1] == (((3, 11, 4, 12),), (7, 8))
    with pytest.raises(RefusedError, match="who went through"):
        running.score(1, 1, (3, 10))
    assert running.score(1, 1, (10, 4))
    running.play_round()
    assert (seating.length(running.night), [*running.places][:3]) == (3, [3, 7, 11])


def test_a_season_gets_a_nights_results_once_it_is_over():
    running = Running(4)
    running.play_round()
    assert NIGHT.listing(running.night).summary["results"] == []
    running.do(commands.finish)
    best = NIGHT.listing(running.night).summary["results"][0]
    assert best == {"name": "P1", "place": 1, "field": 4, "points": 10, "loners": 0}
