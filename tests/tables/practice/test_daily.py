from datetime import date

from euchre.rules import Card
from euchre.tables.practice import daily

DAY = date(2026, 3, 1)


def test_a_date_has_the_same_deals_in_every_release():
    first, *_, last = daily.holdings(DAY)
    assert (first.place, first.upcard, first.cards) == (
        2,
        Card("Qd"),
        set(Card.parse_many("9cAd9hThTs")),
    )
    assert (last.place, last.upcard, last.cards) == (
        3,
        Card("Jh"),
        set(Card.parse_many("TcQdKd9hTs")),
    )
    assert daily.holdings(date(2026, 3, 2))[0] != first


def test_only_the_days_own_hands_give_it_away():
    dealt = daily.holdings(DAY)[3]
    fewer = sorted(dealt.cards)
    assert daily.gives_away(DAY, dealt._replace(cards=frozenset(fewer[1:])), in_any_suits=False)
    for other in (
        dealt._replace(cards=frozenset(fewer[2:])),
        dealt._replace(place=(dealt.place + 1) % 4),
        dealt._replace(upcard=Card("B")),
        daily.holdings(date(2026, 3, 2))[3],
    ):
        assert not daily.gives_away(DAY, other, in_any_suits=True)
