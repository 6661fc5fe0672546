import pytest

from euchre import Action, Rules
from euchre.coach.decision.example import example
from tests.coach.positions import TOP_TRUMPS, view
from tests.web.study.asking import best_hand_passed


def shown(seen, worse, better):
    found = example(seen, Action.parse(worse), Action.parse(better))
    step = len(seen.history)
    for line, action in ((found.worse, worse), (found.better, better)):
        assert line.truncated(step).view(seen.seat, score=seen.score).hand == seen.hand
        assert str(line.history[step].action) == action
        assert line.outcome is not None
    assert found.worse.dealt == found.better.dealt
    return found


def test_both_lines_are_played_on_one_layout_that_fits_the_view():
    seen = view("Qh Td Qd Kc 9c", "9h", 3, "order, As, 9s")
    found = shown(seen, "Qh", "9c")
    worse, better = (line.outcome.points for line in (found.worse, found.better))
    us, them = seen.seat.team, seen.seat.team.other
    assert better[us] - better[them] > worse[us] - worse[them]
    assert found.share_better > found.share_worse


def test_there_is_no_example_of_a_gain_that_never_comes():
    assert example(view(TOP_TRUMPS, "9h", 1), *map(Action.parse, ("order alone", "order"))) is None


def test_a_gift_and_a_discard_are_filled_in():
    history = "order alone, discard, give Jh"
    rules = Rules(partners_best=True)
    shown(view("Jh Jd Ah Kh Qh 9c", "9h", 1, history, rules=rules), "discard Jh", "discard 9c")


@pytest.mark.slow
@pytest.mark.parametrize(("form", "call"), [("three", "order"), ("bid", "bid alone")])
def test_the_other_forms_have_examples(form, call):
    game = best_hand_passed(form)
    seen, _ = next(game.decisions(game.deals[0].history[0].seat, 0))
    shown(seen, "pass", call)
