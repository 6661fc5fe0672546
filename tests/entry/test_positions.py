import pytest

from euchre import Card, EuchreError, Phase, Rules, Seat, entry
from tests.coach.positions import view

HAND = "Jh Th As Kc 9c"


@pytest.mark.parametrize(
    ("position", "dealer"), [(1, Seat.EAST), (2, Seat.NORTH), (3, Seat.WEST), (4, Seat.SOUTH)]
)
def test_without_a_history_the_earlier_seats_have_passed(position, dealer):
    seen = view(HAND, "9h", position)
    assert (seen.seat, seen.dealer) == (Seat.SOUTH, dealer)
    assert seen == view(HAND, "9h", position, ["pass"] * (position - 1))


def test_face_down_cards_and_declined_offers_may_be_left_out():
    assert view(HAND, "9h", 2, "order, Ac") == view(HAND, "9h", 2, "order, discard, Ac")
    assert view(HAND, "9h", 1, "order").phase is Phase.PLAY
    rules = Rules(farmers_hand=True, defend_alone="any")
    spelt_out = "decline, decline, decline, decline, order, discard, decline, decline, Ac"
    assert view(HAND, "9h", 2, "order, Ac", rules=rules) == view(
        HAND, "9h", 2, spelt_out, rules=rules
    )


def test_typed_text_reads_like_clean_text():
    typed = view(" J♥,10♥, a♠ KC 9c ", "9H", 3, "PASS; order up, q♠ ,sK,\n")
    assert typed == view(HAND, "9h", 3, "pass, order, discard, Qs, Ks")


@pytest.mark.parametrize(
    "typed",
    [
        "pass pass pass pass call s alone Qs",
        "p p p turn down, Spades alone, Play Q♠",
        "Pass, pass, pass, pass, Meld spar alene, Spill Q♠",
        "pass pass pass pass, spar alene Qs",
    ],
)
def test_a_history_needs_no_commas_and_may_use_the_words_that_are_printed(typed):
    clean = "pass, pass, pass, pass, call s alone, Qs"
    assert view(HAND, "9h", 2, typed) == view(HAND, "9h", 2, clean)


def test_a_dealer_who_is_to_discard_need_not_list_the_upcard():
    assert view(HAND, "9h", 4, "order") == view(f"{HAND} 9h", "9h", 4, "order")


def test_a_blind_call_is_the_dealers_to_make():
    with pytest.raises(EuchreError, match="position 4 acts first"):
        view(HAND, "B", 1, rules=Rules.preset("british"))
    with pytest.raises(EuchreError, match="put that call in the history, or give an empty hand"):
        view(HAND, "B", 4, rules=Rules.preset("british"))


@pytest.mark.parametrize(
    "typed", ["alone", "hearts alone", "order up hearts alone", "hjerter alene"]
)
def test_an_order_may_be_given_by_its_suit(typed):
    assert view(HAND, "9h", 2, f"{typed}, Ad") == view(HAND, "9h", 2, "order alone, Ad")


def test_cards_may_be_given_by_name():
    hand = "jack of hearts, 10 of hearts, spar ess, kløver K, 9c"
    assert view(hand, "hjerter ni", 2, "order, ruter D") == view(HAND, "9h", 2, "order, Qd")
    with pytest.raises(EuchreError, match="'pass' is not a card"):
        view("Jh Th As Kc pass", "9h", 1)


@pytest.mark.parametrize(
    ("hand", "position", "history", "named"),
    [
        ("Jh Jh As Kc 9c", 1, "", "J♥"),
        ("Jh Th As Kc 9c Qd", 1, "", "6"),
        ("9h Th As Kc 9c", 1, "", "9♥"),
        ("Jh Th As Kc", 2, "order, Qc, 9d, Ac, Tc", "9♦ to trick 1"),
        (HAND, 3, "pass", "position 2"),
        (HAND, 2, "order, pass", "pass"),
        (HAND, 1, ", ".join(["pass"] * 8), "over"),
        (HAND, 2, "order", "after 'order', position 1"),
        (HAND, 3, "order alone", "you sit this deal out"),
        (HAND, 3, "pass pas", "'pas' is not an action"),
        (HAND, 3, "pass, go under 9c 9d", "wrong number of cards"),
        (HAND, 5, "", "5 is not a position"),
    ],
)
def test_an_impossible_position_is_refused_by_name(hand, position, history, named):
    with pytest.raises(EuchreError, match=named):
        view(hand, "9h", position, history)


def test_x_is_any_low_card_that_is_no_trump():
    views = list(entry.views_from(hand="Jh 9h x x x", upcard="Qh", position=1))
    low = {card for seen in views for card in seen.hand} - set(Card.parse_many("Jh 9h"))
    assert low == set(Card.parse_many("9c Tc 9d Td 9s Ts"))
    assert len(set(views)) == 20
    assert view("Jh 9h xxx", "Qh", 1) == views[0]
    second_round = entry.views_from(hand="Js As x x x", upcard="Qh", position=1, history="p p p p")
    assert not any(Card("9s") in seen.hand for seen in second_round)
    with pytest.raises(EuchreError, match="Too few low cards"):
        view("x x x x", "Qh", 2, "order, 9c, Tc, 9d, Td, 9s")


def test_x_is_not_of_the_hands_best_suit_in_an_auction():
    views = entry.views_from(hand="Js Jc As x x x", position=1, rules=Rules(form="bid"))
    assert {card for seen in views for card in seen.hand} == set(
        Card.parse_many("Js Jc As 9c Tc 9d Td 9h Th")
    )
