import os
import subprocess
import sys

import pytest

from euchre import Rules
from euchre.bots.warm_up import exercise_engine
from euchre.engine.core.jit import awaits_caching
from euchre.engine.core.state import STATE
from euchre.engine.general.state import GENERAL_STATE
from euchre.engine.rollouts import play_each

SCRIPT = """
import sys, time
from euchre import Deal, Rules, bots
bot, deal = bots.load("expert", wait=False), Deal.shuffled(Rules(form=sys.argv[1]), seed=1)
print(bot.choose(deal.view(deal.turn)) in deal.legal_actions)
while "wait" in sys.argv and bot._bot is None:
    time.sleep(0.1)
    bot.choose(deal.view(deal.turn))
print(type(bot._bot).__name__)
"""


def run(*arguments, **environment):
    command = [sys.executable, "-c", SCRIPT, *arguments]
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=200
    )
    return done.returncode, done.stdout.split(), done.stderr


@pytest.mark.parametrize("form", ["four", pytest.param("bid", marks=pytest.mark.slow)])
def test_with_nothing_compiled_a_lighter_player_answers_and_the_exit_is_clean(tmp_path, form):
    assert run(form, NUMBA_CACHE_DIR=str(tmp_path)) == (0, ["True", "NoneType"], "")


@pytest.mark.parametrize("form", ["four", pytest.param("six", marks=pytest.mark.slow)])
def test_the_real_bot_takes_over_when_the_engine_is_ready(form):
    exercise_engine(Rules(form=form))
    assert run(form, "wait") == (0, ["True", "ExpertBot"], "")


@pytest.mark.slow
def test_each_engine_is_known_to_be_compiled_by_a_field_of_its_own():
    for form, field in (("four", "lone_march"), ("two", "rung_count")):
        exercise_engine(Rules(form=form))
        assert (field in STATE.names) != (field in GENERAL_STATE.names)
        assert not awaits_caching(play_each, field)
    assert awaits_caching(play_each, "field_of_no_engine")
