"""The compiled rules against `euchre.rules`."""

import random

import numpy as np
import pytest

from euchre import Deal, EuchreError, Rules
from euchre.engine.core import from_rules, play
from euchre.engine.core.cards import WORDS
from euchre.engine.core.from_rules import KNOWN_RULES, OFFERS, card_set, options_of, undealt_under
from euchre.engine.core.rng import new_rng
from euchre.engine.core.state import OVER
from euchre.engine.rollouts import deal_each
from euchre.engine.views import number_of
from euchre.rules import PRESETS, OutcomeKind, Phase
from euchre.rules.options import ALL_OPTIONS
from tests.engine.positions import compiled_twin
from tests.rules.helpers import choose, random_deal


@pytest.mark.parametrize(
    ("preset", "deals"),
    [*((name, 100) for name in PRESETS), pytest.param(None, 1500, marks=pytest.mark.slow)],
)
def test_turns_legal_actions_hands_and_points_agree(preset, deals):
    rng = random.Random(f"play {preset}")
    for _ in range(deals):
        deal = random_deal(rng, "four")
        if preset:
            deal = Deal.shuffled(Rules.preset(preset), dealer=deal.dealer, seed=str(deal))
        while deal.phase in (Phase.BLIND_CALL, *OFFERS):
            deal = deal.after(choose(deal.legal_actions, rng))
        if deal.outcome and deal.outcome.kind is OutcomeKind.REDEAL:
            continue
        state, foretold = compiled_twin(deal), set()
        while deal.outcome is None:
            if deal.phase is Phase.REDEAL:
                deal = deal.after("decline")
                continue
            assert state["turn"] == deal.turn, deal
            legal = sum(1 << number_of(action, deal) for action in deal.legal_actions)
            assert play.legal_actions(state) == legal, deal
            action = choose(deal.legal_actions, rng)
            play.apply(state, number_of(action, deal))
            deal = deal.after(action)
            assert state["hands"].tolist() == [card_set(hand) for hand in deal.hands], deal
            if play.is_decided(state):
                foretold.add(play.net_points(state))
        assert state["phase"] == OVER
        assert foretold == {deal.outcome.points[0] - deal.outcome.points[1]}, deal


def test_cards_have_the_numbers_of_the_rules():
    deck = Rules(deck_size=32, joker=True).deck
    assert [WORDS[card.index] for card in deck] == [str(card) for card in deck]


def test_dealing_is_even():
    rules = Rules(joker=True)
    states = undealt_under(rules, dealer=0).repeat(20_000)
    deal_each(states, new_rng(1))
    assert (np.bitwise_count(states["hands"]) == 5).all()
    assert (
        np.bitwise_count(states["hands"].sum(1) | 1 << states["upcard"].astype(int)) == 21
    ).all()
    shares = (states["hands"][:, :, None] >> [card.index for card in rules.deck] & 1).mean(0)
    assert shares == pytest.approx(np.full((4, 25), 0.2), abs=0.012)


def test_a_house_rule_that_the_engine_does_not_know_is_refused_by_name(monkeypatch):
    assert set(ALL_OPTIONS) == KNOWN_RULES
    monkeypatch.setattr(from_rules, "KNOWN_RULES", KNOWN_RULES - {"maker_leads"})
    with pytest.raises(EuchreError, match="do not know the house rule maker_leads"):
        options_of.__wrapped__(Rules(maker_leads=True))


@pytest.mark.parametrize(
    ("name", "value"), [("lone_march_score", 7), ("loner_euchred_score", 3), ("deck_size", 20)]
)
def test_so_is_a_new_value_of_a_rule_that_it_knows(name, value):
    rules = Rules()
    object.__setattr__(rules, name, value)  # as if the table of options allowed it
    with pytest.raises(EuchreError, match=f"do not know the house rule {name} {value}"):
        options_of(rules)
