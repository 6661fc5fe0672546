"""The compiled rules of the other forms against `euchre.rules`."""

import random

import numpy as np
import pytest

from euchre import Rules
from euchre.engine.core.from_rules import OFFERS, card_set
from euchre.engine.core.rng import new_rng
from euchre.engine.core.state import ENDING, EUCHRED, MADE, MARCHED, NOBODY, OVER, SWEPT
from euchre.engine.general import play
from euchre.engine.general.forms import SETUPS
from euchre.engine.general.from_rules import setup_of
from euchre.engine.network.workspace import MAX_FEATURES, new_workspace
from euchre.engine.policy import player
from euchre.engine.rollouts import deal_each
from euchre.engine.views import engine_for, number_of, state_of
from euchre.rules import FORMS, OutcomeKind, Phase
from tests.engine.positions import OTHER_FORMS, compiled_twin, decisions
from tests.rules.helpers import choose, random_deal

KINDS = {
    SWEPT: OutcomeKind.EUCHRE,
    EUCHRED: OutcomeKind.EUCHRE,
    MADE: OutcomeKind.MADE,
    MARCHED: OutcomeKind.MARCH,
}


def ending_of(state):
    ending = np.zeros(1, ENDING)[0]
    play.note_ending(state, ending)
    kind = OutcomeKind.PASSED_OUT if ending["maker"] == NOBODY else KINDS[ending["result"]]
    return kind, tuple(ending["points"][: state["teams"]].tolist())


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_turns_legal_actions_hands_and_points_agree(form):
    rng, kinds = random.Random(f"play {form}"), set()
    for _ in range(300):
        deal, state, foretold = random_deal(rng, form), None, set()
        while deal.outcome is None:
            action = choose(deal.legal_actions, rng)
            if deal.phase in (Phase.BLIND_CALL, *OFFERS):
                deal = deal.after(action)
                continue
            state = compiled_twin(deal) if state is None else state
            assert state["turn"] == deal.turn, deal
            legal = sum(1 << number_of(action, deal) for action in deal.legal_actions)
            assert play.legal_actions(state) == legal, deal
            play.apply(state, number_of(action, deal))
            deal = deal.after(action)
            hands = state["hands"][: len(deal.hands)].tolist()
            assert hands == [card_set(hand) for hand in deal.hands], deal
            if play.is_decided(state):
                foretold.add(ending_of(state))
        if deal.outcome.kind is not OutcomeKind.REDEAL:
            assert state["phase"] == OVER
            assert foretold == {(deal.outcome.kind, deal.outcome.points)}, deal
            kinds.add(deal.outcome.kind)
    assert kinds >= {OutcomeKind.MADE, OutcomeKind.EUCHRE}


def test_training_starts_from_the_usual_rules_of_every_form():
    assert {*SETUPS, "four"} == set(FORMS)
    for form, setup in SETUPS.items():
        assert setup_of(Rules(form=form)) == setup
        assert setup.target == Rules(form=form).target_score


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_dealing_is_even(form):
    rules = Rules(form=form)
    engine, seats = engine_for(rules), len(rules.seats)
    states = engine.undealt(0, engine.worth_of_points()).repeat(8000)
    deal_each(states, new_rng(1))
    assert (np.bitwise_count(states["hands"].sum(1)) == seats * rules.hand_size).all()
    shares = (states["hands"][:, :seats, None] >> [card.index for card in rules.deck] & 1).mean(0)
    assert shares == pytest.approx(rules.hand_size / len(rules.deck), abs=0.02)


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_in_rollouts_a_seat_sees_no_more_than_its_view(form):
    rng, work = random.Random(3), new_workspace()

    def values(state, weights):
        player.weigh(state, weights, work)
        assert work["row_count"] < MAX_FEATURES
        return work["values"][: work["action_count"]].tolist()

    for deal in decisions(seed=3, deals=30, form=form):
        if deal.phase not in (Phase.BLIND_CALL, *OFFERS):
            engine = engine_for(deal.rules)
            seen = state_of(deal.view(deal.turn), engine.worth_of_points())
            everything = compiled_twin(deal)
            everything["discards"] = [rng.getrandbits(33) for _ in everything["discards"]]
            everything["discards"][deal.turn] = seen["discards"][deal.turn]
            assert values(everything, engine.weights()) == values(seen, engine.weights())


@pytest.mark.parametrize("form", OTHER_FORMS)
@pytest.mark.slow
def test_stopping_a_play_out_early_never_changes_its_result(form):
    work = new_workspace()
    for deal in decisions(seed=4, deals=30, form=form):
        if deal.phase is Phase.PLAY:
            short, full = compiled_twin(deal), compiled_twin(deal)
            weights = engine_for(deal.rules).weights()
            player.play_out(short, weights, work)
            while full["phase"] != OVER:
                play.apply(full, player.choose(full, weights, work))
            assert ending_of(short) == ending_of(full), deal
