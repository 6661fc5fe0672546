import random

import pytest

from euchre.rules import FORMS, JOKER, PRESETS, Deal, Rules, Suit
from euchre.tables.practice.suits import OtherSuits

JOKER_AS_SPADE = Rules(joker=True, joker_up="spades")
EVERY_KIND = [
    *(Rules(form=form) for form in FORMS),
    *(Rules.preset(name) for name in PRESETS),
    Rules(go_under="mixed", no_trump=True, deck_size=32),
]


def views_of(deal, seed):
    rng = random.Random(seed)
    while deal.turn is not None:
        yield deal.view(deal.turn)
        deal = deal.after(rng.choice(deal.legal_actions))


def assert_is_the_same_decision(view, suits):
    other = suits.view(view)
    assert set(other.legal_actions) == set(map(suits.action, view.legal_actions))
    assert (other.tricks_won, other.phase) == (view.tricks_won, view.phase)


@pytest.mark.parametrize("rules", EVERY_KIND, ids=str)
def test_the_decision_stays_the_same(rules):
    for showing, view in enumerate(views_of(Deal.shuffled(rules, seed=3), 3)):
        assert_is_the_same_decision(view, OtherSuits.for_showing(view, showing))


def test_every_suit_changes_each_time_and_colours_stay_together():
    view = Deal.shuffled(seed=1).view(0)
    dealt, *later = (OtherSuits.for_showing(view, showing).new for showing in range(8))
    assert dealt == {suit: suit for suit in Suit}
    for before, now in zip([dealt, *later], later, strict=False):
        for suit in Suit:
            assert now[suit] not in (suit, before[suit])
            assert now[suit.same_colour] is now[suit].same_colour


def test_a_joker_that_is_turned_up_as_a_spade_stays_one():
    deal = Deal.from_deck(
        [*JOKER_AS_SPADE.deck[:20], JOKER, *JOKER_AS_SPADE.deck[20:24]], 3, JOKER_AS_SPADE
    )
    for showing, view in enumerate(views_of(deal.after("order"), 1)):
        suits = OtherSuits.for_showing(view, showing)
        assert_is_the_same_decision(view, suits)
        assert suits.new[Suit.HEARTS] is (Suit.DIAMONDS if showing % 2 else Suit.HEARTS)
