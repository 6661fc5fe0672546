import random

import pytest

from euchre.coach.principles import CATALOGUE
from euchre.coach.progress.habits import Habit
from euchre.coach.progress.situations import situation
from euchre.rules import FORMS
from tests.coach.positions import view
from tests.rules.helpers import random_deal, random_line

HAND, TURNED_DOWN = "Jh 9h Ad Tc Ks", "pass pass pass pass"


@pytest.mark.parametrize(
    ("position", "history", "played", "best", "habit"),
    [
        (4, "", "pass", "order alone", "dealer-passes"),
        (4, "", "order", "pass", "dealer-overbids"),
        (2, "", "pass", "order", "partner-passes"),
        (3, "", "order", "pass", "opponent-overbids"),
        (1, "", "order", "order alone", "misses-loners"),
        (1, TURNED_DOWN, "pass", "call d", "misses-next"),
        (1, TURNED_DOWN, "call s", "call d", "misses-next"),
        (1, TURNED_DOWN, "call d alone", "call d", "rash-loners"),
        (1, TURNED_DOWN, "pass", "call s", "late-passes"),
        (1, TURNED_DOWN, "call d", "call s", "wrong-suit"),
        (4, "order", "discard Ad", "discard Tc", "wrong-discard"),
        (1, "order", "Ad", "Jh", "makers-hold-trump"),
        (1, "pass order", "9h", "Ad", "defence-leads-trump"),
        (1, "pass order", "Tc", "Ad", "leads-wrong-side-card"),
    ],
)
def test_a_bid_or_a_lead_is_told_by_how_it_differs_from_the_best(
    position, history, played, best, habit
):
    seen = view(HAND, "Qh", position, history)
    assert situation(seen, seen.check(played), seen.check(best)) == habit


@pytest.mark.parametrize(
    ("trick", "played", "best", "habit"),
    [
        ("As 9s", "9h", "Tc", "overtakes-partner"),
        ("Qs 9s", "Tc", "9h", "trusts-partner"),
        ("9s As", "Tc", "9h", "misses-ruffs"),
        ("9s As", "9h", "Tc", "grabs"),
        ("9s As", "Jd", "9h", "wins-too-high"),
        ("9s As", "9h", "Jd", "wins-too-low"),
        ("9s As", "Ad", "Tc", "throws-wrong-card"),
        ("Th Kh", "9h", "Jd", "ducks"),
    ],
)
def test_so_is_a_card_that_follows(trick, played, best, habit):
    seen = view("Jd 9h Ad Tc Kc", "Qh", 3, f"order {trick}")
    assert situation(seen, seen.check(played), seen.check(best)) == habit


@pytest.mark.parametrize("form", FORMS)
def test_any_two_actions_under_any_rules_have_a_habit(form):
    rng = random.Random(5)
    for deal in (each for _ in range(6) for each in random_line(random_deal(rng, form), rng)):
        if deal.turn is not None and len((seen := deal.view(deal.turn)).legal_actions) > 1:
            assert isinstance(situation(seen, *rng.sample(seen.legal_actions, 2)), Habit)


def test_habits_name_principles_that_exist_and_share_no_id_with_them():
    assert {habit.principle for habit in Habit} - {None} <= CATALOGUE.keys()
    assert CATALOGUE.keys().isdisjoint(Habit)
    # The principles say nothing of auctions, offers or lone defence.
    without = {habit.value for habit in Habit if habit.principle is None}
    assert without == {
        "underbids",
        "overbids",
        "misjudges-offers",
        "misses-lone-defence",
        "rash-lone-defence",
    }
