"""Any player by name: a level, a Python class or a command."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from euchre.bots.bot import Bot
from euchre.bots.external.child import Child, ChildError
from euchre.bots.external.program import (
    DEFAULT_TIMEOUT,
    FIRST_ANSWER_ALLOWANCE,
    BotError,
    ProgramBot,
    read_answer,
)
from euchre.bots.levels import LEVELS, check_samples, load
from euchre.bots.point_count import PointCountBot
from euchre.language import N_, EuchreError, Message

__all__ = ["DEFAULT_TIMEOUT", "BotError", "open_player"]

_LEVEL = re.compile(rf"(?P<level>{'|'.join(LEVELS)}|pimc|count)(@(?P<samples>[0-9]{{1,9}}))?")
_CLASS = re.compile(r"(?P<module>[\w.]+|.+\.py):[^\W\d]\w*")


@contextmanager
def open_player(
    name: str,
    *,
    seed: int | None = None,
    samples: int | None = None,
    wait: bool = True,
    timeout: float = DEFAULT_TIMEOUT,
) -> Iterator[Bot]:
    """The bot that `name` stands for, for the length of a `with` block.

    A name is a level (`expert`, or `expert@200` with its own `samples`), `pimc`, `count`, a Python
    class (`module:Class` or `file.py:Class`), or a command that speaks the bot protocol. The last
    two run in a process of their own with `timeout` seconds a move, and raise `BotError` if they
    fail. Such a name runs code, so it must never come from a stranger.
    """
    name = name.strip()
    if match := _LEVEL.fullmatch(name.lower()):
        own = int(match["samples"]) if match["samples"] else None
        if match["level"] == "pimc":
            from euchre.bots.pimc import USUAL_SAMPLES, PimcBot

            yield PimcBot(seed, USUAL_SAMPLES if own is None else check_samples(own))
        elif match["level"] == "count":
            yield PointCountBot(load("strong", wait=wait))
        else:
            yield load(
                match["level"], seed=seed, samples=samples if own is None else own, wait=wait
            )
        return
    if match := _CLASS.fullmatch(name):
        file = match["module"]
        if file.endswith(".py") and not Path(os.path.expanduser(file)).exists():  # noqa: PTH111
            problem = Message(N_("There is no file or folder {path}."), path=file)
            raise _cannot_start(name, problem)
        # With -P, a file such as random.py in the working folder cannot break the host itself.
        host = [sys.executable, "-P", "-m", "euchre.bots.external.host", name]
        bot: ProgramBot = _HostedClass(name, host if seed is None else [*host, str(seed)], timeout)
    else:
        try:
            bot = ProgramBot(name, _command(name), timeout)
        except OSError as error:
            raise _cannot_start(name, error.strerror or error) from None
    with closing(bot):
        yield bot


def is_built_in(name: str) -> bool:
    """Whether the name is a level, `pimc` or `count`, and so runs nobody else's code."""
    return _LEVEL.fullmatch(name.strip().lower()) is not None


class _HostedClass(ProgramBot):
    def _start(self) -> Child:
        child = super()._start()
        try:
            problem = read_answer(child.ask("", self._timeout * FIRST_ANSWER_ALLOWANCE)).get(
                "error"
            )
        except ChildError as error:
            problem = error
        if problem:
            child.stop()
            raise _cannot_start(self._name, problem, child.log)
        return child


def _command(name: str) -> list[str]:
    try:
        # A backslash is part of a path on Windows, and not an escape.
        words = shlex.split(name.replace("\\", "\\\\") if os.name == "nt" else name)
    except ValueError as error:
        raise _cannot_start(name, error) from None
    program = os.path.expanduser(words[0]) if words else ""  # noqa: PTH111 (keeps a leading ./)
    if found := shutil.which(program):
        return [found, *words[1:]]
    if program.endswith(".py") and Path(program).is_file():
        raise EuchreError(
            "unknown_player",
            N_('Name a class in {file}, as in {file}:MyBot, or run it as "python {file}".'),
            file=program,
        )
    raise EuchreError(
        "unknown_player",
        N_("{name} is not a level ({levels}), a module:Class or a program that can be run."),
        name=repr(name),
        levels=LEVELS,
    )


def _cannot_start(name: str, problem: object, log: str = "") -> EuchreError:
    template = N_("Could not start {name}: {problem}")
    return EuchreError("cannot_start", template, name=repr(name), problem=problem, log=log)
