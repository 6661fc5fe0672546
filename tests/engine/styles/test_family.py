import json

import numpy as np
import pytest

from euchre import Card, Phase
from euchre.engine.beliefs.player_models import observe
from euchre.engine.core.play import legal_actions
from euchre.engine.core.style import ACE_LEADS, MAKERS_TRUMP_LEADS, STYLE
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.leanings import seat_style
from euchre.engine.policy.player import choose
from euchre.engine.rollouts import Rollouts
from euchre.engine.styles.choices import choices_in, log_likelihoods
from euchre.engine.styles.family import draw_people, styles_around
from euchre.engine.styles.impression import Impression, people
from euchre.engine.styles.tablemates import Tablemates, our_bot
from euchre.engine.views import engine_for, number_of, state_of
from euchre.rules import Rules
from tests.engine.positions import decisions, position


def state_for(view):
    return state_of(view, engine_for(view.rules).worth_at(view.score, view.dealer))


def rolled_out(view, samples, tablemates, actions=None):
    rollouts = Rollouts(view, seed=1, tablemates=tablemates)
    rollouts.extend(samples, actions)
    return rollouts


def test_learning_and_beliefs_give_a_choice_the_same_chance():
    work, compared = new_workspace(), set()
    for deal in decisions(seed=2, deals=6, rules=Rules()):
        view = deal.view(deal.turn)
        styles, action = styles_around(view, None)[(view.seat + 1) % 4], view.legal_actions[-1]
        if choices := choices_in([(view, action)]):
            state, work["style_odds"] = state_for(view), 1
            number = number_of(action, view)
            observe(state, legal_actions(state), number, styles, load_weights(), work)
            chances = np.exp(log_likelihoods(choices, styles))
            assert chances == pytest.approx(work["style_odds"], abs=1e-7), deal
            compared.add(view.phase)
    assert {Phase.FIRST_ROUND, Phase.PLAY} <= compared


def test_rollouts_play_a_style_as_beliefs_read_it():
    view = position("Js As Ah Kd 9c", "")
    state, work, styles = state_for(view), new_workspace(), draw_people(1, seed=3)
    styles["wildness"], styles["bid_blurs"], styles["tolerance"] = 0, 0.5, 0.5
    seat_style(work, 0, styles[0], 0.5)
    taken = [choose(state, load_weights(), work) for work["noise_seed"] in range(1500)]
    for action in view.legal_actions:
        read = np.exp(log_likelihoods(choices_in([(view, action)]), styles))[0]
        assert taken.count(number_of(action, view)) / 1500 == pytest.approx(read, abs=0.04)


@pytest.mark.parametrize(("leaning", "card"), [(ACE_LEADS, "Ah"), (MAKERS_TRUMP_LEADS, "Ts")])
def test_a_strong_leaning_decides_the_lead(leaning, card):
    state, work = state_for(position("Ts Ah 9d Tc Qc", "order, discard")), new_workspace()
    style = np.zeros(1, STYLE)[0]
    for size in (5, -5):
        style["leanings"][leaning] = size
        seat_style(work, 0, style, 0.5)
        assert (choose(state, load_weights(), work) == Card(card).index) == (size > 0)


def test_a_timid_call_shows_more_than_a_bold_one():
    view = position("Ah Kh 9d Td Qc", "pass, order, discard")
    trumps = [card.index for card in Card.parse_many("Js Jc As Ks Qs Ts")]
    timid, bold = (
        rolled_out(view, 800, Tablemates.described(opponents=word), []).holders()[1, trumps].sum()
        for word in ("timid", "bold")
    )
    assert timid > bold + 0.1


def test_a_bold_partner_calls_more_often_in_the_rollouts():
    view = position("Ah Kh 9d Td Qc", "")
    nothing = view.check("pass")
    timid, bold = (
        rolled_out(view, 800, Tablemates.described(partner=word), [nothing]).endings(nothing)
        for word in ("timid", "bold")
    )
    assert (bold["maker"] == 2).mean() > (timid["maker"] == 2).mean() + 0.05


def test_a_partner_that_may_be_a_bot_is_read_closely():
    """A bot follows with the lowest of equals, so its king denies the queen."""
    view = position("9c Tc 9d Td", "pass, pass, pass, order, discard, Ah, 9h, Kh, Th")
    bot, unknown, person = (
        rolled_out(view, 1600, Tablemates(people(), partner, people()), []).holders()
        for partner in (our_bot(), Tablemates.described().partner, people())
    )
    queen = 2, Card("Qh").index
    assert bot[queen] < 0.01
    assert unknown[queen] < person[queen]


def test_an_impression_is_read_back_whole():
    assert Impression.from_dict(json.loads(json.dumps(our_bot().to_dict()))) == our_bot()


@pytest.mark.parametrize(
    "damage",
    [{"deals": -1}, {"deals": "3"}, {"bot_chance": 1}, {"means": {}}, {"covariance": [[1e999]]}],
)
def test_a_damaged_impression_is_refused(damage):
    with pytest.raises(ValueError, match="not an impression"):
        Impression.from_dict(people().to_dict() | damage)
