"""What differs with two, three and six players, and in Bid Euchre. `test_oracle` plays them out."""

import pickle

import pytest

from euchre import (
    Deal,
    EuchreError,
    Game,
    ImpossiblePositionError,
    InvalidRulesError,
    Outcome,
    Phase,
    Rules,
    Seat,
    UnreadableError,
    View,
)
from euchre.language import translator
from euchre.rules import FORMS, OPTIONS
from euchre.rules.options import ALL_OPTIONS
from tests.rules.helpers import deal_of, play_out, refusal, words

TOP_HEARTS = "Jh Jd Ah Kh Qh"


@pytest.mark.parametrize(
    ("form", "teams", "cards", "target"),
    [
        ("two", [0, 1], (24, 5, 14), 10),
        ("three", [0, 1, 2], (24, 5, 9), 10),
        ("four", [0, 1, 0, 1], (24, 5, 4), 10),
        ("six", [0, 1, 0, 1, 0, 1], (32, 5, 2), 10),
        ("bid", [0, 1, 0, 1], (24, 6, 0), 32),
    ],
)
def test_the_table_the_cards_and_the_target(form, teams, cards, target):
    rules = Rules.from_dict({"form": form})
    deal = Deal.shuffled(rules, seed=1)
    assert [seat.team for seat in rules.seats] == teams
    assert [seat for team in rules.teams for seat in team.seats] == sorted(
        rules.seats, key=teams.__getitem__
    )
    assert (len(deal.deck), len(deal.hands[0]), len(deal.kitty)) == cards
    assert (rules.target_score, rules.house_rules) == (target, {})
    assert Game.start(rules).score == deal.view(0).score == (0,) * len(set(teams))
    assert {Game.start(rules, seed=seed).deal.dealer for seed in range(40)} == set(rules.seats)
    assert pickle.loads(pickle.dumps(rules.seats[-1])) is rules.seats[-1]


def test_seats_are_read_and_named_by_their_own_table():
    six = Rules(form="six")
    assert [six.seat(each) for each in ("ne", "North-East", "south west", 5, "S")] == [
        1,
        1,
        4,
        5,
        3,
    ]
    assert six.seat(1).describe(translator("nb")) == "Nordøst"
    assert (six.seat(5).left, six.seat(3).partners) == (0, (5, 1))
    with pytest.raises(UnreadableError, match="0 to 1, or N, S"):
        Rules(form="two").seat(Seat.SOUTH)


@pytest.mark.parametrize("form", FORMS)
def test_a_house_rule_applies_to_a_form_or_is_refused_by_name(form):
    for name, option in ALL_OPTIONS.items():
        if name in FORMS[form].options:
            for value in FORMS[form].options[name].choices:
                rules = Rules(form=form, **{name: value})
                assert getattr(rules, name) == value
                assert Rules.parse(str(rules)) == eval(repr(rules)) == rules
        else:
            value = next(each for each in option.choices if each != getattr(Rules(), name))
            with pytest.raises(
                InvalidRulesError, match=f"{name} does not apply to the form {form}"
            ):
                Rules(form=form, **{name: value})


def test_a_form_has_its_own_defaults_and_limits():
    assert (Rules(form="bid").no_trump, Rules(form="bid", no_trump=False).no_trump) == (True, False)
    assert str(Rules(form="Bid", no_trump=False, target_score=10)) == (
        "form-bid.target_score-10.no_trump-off"
    )
    assert Rules.preset("tournament").replace(form="six").deck_size == 32
    assert Rules(form="three", joker=True).describe() == "Three-handed; Joker"
    assert Rules(form="four").to_dict() == {}
    assert FORMS["four"].options == OPTIONS
    with pytest.raises(InvalidRulesError, match="deck_size cannot be 24"):
        Rules(form="six", deck_size=24)
    with pytest.raises(InvalidRulesError, match="four, two, three, six, bid"):
        Rules(form="five")


@pytest.mark.parametrize(
    ("options", "tricks", "call", "points", "sentence"),
    [
        ({"form": "two"}, 4, {}, (0, 1), "South takes 4 tricks: 1 point"),
        ({"form": "two"}, 5, {}, (0, 2), "South takes all five tricks: 2 points"),
        ({"form": "two"}, 2, {}, (2, 0), "South is euchred: 2 points to North"),
        ({"form": "three"}, 5, {}, (0, 3, 0), "East takes all five tricks: 3 points"),
        ({"form": "three", "march_score": 4}, 5, {}, (0, 4, 0), "East takes all five"),
        ({"form": "three"}, 2, {}, (2, 0, 2), "East is euchred: 2 points each to South and West"),
        ({"form": "six"}, 5, {"alone": True}, (0, 5), "Team South take all five tricks alone"),
        ({"form": "bid"}, 5, {"bid": 4}, (1, 5), "East-West bid 4 and take 5: 5 points, and 1 to"),
        ({"form": "bid"}, 3, {"bid": 4}, (3, -4), "East-West bid 4 but take 3: they lose 4 points"),
        ({"form": "bid"}, 6, {"alone": True}, (0, 12), "East-West take all six tricks alone"),
        ({"form": "bid"}, 5, {"alone": True}, (1, -12), "East-West go alone but take 5"),
    ],
)
def test_the_score_of_a_deal_and_its_sentence(options, tricks, call, points, sentence):
    outcome = Outcome.from_tricks(Rules(**options), 1, tricks, **call)
    assert outcome.points == points
    assert str(outcome).startswith(sentence)
    assert (outcome.winners == (1,)) is (points[1] > 0)


@pytest.mark.parametrize("form", ["two", "three"])
def test_a_maker_without_a_partner_cannot_go_alone(form):
    deal = deal_of(form)
    assert words(deal.legal_actions) == ["pass", "order"]
    assert "never has a partner" in str(refusal(deal, "order alone"))
    assert deal_of(form, kitty="B", joker=True).after("call h").phase is Phase.DISCARD


def test_cutthroat_defenders_are_allies_for_one_deal_and_keep_their_own_tricks():
    deal = deal_of("three", "9c 9d Tc Td Qc", "Jh Jd Ah 9s Ts", "As Ks Ac Kc Ad")
    assert deal.allies(1) == ()
    deal = play_out(deal.after("order"))
    assert [deal.allies(seat) for seat in range(3)] == [(), (2,), (1,)]
    assert deal.outcome.tricks == deal.tricks_won
    assert deal.tricks_won[0] == 0 < min(deal.tricks_won[1:])


def test_both_partners_of_a_loner_sit_out_with_six():
    deal = deal_of("six").after("pass", "order alone")
    assert (deal.sitting_out, deal.upcard_fate, deal.turn) == ((3, 5), "left_in_kitty", 0)
    assert len(play_out(deal).tricks[0]) == 4


def test_the_auction_goes_round_once_and_the_top_bidder_names_trump_and_leads():
    deal = deal_of("bid").after("bid 3", "pass", "bid 5")
    assert (deal.upcard, deal.bidder, deal.bid, deal.maker) == (None, 2, 5, None)
    assert words(deal.legal_actions) == ["pass", "bid 6", "bid alone"]
    deal = deal.after("pass", "call n")
    assert (deal.maker, deal.turn, deal.trump, deal.low) == (2, 2, None, False)
    assert deal.phases == (*[Phase.AUCTION] * 4, Phase.NAME_TRUMP)
    assert str(deal_of("bid").after(*["pass"] * 4).outcome) == "Everybody passed: no score"


@pytest.mark.parametrize(
    ("options", "before", "action", "lesson"),
    [
        ({}, [], "bid 2", "The lowest bid is 3"),
        ({}, [], "bid 7", "only six tricks"),
        ({}, ["bid 4"], "bid 4", "North has bid 4: you must bid higher"),
        ({}, [], "order", "The auction comes first"),
        ({}, [], "call h", "The top bidder names trump"),
        ({}, ["bid alone"], "pass", "North has won the auction"),
        ({}, ["bid alone"], "call h alone", "settled in the auction"),
        ({}, ["bid alone"], "call low", "no call of low"),
        ({"no_trump": False}, ["bid alone"], "call n", "no call of no trump"),
        ({"no_alone": True}, [], "bid alone", "nobody may go alone"),
        ({"stick_the_dealer": True}, ["pass"] * 3, "pass", "the dealer must bid"),
    ],
)
def test_a_refusal_in_the_auction_teaches(options, before, action, lesson):
    assert lesson in str(refusal(deal_of("bid", **options).after(*before), action))


def test_partners_best_in_bid_euchre_follows_the_call():
    deal = deal_of("bid", "", "", "As", partners_best=True).after("bid alone", "call s", "give As")
    assert (deal.hand_sizes, deal.view(0).gift, deal.view(1).gift) == (
        (7, 6, 5, 6),
        deal.history[-1].action.card,
        None,
    )
    assert "seven cards" in str(refusal(deal, "As"))
    assert deal.after("discard As").turn == 0


def test_a_request_has_the_form_a_score_for_each_team_and_no_upcard_without_one():
    three = Game.start(Rules(form="three"), score=(1, 2, 3), seed=1).view(0).to_dict()
    bid = Game.start(Rules(form="bid"), score=(-7, 4), seed=1).view(0).to_dict()
    assert (three["rules"], three["score"]) == ({"form": "three"}, [1, 2, 3])
    assert (bid["upcard"], bid["score"]) == (None, [-7, 4])
    for request, change, cause in [
        (three, {"score": [0, 0]}, "three whole numbers"),
        (three, {"score": [-1, 0, 0]}, "not a score"),
        (three, {"upcard": None}, "no upcard"),
        (three, {"dealer": 3}, "not a seat"),
        (bid, {"upcard": "9h"}, "Every card is dealt"),
        (bid, {"hand": bid["hand"][:5]}, "should be 6"),
    ]:
        with pytest.raises(EuchreError, match=cause):
            View.from_dict(request | change)


def test_with_every_card_dealt_a_suit_that_nobody_else_follows_must_be_in_the_hand():
    history = "bid alone, call n, Ah, 9c, 9d"
    facts = {"seat": 0, "dealer": 3, "history": history, "rules": Rules(form="bid")}
    View.from_facts(hand="Kh Qh Jh Ts 9s", **facts)  # Partner, who sits out, has the other two.
    facts["history"] = "bid 6, pass, pass, pass, call n, Ah, 9c, 9d, Tc"
    View.from_facts(hand="Kh Qh Jh Th 9h", **facts)
    with pytest.raises(ImpossiblePositionError, match="No deal fits"):
        View.from_facts(hand="Kh Qh Jh Th 9s", **facts)
