#!/usr/bin/python3
# Not /usr/bin/env, which sends the `py` of Windows to a stub that only opens its Store.
"""Sets up a private environment in .venv, then runs Best Bower in it.

    python3 run.py [ARGUMENTS]         runs `euchre ARGUMENTS`
    python3 run.py test [ARGUMENTS]    runs `pytest ARGUMENTS`

This file keeps to syntax that old Pythons can read, so that they get as far as the version check.
"""

import hashlib
import importlib.util
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON_ON_INTEL_MACS = (3, 13)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each mark is filled in when its step has succeeded, so an interrupted step is done again.
CREATED_MARK = ENVIRONMENT / "created"
INSTALLED_MARK = ENVIRONMENT / "installed"
TEST_TOOLS_MARK = ENVIRONMENT / "installed-for-tests"
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


class SetupError(Exception):
    """The environment could not be made; the message says what to do about it."""


def say(message: str) -> None:
    # Standard output belongs to the command: `run.py bot` speaks a protocol there.
    print(message, file=sys.stderr, flush=True)


def is_marked(mark: Path, text: str) -> bool:
    return mark.is_file() and mark.read_bytes() == os.fsencode(text)


def succeeds(*command: str) -> bool:
    """Runs a step of the set-up, whose output is shown only if it fails."""
    step = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if step.returncode:
        say(step.stdout.decode(errors="replace"))
    return not step.returncode


def source_fingerprint() -> str:
    """Changes with the files that are read at install time; Python source is used in place."""
    digest = hashlib.sha256()
    for path in [ROOT / "pyproject.toml", *sorted((ROOT / "src").rglob("*.po"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def is_this_pythons() -> bool:
    settings = ENVIRONMENT / "pyvenv.cfg"
    version = f"version = {platform.python_version()}".encode()
    return not settings.exists() or version in settings.read_bytes().splitlines()


def create_environment() -> None:
    """Makes .venv, unless it is sound or the user has made it.

    An environment holds absolute paths, so one that was moved has to be made again.
    """
    is_ours = CREATED_MARK.exists()
    # After a failed install, another Python may be the cure, and it needs its own environment.
    is_sound = is_marked(CREATED_MARK, str(ROOT)) and (INSTALLED_MARK.exists() or is_this_pythons())
    if PYTHON.exists() and (is_sound or not is_ours):
        return
    check_computer()
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise SetupError(
            "This Python lacks its venv module; on Debian or Ubuntu, "
            "`sudo apt install python3-venv` adds it."
        )
    say(f"Making a private environment in {ENVIRONMENT} ...")
    if is_ours:
        shutil.rmtree(ENVIRONMENT)
    if not ENVIRONMENT.exists():
        ENVIRONMENT.mkdir()
        CREATED_MARK.touch()
    if not succeeds(sys.executable, "-m", "venv", str(ENVIRONMENT)):
        raise SetupError(f"Python could not make an environment in {ENVIRONMENT}.")
    CREATED_MARK.write_bytes(os.fsencode(ROOT))


def check_computer() -> None:
    """Numba, which compiles the bots, is not built for every Python."""
    if sys.maxsize < 2**32:
        raise SetupError("Best Bower needs a 64-bit Python, and this is a 32-bit one.")
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    if is_intel_mac and sys.version_info[:2] > NEWEST_PYTHON_ON_INTEL_MACS:
        newest = ".".join(map(str, NEWEST_PYTHON_ON_INTEL_MACS))
        raise SetupError(
            f"On an Intel Mac, Numba is built only for Python {newest} and older. "
            f"Install Python {newest}, and start again with `python{newest} run.py`."
        )


def install(for_tests: bool) -> None:
    marks = [INSTALLED_MARK, TEST_TOOLS_MARK] if for_tests else [INSTALLED_MARK]
    fingerprint = source_fingerprint()
    if all(is_marked(mark, fingerprint) for mark in marks):
        return
    say("Installing Best Bower and its libraries; the first time takes a minute or two ...")
    for mark in marks:
        mark.unlink(missing_ok=True)
    target = f"{ROOT}[test]" if for_tests else str(ROOT)
    pip = (str(PYTHON), "-m", "pip", "--disable-pip-version-check")
    # Families' computers have no compiler, so an older wheel beats newer source.
    wheels = ("--prefer-binary", "--only-binary", "numba,llvmlite")
    if not succeeds(*pip, "install", "--quiet", *wheels, "--editable", target):
        raise SetupError(
            "The install failed; pip says why above. It needs a network connection, and a build "
            f"of Numba for Python {platform.python_version()} on {sysconfig.get_platform()}. "
            "A brand-new Python often has none yet: then use the one before it."
        )
    link_source_in_ascii()
    for mark in marks:
        mark.write_bytes(os.fsencode(fingerprint))


def link_source_in_ascii() -> None:
    """Python 3.11 reads .pth files in the locale's encoding, and so misreads a path like Bjørn."""
    for link in ENVIRONMENT.glob("**/site-packages/*best_bower*.pth"):
        link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")


def usable_cores() -> int:
    """A container may see many more cores than it is allowed to use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        quota, period = map(int, CPU_QUOTA.read_text().split())
    except (OSError, ValueError):
        return cores or 1
    return max(1, min(cores or 1, quota // period))


def hand_over(*arguments: str) -> int:
    """Lets the private Python take over the terminal, Ctrl-C included."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Both processes hear Ctrl-C, and only the child should act on it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        say(f"Best Bower needs Python {needed} or newer, and this is {sys.version.split()[0]}.")
        return 2
    testing = arguments[:1] == ["test"]
    try:
        create_environment()
        install(for_tests=testing)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        say("Set-up was interrupted; run the same command again to finish it.")
        return 130
    if testing:
        os.chdir(ROOT)
        # Workers start far apart in the list, so that few wait while one compiles the engine.
        workers = ("-n", str(usable_cores()), "--dist", "worksteal")
        return hand_over("-m", "pytest", *workers, *arguments[1:])
    # `euchre` is not on this user's PATH, so any command that it suggests must start as they do.
    os.environ["EUCHRE_COMMAND"] = f"{'py -3' if os.name == 'nt' else 'python3'} run.py"
    # -P keeps a stray file in the current folder, such as random.py, from hiding a real module.
    return hand_over("-P", "-m", "euchre", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
