"""Finds the commands and runs one."""

import functools
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Annotated

import typer
from typer.core import TyperGroup

from euchre.bots.external.child import stop_all_when_killed
from euchre.cli import commands
from euchre.cli.display.streams import abandon_output, is_closed_pipe, prepare_streams
from euchre.cli.framework.errors import CommandError, report
from euchre.cli.framework.help import Command, Group
from euchre.cli.framework.options import Language
from euchre.cli.framework.wiring import wire
from euchre.language import (
    LANGUAGES,
    N_,
    Translator,
    language_from_locale,
    match_language,
    translator,
)

_HELP = N_("Best Bower: play Euchre, learn it and study it. With no command, opens the table.")
_DEFAULT_COMMAND = ("serve", "--open")
_BROKEN_PIPE = 141


def run(arguments: Sequence[str] | None) -> int:
    prepare_streams()
    stop_all_when_killed()
    t = translator(language_from_locale())
    try:
        # The language is needed before parsing, for help texts and for errors of usage.
        language, words = _take_language(sys.argv[1:] if arguments is None else arguments)
        if language is not None:
            t = _translator_for(language, t)
        if words[:1] == ["help"]:
            words = [*words[1:], "--help"]
        status = _invoke(words or list(_DEFAULT_COMMAND), t)
        sys.stdout.flush()
    except Exception as error:
        if is_closed_pipe(error):
            abandon_output()
            return _BROKEN_PIPE
        if os.environ.get("EUCHRE_DEBUG"):
            raise
        return report(error, t)
    return status


def command_names() -> list[str]:
    modules = pkgutil.iter_modules(commands.__path__)
    return sorted(module.name for module in modules if not module.name.startswith("_"))


def _take_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """The value of the last `--lang`, wherever it stands, and the other arguments."""
    language, others = None, []
    remaining = iter(arguments)
    for word in remaining:
        name, equals, value = word.partition("=")
        if name == "--lang":
            language = value if equals else next(remaining, "")
        else:
            others.append(word)
        if word == "--":
            others.extend(remaining)
    return language, others


def _translator_for(language: str, t: Translator) -> Translator:
    code = match_language(language)
    if code is None:
        raise CommandError(
            t(
                "There is no language {name}: choose from {names}.",
                name=repr(language),
                names=tuple(LANGUAGES),
            )
        )
    return translator(code)


def _invoke(words: list[str], t: Translator) -> int:
    group = _group_of(tuple(_commands_needed(words[0], t)), t)
    # Parsing and invoking by hand leaves every exception, a broken pipe too, to the caller.
    try:
        with group.make_context("euchre", words, obj=t) as context:
            group.invoke(context)
    except typer.Exit as ending:
        return ending.exit_code
    return 0


@functools.cache
def _group_of(names: tuple[str, ...], t: Translator) -> TyperGroup:
    app = typer.Typer(
        cls=Group,
        help=t(_HELP),
        add_completion=False,
        rich_markup_mode=None,
        context_settings={
            "help_option_names": ["--help", "-h"],
            "max_content_width": 100,
            # House rules have underscores everywhere else, so --stick_the_dealer is taken too.
            "token_normalize_func": lambda name: name.lower().replace("_", "-"),
        },
    )
    app.callback()(_top_level)
    for name in names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        app.command(name, cls=Command, help=t.gettext(module.HELP))(wire(module.command, t))
    return typer.main.get_group(app)


def _commands_needed(first_word: str, t: Translator) -> list[str]:
    """Only the command that is asked for, so that it starts quickly; all of them for help."""
    names = command_names()
    if first_word.startswith("-"):
        return names
    if first_word in names:
        return [first_word]
    if close := get_close_matches(first_word.lower(), names, n=1):
        problem = N_("There is no command {name}: did you mean {names}?")
    else:
        problem = N_("There is no command {name}: choose from {names}.")
    raise CommandError(t(problem, name=repr(first_word), names=close or names))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("Best Bower", version("best-bower"))
        raise typer.Exit


def _top_level(
    lang: Language = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help=N_("Show the version.")
        ),
    ] = False,
) -> None:
    """Declares the options that may stand before a command."""
