import numpy as np
import pytest

from euchre import Card, Phase
from euchre.engine.beliefs.player_models import observe
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.play import legal_actions
from euchre.engine.core.stakes import POINTS
from euchre.engine.core.style import MOST_STYLES
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import as_played
from euchre.engine.styles.family import styles_around
from euchre.engine.views import number_of, state_of
from tests.engine.positions import decisions, position


def chances(view, action):
    """That a bot, another strong program and each of nine people would take the action."""
    state, work = state_of(view, POINTS), new_workspace()
    work["style_odds"], styles = 1, styles_around(view, None)[(view.seat + 1) % 4]
    observe(state, legal_actions(state), number_of(action, view), styles, load_weights(), work)
    return work["style_odds"].copy()


def test_each_style_takes_some_legal_action_and_a_person_may_take_any():
    for deal in decisions(seed=8, deals=20):
        if deal.phase not in (Phase.BLIND_CALL, *OFFERS):
            view = deal.view(deal.turn)
            by_action = np.array([chances(view, action) for action in view.legal_actions])
            assert by_action.sum(0) == pytest.approx([1] * MOST_STYLES), deal
            assert by_action[:, 2:].mean(1).min() > 0.001, deal


def test_only_a_bot_always_leads_the_higher_of_two_bowers():
    view = position("Js Jc As Ah Kd", "order, discard")
    bot, stranger, *_ = chances(view, view.check("Jc"))
    assert bot == 0
    assert stranger > 0.2


def test_a_careless_seat_plays_any_of_equal_cards_and_no_other():
    state, work = state_of(position("Js Jc As Qs Kd", "order, discard"), POINTS), new_workspace()

    def cards_played():
        return {as_played(state, work, Card("Js").index) for work["noise_seed"] in range(40)}

    assert cards_played() == {Card("Js").index}
    work["is_careless"] = True
    assert cards_played() == {card.index for card in Card.parse_many("Js Jc As")}
