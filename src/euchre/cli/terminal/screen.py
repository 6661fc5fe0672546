"""The keyboard and the screen, or the pipes that stand in for them."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from euchre.cli.display.output import make_console, safe
from euchre.cli.terminal.table import WIDTH

_MAX_LINE = 2000


class Screen:
    """Waits and pauses are for people, so there are none unless both ends are a terminal."""

    def __init__(self, delay: float) -> None:
        self._console = make_console()
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._delay = delay if self.is_interactive else 0
        self._last_shown = time.monotonic()
        if self.is_interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives `input` its editing keys)

    def say(self, line: Text | str = "", *, wrap: bool = True) -> None:
        """Print a line. In a pipe it is never broken, nor should one be that people may copy."""
        self._console.print(line, soft_wrap=not (wrap and self._console.is_terminal))
        self._last_shown = time.monotonic()

    def show(self, block: RenderableType) -> None:
        self._console.print(block, width=min(WIDTH, self._console.width))

    def heading(self, title: str) -> None:
        self.say()
        self.show(Rule(Text(title, "bold"), style="green"))

    def pause(self) -> None:
        """Leave the last line alone for a moment; time that a bot took to think counts."""
        time.sleep(max(0, self._last_shown + self._delay - time.monotonic()))

    def ask(self, prompt: str) -> str:
        """A typed line. Raises `EOFError` when there are no more."""
        try:
            return input(prompt) if self.is_interactive else self._read_piped(prompt)
        except (EOFError, KeyboardInterrupt):
            self.say()
            raise

    @contextmanager
    def private(self) -> Iterator[None]:
        """What is shown inside is gone afterwards, from the scrollback too."""
        if self._console.is_dumb_terminal or self._console.legacy_windows:
            try:
                yield
            finally:
                self._console.line(2 * self._console.height)
        else:
            with self._console.screen(hide_cursor=False):
                yield

    def _read_piped(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(_MAX_LINE)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MAX_LINE)
        self.say(safe(line))
        return line.strip()
