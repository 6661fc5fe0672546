from collections import Counter
from itertools import combinations

import pytest

from euchre.clubs.rotations import Repeats, draw, redraw
from euchre.language import ENGLISH, EuchreError


def count(chart):
    """Partnerships, oppositions and sit-outs, counted without the code under test."""
    partnered, opposed, out = Counter(), Counter(), Counter()
    for each in chart:
        out.update(each.out)
        for table in each.tables:
            for i, j in combinations(range(4), 2):
                (partnered if j - i == 2 else opposed)[frozenset((table[i], table[j]))] += 1
    return partnered, opposed, out


def check_seating(chart, players):
    for each in chart:
        assert sorted([*sum(each.tables, ()), *each.out]) == sorted(players)
        assert len(each.out) == len(players) % 4
    out = Counter(player for each in chart for player in each.out)
    sit_outs = [out[player] for player in players]
    assert max(sit_outs) - min(sit_outs) <= 1


def check_fair(players, rounds):
    chart = draw(players, rounds)
    partnered, opposed, _ = count(chart)
    assert len(chart) == rounds
    check_seating(chart, range(1, players + 1))
    assert max(partnered.values()) == 1, (players, rounds)
    assert max(opposed.values()) <= 2, (players, rounds)
    assert not Repeats.of(chart)


@pytest.mark.parametrize("players", [n for n in range(4, 41) if n % 4 < 2])
def test_the_full_chart_is_perfect(players):
    chart = draw(players)
    partnered, opposed, _ = count(chart)
    pairs = [frozenset(pair) for pair in combinations(range(1, players + 1), 2)]
    check_seating(chart, range(1, players + 1))
    assert partnered == dict.fromkeys(pairs, 1)
    assert opposed == dict.fromkeys(pairs, 2)


@pytest.mark.parametrize("players", [9, 10, 11, 14, 23, 99])
def test_eight_rounds_repeat_nothing(players):
    check_fair(players, 8)


@pytest.mark.slow
@pytest.mark.parametrize("rounds", range(1, 9))
def test_no_short_chart_repeats_anything(rounds):
    for players in range(8 if rounds < 8 else 9, 101):
        check_fair(players, rounds)


@pytest.mark.slow
@pytest.mark.parametrize("players", [6, 7, 10, 11, 14, 35, 41, 44, 101, 198, 199, 200])
def test_any_full_chart_has_new_partners_and_equal_sit_outs(players):
    chart = draw(players)
    partnered, _, out = count(chart)
    check_seating(chart, range(1, players + 1))
    assert max(partnered.values()) == 1
    assert {out[player] for player in range(1, players + 1)} == {players % 4}


def test_a_big_room_mixes_and_starts_in_order():
    chart = draw(60, 6)
    partnered, opposed, _ = count(chart)
    assert max((partnered + opposed).values()) == 1
    assert chart[0].tables[:2] == ((1, 2, 3, 4), (5, 6, 7, 8))
    assert chart == draw(60, 6)


def test_what_cannot_be_avoided_is_named():
    repeats = Repeats.of(draw(4, 4))
    assert repeats.sentences(ENGLISH)[0] == (
        "Partners more than once: 1 and 3 (2 times), 2 and 4 (2 times)."
    )
    assert sorted(repeats.opponents.values()) == [3, 3, 3, 3]


@pytest.mark.parametrize(
    "here", [range(1, 16), range(1, 14), [*range(2, 15), 15, 16, 17], range(3, 15)]
)
def test_the_rest_is_drawn_again_for_those_who_are_here(here):
    played = draw(14, 8)[:3]
    rest = redraw(list(here), played, 5)
    partnered, opposed, out = count(played + rest)
    assert len(rest) == 5
    assert all(sorted([*sum(each.tables, ()), *each.out]) == list(here) for each in rest)
    assert max(partnered.values()) == 1
    assert max(opposed.values()) <= 2
    stayed = [out[player] for player in here if player <= 14]
    assert max(stayed) - min(stayed) <= 1
    assert not any(out[player] for player in here if player > 14), "latecomers have missed enough"


@pytest.mark.parametrize(("players", "rounds"), [(3, 1), (201, 1), (8, 0), (8, 201), (-4, None)])
def test_a_count_out_of_range_is_refused(players, rounds):
    with pytest.raises(EuchreError, match="A rotation"):
        draw(players, rounds)
