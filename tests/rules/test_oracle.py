"""Random deals of each form, played move for move against an independent reading of the rules."""

import importlib.util
import os
import random

import pytest

from euchre import Deal, Rules
from euchre.rules import FORMS
from tests.rules.helpers import choose, words

DEALS = int(os.environ.get("EUCHRE_ORACLE_DEALS", "300"))
KNOWN_TO_THE_ORACLE = ("min_bid", "low_no_trump", "partners_best")


@pytest.fixture
def oracle(reference):
    spec = importlib.util.spec_from_file_location("oracle", reference / "yardstick/forms/oracle.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize("form", FORMS)
def test_every_turn_set_of_legal_actions_and_score_agrees(oracle, form):
    rng, kinds = random.Random(form), set()
    for _ in range(DEALS):
        names = ("stick_the_dealer", *(KNOWN_TO_THE_ORACLE if form == "bid" else ()))
        options = {name: rng.choice(FORMS[form].options[name].choices) for name in names}
        rules = Rules(form=form, **options)
        deck = rng.sample(oracle.deck(form), len(rules.deck))
        deal = Deal.from_deck(deck, rng.choice(rules.seats), rules)
        hands = [words(hand) for hand in deal.hands]
        referee = oracle.referee(form, options, hands, words(deal.kitty), int(deal.dealer))
        word = None
        while deal.turn is not None:
            seat, legal = referee.send(word)
            assert (deal.turn, sorted(words(deal.legal_actions))) == (seat, sorted(legal)), deal
            word = str(choose(deal.legal_actions, rng))
            deal = deal.after(word)
        with pytest.raises(StopIteration) as end:
            referee.send(word)
        assert deal.outcome.points == end.value.value, deal
        kinds.add(deal.outcome.kind)
    assert kinds >= {"made", "euchre"}
