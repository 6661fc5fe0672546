import random
from collections import Counter

import pytest

from euchre import bots
from euchre.rules import (
    FORMS,
    Action,
    Deal,
    Game,
    IllegalActionError,
    Phase,
    Rank,
    Rules,
    Seat,
    View,
)
from tests.rules.helpers import deal_of, random_deal, random_rules

BEGINNER = bots.load("beginner")
ROUND_ONE = "pass, pass, pass, pass"


def choice(hand, history="", *, seat, upcard="9h", score=(0, 0), **rules):
    """West deals."""
    view = View.from_facts(
        seat=Seat.parse(seat),
        dealer=Seat.WEST,
        upcard=upcard,
        hand=hand,
        history=history,
        score=score,
        rules=Rules(**rules),
    )
    return str(BEGINNER.choose(view))


def test_orders_a_good_hand_and_passes_a_poor_one():
    assert choice("Jh Ah Kh As 9c", seat="N") == "order"
    assert choice("Th Ks Qs Tc 9c", seat="N") == "pass"


def test_calls_on_a_count_that_is_exactly_enough():
    assert choice("Ad Kh Ah Qs As", seat="N") == "order"
    assert choice("9c Ac Jd Jh Ks", seat="N", upcard="Ah") == "order"


def test_the_dealer_counts_the_upcard():
    assert choice("Ah Kh As 9c Td", "pass, pass, pass", seat="W", upcard="Jh") == "order"
    assert choice("Ah Kh As 9c Td", seat="N", upcard="Jh") == "pass"


@pytest.mark.parametrize(
    ("score", "rules", "expected"),
    [
        ((7, 9), {}, "order alone"),
        ((8, 0), {}, "order"),
        ((8, 0), {"target_score": 11}, "order alone"),
        ((9, 0), {"num_deals": 12}, "order alone"),
    ],
)
def test_goes_alone_only_when_that_can_gain(score, rules, expected):
    assert choice("Jh Jd Ah Kh As", seat="N", score=score, **rules) == expected


def test_a_stuck_dealer_calls_the_least_bad_suit():
    history = f"{ROUND_ONE}, pass, pass, pass"
    assert choice("Qc Tc 9s Td Th", history, seat="W", stick_the_dealer=True) == "call c"


def test_passes_rather_than_be_forced_alone_on_a_fair_hand():
    assert choice("Ah Kh Th 9s 9c", "pass", seat="E", upcard="Qh") == "order"
    assert choice("Ah Kh Th 9s 9c", "pass", seat="E", upcard="Qh", canadian_loner=True) == "pass"


def test_calls_no_trump_on_aces():
    assert choice("Ac Kc As Ad Th", ROUND_ONE, seat="N", no_trump=True) == "call n"


def test_discards_to_make_a_void_but_keeps_an_ace():
    assert choice("9h Jh Kh 9s Ts Qc", "order", seat="W") == "discard Qc"
    assert choice("9h Jh Kh 9s Ts Ac", "order", seat="W") == "discard 9s"


def test_gives_a_lone_partner_the_best_trump():
    history = "order alone, discard"
    assert choice("Jd Ah As 9c Tc", history, seat="S", partners_best=True) == "give Jd"


def test_leads_trump_to_partners_call_but_not_to_an_opponents():
    assert choice("Th As 9s Kc Qd", "pass, pass, order, discard", seat="N") == "Th"
    assert choice("Th As 9s Kc Qd", "pass, order, discard", seat="N") == "As"


def test_takes_a_trick_as_cheaply_as_it_can():
    assert choice("As Ks 9s 9h Tc", "order, discard 9c, Qs, Ts, Js", seat="W") == "Ks"


def test_never_trumps_partners_winning_ace_without_need():
    chances = 0
    for seed in range(250):
        deal = Deal.shuffled(Rules(joker=seed % 2 == 0, stick_the_dealer=True), seed=seed)
        while deal.turn is not None:
            action, trick = BEGINNER.choose(deal.view(deal.turn)), deal.trick
            if trick.winner == deal.turn.partner and trick.winning_card.rank is Rank.ACE:
                trumps = [legal.card.is_trump(deal.trump) for legal in deal.legal_actions]
                if any(trumps) and not all(trumps):
                    chances += 1
                    assert not action.card.is_trump(deal.trump), deal
            deal = deal.after(action)
    assert chances > 30


@pytest.mark.parametrize(
    ("hand", "before", "expected"),
    [
        ("Jh Jd Ah Kh Qh As", [], "bid alone"),
        ("Jh Jd Ah 9h As 9c", [], "bid 3"),
        ("Jh Jd Ah 9h As 9c", ["bid 3"], "bid 4"),
        ("Jh Jd Ah 9h As 9c", ["bid 5"], "pass"),
        ("9h Th 9d Ts Qc Tc", [], "pass"),
        ("Jh Jd Ah 9h As 9c", ["bid alone"], "call h"),
        ("Ah Kh As Ks Ad Ac", ["bid alone"], "call n"),
    ],
)
def test_bids_as_little_as_will_do_and_names_its_best_suit(hand, before, expected):
    seat = 0 if before == ["bid alone"] else len(before)
    deal = deal_of("bid", *[""] * seat, hand).after(*before)
    assert str(BEGINNER.choose(deal.view(seat))) == expected


def test_calls_low_on_nines_and_then_leads_one():
    deal = deal_of("bid", "9h Th 9d Td 9s Ac", low_no_trump=True).after("bid alone")
    assert str(BEGINNER.choose(deal.view(0))) == "call low"
    assert BEGINNER.choose(deal.after("call low").view(0)).card.rank is Rank.NINE


def test_leaves_a_trick_to_the_other_defender_in_cutthroat():
    hands = ("Ks Jh Jd Ah Kh", "As 9c Tc Qc Kc", "Th Qh 9d Td Ac")
    deal = deal_of("three", *hands).after("order", "discard Ac", "Ks", "As")
    assert not BEGINNER.choose(deal.view(2)).card.is_trump(deal.trump)


def test_keeps_three_nines_with_both_bowers():
    assert choice("9c 9d 9s Jc Js", seat="N", three_nines=True) == "decline"
    assert choice("9c 9d 9s Qh Ks", seat="N", three_nines=True) == "redeal"


def test_answers_every_phase_under_any_rules():
    """Its company is random, so it also meets positions that it would never have chosen."""
    rng, phases = random.Random(1), Counter()
    deals = [Deal.shuffled(random_rules(rng), seed=seed) for seed in range(250)]
    deals += [random_deal(rng, form) for form in FORMS for _ in range(40)]
    with_joker = (Deal.shuffled(Rules(joker=True), seed=seed) for seed in range(100))
    for deal in [*deals, *(each for each in with_joker if each.phase is Phase.BLIND_CALL)]:
        while deal.turn is not None:
            legal = deal.legal_actions
            action = BEGINNER.choose(deal.view(deal.turn))
            assert action in legal, deal
            phases[deal.phase] += len(legal) > 1
            deal = deal.after(action if rng.random() < 0.8 else rng.choice(legal))
    assert set(+phases) == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize("form", FORMS)
def test_beats_random_play_from_both_sides(form):
    wins = 0
    for seed in range(10):
        players = [BEGINNER, bots.load("random", seed=seed)][:: 1 if seed % 2 else -1]
        players.append(players[seed % 2])  # the third seat in cutthroat is random's too
        game = Game.start(Rules(form=form), seed=seed // 2)
        while not game.is_over:
            if game.turn is None:
                game = game.next_deal()
            game = game.after(players[game.turn.team].choose(game.view(game.turn)))
        wins += players[game.winner] is BEGINNER
    assert wins >= 9


def test_says_so_when_it_is_not_its_turn():
    deal = Deal.shuffled(Rules(), dealer=Seat.WEST, seed=1).after(Action.parse("pass"))
    with pytest.raises(IllegalActionError, match="East's turn"):
        BEGINNER.choose(deal.view(Seat.NORTH))
