from dataclasses import replace
from functools import partial

import pytest

from euchre import Action, Card, Rules, coach, entry
from euchre.bots.strong import StrongBot
from euchre.coach.decision import wildcards
from euchre.language import translator

PASS, ORDER = Action.parse("pass"), Action.parse("order")


def fillings(hand, upcard="Qh", position=1, **more):
    views = entry.views_from(hand=hand, upcard=upcard, position=position, **more)
    return wildcards.fillings_that_matter(views, Card.parse_many(hand.replace("x", "")))


def planted(best_for, *, is_close=False):
    """A comparison for `Jh 9h x x x` in which `best_for(filling)` is best by one per cent."""
    real = coach.advise(FILLINGS[0].view, 128)

    def advice(filling):
        best = best_for(filling)
        rival = PASS if best == ORDER else ORDER
        options = (
            replace(real.option(best), gap=0.0, is_close=True, is_equal=True),
            replace(real.option(rival), gap=0.01, is_close=is_close, is_equal=False),
        )
        return wildcards.Compared(filling, replace(real, view=filling.view, options=options))

    return wildcards.Comparison(tuple(map(advice, FILLINGS)))


@pytest.fixture
def _passing_network(monkeypatch):
    monkeypatch.setattr(StrongBot, "choose", lambda self, view: PASS)


FILLINGS = [
    wildcards.Filling(
        coach.view_from(hand=f"Jh 9h {low}", upcard="Qh", position=1),
        Card.parse_many(low),
        share,
        voids,
    )
    for low, share, voids in [
        ("9c 9d 9s", 0.4, ()),
        ("9c Tc 9d", 0.35, ("s",)),
        ("9c Tc 9s", 0.25, ("d",)),
    ]
]


@pytest.mark.usefixtures("_passing_network")
def test_one_filling_stands_for_all_that_lie_alike_in_the_suits():
    found = {" ".join(map(str, each.cards)): each for each in fillings("Jh 9h x x x")}
    shares = {cards: each.share for cards, each in found.items()}
    assert shares == {"9c 9d 9s": 0.4, "9c Tc 9d": 0.2, "9c Tc 9s": 0.2, "9c 9d Td": 0.2}
    assert [found[cards].voids for cards in ("9c 9d 9s", "9c Tc 9s")] == [(), ("d",)]


@pytest.mark.usefixtures("_passing_network")
def test_suits_are_told_apart_once_one_of_them_is_held():
    assert {str(each.cards[0]) for each in fillings("Jh 9h Ah Ac x")} == {"9c", "9d", "9s"}
    assert {str(each.cards[0]) for each in fillings("Jh 9h Ah Kh x")} == {"9c", "9d"}


def test_a_rare_filling_is_kept_if_the_network_acts_differently_on_it(monkeypatch):
    rare = set(Card.parse_many("8d 9d Td"))
    monkeypatch.setattr(StrongBot, "choose", lambda _, v: ORDER if rare < set(v.hand) else PASS)
    found = fillings("Jh Ac x x x", rules=Rules(deck_size=28))
    assert len(found) == wildcards.MOST_COMPARED
    assert set(found[-1].cards) == rare


def test_a_void_is_named_when_it_is_what_the_answer_depends_on():
    comparison = planted(lambda filling: ORDER if filling.voids else PASS)
    assert comparison.depends
    assert str(comparison.verdict) == (
        "It depends on your low cards. With a void ordering up is best, and without one passing."
    )
    assert comparison.typical.filling is FILLINGS[1]  # ordering is right for 60%
    assert "renons" in comparison.verdict.describe(translator("nb"))


def test_otherwise_each_answer_gets_an_example():
    comparison = planted(lambda filling: ORDER if filling.voids == ("d",) else PASS)
    assert "With 9♣, 10♣, 9♠, ordering up is best." in str(comparison.verdict)
    assert comparison.typical.filling is FILLINGS[0]


def test_a_difference_within_the_margin_is_no_dependence():
    comparison = planted(lambda filling: ORDER if filling.voids else PASS, is_close=True)
    assert not comparison.depends
    assert "little difference: ordering up" in str(comparison.verdict)
    assert "no difference: passing" in str(planted(lambda _: PASS).verdict)


def test_different_low_cards_to_discard_are_one_answer():
    found = fillings("Jh Jd Ah Kh x", position=4, history="pass pass pass order")
    comparison = wildcards.compare(found, partial(coach.advise, samples=128))
    assert len({row.advice.best.action for row in comparison.rows}) > 1
    assert "no difference: discarding a low card is best" in str(comparison.verdict)
