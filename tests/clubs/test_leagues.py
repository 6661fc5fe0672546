from datetime import date
from itertools import permutations

import pytest

from euchre.clubs import leagues
from euchre.clubs.leagues import LEAGUE, Planned
from euchre.clubs.scorebook import Place, Score
from euchre.tables.errors import RefusedError
from tests.clubs.nights.running import BOSS


def founded(teams="ABC", **plan):
    opening = leagues.found(Planned("", **plan), BOSS, list(teams))
    return LEAGUE.fold(LEAGUE.decode(LEAGUE.encode(event)) for event in opening)


def test_every_team_meets_every_other_at_home_and_away():
    league = founded("ABCDE", first_day=date(2030, 9, 24))
    assert sorted(league.fixtures.values()) == list(permutations(range(1, 6), 2))
    assert league.day_of(Place(3, 1)) == date(2030, 10, 8)
    league = LEAGUE.fold(leagues.move(league, BOSS, Place(3, 1), date(2030, 10, 9)), league)
    assert (league.day_of(Place(3, 1)).day, league.day_of(Place(3, 2)).day) == (9, 8)


@pytest.mark.parametrize(
    ("counts", "table"),
    [("matches", [(1, 3), (2, 2), (3, 1)]), ("legs", [(2, 11), (1, 9), (3, 4)])],
)
def test_the_table_counts_matches_or_legs(counts, table):
    league = founded(legs=8, counts=counts)
    results = {(1, 2): (5, 3), (2, 3): (8, 0), (3, 1): (4, 4)}
    for place, meeting in league.fixtures.items():
        if meeting in results:
            league = LEAGUE.fold(
                leagues.correct(league, BOSS, place, Score(results[meeting]), 0, 0), league
            )
    assert [(row.team, row.points) for row in leagues.table(league)] == table


def test_a_captain_reports_only_their_own_matches():
    league, score = founded("ABCD"), leagues.score_of_legs([(21, 15), (9, 21), (22, 20)])
    assert score.points == (2, 1)
    home, _ = league.fixtures[Place(1, 1)]
    assert leagues.report(league, home, league.code_of(home), Place(1, 1), score, 0)
    with pytest.raises(RefusedError, match="does not play"):
        leagues.report(league, home, league.code_of(home), Place(1, 2), score, 0)
