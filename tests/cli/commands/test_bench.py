"""That the benchmarks run and do the job they name. How fast is not a matter for tests."""

import json

import pytest

from euchre import Rules
from euchre.engine.core.from_rules import undealt_under
from euchre.engine.core.rng import new_rng
from euchre.engine.network.networks import load_weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.rollouts import deal_each
from euchre.lab.bench import answers, suite
from euchre.lab.bench.throughput import play_to_the_end

TINY = suite.Workload(1, 2000, 200, 1, has_first_run=False)


@pytest.fixture
def yardstick(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_REFERENCE", str(tmp_path))
    monkeypatch.setattr(suite, "QUICK", TINY)
    (tmp_path / "yardstick").mkdir()
    return tmp_path / "yardstick" / "speed.py"


@pytest.mark.slow
def test_gives_its_figures_beside_the_yardsticks(cli, yardstick):
    rates = {"solver_deals_per_second": 1000, "network_deals_per_second": 10}
    yardstick.write_text(f"print({json.dumps(rates)!r})")
    figures = json.loads(cli("bench", "--quick", "--json").stdout)
    for job in ("solver", "network"):
        key = f"{job}_deals_per_second"
        assert figures[f"yardstick_{key}"] == rates[key]
        assert figures[f"{job}_ratio"] == pytest.approx(figures[key] / rates[key], abs=0.06)
    for name in ("batch", "pettingzoo"):
        ratio = figures[f"{name}_deals_per_second"] / figures["open_spiel_deals_per_second"]
        assert figures[f"{name}_ratio"] == pytest.approx(ratio, rel=0.05, abs=0.01)
    for level in ("strong", "expert"):
        assert 0 < figures[f"{level}_median_ms"] <= figures[f"{level}_p95_ms"]


def test_the_yardstick_is_not_held_to_an_older_processor(yardstick, monkeypatch):
    for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        monkeypatch.setenv(name, "512")
    yardstick.write_text(
        "import json, os\n"
        "rate = 1 + len(os.environ.keys() & {'OPENBLAS_CORETYPE', 'OPENBLAS_L2_SIZE'})\n"
        "print(json.dumps({'solver_deals_per_second': rate, 'network_deals_per_second': rate}))"
    )
    assert suite.throughput(TINY, yardstick)["yardstick_network_deals_per_second"] == 1


def test_has_no_ratios_without_a_yardstick(yardstick):
    figures = suite.throughput(TINY, suite.find_yardstick())
    assert set(figures) == {"solver_deals_per_second", "network_deals_per_second"}


def test_a_broken_yardstick_is_reported(cli, yardstick):
    yardstick.write_text("raise SystemExit('no gcc')")
    result = cli("bench", "--quick")
    assert (result.status, result.stderr.endswith("failed: no gcc.\n")) == (2, True)


def test_self_play_goes_on_to_the_last_card():
    states = undealt_under(Rules(stick_the_dealer=True), 3).repeat(50)
    deal_each(states, new_rng(1))
    play_to_the_end(states, load_weights(), new_workspace())
    assert states["tricks"].sum(1).tolist() == [5] * 50


@pytest.mark.slow
def test_the_start_of_a_game_is_found_in_what_play_prints():
    assert suite.seconds_to_start({}) > 0


def test_forced_moves_are_not_timed():
    class Passer:
        def choose(self, view):
            self.choices = getattr(self, "choices", 0) + (len(view.legal_actions) > 1)
            return view.legal_actions[0]

    bot = Passer()
    assert len(list(answers._move_times(bot, seed=1))) == bot.choices < 28
