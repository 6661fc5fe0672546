"""Runs somebody's Python class as a program that speaks the bot protocol.

In a process of its own, a class that hangs can be stopped, and one that crashes harms nothing.
Started as `python -m euchre.bots.external.host MODULE:CLASS [SEED]`. The first line in is only a
greeting, to which the answer says whether the class could be made.
"""

import importlib
import importlib.util
import inspect
import json
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import TextIO

from euchre.bots.bot import Bot
from euchre.bots.finished import having_seen, read_finished
from euchre.rules import View

_HOSTS_MODULES = ("__main__", "importlib", "_frozen_importlib")


def _make_bot(name: str, seed: int | None) -> Bot:
    module, _, attribute = name.rpartition(":")
    make = getattr(_import(module), attribute)
    bot: Bot = make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
    if not callable(getattr(bot, "choose", None)):
        raise TypeError(f"{attribute} has no method choose(view)")
    return bot


def _import(module: str) -> ModuleType:
    if not module.endswith(".py"):
        sys.path.insert(0, str(Path.cwd()))
        return importlib.import_module(module)
    path = Path(module).expanduser().absolute()
    sys.path.insert(0, str(path.resolve().parent))
    # A file may well be called mybot.v2.py, or random.py.
    is_free = path.stem.isidentifier() and path.stem not in {*sys.stdlib_module_names, *sys.modules}
    spec = importlib.util.spec_from_file_location(path.stem if is_free else "hosted_bot", path)
    assert spec is not None
    assert spec.loader is not None
    loaded = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def _print_traceback(error: Exception) -> None:
    """From where the bot's own code begins, if the error came from there at all."""
    frame = error.__traceback__
    while frame and frame.tb_frame.f_globals.get("__name__", "").startswith(_HOSTS_MODULES):
        frame = frame.tb_next
    if frame:
        traceback.print_exception(type(error), error, frame)


def _take_pipes() -> tuple[TextIO, TextIO]:
    """Keep the protocol's pipes from the bot, which may well print."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _serve(name: str, seed: int | None) -> None:
    requests, answers = _take_pipes()
    try:
        requests.readline()
        bot = _make_bot(name, seed)
        print(json.dumps({"action": None}), file=answers)
        for line in requests:
            request = json.loads(line)
            wiser = having_seen(bot, read_finished(request.get("finished")))
            action = wiser.choose(View.from_dict(request))
            print(json.dumps({"action": str(action)}), file=answers)
    except Exception as error:
        _print_traceback(error)
        print(json.dumps({"error": f"{type(error).__name__}: {error}"[:1000]}), file=answers)


if __name__ == "__main__":
    _serve(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else None)
