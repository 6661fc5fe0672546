import os
import shutil
import subprocess
import sys

import pytest


def test_in_ci_every_kind_of_skip_is_a_failure(tmp_path, pytestconfig):
    root = pytestconfig.rootpath
    shutil.copy(root / "tests/conftest.py", tmp_path)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('not_there')")
    (tmp_path / "test_functions.py").write_text(
        "import pytest\n"
        "def test_inside(): pytest.skip()\n"
        "def test_fixture(reference): pass\n"
        "def test_passing(): pass\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"],
        cwd=tmp_path,
        env=os.environ | {"CI": "true", "PYTHONPATH": str(root), "EUCHRE_REFERENCE": "nowhere"},
        capture_output=True,
    )
    assert run.returncode == 1
    assert b"1 failed, 1 passed, 2 errors" in run.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        ([], "1 passed, 1 deselected"),
        (["."], "1 passed, 1 deselected"),
        (["test_both.py"], "2 passed"),
        (["-m", "slow or not slow"], "2 passed"),
    ],
)
def test_slow_tests_run_only_when_asked_for(tmp_path, pytestconfig, arguments, result):
    root = pytestconfig.rootpath
    shutil.copy(root / "tests/conftest.py", tmp_path)
    (tmp_path / "test_both.py").write_text(
        "import pytest\ndef test_quick(): pass\n@pytest.mark.slow\ndef test_slow(): pass\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *arguments],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(root)},
        capture_output=True,
        text=True,
    )
    assert run.stdout.splitlines()[-1].startswith(result)
