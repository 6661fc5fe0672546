import random

import pytest

from euchre import Deal, EuchreError, Rules, Suit, coach
from euchre.bots.beginner import BeginnerBot
from euchre.bots.players import open_player
from euchre.bots.point_count import Item, PointCount, PointCountBot, Round, Scale, items_in
from euchre.rules import PRESETS

SECOND_ROUND = "pass pass pass pass"
TRUMPS = (Item.RIGHT, Item.LEFT, Item.TRUMP_ACE, Item.OTHER_TRUMP)


def by_length(first, next_, cross):
    needed = dict(zip(Round, ((first,) * 4, (next_,) * 4, (cross,) * 4), strict=True))
    return Scale({item: int(item in TRUMPS) for item in Item}, needed)


COUNT = PointCount(call=by_length(3, 2, 3), alone=by_length(4, 4, 4))


def view(hand, upcard="Qh", position=1, **more):
    return coach.view_from(hand=hand, upcard=upcard, position=position, **more)


def counted(*arguments):
    return +items_in(view(*arguments), Suit.HEARTS)


def test_a_hand_is_counted_as_the_card_says():
    assert counted("Jd Ah 9h As Js", "Jh") == {
        **dict.fromkeys([Item.LEFT, Item.TRUMP_ACE, Item.OTHER_TRUMP], 1),
        Item.SIDE_ACE: 1,
        Item.SIDE_JACK: 1,
        Item.VOID: 2,
        Item.THEIR_BOWER: 1,
    }
    assert counted("9h Ks Qs Ts 9s", "Jh", 2) == {Item.OTHER_TRUMP: 1}


def test_the_dealer_counts_the_upcard_and_discards_to_a_void_but_keeps_an_ace():
    assert counted("9h As Kc 9d Td", "Jh", 4) == {
        **dict.fromkeys([Item.RIGHT, Item.OTHER_TRUMP, Item.SIDE_ACE, Item.VOID], 1)
    }


@pytest.mark.parametrize(
    ("hand", "more", "action"),
    [
        ("9h Th As Ac Ad", {}, "pass"),
        ("9h Th Kh Ac Ad", {}, "order"),
        ("9h Th Kh Ah Ad", {}, "order alone"),
        ("9h Th Kh Ah Ad", {"score": (8, 0)}, "order"),
        ("9h Th Kh Ac Ad", {"position": 2, "rules": Rules.preset("canadian")}, "pass"),
        ("9d Td As Ks 9c", {"history": SECOND_ROUND}, "call d"),
        ("9d 9h As Ks 9c", {"history": SECOND_ROUND}, "pass"),
        (
            "9h Th As Ks 9c",
            {"position": 4, "history": "pass " * 7, "rules": Rules.preset("tournament")},
            "call s",
        ),
    ],
)
def test_the_bid_follows_from_the_numbers(hand, more, action):
    assert str(COUNT.bid(view(hand, **more))) == action


def test_the_shipped_count_bids_legally_under_any_rules():
    bot, chooser = PointCountBot(BeginnerBot()), random.Random(1)
    odd = [Rules(must_hold_trump=True, stick_the_dealer=True, no_trump=True), Rules(no_alone=True)]
    makers = set()
    for rules in [*map(Rules.preset, PRESETS), *odd] * 8:
        deal = Deal.shuffled(rules, seed=chooser.randrange(10**6))
        while deal.turn is not None and deal.maker is None:
            deal = deal.after(bot.choose(deal.view(deal.turn)))
        makers.add(deal.maker)
    assert len(makers) >= 4


def test_it_is_a_player_for_the_four_handed_game():
    with open_player("count") as bot:
        assert str(bot.choose(view("Jh Jd Ah Kh As"))) == "order alone"
        with pytest.raises(EuchreError, match="four-handed"):
            bot.choose(view("Jh Jd Ah Kh As", rules=Rules(form="two")))
