import pytest

from euchre import Action, Deal, Rules
from euchre.coach import principles
from euchre.coach.principles.figures import FLOOR, Measurement, shipped
from euchre.coach.wording import say
from euchre.language import translator
from tests.coach.positions import decisions, play_out, view

PASSED = "pass, pass, pass, pass"


@pytest.mark.parametrize(
    ("id", "hand", "upcard", "position", "history", "score", "better", "worse"),
    [
        ("call-next", "Qh Th As Ts 9c", "Ad", 1, PASSED, (0, 0), "call h", "pass"),
        ("reverse-next", "Qs Ts Ah Td 9c", "Ad", 2, PASSED + ", pass", (0, 0), "call s", "pass"),
        ("assist", "Th 9h As Ks Qc", "Qh", 2, "pass", (0, 0), "order", "pass"),
        ("third-seat", "Kh Qh 9h Ts 9c", "Th", 3, "pass, pass", (0, 0), "pass", "order"),
        ("donate", "9c Td Qd 9h Th", "Js", 1, "", (9, 6), "order", "pass"),
        ("no-donation", "Jc Ts Qd 9h Th", "Js", 1, "", (7, 4), "pass", "order"),
        (
            "thin-loner",
            "Jh Ah Kh Qh 9c",
            "Th",
            4,
            "pass, pass, pass",
            (0, 0),
            "order alone",
            "order",
        ),
        (
            "discard-to-void",
            "Jh 9h Qd Ac 9c Ts",
            "9h",
            4,
            "order",
            (0, 0),
            "discard Ts",
            "discard 9c",
        ),
        ("trump-to-partner", "Jd Qs Ts Kc 9c", "9h", 1, "pass, pass, order", (0, 0), "Jd", "9c"),
        ("two-aces", "As Ac Td 9d 9c", "9h", 1, "pass, order alone", (0, 0), "Ac", "9d"),
        ("keep-the-stopper", "Ks Ts Qd 9h 9c", "9s", 1, "pass, order alone", (0, 0), "9h", "Ks"),
        ("guard-the-left", "Jd Th Qs Kc 9c", "9h", 1, "pass, order", (0, 0), "9c", "Th"),
        ("trust-partner", "Qh Td Qd Kc 9c", "9h", 3, "order, As, 9s", (0, 0), "9c", "Qh"),
        ("second-hand-low", "Jh Td Qd Kc 9c", "9h", 2, "order, Ts", (0, 0), "9c", "Jh"),
    ],
)
def test_a_principle_separates_two_actions_one_way_only(
    id, hand, upcard, position, history, score, better, worse
):
    seen = view(hand, upcard, position, history, score=score)
    pair = Action.parse(better), Action.parse(worse)
    assert principles.separating(seen, *pair).principle.id == id
    backwards = principles.separating(seen, *pair[::-1])
    assert backwards is None or backwards.principle.id != id


@pytest.mark.parametrize("preset", ["standard", "british", "canadian"])
def test_every_stance_splits_the_legal_actions_and_can_be_told_in_both_languages(preset):
    seen = [each for seed in range(12) for each in decisions(Rules.preset(preset), seed)]
    found = [(each, stance) for each in seen for stance in principles.stances(each)]
    assert len(found) > 100
    for each, stance in found:
        assert {*stance.favoured, *stance.opposed} <= set(each.legal_actions)
        assert not set(stance.favoured) & set(stance.opposed)
        fact = say(stance.fact.template, **dict(stance.fact.fields), best="X", other="Y")
        english, norwegian = fact.describe(), fact.describe(translator("nb"))
        assert english != norwegian
        assert not any(gap in english for gap in ("  ", " .", " ,")), "a list of cards is empty"


@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
def test_no_principle_speaks_of_the_other_forms(form):
    deal = play_out(Deal.shuffled(Rules(form=form), seed=1))
    seen = [each for seat in deal.rules.seats for each, _ in deal.decisions(seat)]
    assert seen
    assert not any(map(principles.stances, seen))


def test_every_principle_was_measured_and_reaches_the_floor():
    figures = shipped().figures
    assert list(figures) == list(principles.CATALOGUE)
    assert len(figures) >= 25
    assert {
        id for id, each in figures.items() if each.share_right < FLOOR or each.cost <= 0
    } == set()
    assert Measurement.from_json(shipped().to_json()) == shipped()


def test_the_shipped_examples_and_exceptions_fit_the_conditions():
    for id, figures in shipped().figures.items():
        for case in (figures.example, *figures.exceptions):
            [stance] = [each for each in principles.stances(case.view) if each.principle.id == id]
            pair = Action.parse(case.better), Action.parse(case.worse)
            assert stance.separates(*pair if case is figures.example else pair[::-1])
