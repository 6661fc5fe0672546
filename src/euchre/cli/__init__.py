"""The `euchre` command."""

import gc
from collections.abc import Sequence

__all__ = ["main"]

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return the exit status."""
    if arguments is None:
        gc.set_threshold(50_000)  # At the usual 700, collecting takes a fifth of the start's time.
    try:
        # Imported here so that an early Ctrl-C is as quiet as a late one.
        from euchre.cli.app import run

        return run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
