"""`euchre play`"""

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from euchre import bots, entry
from euchre.bots.players import is_built_in
from euchre.cli.framework.errors import CommandError, report
from euchre.cli.framework.options import Player, Seed
from euchre.cli.terminal.saves import (
    SavedGame,
    SaveFile,
    new_save_path,
    read_save,
    unfinished_saves,
)
from euchre.language import N_, Translator
from euchre.rules import Game, Rules, Seat, UnreadableError

HELP = N_("Play a game in the terminal.")


def command(
    t: Translator,
    rules: Rules | None,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help=N_("A saved game to go on with.")),
    ] = None,
    level: Player = None,
    humans: Annotated[
        str | None,
        typer.Option(
            "--humans",
            metavar="N|SEATS",
            help=N_("How many people share the keyboard, or their seats, like south,west."),
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help=N_("Go on with the latest unfinished game."))
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="FILE", help=N_("Keep the game in this file.")),
    ] = None,
    seed: Seed = None,
    delay: Annotated[
        float,
        typer.Option(
            "--delay",
            metavar="SECONDS",
            min=0,
            max=10,
            help=N_("How long each bot's turn lasts on screen."),
        ),
    ] = 0.7,
) -> None:
    from euchre.cli.terminal.screen import Screen
    from euchre.cli.terminal.session import Session

    if resume or file:
        source = file or save or _latest_unfinished(t)
        saved = _resumed(source, rules, seed, t)
    else:
        source, saved = None, _new_game(rules or Rules(), seed)
    saved = replace(
        saved,
        level=_saved_level(saved, t) if level is None else level.strip(),
        humans=saved.humans if humans is None else _seats(humans, saved.game.rules, t),
    )
    if save and save != source and save.exists():
        raise CommandError(
            t("{path} exists: add --resume to go on with it, or choose another name.", path=save)
        )
    path = (save or source or new_save_path()).resolve()
    save_file = SaveFile(path, resumed=source is not None and path == source.resolve())
    Session(saved, save_file, Screen(delay), t).run(must_save=save is not None)


def _new_game(rules: Rules, seed: int | None) -> SavedGame:
    bot_seed = secrets.randbits(48) if seed is None else seed
    return SavedGame(Game.start(rules, seed=seed), (rules.seat("S"),), bots.DEFAULT_LEVEL, bot_seed)


def _saved_level(saved: SavedGame, t: Translator) -> str:
    # Anybody may have written the file, so a class or a command in it is never run.
    if not is_built_in(saved.level):
        raise CommandError(
            t(
                "This game was played with {name}, which is not a level: name a bot with --level.",
                name=repr(saved.level),
            )
        )
    return saved.level


def _latest_unfinished(t: Translator) -> Path:
    for path in unfinished_saves():
        try:
            read_save(path, t)
        except CommandError as error:
            report(error, t)
        else:
            return path
    raise CommandError(t("There is no unfinished game to resume."))


def _resumed(path: Path, rules: Rules | None, seed: int | None, t: Translator) -> SavedGame:
    saved = read_save(path, t)
    if saved.game.is_over:
        raise CommandError(t("The game in {path} is finished.", path=path))
    if rules not in (None, saved.game.rules) or seed not in (None, saved.game.seed):
        raise CommandError(t("A saved game keeps its own rules and seed: leave those flags out."))
    return saved


def _seats(humans: str, rules: Rules, t: Translator) -> tuple[Seat, ...]:
    # People fill South's team first, so that two are partners where the game has partners.
    south = rules.seat("S")
    order = tuple(dict.fromkeys((south, *south.partners, *south.clockwise)))
    counts = {str(count): order[:count] for count in range(len(order) + 1)}
    if humans.strip() in counts:
        return counts[humans.strip()]
    with suppress(UnreadableError):
        # A number here is a count, and never a seat.
        is_named = not any(map(str.isdigit, humans))
        if is_named and (seats := entry.read_seats(humans, rules.seats)):
            return seats
    raise CommandError(
        t(
            "--humans takes a number from 0 to {most} or seats like {example}, not {value}.",
            most=len(order),
            example=",".join(seat.name.lower().replace("_", "-") for seat in (south, south.left)),
            value=repr(humans),
        )
    )
