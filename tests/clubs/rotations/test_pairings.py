from collections import Counter
from itertools import combinations

import pytest

from euchre.clubs.rotations.pairings import bracket, round_robin


@pytest.mark.parametrize("sides", range(2, 14))
def test_a_round_robin_has_each_meeting_once_and_shares_the_home_games(sides):
    rounds = round_robin(range(sides))
    meetings = [meeting for each in rounds for meeting in each]
    assert len(rounds) == sides - 1 + sides % 2
    assert sorted(tuple(sorted(two)) for two in meetings) == list(combinations(range(sides), 2))
    assert all(len({*sum(each, ())}) == 2 * len(each) for each in rounds)
    at_home = Counter(home for home, _ in meetings)
    assert all(abs(2 * at_home[side] - (sides - 1)) <= 1 for side in range(sides))


def test_the_first_sides_get_the_byes_and_meet_last():
    assert bracket([1, 2, 3, 4, 5]) == [1, None, 4, 5, 2, None, 3, None]
    assert bracket([1, 2]) == [1, 2]
