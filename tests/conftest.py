"""Fixtures and settings for all tests."""

import functools
import gc
import io
import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tools.catalogue import compile_stale

compile_stale()

# Most of the heap is modules and compiled code, which the collector would walk again and again.
gc.set_threshold(50_000, 20, 20)

# A shell's background job ignores Ctrl-C, and so would the programs that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

ROOT = Path(__file__).resolve().parent.parent
USER_SETTINGS = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "EUCHRE_DEBUG"]
# These come first, so that one worker has them to run while another compiles.
WITHOUT_ENGINE = tuple(
    f"tests/{folder}/" for folder in ("clubs", "language", "records", "released", "rules")
)


@pytest.fixture(scope="session", autouse=True)
def _neutral_environment(tmp_path_factory):
    """Keeps tests, and the processes they start, away from the user's games and settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in USER_SETTINGS:
            patch.delenv(name, raising=False)
        patch.setenv("LANGUAGE", "en")
        patch.setenv("LANG", "C.UTF-8")
        patch.setenv("COLUMNS", "100")
        patch.setenv("EUCHRE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@functools.cache
def _compile_once(form, shared_folder):
    """The first worker to get here compiles the engine, and the others load what it made."""
    from filelock import FileLock

    from euchre.bots.warm_up import exercise_engine
    from euchre.rules import Rules

    with FileLock(shared_folder / f"compiling-{form}.lock"):
        exercise_engine(Rules(form=form))


def _needs_engine(item):
    return not item.nodeid.startswith(WITHOUT_ENGINE)


def pytest_runtest_setup(item):
    if hasattr(item.config, "workerinput") and _needs_engine(item):
        shared_folder = Path(item.config.option.basetemp).parent
        _compile_once("four", shared_folder)
        if item.get_closest_marker("slow"):
            _compile_once("two", shared_folder)


@pytest.fixture(scope="session")
def reference():
    """The folder of reference material that is not part of the project."""
    folder = Path(os.environ.get("EUCHRE_REFERENCE") or ROOT.parent / "shared").resolve()
    if not (folder / "yardstick").is_dir():
        pytest.skip(f"no reference material in {folder}; set EUCHRE_REFERENCE")
    return folder


@dataclass
class CommandResult:
    status: int
    stdout: str
    stderr: str


@pytest.fixture
def cli(monkeypatch):
    """Runs `euchre ARGUMENTS` in this process, as if through pipes."""
    from euchre.cli import main

    def run(*arguments, input="", encoding="utf-8"):
        typed = input if isinstance(input, bytes) else input.encode()
        stdout, stderr = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n") for _ in range(2))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8", "replace"))
            patch.setattr(sys, "stdout", stdout)
            patch.setattr(sys, "stderr", stderr)
            status = main([str(argument) for argument in arguments])
        return CommandResult(
            status, *(stream.detach().getvalue().decode(encoding) for stream in (stdout, stderr))
        )

    return run


def pytest_collection_modifyitems(config, items):
    """Slow tests run only when they are asked for: by `-m`, by `-k`, or by their file's name."""
    items.sort(key=_needs_engine)
    if config.option.markexpr or config.option.keyword:
        return
    here = config.invocation_params.dir
    named = {(here / argument.partition("::")[0]).resolve() for argument in config.args}
    slow = {item for item in items if item.get_closest_marker("slow") and item.path not in named}
    config.hook.pytest_deselected(items=list(slow))
    items[:] = [item for item in items if item not in slow]


def _fail_skip_in_ci(report):
    """CI has everything installed, so a skip there means that a test has silently stopped."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_skip_in_ci((yield))
