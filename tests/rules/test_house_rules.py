"""The effect of each option. The last test makes sure that none is left without one."""

import dataclasses

import pytest

from euchre import (
    Card,
    Deal,
    Game,
    ImpossiblePositionError,
    InvalidRulesError,
    Phase,
    Rules,
    Seat,
    Suit,
)
from euchre.language import translator
from euchre.rules import JOKER, OPTIONS, PRESETS, Outcome, OutcomeKind, Team
from euchre.rules.options import ALL_OPTIONS
from tests.rules.helpers import (
    FIRST_ROUND,
    OFFER_DECLINED,
    deal_of,
    make_deal,
    play_out,
    refusal,
    words,
)

TOP_HEARTS = "Jh Jd Ah Kh Qh"


def code(deal, action):
    return refusal(deal, action).code


def test_stick_the_dealer_binds_only_the_dealer_in_the_second_round():
    deal = make_deal(stick_the_dealer=True).after(*["pass"] * 7)
    assert "pass" not in words(deal.legal_actions)


@pytest.mark.parametrize(("target", "is_over"), [(5, True), (7, False)])
def test_target_score_ends_the_game(target, is_over):
    deal = play_out(make_deal(TOP_HEARTS, target_score=target).after("order alone"))
    assert Game.from_deal(deal, score=(1, 0)).is_over is is_over


def test_num_deals_counts_a_passed_out_deal_and_can_end_in_a_draw():
    game = Game.start(Rules(num_deals=2), score=(12, 12)).after(*FIRST_ROUND * 2)
    assert not game.is_over
    game = game.next_deal().after(*FIRST_ROUND * 2)
    assert (game.is_over, game.winner) == (True, None)


@pytest.mark.parametrize(("size", "lowest"), [(24, "9c"), (28, "8c"), (32, "7c")])
def test_deck_size_grows_the_kitty(size, lowest):
    deal = make_deal(deck_size=size)
    assert (len(deal.kitty), str(min(deal.deck))) == (size - 20, lowest)


def test_joker_follows_as_a_trump_and_beats_the_right_bower():
    deal = make_deal("Jh", "B 9s Ts Js Qs", joker=True).after("pass", "order alone", "Jh")
    assert code(deal, "9s") == "must_follow_joker"
    assert deal.after("B").trick.winner == Seat.EAST


def test_joker_leads_as_a_trump():
    deal = make_deal("B", "Th 9s Ts Js Qs", joker=True).after("pass", "order alone", "B")
    assert words(deal.legal_actions) == ["Th"]


def test_joker_up_blind_has_the_dealer_call_before_looking():
    deal = make_deal(kitty="B", joker=True, no_trump=True, must_hold_trump=True)
    assert (deal.turn, deal.view(Seat.WEST).hand) == (Seat.WEST, ())
    assert words(deal.legal_actions) == ["call c", "call d", "call h", "call s"]
    assert code(deal, "call h alone") == "blind_call"
    deal = deal.after("call c")
    assert (deal.maker, len(deal.view(Seat.WEST).hand)) == (Seat.WEST, 5)
    assert words(deal.legal_actions) == ["decline", "alone"]
    assert deal.after("decline").sitting_out == ()
    deal = deal.after("alone")
    assert (deal.phase, deal.sitting_out) == (Phase.DISCARD, (Seat.EAST,))
    assert JOKER in deal.hands[Seat.WEST]
    assert code(deal, "discard B") == "upcard_discarded"


def test_joker_up_spades_is_bid_as_a_spade():
    deal = make_deal(kitty="B", joker=True, joker_up="spades")
    assert deal.after("order").trump is Suit.SPADES
    assert JOKER in deal.after("order").hands[Seat.WEST]
    assert code(deal.after(*FIRST_ROUND), "call s") == "suit_turned_down"


def test_defend_alone_vs_loner_is_offered_only_against_a_loner():
    deal = make_deal(defend_alone="vs_loner").after(*FIRST_ROUND)
    assert deal.after("call s").phase is Phase.PLAY
    assert deal.after("call s alone").phase is Phase.DEFEND_ALONE


def test_defend_alone_asks_clockwise_from_the_maker_until_one_accepts():
    deal = make_deal(defend_alone="any").after(*FIRST_ROUND, "pass", "call s")
    assert (deal.turn, deal.after("decline").turn) == (Seat.SOUTH, Seat.NORTH)
    assert deal.after("decline", "decline").phase is Phase.PLAY
    alone = deal.after("defend alone")
    assert (alone.phase, alone.sitting_out, alone.turn) == (Phase.PLAY, (Seat.NORTH,), Seat.EAST)


def test_defend_alone_scores_four_for_a_euchre():
    deal = make_deal(east=TOP_HEARTS, west="9s", defend_alone="any")
    deal = deal.after("order", "discard 9s", "defend alone")
    assert play_out(deal).outcome.points == (0, 4)


@pytest.mark.parametrize(
    ("lead", "actions", "leader"),
    [
        ("left_of_dealer", ("call s alone", "decline", "decline"), Seat.NORTH),
        ("left_of_loner", ("call s alone", "decline", "decline"), Seat.SOUTH),
        ("left_of_loner", ("call s", "decline", "decline"), Seat.NORTH),
        ("left_of_loner", ("call s", "defend alone"), Seat.WEST),
        ("left_of_loner", ("call s alone", "defend alone"), Seat.SOUTH),
        ("left_of_loner", ("call s alone", "decline", "defend alone"), Seat.NORTH),
    ],
)
def test_loner_lead_picks_the_first_leader(lead, actions, leader):
    deal = make_deal(loner_lead=lead, defend_alone="any").after(*FIRST_ROUND, "pass", *actions)
    assert (deal.phase, deal.turn) == (Phase.PLAY, leader)


def test_canadian_loner_binds_the_dealers_partner_in_the_first_round():
    deal = make_deal(canadian_loner=True)
    assert "order" in words(deal.legal_actions)
    assert words(deal.after("pass").legal_actions) == ["pass", "order alone"]
    assert code(deal.after("pass"), "order") == "must_go_alone"
    assert "call s" in words(deal.after(*FIRST_ROUND, "pass").legal_actions)


def test_must_hold_trump_ignores_the_left_bower_the_joker_and_the_upcard():
    deal = make_deal("Jd B 9s Ts Js", west="9c Tc Jc Qc Kc", joker=True, must_hold_trump=True)
    assert code(deal, "order") == "must_hold_trump"
    assert words(deal.after("pass", "pass", "pass").legal_actions) == ["pass"]
    assert {action.suit for action in deal.after(*FIRST_ROUND).legal_actions} == {None, "d", "s"}


def test_must_hold_trump_frees_a_stuck_dealer_only_with_no_legal_suit():
    options = {"must_hold_trump": True, "stick_the_dealer": True}
    for hand, suits in [("Th Jh Qh Kh Ah", "cds"), ("Th Jh Qh Kh As", "s")]:
        deal = make_deal(west=hand, **options).after(*["pass"] * 7)
        assert {action.suit for action in deal.legal_actions} == set(suits)


def test_farmers_hand_is_offered_to_all_and_redealt_by_the_same_dealer():
    deal = make_deal(
        "Ac 9c Tc 9d Td", "9h Th 9s Ts 8s", kitty="Ah", deck_size=28, farmers_hand=True
    )
    assert words(deal.legal_actions) == ["decline"]
    assert code(deal, "redeal") == "no_redeal"
    game = Game.from_deal(deal).after("decline", "redeal")
    assert game.deal.outcome.kind is OutcomeKind.REDEAL
    assert game.view(None).redeal_hand == deal.hands[Seat.EAST]
    assert (game.next_deal().deal.dealer, game.deals_played) == (Seat.WEST, 0)


@pytest.mark.parametrize(
    ("hand", "qualifies"),
    [
        ("Ac 9c Tc 9d Td", True),
        ("Ac As Tc 9d Td", False),
        ("Ac Js Tc 9d Td", False),
        ("Ac B Tc 9d Td", False),
        ("9s 9c Tc 9d Td", False),
    ],
)
def test_ace_no_face_takes_exactly_one_ace(hand, qualifies):
    deal = make_deal(hand, joker=True, ace_no_face=True)
    assert ("redeal" in words(deal.legal_actions)) is qualifies


def test_go_under_swaps_the_top_three_hidden_cards_for_the_first_taker():
    deal = make_deal("9c 9d 9s Tc Ac", kitty="9h Jh Jd Ah 7c", deck_size=32, go_under="clean")
    assert words(deal.legal_actions) == ["decline", "go under 9c 9d 9s"]
    assert code(deal, "go under 9c 9d Tc") == "cannot_go_under"
    deal = deal.after("go under 9c 9d 9s")
    assert set(words(deal.hands[0])) == {"Tc", "Ac", "Jh", "Jd", "Ah"}
    assert (deal.phase, deal.turn, deal.upcard) == (Phase.FIRST_ROUND, Seat.NORTH, Card("9h"))
    assert str(deal.view(Seat.EAST).history[0].action) == "go under 9c 9d 9s"


def test_go_under_mixed_takes_any_three_low_cards():
    deal = make_deal("9c 9d 9s Tc Jc", go_under="mixed")
    assert len(deal.legal_actions) == 1 + 4
    assert code(deal, "go under 9c 9d Jc") == "cannot_go_under"


def test_partners_best_passes_a_card_that_only_the_partners_know():
    deal = make_deal("9c", south="Jh", partners_best=True).after(*FIRST_ROUND)
    assert deal.after("call s").phase is Phase.PLAY
    deal = deal.after("call s alone", "give Jh")
    assert (deal.turn, len(deal.legal_actions)) == (Seat.NORTH, 6)
    assert [deal.view(seat).gift for seat in Seat] == [Card("Jh"), None, Card("Jh"), None]
    assert str(deal.view(Seat.NORTH).history[-1].action) == "give"
    assert deal.after("discard Jh").hands[0] == deal.dealt[0]


def test_partners_best_lets_a_dealer_who_sits_out_pass_the_upcard():
    deal = make_deal(west="9s", partners_best=True).after("pass", "order alone", "discard 9s")
    deal = deal.after("give 9h")
    assert Card("9h") in deal.hands[Seat.EAST]
    assert deal.after("discard 9h").phase is Phase.PLAY


def test_no_trump_has_no_bowers_and_is_a_second_round_call():
    hands = ("Jd", "Qd 9s Ts Js Qs", "", "Jh 9c Tc Jc Qc")
    assert code(make_deal(*hands).after(*FIRST_ROUND), "call n") == "no_trump_off"
    deal = make_deal(*hands, no_trump=True)
    assert code(deal, "call n") == "wrong_phase"
    deal = deal.after(*FIRST_ROUND, "call n alone", "Jd", "Qd", "Jh")
    assert (deal.trump, deal.maker, deal.turn) == (None, Seat.NORTH, Seat.EAST)


def test_no_trump_makes_the_joker_a_suit_of_one_trump():
    deal = make_deal("Ad Ac", "B 9d Ts Js Qs", no_trump=True, joker=True)
    deal = deal.after(*FIRST_ROUND, "call n")
    assert code(deal.after("Ad"), "B") == "must_follow"
    assert deal.after("Ac", "B").trick.winner == Seat.EAST
    led = make_deal("B", no_trump=True, joker=True).after(*FIRST_ROUND, "call n", "B")
    assert len(led.legal_actions) == 5
    assert play_out(led).tricks[0].winner == Seat.NORTH


def test_super_euchre_scores_four_for_all_five_tricks():
    deal = make_deal(east=TOP_HEARTS, super_euchre=True).after("order")
    assert play_out(deal).outcome.points == (0, 4)
    assert Outcome.from_tricks(deal.rules, Team.NORTH_SOUTH, 1).points == (0, 2)


def test_dealer_may_discard_upcard_and_trump_stands():
    deal = make_deal(dealer_may_discard_upcard=True).after("order", "discard 9h")
    assert (deal.hands, deal.trump) == (deal.dealt, Suit.HEARTS)


def test_loner_euchred_score_applies_only_to_a_loner():
    deal = make_deal(east=TOP_HEARTS, loner_euchred_score=4)
    assert play_out(deal.after("order alone")).outcome.points == (0, 4)
    assert play_out(deal.after("order")).outcome.points == (0, 2)


def test_a_euchre_never_scores_more_than_four():
    rules = Rules(super_euchre=True, loner_euchred_score=4, defend_alone="any")
    outcome = Outcome.from_tricks(rules, Team.NORTH_SOUTH, 0, alone=True, lone_defender=True)
    assert outcome.points == (0, 4)


def test_the_order_of_events():
    deal = make_deal(
        kitty="B",
        joker=True,
        farmers_hand=True,
        go_under="clean",
        partners_best=True,
        defend_alone="any",
    )
    deal = play_out(deal.after("call h", *OFFER_DECLINED * 2, "alone"))
    phases = [deal.truncated(length).phase for length in range(16)]
    assert phases == [
        *("blind_call", *["redeal"] * 4, *["go_under"] * 4, "blind_alone"),
        *("discard", "give", "discard", "defend_alone", "defend_alone", "play"),
    ]


def test_presets():
    assert [Rules.preset(name) for name in PRESETS] == [
        Rules(),
        Rules(stick_the_dealer=True),
        Rules(stick_the_dealer=True, canadian_loner=True),
        Rules(
            joker=True,
            joker_up="blind",
            canadian_loner=True,
            defend_alone="any",
            loner_lead="left_of_loner",
            target_score=11,
        ),
        Rules(deck_size=32, canadian_loner=True, target_score=11),
    ]
    assert [Rules.preset(name).preset_name for name in PRESETS] == list(PRESETS)


def test_a_change_of_length_replaces_the_other_way_to_end_a_game():
    rules = Rules.preset("British", num_deals=8)
    assert (rules.target_score, rules.replace(target_score=5).num_deals) == (None, None)
    assert rules.replace(num_deals=None).target_score == 10


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"num_deals": 8, "target_score": 10}, "target_and_deals"),
        ({"stick": True}, "unknown_option"),
        ({"joker": 1}, "invalid_value"),
        ({"joker": "false"}, "invalid_value"),
        ({"target_score": 0}, "invalid_value"),
        ({"target_score": True}, "invalid_value"),
        ({"deck_size": 24.0}, "invalid_value"),
        ({"deck_size": 25}, "invalid_value"),
        ({"defend_alone": True}, "invalid_value"),
        ({"go_under": ["clean"]}, "invalid_value"),
        (["joker"], "not_a_mapping"),
    ],
)
def test_invalid_rules(options, reason):
    with pytest.raises(InvalidRulesError) as error:
        Rules.from_dict(options)
    assert error.value.code == reason


def test_no_alone_takes_away_every_way_of_going_alone():
    deal = make_deal(no_alone=True, defend_alone="any", canadian_loner=True)
    assert (words(deal.legal_actions), code(deal, "order alone")) == (
        ["pass", "order"],
        "no_loners",
    )
    assert words(deal.after("pass").legal_actions) == ["pass"]
    assert deal.after(*FIRST_ROUND, "call s").phase is Phase.PLAY
    assert make_deal(kitty="B", joker=True, no_alone=True).after("call h").phase is Phase.DISCARD


def test_maker_leads_whatever_the_lead_in_a_lone_hand():
    deal = make_deal(maker_leads=True, loner_lead="left_of_loner").after(
        *FIRST_ROUND, "pass", "pass"
    )
    assert deal.after("call s").turn is deal.after("call s alone").turn is Seat.SOUTH


@pytest.mark.parametrize("points", [4, 5, 6])
def test_lone_march_score_is_only_for_all_five_alone(points):
    deal = make_deal(TOP_HEARTS, lone_march_score=points)
    assert play_out(deal.after("order alone")).outcome.points == (points, 0)
    assert play_out(deal.after("order")).outcome.points == (2, 0)


def test_dealer_needs_trump_binds_only_a_dealer_who_would_pick_up():
    deal = make_deal("9c Tc Jc Qc Kc", west="Jd As Ks Qs Js", dealer_needs_trump=True)
    assert "order" in words(deal.legal_actions)
    assert code(deal.after("pass", "pass", "pass"), "order") == "must_hold_trump"
    assert deal.after(*["pass"] * 7, "call c").maker is Seat.WEST


def test_three_nines_may_be_shown_whatever_the_other_cards():
    deal = make_deal("9c 9d Tc Td Ts", "9s", kitty="Ah", three_nines=True)
    assert code(deal, "redeal") == "no_redeal"
    deal = make_deal("9c 9d 9s Jh Ah", three_nines=True).after("redeal")
    assert deal.outcome.kind is OutcomeKind.REDEAL


def test_no_ace_no_face_no_trump_is_offered_to_each_active_seat_after_the_discard():
    options = {"no_ace_no_face_no_trump": True, "defend_alone": "any"}
    deal = make_deal("", "9c Tc 9d Td Ts", west="As", **options)
    hearts = deal.after("order alone", "discard As")
    assert (hearts.phase, code(hearts, "redeal")) == (Phase.REDEAL, "no_redeal")
    assert hearts.after("decline", "redeal").view(None).redeal_hand == deal.hands[Seat.EAST]
    declined = hearts.after(*["decline"] * 3)
    assert [seat for seat, _ in declined.history[2:]] == [Seat.NORTH, Seat.EAST, Seat.WEST]
    assert declined.phase is Phase.DEFEND_ALONE
    assert code(deal.after(*FIRST_ROUND, "call s", "decline"), "redeal") == "no_redeal"


def test_march_score_is_for_cutthroat():
    deal = deal_of("three", TOP_HEARTS, march_score=4).after("order")
    assert play_out(deal).outcome.points == (4, 0, 0)


def test_min_bid_is_where_the_auction_starts():
    assert words(deal_of("bid", min_bid=1).legal_actions)[:2] == ["pass", "bid 1"]
    assert code(deal_of("bid", min_bid=4), "bid 3") == "bid_too_low"


def test_low_no_trump_gives_each_trick_to_the_lowest_card_of_the_suit_led():
    hands = ("Jh", "Th", "9c Tc Jc Qc Kc Ac", "Ah")
    deal = deal_of("bid", *hands, low_no_trump=True).after("bid 6", *["pass"] * 3, "call low")
    deal = deal.after("Jh", "Th", "9c", "Ah")
    assert (deal.turn, deal.low, deal.trump) == (Seat.EAST, True, None)


def test_the_two_of_spades_is_read_as_the_joker():
    assert make_deal("2♠", joker=True).hands[0][-1] is JOKER
    with pytest.raises(ImpossiblePositionError, match=r"Joker \(B or 2s\) is not in the deck"):
        Deal.from_deck(["2s", *Rules().deck[1:]])


def test_rules_describe_themselves():
    rules = Rules(joker=True, go_under="mixed")
    assert repr(rules) == "Rules(joker=True, go_under='mixed')"
    assert rules.describe() == "Joker; Going under: Any three low cards"
    assert Rules.preset("british").describe(translator("nb")) == "Britisk"


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_the_table_of_options_serves_flags_and_forms(option):
    assert getattr(Rules(), option.name) == option.default
    for value in option.choices:
        assert option.parse(option.word(value).upper()) == value
        assert "_" not in option.label(value)


def test_every_option_is_in_the_table_and_has_a_test_of_its_effect():
    assert [field.name for field in dataclasses.fields(Rules)] == ["form", *ALL_OPTIONS]
    for name in ALL_OPTIONS:
        assert any(test.startswith(f"test_{name}_") for test in globals()), name
