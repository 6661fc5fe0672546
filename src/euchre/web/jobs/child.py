"""A process of low priority that does one piece of work at a time.

Threads would not do: reading a long record is pure Python, and would hold the GIL.
"""

import gc
import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import suppress
from typing import Any

from euchre.language import EuchreError

NICENESS = 5
NICEST = 19

_to_parent: Any = None


def report(share: float) -> None:
    """Called by work under way, to say how much of it is done."""
    if _to_parent is not None:
        _to_parent.send(("progress", share))


class Child:
    def __init__(self, *, is_idle_work: bool = False) -> None:
        niceness = NICEST if is_idle_work else NICENESS
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def end(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Any, niceness: int) -> None:
    """The child's life. It ends with the pipe, and so with a parent that is killed."""
    global _to_parent
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # At the usual 700, collecting takes a fifth of the first job's time.
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import psutil

        is_idle = niceness == NICEST
        psutil.Process().nice(
            psutil.IDLE_PRIORITY_CLASS if is_idle else psutil.BELOW_NORMAL_PRIORITY_CLASS
        )
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            try:
                pipe.send(("done", work()))
            except EuchreError as error:
                pipe.send(("refused", EuchreError(error.code, error.template, **error.fields)))
            except Exception:
                pipe.send(("failed", traceback.format_exc()))
