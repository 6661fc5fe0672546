import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import euchre
from euchre.engine.core import code_cache
from euchre.engine.core.code_cache import sources_behind

ENGINE = Path(euchre.__file__).with_name("engine")

PROBE = """
from euchre.engine.core import rng
from euchre.engine.core import jit
waiting = jit.awaits_caching(rng.below)
print(waiting, rng.below(rng.new_rng(1), 1000), len(rng.below.stats.cache_hits))
"""


def probe(cache, program=PROBE, **variables):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), **variables}
    return subprocess.check_output(
        [sys.executable, "-c", program], env=environment, text=True
    ).split()


@pytest.mark.slow
def test_code_is_cached_outside_the_package(tmp_path):
    # The first output of SplitMix64 for seed 1 is 0x910A2DEC89025CC1.
    number = str(0x910A2DEC * 1000 >> 32)
    assert probe(tmp_path) == ["True", number, "0"]
    assert probe(tmp_path) == ["False", number, "1"]
    assert not list(ENGINE.rglob("*.nbc"))


def test_it_runs_where_nothing_can_be_cached(tmp_path):
    (tmp_path / "file").touch()
    assert probe(tmp_path / "file")[0] == "False"


def test_the_cache_key_covers_what_a_module_calls():
    names = {path.stem for path in sources_behind(ENGINE / "policy/player.py")}
    assert {"player", "networks", "layers", "card_features", "slots", "cards"} <= names
    assert "rollouts" not in names


COMPILED = "from euchre.engine.core.jit import compiled\n{}\n@compiled\ndef {}(): return {}\n"
CALL = """
from euchre.engine.outer.caller import caller
print(caller(), len(caller.stats.cache_hits))
"""


@pytest.mark.slow
def test_editing_a_nested_callee_recompiles_its_caller(tmp_path):
    copy = tmp_path / "src" / "euchre"
    shutil.copytree(ENGINE.parent, copy, ignore=shutil.ignore_patterns("web", "*.npz"))
    inner = copy / "engine" / "outer" / "inner"
    inner.mkdir(parents=True)
    importing = "from euchre.engine.outer.inner.callee import callee"
    (inner.parent / "caller.py").write_text(COMPILED.format(importing, "caller", "callee()"))

    def call_with(returned):
        (inner / "callee.py").write_text(COMPILED.format("", "callee", returned))
        return probe(tmp_path, CALL, PYTHONPATH=str(copy.parent), PYTHONDONTWRITEBYTECODE="1")

    assert call_with(1) == ["1", "0"]
    assert call_with(1) == ["1", "1"]
    assert call_with(2) == ["2", "0"]


@pytest.mark.parametrize(
    "line",
    [
        "import euchre.engine.core.stakes",
        "from euchre.engine.core import stakes",
        "from euchre.engine.core import (\n    bits,\n    stakes,\n)",
        "def late():\n    from euchre.engine.core.stakes import POINTS",
    ],
)
def test_every_way_of_importing_is_followed(tmp_path, line):
    (tmp_path / "caller.py").write_text(line)
    assert "stakes" in {path.stem for path in sources_behind(tmp_path / "caller.py")}


def test_code_that_no_version_has_used_for_long_is_removed(tmp_path, monkeypatch):
    def use(module):
        return code_cache._folder_for.__wrapped__(module, ENGINE / "core/rng.py")

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    unused, used_again, recent = map(use, ("unused", "used_again", "recent"))
    (notes := unused.with_name("notes")).mkdir()
    (unused / "code.nbc").touch()
    for folder in (unused, used_again, notes):
        os.utime(folder, (0, 0))
    use("used_again")
    assert unused.exists()
    new = use("new")
    assert set(new.parent.iterdir()) == {used_again, recent, notes, new}
