import random
from urllib.parse import parse_qsl

import pytest

from euchre.language import EuchreError
from euchre.rules import ActionKind, Card, Deal, Phase, Rules, Seat
from euchre.web.study.advice.draft import Draft
from euchre.web.study.advice.edits import edited, pickable_cards, spoken_actions

EVERY_OFFER = Rules.preset(
    "british", go_under="mixed", partners_best=True, farmers_hand=True, no_trump=True
)


def read(query):
    return Draft.from_query(dict(parse_qsl(query)))


def tap_cards(draft, cards):
    for card in cards:
        assert card in pickable_cards(draft)
        draft = edited(draft, "card", str(card))
    return draft


def enter_move(draft, deal):
    """Tap in the last move of the deal, and whatever cards it brought to the hand."""
    seat, action = deal.history[-1]
    if seat is Seat.SOUTH or not action.cards:
        assert action in spoken_actions(draft)
        draft = edited(draft, "act", str(action))
    elif not action.is_secret:
        draft = tap_cards(draft, action.cards)
    if draft.cards_missing and len(draft.history) == len(deal.history):
        draft = tap_cards(draft, set(deal.hands[Seat.SOUTH]) - set(draft.hand))
    if draft.cards_missing and action.kind is ActionKind.GIVE:
        draft = tap_cards(draft, action.cards)
    return draft


@pytest.mark.parametrize("rules", [Rules(), Rules(deck_size=32), EVERY_OFFER], ids=str)
def test_any_deal_can_be_tapped_in_and_its_address_holds_every_position(rules):
    chooser = random.Random(5)
    for seed in range(12):
        deal = Deal.shuffled(rules, dealer=seed % 4, seed=seed)
        draft = edited(Draft(rules=rules), "position", str((Seat.SOUTH - deal.dealer - 1) % 4 + 1))
        draft = tap_cards(draft, [*deal.dealt[Seat.SOUTH], deal.upcard])
        while deal.turn is not None:
            if deal.turn is Seat.SOUTH:
                assert draft.view == deal.view(Seat.SOUTH)
                assert read(draft.query) == draft
            legal = deal.legal_actions
            passes = deal.phase in (Phase.FIRST_ROUND, Phase.REDEAL) and chooser.random() < 0.7
            deal = deal.after(legal[0] if passes else chooser.choice(legal))
            draft = enter_move(draft, deal)
        assert draft.table.outcome == deal.outcome


def test_undo_gives_back_cards_and_the_upcard():
    start = read("hand=9cTcJhAsKs&upcard=Jd&position=4")
    draft, trail = start, []
    for edit, value in [("act", "order"), ("act", "discard 9c"), ("card", "Ac")]:
        trail.append(draft)
        draft = edited(draft, edit, value)
    assert Card("Jd") in draft.hand
    for earlier in reversed(trail):
        draft = edited(draft, "undo", "")
        assert (set(draft.hand), draft.history) == (set(earlier.hand), earlier.history)


def test_a_position_from_any_seat_is_turned_to_south():
    deal = Deal.shuffled(dealer=Seat.NORTH, seed=3).after("pass", "pass")
    draft = read(Draft.of(deal.view(Seat.WEST, score=(2, 7))).query)
    assert (draft.position, draft.score, draft.view.hand) == (3, (7, 2), deal.hands[Seat.WEST])
    assert draft.view.turn is Seat.SOUTH


def test_an_address_may_be_typed_as_loosely_as_a_command():
    typed = read("hand=J♥, 10h as KS 9c&upcard=9H&position=1&history=Order up&score=3–4")
    tidy = read("hand=JhThAsKs9c&upcard=9h&position=1&history=order&score=3-4")
    assert typed == tidy
    with_lead = read("hand=JhThAsKs9c&upcard=9h&position=2&history=order,Ac")
    assert with_lead.view.trick.cards == (Card("Ac"),)


@pytest.mark.parametrize(
    ("query", "edit", "value", "named"),
    [
        ("hand=JhJd", "card", "Jh", "J♥"),
        ("hand=JhJdAhKsTc", "card", "Ks", "K♠"),
        ("hand=JhJdAhKsTc&upcard=9h&position=2&history=order.discard.Ac", "act", "Jh", "10♣"),
        ("hand=JhJdAhKsTc&upcard=9h&position=2", "act", "call s", "call s"),
        ("hand=JhJdAhKsTc&upcard=9h", "us", "10", "already over"),
        ("hand=Jh", "act", "pass", "Pick your cards"),
    ],
)
def test_an_impossible_tap_is_refused_by_name(query, edit, value, named):
    with pytest.raises(EuchreError, match=named):
        edited(read(query), edit, value)


def test_other_rules_keep_what_they_allow():
    draft = read("hand=BJdAhKsTc&upcard=9h&position=2&history=pass&rules=british")
    assert edited(draft, "target_score", "10").history == draft.history
    plain = edited(draft, "preset", "standard")
    assert (plain.cards_missing, plain.upcard, plain.history) == (1, Card("9h"), ())


def test_an_x_is_tapped_in_stays_in_the_address_and_is_named_by_playing_it():
    draft = tap_cards(Draft(), Card.parse_many("Jh 9h"))
    for _ in range(4):  # one tap too many
        draft = edited(draft, "card", "x")
    draft = edited(tap_cards(draft, [Card("Qh")]), "act", "order")
    assert draft.query.startswith("hand=Jh9h+xxx&")
    assert read(draft.query).low_cards == 3
    assert edited(draft, "remove", "x").cards_missing == 1

    leads = {str(action) for action in spoken_actions(draft)}
    assert leads == {"Jh", "9h", "9c", "Tc", "9d", "Td", "9s", "Ts"}
    draft = edited(draft, "act", "Ts")
    assert (len(draft.hand), draft.low_cards) == (2, 2)
    draft = tap_cards(draft, Card.parse_many("9c 9d"))
    assert not {Card("9c"), Card("9d")} & set(draft.view.hand)


def test_an_address_with_too_many_xs_has_a_way_out():
    draft = read("hand=Jh+" + "x" * 500)
    assert "more cards than a hand" in str(draft.problem)
    assert edited(draft, "remove", "x").problem is None
