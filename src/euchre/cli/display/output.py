"""Writing to the terminal: consoles, users' text, JSON and progress bars."""

import json
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

# Control codes, lone surrogates, and the marks that reverse the direction of the text after them.
_UNSAFE_CATEGORIES = {"Cc", "Cs"}
_DIRECTION_MARKS = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit on the spot, before a command had the chance to save its work.
        raise BrokenPipeError


def make_console(*, stderr: bool = False) -> Console:
    """A console on which strings stay text: style with `rich.text.Text`, not with markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def safe(text: str) -> str:
    """Somebody else's text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and character not in _DIRECTION_MARKS
    )


def print_json(value: object) -> None:
    """Prints one line of JSON, in ASCII so that any terminal or pipe carries it unchanged."""
    print(json.dumps(value, allow_nan=False), flush=True)


@contextmanager
def progress(description: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """Shows a bar on standard error, if that is a terminal, and yields a function to advance it."""
    from rich import progress as bars

    console = make_console(stderr=True)
    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        # Results printed meanwhile must still reach a file or pipe that is standard output.
        redirect_stdout=make_console().is_terminal,
    ) as bar:
        task = bar.add_task(safe(description), total=total)
        yield lambda steps: bar.advance(task, steps)
