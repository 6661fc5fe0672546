import asyncio
import threading
from types import SimpleNamespace

import pytest

from euchre import bots
from euchre.bots import warm_up
from euchre.rules import Game, Rules
from euchre.tables.live.bot_pool import BotPool

GAME = Game.start(seed=1)
VIEW = GAME.view(GAME.turn)
EXPERT, STRONG = VIEW.legal_actions[:2]


@pytest.fixture
def expert(monkeypatch):
    """Stands in for the bots: `expert` thinks until it is told to finish."""
    record = SimpleNamespace(finish=threading.Event(), budgets=[], threads=set())

    def load(level, *, seed, samples, wait, tablemates):
        def choose(view):
            record.threads.add(threading.current_thread())
            if level == "strong":
                return STRONG
            record.budgets.append(samples or bots.DEFAULT_SAMPLES)
            assert record.finish.wait(20)
            return EXPERT

        assert not wait
        return SimpleNamespace(choose=choose)

    monkeypatch.setattr(bots, "load", load)
    monkeypatch.setattr(warm_up._four_handed, "is_done", False)
    yield record
    record.finish.set()


def test_an_expert_that_runs_out_of_time_gives_way_to_strong(expert):
    assert asyncio.run(BotPool(1).choose("expert", 1, VIEW, 0.05)) == STRONG
    assert threading.current_thread() not in expert.threads


@pytest.mark.parametrize(("form", "needs_thread"), [("four", False), ("two", True)])
def test_a_quick_bot_needs_no_thread_once_it_has_nothing_to_load(expert, form, needs_thread):
    warm_up._four_handed.is_done = True
    game = Game.start(Rules(form=form), seed=1)
    assert asyncio.run(BotPool(1).choose("strong", 1, game.view(game.turn), 1)) == STRONG
    assert (expert.threads != {threading.current_thread()}) == needs_thread


def test_under_load_expert_thinks_less_and_then_not_at_all(expert):
    async def crowd():
        bot_pool = BotPool(1)
        choices = [asyncio.create_task(bot_pool.choose("expert", 1, VIEW, 20)) for _ in range(12)]
        await asyncio.wait(choices[8:])
        expert.finish.set()
        return await asyncio.gather(*choices)

    assert asyncio.run(crowd()) == [EXPERT] * 8 + [STRONG] * 4
    assert expert.budgets[0] == bots.DEFAULT_SAMPLES
    assert expert.budgets[-1] == bots.DEFAULT_SAMPLES // 8


def test_a_bot_that_fails_does_not_stop_the_table(caplog):
    action = asyncio.run(BotPool(1).choose("a level that is gone", 1, VIEW, 1))
    assert action in VIEW.legal_actions
    assert "bot failed" in caplog.text
