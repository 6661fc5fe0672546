import random

import pytest

from euchre import Deal
from euchre.engine.solver.any_table import makers_best_tricks, side_tricks_by_card
from euchre.engine.solver.open_hand import tricks_by_card
from euchre.rules import FORMS, Phase
from tests.engine.solver.test_solver import deal_in_play
from tests.rules.helpers import random_deal, random_line


def minimax(deal):
    if deal.outcome:
        return deal.tricks_won[deal.maker.team]
    results = [minimax(deal.after(action)) for action in deal.legal_actions]
    return max(results) if deal.turn.team is deal.maker.team else min(results)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.slow
def test_endings_agree_with_minimax_under_any_rules(form):
    rng, compared = random.Random(form), 0
    for _ in range(30):
        line = [deal for deal in random_line(random_deal(rng, form), rng) if deal.tricks]
        if line:
            deal = rng.choice(line[-11:])
            assert makers_best_tricks(deal) == minimax(deal), deal
            compared += 1
    assert compared > 10


def test_whole_deals_agree_with_the_four_handed_solver():
    rng = random.Random(1)
    for deal in (deal_in_play(rng, rng.randint(10, 20)) for _ in range(100)):
        assert side_tricks_by_card(deal) == tricks_by_card(deal), deal


@pytest.mark.parametrize("solve", [makers_best_tricks, side_tricks_by_card])
def test_a_deal_that_is_still_being_bid_is_refused(solve):
    deal = Deal.shuffled(seed=1).after("order")
    assert deal.phase is Phase.DISCARD
    with pytest.raises(ValueError, match="play"):
        solve(deal)
