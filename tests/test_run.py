"""run.py, with venv and pip replaced by a recorder; .ci/run uses the real ones."""

import importlib.util
import os
import shutil
from pathlib import Path

import pytest


class Checkout:
    def __init__(self, root):
        self.root, self.failure, self.started = root, None, None

    def run(self, *arguments):
        """Returns the exit status, and the set-up steps that were taken."""
        spec = importlib.util.spec_from_file_location("launcher", self.root / "run.py")
        launcher = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(launcher)
        steps = []

        def succeeds(*command):
            steps.append(command[2] + "[test]" * command[-1].endswith("[test]"))
            launcher.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            launcher.PYTHON.touch()
            if self.failure == f"interrupt {command[2]}":
                raise KeyboardInterrupt
            return self.failure != f"fail {command[2]}"

        def hand_over(*command):
            self.started = command
            return 0

        launcher.CPU_QUOTA = self.root / "cpu.max"
        launcher.succeeds, launcher.hand_over = succeeds, hand_over
        return launcher.main(list(arguments)), steps


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Bjørn spiller"
    (root / "src").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "run.py", root)
    (root / "pyproject.toml").write_text("first")
    (root / "src/terminal.po").write_text("first")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", dict(os.environ))
    return Checkout(root)


def test_the_first_start_sets_up_and_the_second_installs_nothing(checkout, capsys):
    assert checkout.run("play", "--seed", "1") == (0, ["venv", "pip"])
    assert checkout.started[-4:] == ("euchre", "play", "--seed", "1")
    assert capsys.readouterr().out == ""
    assert os.environ["EUCHRE_COMMAND"].endswith(" run.py")
    assert checkout.run() == (0, [])


def test_test_tools_are_installed_once_and_only_for_tests(checkout):
    checkout.run()
    assert checkout.run("test", "-k", "bower") == (0, ["pip[test]"])
    assert (checkout.started[1], *checkout.started[-2:]) == ("pytest", "-k", "bower")
    assert checkout.run("test") == checkout.run() == (0, [])


@pytest.mark.parametrize(("quota", "workers"), [("max 100", "8"), ("300 100", "3"), ("5 10", "1")])
def test_tests_use_every_core_that_they_may(checkout, monkeypatch, quota, workers):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(8), raising=False)
    (checkout.root / "cpu.max").write_text(quota)
    checkout.run("test")
    assert checkout.started[2:4] == ("-n", workers)


@pytest.mark.parametrize("name", ["pyproject.toml", "src/terminal.po"])
def test_a_changed_file_is_installed_again(checkout, name):
    checkout.run()
    (checkout.root / name).write_text("second")
    assert checkout.run() == (0, ["pip"])


@pytest.mark.parametrize(
    ("failure", "status", "repeated"),
    [
        ("interrupt venv", 130, ["venv", "pip"]),
        ("fail venv", 2, ["venv", "pip"]),
        ("interrupt pip", 130, ["pip"]),
        ("fail pip", 2, ["pip"]),
    ],
)
def test_an_unfinished_step_is_done_again(checkout, failure, status, repeated):
    checkout.failure = failure
    assert (checkout.run()[0], checkout.started) == (status, None)
    checkout.failure = None
    assert checkout.run() == (0, repeated)


def test_a_moved_checkout_gets_a_new_environment(checkout):
    checkout.run()
    checkout.root = checkout.root.rename(checkout.root.with_name("moved"))
    assert checkout.run() == (0, ["venv", "pip"])


def test_an_environment_that_the_user_made_is_used_and_not_deleted(checkout):
    checkout.run()
    for mark in ("created", "installed"):
        (checkout.root / ".venv" / mark).unlink()
    assert checkout.run() == (0, ["pip"])


def test_the_link_to_the_source_can_be_read_in_any_locale(checkout):
    link = checkout.root / ".venv/Lib/site-packages/_editable_impl_best_bower.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(checkout.root / "src"), encoding="utf-8")
    checkout.run()
    assert (link.parent / link.read_text(encoding="ascii")).samefile(checkout.root / "src")


def test_an_old_python_is_told_so(checkout, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr("sys.version_info", (3, 10, 13))
        assert checkout.run() == (2, [])
    assert "needs Python 3.11" in capsys.readouterr().err


def test_a_python_without_venv_is_told_what_to_install(checkout, monkeypatch, capsys):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: name != "ensurepip")
    assert checkout.run() == (2, [])
    assert "python3-venv" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("machine", "version", "status"), [("x86_64", 14, 2), ("x86_64", 13, 0), ("arm64", 14, 0)]
)
def test_an_intel_mac_is_told_which_python_works(
    checkout, monkeypatch, capsys, machine, version, status
):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("sys.version_info", (3, version, 0))
        assert checkout.run()[0] == status
    assert ("python3.13 run.py" in capsys.readouterr().err) == bool(status)


def test_after_a_failed_install_another_python_gets_its_own_environment(checkout, capsys):
    checkout.failure = "fail pip"
    checkout.run()
    assert "a build of Numba for Python" in capsys.readouterr().err
    (checkout.root / ".venv/pyvenv.cfg").write_text("version = 3.99.0\n")
    checkout.failure = None
    assert checkout.run() == (0, ["venv", "pip"])
