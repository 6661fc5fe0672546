import random

import pytest

from euchre import Seat, coach
from euchre.coach.game_review.players_deals import graded_deals
from euchre.coach.progress import ProgressReport, rates
from euchre.coach.progress.rates import Rate
from euchre.coach.progress.report import RECENT
from euchre.coach.progress.version import coach_version
from euchre.language import translator
from euchre.rules import FORMS
from tests.coach.positions import short_review
from tests.coach.progress.deals import graded, losing


def test_a_review_gives_the_seats_deals_with_their_normalised_costs():
    review = short_review()
    passed, played = graded_deals(review, Seat.SOUTH)
    assert passed.cost + played.cost == pytest.approx(
        sum(note.normalised_cost for note in review), abs=1e-3
    )
    assert [error.habit for error in passed.errors] == ["dealer-passes", "misses-next"]
    covered = coach.Review(review.deals, stand_ins={(0, Seat.SOUTH): "A bot"})
    assert graded_deals(covered, Seat.SOUTH) == [played]


def test_habits_go_by_their_cost_and_one_error_is_no_habit():
    deals = [graded(0.1, "ducks") for _ in range(5)] + [graded(3.0, "rash-loners")]
    deals += [graded(0.2, "dealer-passes", "assist"), graded(0.6, "dealer-passes")]
    deals += [graded(1.0, "from-a-later-version") for _ in range(2)]
    first, second = ProgressReport.of(deals).habits
    assert first.describe() == "As dealer you pass too often: 2 times, 0.080 a deal"
    assert first.describe(translator("nb")).endswith("2 ganger, 0,080 per giv")
    assert first.principles == ["assist", "dealer-picks-up"]
    assert (first.cases[0].error.cost, second.id) == (0.6, "ducks")


def test_a_habit_that_was_given_up_long_ago_is_gone():
    early = [graded(1.0, "ducks") for _ in range(5)]
    report = ProgressReport.of(early + losing(0, RECENT))
    assert (report.habits, report.rate.mean, report.trend[0].mean) == ([], 0, 0.25)


def test_a_deal_that_comes_twice_counts_once():
    deals = losing(0.1, 10)
    assert ProgressReport.of(deals + deals) == ProgressReport.of(deals)
    assert ProgressReport.of([]) is None


@pytest.mark.parametrize(
    ("before", "now", "change"),
    [(0.2, 0.05, "better"), (0.05, 0.2, "worse"), (0.1, 0.08, "unclear")],
)
def test_a_change_is_claimed_only_beyond_its_margin(before, now, change):
    report = ProgressReport.of(losing(before, 200) + losing(now, 200))
    assert report.change == change
    assert [each.mean for each in report.trend] == pytest.approx([before] * 5 + [now] * 5)


def test_a_few_clean_deals_prove_little():
    report = ProgressReport.of(losing(0, 19))
    assert (report.level, report.trend, report.change) == (None, [], None)
    assert report.describe_level() == "1 more deal, and you get a level."
    assert report.rate.margin > rates.anchors("four")["strong"]


def test_the_margin_covers_the_true_rate_of_rare_and_uneven_losses():
    rng, covered = random.Random(1), 0
    for _ in range(300):
        rate = Rate.of([graded(rng.expovariate(2) * (rng.random() < 0.2)) for _ in range(50)])
        covered += rate.least <= 0.1 <= rate.most
    assert covered >= 0.9 * 300


@pytest.mark.parametrize("form", FORMS)
def test_each_bots_own_rate_gets_its_name(form):
    for level, rate in rates.anchors(form).items():
        assert rates.level_at(rate, form) == level
    assert rates.level_at(0, form) == "expert"


def test_the_version_follows_the_weights_and_the_code_but_not_line_ends(tmp_path):
    weights, code = tmp_path / "engine/network.npz", tmp_path / "coach/notes.py"
    for path in (weights, code):
        path.parent.mkdir()
        path.write_bytes(b"one\n")
    versions = [coach_version.__wrapped__(tmp_path)]
    for path, content in [(code, b"one\r\n"), (code, b"two\n"), (weights, b"two\n")]:
        path.write_bytes(content)
        versions.append(coach_version.__wrapped__(tmp_path))
    assert versions[0] == versions[1]
    assert len(set(versions)) == 3
