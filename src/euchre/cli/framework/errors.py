"""Every failure becomes one plain sentence on standard error, and exit status 2."""

import sys

import typer

from euchre.cli.display.output import safe
from euchre.cli.framework.usage import explain_usage
from euchre.language import EuchreError, Translator

_FAILED = 2
_MAX_LENGTH = 1000
_LOG_LINES = 15


class CommandError(Exception):
    """Ends a command. The message is a whole sentence, already in the user's language."""


def report(error: Exception, t: Translator) -> int:
    """Print `error` and return the exit status."""
    if isinstance(error, EuchreError):
        _print_bots_log(str(error.fields.get("log", "")), t)
    sentence = safe(explain(error, t)[:_MAX_LENGTH])
    print(sentence if sentence.endswith((".", "?")) else f"{sentence}.", file=sys.stderr)
    return _FAILED


def _print_bots_log(log: str, t: Translator) -> None:
    if lines := log.strip().splitlines()[-_LOG_LINES:]:
        print(t("The last that the bot printed:"), file=sys.stderr)
    for line in lines:
        indent = " " * min(len(line) - len(line.lstrip()), 80)
        print(f"  | {indent}{safe(line)[:200]}", file=sys.stderr)


def explain(error: Exception, t: Translator) -> str:
    match error:
        case CommandError():
            return str(error)
        case EuchreError():
            return error.describe(t)
        case typer.TyperException():
            return explain_usage(error, t)
        case FileNotFoundError(filename=path) if path:
            return t("There is no file or folder {path}.", path=path)
        case OSError(filename=path, strerror=reason) if path:
            return t("Could not use {path}: {reason}.", path=path, reason=reason)
        case OSError():
            return t("The system refused: {reason}.", reason=error.strerror or error)
        case _:
            found = f"{type(error).__name__}: {error}"
            return t(
                "Best Bower has a bug ({error}); set EUCHRE_DEBUG=1 to see where.", error=found
            )
