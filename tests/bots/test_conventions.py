"""Players judge the card that they see, so no level throws one away for nothing."""

import pytest

from euchre import Rules, bots, coach
from euchre.engine.policy.evaluation import evaluate
from tests.engine.positions import decisions


def seen(hand, upcard, position, history, score=(0, 0)):
    facts = {"hand": hand, "upcard": upcard, "position": position, "history": history}
    return coach.view_from(**facts, score=score, rules=Rules.preset("tournament"))


LAST_TO_TRUMP = seen("Kd 9h Jh Qh Kh", "Kh", 4, "p p p, order alone, discard Ts, Qc Ac")
UNDER_A_RUFF = seen("9d 9h Th Qs As", "9d", 4, "p p order, discard 9c, Ac Td Tc", (3, 9))
PARTNERS_TRICK = seen(
    "Kc 9h", "Jh", 1, "p p p p, call c, 9c Js Jc Tc, Ks Qs As 9s, Th Kh Qh Kd, Jd Qd Td"
)
LOST_TRICK = seen("9c Tc Ac 9d", "Js", 2, "p p p order, Jh Qh Ah 9h, Qc Jd Ts", (9, 3))
SAFE_GAME = seen("Js Jc As Ah 9h", "Ks", 4, "p p p order", (9, 0))
PLAIN_CASES = [
    (LAST_TO_TRUMP, "9h"),
    (PARTNERS_TRICK, "9h"),
    (LOST_TRICK, "9c"),
    (SAFE_GAME, "discard 9h"),
]


def choices(level, view, seeds=4):
    return {str(bots.load(level, seed=seed, samples=400).choose(view)) for seed in range(seeds)}


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_the_cheapest_card_that_does_the_job_is_played(level):
    for view, card in PLAIN_CASES:
        assert choices(level, view) == {card}
    assert "9d" not in choices(level, UNDER_A_RUFF)


def test_the_coach_advises_it_too():
    for view, card in PLAIN_CASES:
        assert str(coach.advise(view, 400).best.action) == card


@pytest.mark.parametrize(
    ("view", "wasteful"),
    [
        (LAST_TO_TRUMP, {"Qh", "Jh"}),
        (UNDER_A_RUFF, {"9d", "As"}),
        (PARTNERS_TRICK, {"Kc"}),
        (seen("Ac Qc 9d Td Ks", "9h", 2, "order, Tc"), set()),  # either club may be beaten
        (seen("Ac Qc 9d Td Ks", "9h", 1, "order"), set()),  # a lead
    ],
)
def test_which_cards_look_thrown_away(view, wasteful):
    assert {str(each.action) for each in evaluate(view).opinions if each.price} == wasteful


def test_there_is_always_a_choice_that_does_not():
    for deal in decisions(seed=3, deals=40):
        if deal.legal_actions[0].card:
            assert not all(each.price for each in evaluate(deal.view(deal.turn)).opinions)


def test_casual_never_misbids_an_obvious_hand():
    assert choices("casual", seen("Js Jc As 9h Td", "9s", 1, "", (9, 7)), 50) == {"order"}
    assert choices("casual", seen("9c Tc 9d Qs Ts", "Ah", 3, ""), 50) == {"pass"}
