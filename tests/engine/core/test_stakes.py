import numpy as np
import pytest

from euchre import Rules
from euchre.engine.core.from_rules import chances_under, worth_at
from euchre.engine.core.stakes import (
    POINTS,
    USUAL,
    WinChances,
    same_at_every_score,
    shipped_chances,
)
from euchre.rules import PRESETS

# Fred Benjamin's simulator, as quoted by Natty Bumppo: own score, theirs, own deal, per cent.
PUBLISHED = [
    (0, 0, True, 51),
    (5, 5, True, 51),
    (8, 8, True, 54),
    (9, 9, True, 65),
    (9, 8, True, 72),
    (9, 6, False, 82),
    (2, 8, True, 8),
    (2, 8, False, 7),
]
HIS_RATES = np.array([5, 0, 12, 17, 0, 45, 16, 0, 5], float)


def per_cent(chances, ours, theirs, dealing):
    needs = (10 - ours, 10 - theirs)
    return 100 * (chances.dealing(*needs) if dealing else 1 - chances.dealing(*needs[::-1]))


@pytest.mark.parametrize(("ours", "theirs", "dealing", "published"), PUBLISHED)
def test_chances_are_near_the_published_ones(ours, theirs, dealing, published):
    from_his_rates = WinChances(same_at_every_score(HIS_RATES))
    assert per_cent(from_his_rates, ours, theirs, dealing) == pytest.approx(published, abs=1.1)
    shipped = shipped_chances("tournament")
    assert per_cent(shipped, ours, theirs, dealing) == pytest.approx(published, abs=5)


def test_a_passed_out_deal_hands_the_score_to_the_others():
    # Dealers score half the time, and otherwise pass: p = 1/2 + (1 - p) / 2.
    chances = WinChances(same_at_every_score(np.array([0, 0, 0, 0, 1, 1, 0, 0, 0], float)))
    assert chances.dealing(1, 1) == pytest.approx(2 / 3)


@pytest.mark.parametrize("preset", PRESETS)
def test_more_points_are_never_worse(preset):
    for needed, others_need in np.ndindex(21, 21):
        chances = chances_under(Rules.preset(preset)).after(
            needed + 1, others_need + 1, dealing=True
        )
        assert (np.diff(chances) >= 0).all()


def test_the_longest_and_most_lopsided_games_have_stakes():
    for score in ((0, 0), (99, 0), (0, 99)):
        assert (np.diff(worth_at(Rules(target_score=100), score, 0)[USUAL]) > 0).all()
    one_point, _, _, four_points = worth_at(Rules(target_score=100), (99, 0), 0)[USUAL][-4:]
    assert four_points - one_point < 0.1


def test_a_game_of_fixed_length_is_played_for_points():
    assert (worth_at(Rules(num_deals=8), (9, 2), 1) == POINTS).all()


def test_a_lone_march_of_six_wins_from_four_and_is_feared_sooner():
    usual, dearer = (chances_under(Rules(lone_march_score=points)) for points in (4, 6))
    assert dearer.after(6, 10, dealing=True)[-1] == 1
    assert (
        dearer.dealing(6, 1)
        > usual.dealing(6, 1)
        > chances_under(Rules(no_alone=True)).dealing(6, 1)
    )
