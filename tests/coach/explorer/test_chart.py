from itertools import product

import pytest

from euchre import Card, EuchreError, Phase, Rules, Suit, View
from euchre.bots.point_count import Round
from euchre.bots.strong import StrongBot
from euchre.coach.explorer.chart import CLEAR_LEAD, LATE_LONER_BIAS, Threshold, chart
from euchre.coach.explorer.hands import holdings, side_cards
from euchre.coach.explorer.spot import Spot, read_rounds
from euchre.language import translator

QUEEN = Card("Qh")


def cards(*hands):
    return tuple(map(Card.parse_many, hands))


def test_the_weakest_are_those_that_no_weaker_holding_matches():
    leads = {"Jh Jd": 1, "Jh Ah": -1, "Jh Kh": 0, "Jh 9h": 1, "Ah Kh": 1, "Ah 9h": CLEAR_LEAD / 2}
    leads |= {"Kh 9h": -1}
    found = Threshold.of(dict(zip(cards(*leads), leads.values(), strict=True)), Suit.HEARTS)
    assert found.weakest == cards("Jh 9h", "Ah Kh")
    assert found.exceptions == cards("Jh Ah")


def test_every_hand_is_what_its_row_says_whatever_was_turned_up():
    for upcard, round_, count in product(Card.parse_many("9h Ac Jd"), Round, range(6)):
        spot = Spot(1, upcard, round_)
        for side in side_cards(spot, count):
            hand = spot.view((*holdings(spot, count)[-1], *side.cards)).hand
            assert sum(card.is_trump(spot.trump) for card in hand) == count
            assert set(side.voids) == set(Suit) - {spot.trump, *(each.suit for each in side.cards)}
            assert sum(card.rank.letter in "AK" for card in side.cards) == side.aces


def test_the_offers_of_house_rules_are_declined_on_the_way():
    rules = Rules(farmers_hand=True, go_under="mixed")
    view = Spot(3, QUEEN, Round.CROSS, (9, 6), rules).view(Card.parse_many("9c Tc 9d Td 9s"))
    assert (view.phase, view.turn, view.score) == (Phase.SECOND_ROUND, view.seat, (9, 6))
    assert view.dealer is view.seat.left


def test_each_cell_is_what_the_network_does_with_its_position():
    spot = Spot(4, QUEEN)
    rows = chart(spot).to_dict()["rows"]

    def actions(column, kind):
        cells = (cell for row in rows for cell in row[column][kind])
        return {str(StrongBot().choose(View.parse(cell["position"]))) for cell in cells}

    assert actions("call", "weakest") == {"order", "order alone"}
    assert actions("alone", "weakest") == {"order alone"}
    assert actions("call", "exceptions") <= {"pass"}


@pytest.mark.slow
@pytest.mark.parametrize(("position", "is_late"), [(2, False), (3, True)])
def test_a_loner_after_six_passes_needs_a_longer_lead(position, is_late):
    spot = Spot(position, QUEEN, Round.NEXT)
    drawn = chart(spot)
    assert ("rough guide" in drawn.guide.describe()) == is_late
    rows = (row for section in drawn.sections for row in section.rows)
    hands = ((*trumps, *row.side.cards) for row in rows for trumps in row.alone.weakest)
    least = min(spot.leads(hand).alone for hand in hands)
    assert (least >= CLEAR_LEAD + LATE_LONER_BIAS) == is_late


@pytest.mark.slow
def test_the_score_and_the_rules_change_the_chart():
    def rows(*arguments, **more):
        return [row for each in chart(Spot(*arguments, **more)).sections for row in each.rows]

    assert not any(row.alone.weakest for row in rows(4, QUEEN, score=(8, 0)))
    assert all(row.call == row.alone for row in rows(2, QUEEN, rules=Rules.preset("canadian")))
    donating = chart(Spot(1, Card("Jh"), score=(9, 6)))
    assert donating.sections[0].trumps == 0
    assert donating.sections[0].rows[0].call.weakest == ((),)
    assert donating.title.describe(translator("nb")) == "Første plass, med J♥ oppe, på 9-6"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"rules": Rules(form="three")}, "four-handed"),
        ({"upcard": Card("B"), "rules": Rules(joker=True)}, "joker"),
        ({"upcard": Card("7h")}, "7♥"),
        ({"score": (10, 0)}, "10"),
    ],
)
def test_a_spot_without_a_chart_is_refused(fields, named):
    with pytest.raises(EuchreError, match=named):
        Spot(**{"position": 1, "upcard": QUEEN} | fields)


def test_a_round_is_read_in_both_languages():
    assert read_rounds("2") == (Round.NEXT, Round.CROSS)
    assert read_rounds(" Søster") == read_rounds("next") == (Round.NEXT,)
    with pytest.raises(EuchreError, match="'3' is not a round"):
        read_rounds("3")
