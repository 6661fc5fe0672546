import numpy as np
import pytest

from euchre import Deal, Rules, bots
from euchre.engine.core.cards import CARDS
from euchre.engine.core.rng import new_rng
from euchre.engine.core.stakes import POINTS, shipped_chances
from euchre.engine.core.state import MAX_LEGAL, STATE
from euchre.engine.network.networks import TRUMP_PLAY, evaluate, load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.rollouts import Rollouts
from euchre.engine.views import number_of
from euchre.lab.training import layouts
from euchre.lab.training.corrections import corrections
from euchre.lab.training.seating import tablemates, unknown_styles
from euchre.lab.training.settings import draw_settings
from tests.engine.positions import compiled_twin

pytestmark = pytest.mark.slow


def third_trick_without_a_discard():
    """Each position of a deal up to there, and the actions between them."""
    bot = bots.load("strong")
    for seed in range(100):
        deals, actions = [Deal.shuffled(Rules.preset("tournament"), seed=seed)], []
        while len((view := deals[-1].view(deals[-1].turn)).hand) > 3:
            action = bot.choose(view)
            actions.append(number_of(action, view))
            deals.append(deals[-1].after(action))
        state = compiled_twin(deals[-1])
        if not state["absent"] and not state["discards"].any():
            return deals, actions
    raise AssertionError("every deal had a discard")


def test_the_layouts_are_those_that_the_coach_believes_in():
    deals, actions = third_trick_without_a_discard()
    walk, states = layouts.new_layouts(unknown_styles(), load_weights(), new_rng(1)), []
    for step, deal in enumerate(deals):
        walk.turns[step] = compiled_twin(deal)
    walk.chain["deal"], walk.chain["actions"][: len(actions)] = 1, actions
    layouts.start_at(walk, len(actions))
    for _ in range(4000):
        states.append(np.zeros(1, STATE))
        layouts.shuffle(walk, 60, False)
        layouts.lay_out(walk, states[-1])
    holders = (np.concatenate(states)["hands"][:, :, None] >> np.arange(CARDS) & 1).mean(0)

    rollouts = Rollouts(
        deals[-1].view(deals[-1].turn), seed=1, worth=POINTS, tablemates=tablemates()
    )
    rollouts.extend(4000, [])
    assert holders == pytest.approx(rollouts.holders(), abs=0.06)
    assert (holders[rollouts.holders() == 1] == 1).all()


def test_search_mostly_bears_the_network_out_and_now_and_then_corrects_it():
    settings = draw_settings(50, shipped_chances("standard"), np.random.default_rng(1))
    examples, work = corrections(settings, 100, load_weights(), new_rng(1)), new_workspace()
    assert set(examples["trick"]) == {2, 3}
    assert examples["is_searched"].all()
    expected, found, regrets = [], [], []
    for example in examples:
        for field in ("rows", "scales", "row_count", "traits", "steps"):
            work[field] = example[field]
        tried = work["action_count"] = example["tried"]
        assert 2 <= tried <= MAX_LEGAL
        evaluate(load_weights(), TRUMP_PLAY, work)
        values, results = work["values"][:tried], (example["reached"] @ example["steps"])[:tried]
        expected.append(values[0] - values[1])
        found.append(results[0] - results[1])
        regrets.append(results.max() - results[values.argmax()])
    assert np.corrcoef(expected, found)[0, 1] > 0.6
    assert 0.005 < np.mean(np.array(regrets) > 0.2) < 0.2
