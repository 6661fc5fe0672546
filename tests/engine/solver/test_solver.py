import random

import numpy as np
import pytest

from euchre import Card, Deal, EuchreError, Rules
from euchre.engine.solver.bitboards import BIT
from euchre.engine.solver.minimax import solve, solve_each
from euchre.engine.solver.open_hand import best_tricks, tricks_by_card
from euchre.rules import JOKER, Phase
from tests.rules.helpers import random_deal, random_line


def minimax(deal, known):
    """North-South's tricks from here on. It prunes nothing, and only remembers what it has seen."""
    if deal.outcome:
        return 0
    key = (deal.hands, deal.turn, deal.trick.led_suit, deal.trick.winner, deal.trick.winning_card)
    if key not in known:
        results = [after_card(deal, action, known) for action in deal.legal_actions]
        known[key] = min(results) if deal.turn.team else max(results)
    return known[key]


def after_card(deal, action, known):
    following = deal.after(action)
    won = len(following.tricks) > len(deal.tricks) and following.tricks[-1].winner.team == 0
    return won + minimax(following, known)


def check_against_minimax(deal):
    known, expected = {}, {}
    for action in deal.legal_actions:
        north_south = deal.tricks_won[0] + after_card(deal, action, known)
        expected[action.card] = 5 - north_south if deal.turn.team else north_south
    assert tricks_by_card(deal) == expected, str(deal)
    assert best_tricks(deal)[deal.turn.team] == max(expected.values())


def deal_in_play(rng, cards_left):
    """A deal under random rules with at most that many cards still to be played."""
    while True:
        for deal in random_line(random_deal(rng), rng):
            left = 5 * (4 - len(deal.sitting_out)) - len(deal.played)
            if deal.phase is Phase.PLAY and left <= cards_left:
                return deal


def test_agrees_with_minimax_under_all_rules():
    rng = random.Random(1)
    deals = [deal_in_play(rng, rng.randint(1, 13)) for _ in range(250)]
    for deal in deals:
        check_against_minimax(deal)
    assert {len(deal.sitting_out) for deal in deals} == {0, 1, 2}
    assert {len(deal.trick) for deal in deals} == {0, 1, 2, 3}
    assert {deal.rules.deck_size for deal in deals} == {24, 28, 32}


def test_agrees_with_minimax_on_the_joker_at_no_trump():
    rng, rules = random.Random(2), Rules(joker=True, no_trump=True, joker_up="spades")
    checked = 0
    while checked < 25:
        deal = Deal.shuffled(rules, seed=rng.getrandbits(32))
        deal = deal.after(*["pass"] * 4, rng.choice(["call n", "call n alone"]))
        while len(deal.played) < 8:
            deal = deal.after(rng.choice(deal.legal_actions))
        if any(JOKER in hand for hand in deal.hands):
            check_against_minimax(deal)
            checked += 1


@pytest.mark.slow
def test_agrees_with_minimax_from_the_first_lead():
    check_against_minimax(Deal.shuffled(seed=2).after(*["pass"] * 4, "call h"))


def test_the_value_of_a_whole_deal_survives_every_best_card():
    """A bound that is too bold would promise what the play that follows does not keep."""
    rng = random.Random(3)
    for _ in range(150):
        deal = deal_in_play(rng, 20)
        promised = best_tricks(deal)
        while deal.outcome is None:
            results = tricks_by_card(deal)
            assert max(results.values()) == promised[deal.turn.team]
            deal = deal.after(max(results, key=lambda card: (results[card], rng.random())))
        assert best_tricks(deal) == deal.outcome.tricks == promised


def test_a_batch_gives_what_single_calls_do():
    deck = BIT[0, [card.index for card in Rules().deck]]
    cards = np.random.default_rng(0).permuted(np.tile(deck, (200, 1)), axis=1)
    hands, tricks = cards[:, :20].reshape(200, 4, 5).sum(2), np.empty(200, np.int64)
    solve_each(hands, tricks)
    assert tricks.tolist() == [solve(*row) for row in hands.tolist()]
    assert set(tricks) == set(range(6))


def test_the_five_top_trumps_take_everything():
    hands = ["Jh Jd Ah Kh Qh", "9c Tc Jc Qc Kc", "9s Ts Js Qs Ks", "9d Td Qd Kd Ad"]
    deal = Deal.from_cards(hands, "Ac As 9h Th").after(*["pass"] * 4, "call h alone")
    assert tricks_by_card(deal) == dict.fromkeys(Card.parse_many(hands[0]), 5)


@pytest.mark.parametrize("passes", [0, 8])
def test_only_card_play_is_solved(passes):
    deal = Deal.shuffled(seed=1).after(*["pass"] * passes)
    for ask in (tricks_by_card, best_tricks):
        with pytest.raises(EuchreError) as refusal:
            ask(deal)
        assert refusal.value.code == "not_in_play"
