from euchre import Card, Seat
from tests.records.helpers import HANDS, TRICKS, egn_deal, read_deal

PICKED_UP = ("Pass", "Pass", "Pass", "Order")


def supposed(deal, index):
    known = deal.known_hands(index)[deal.moves[index].seat]
    return {
        " ".join(str(card) for card in each.view.hand if card not in known)
        for each in deal.possibilities(index)
    }


def test_the_discard_may_be_any_card_that_nobody_played():
    assert supposed(read_deal(egn_deal(PICKED_UP)), 3) == {"9c", "Kh", "Qd", "Js"}


def test_a_card_that_was_never_played_is_of_no_suit_that_the_seat_lacked():
    # East has not followed to the second lead of hearts.
    cards = supposed(read_deal(egn_deal(PICKED_UP, TRICKS[:4])), 1)
    assert "Qc" in cards
    assert not cards & {"Kh", "Ah"}


def test_nothing_is_supposed_of_a_whole_hand_an_unknown_one_or_a_discard():
    deal = read_deal(egn_deal(PICKED_UP))
    assert deal.possibilities(0) == deal.possibilities(4) == ()
    assert read_deal(egn_deal(PICKED_UP, TRICKS[:1])).possibilities(3) == ()


def test_a_short_line_shows_the_cards_that_only_the_main_line_plays():
    line = {"branchIndex": 3, "phases": [{"type": "TRICK_PLAY", "tricks": [["Ac"]]}]}
    ((start, short),) = read_deal(egn_deal() | {"alternativeLines": [line]}).lines
    assert set(short.known_hands(start)[Seat.SOUTH]) == set(map(Card, HANDS[Seat.SOUTH]))
