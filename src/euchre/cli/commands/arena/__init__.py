"""`euchre arena`"""

import secrets
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from euchre.bots.players import DEFAULT_TIMEOUT, BotError
from euchre.cli.commands.arena import losses, report
from euchre.cli.display.output import make_console, print_json, progress, safe
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.options import Json, Samples, Seed
from euchre.cli.framework.workers import Jobs, Scheduler
from euchre.folders import data_folder
from euchre.lab.arena import Match, Result, play_in_steps
from euchre.lab.arena.checkpoint import Checkpoint
from euchre.lab.workers import open_executor
from euchre.language import N_, EuchreError, Translator
from euchre.rules import Rules

HELP = N_("Measure one bot against another on the same cards.")

_MOST_BOARDS = 10**9
_BOARDS_WITH_EARLY_STOP = 100_000
_SECONDS_BETWEEN_SAVES = 2

First = Annotated[
    str,
    typer.Argument(
        metavar="A",
        help=N_("A level, a module:Class or a command; or two as partners, like expert+beginner."),
    ),
]
Second = Annotated[
    str, typer.Argument(metavar="B", help=N_("The opponents, named in the same way."))
]
Deals = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=1,
        max=_MOST_BOARDS,
        help=N_("How many deals, each played from both sides; by default 1000."),
    ),
]
Games = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=_MOST_BOARDS, help=N_("Play whole games instead.")),
]
StopEarly = Annotated[
    bool, typer.Option("--stop-early", help=N_("Stop as soon as it is clear who is stronger."))
]
Hurdle = Annotated[
    float | None,
    typer.Option(metavar="X", help=N_("The result that A has to beat, if not an even match.")),
]
Timeout = Annotated[
    float, typer.Option(metavar="SECONDS", help=N_("How long a class or command may think a move."))
]
Worst = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER", help=N_("Save the deals on which A lost most there, for euchre review.")
    ),
]
Seen = Annotated[
    int | None,
    typer.Option(
        metavar="N", help=N_("Show the bots N earlier deals of the same players, to learn from.")
    ),
]
Resume = Annotated[
    bool, typer.Option("--resume", help=N_("Go on with this run from where it was interrupted."))
]


def command(
    t: Translator,
    rules: Rules,
    first: First,
    second: Second,
    deals: Deals = None,
    games: Games = None,
    seed: Seed = None,
    stop_early: StopEarly = False,
    hurdle: Hurdle = None,
    samples: Samples = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    resume: Resume = False,
    worst: Worst = None,
    seen: Seen = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    if deals and games:
        raise CommandError(t("Give either --deals or --games, not both."))
    match = Match(
        first,
        second,
        boards=deals or games or (_BOARDS_WITH_EARLY_STOP if stop_early else Match.boards),
        games=games is not None,
        rules=rules,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        samples=samples,
        timeout=timeout,
        stop_early=stop_early,
        hurdle=hurdle,
        keep_worst=losses.KEPT if worst else 0,
        seen=seen,
    )
    if worst:
        losses.prepare(worst, t)
    checkpoint = Checkpoint(data_folder() / "arena", match, seed_was_drawn=seed is None)
    start = checkpoint.load() if resume else Result(match)
    result, setback = _play(start, checkpoint, jobs, scheduler)

    failure = setback if isinstance(setback, BotError) else None
    if setback and not failure and not result.boards:
        raise setback
    can_resume = _keep(result, checkpoint)
    if json:
        print_json(report.as_json(result, failure))
    elif result.boards:
        report.show(result, t)
    if worst and result.boards:
        losses.save(result, worst, t)
    if can_resume:
        notes = make_console(stderr=True)
        notes.print(t("The run is unfinished. Add --resume to the same command to go on."))
    if setback:
        raise setback


def _play(
    result: Result, checkpoint: Checkpoint, jobs: int | None, scheduler: str | None
) -> tuple[Result, BaseException | None]:
    """The result as far as it got, and whatever stopped it short."""
    match, saved_at = result.match, time.monotonic()
    try:
        with (
            open_executor(jobs, scheduler) as executor,
            closing(play_in_steps(result, executor)) as steps,
            progress(safe(f"{match.first} – {match.second}")[:40], match.boards) as advance,
        ):
            shown = 0
            for result in steps:
                advance(result.boards - shown)
                shown = result.boards
                if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                    _keep(result, checkpoint)
                    saved_at = time.monotonic()
    except (EuchreError, KeyboardInterrupt) as setback:
        return result, setback
    return result, None


def _keep(result: Result, checkpoint: Checkpoint) -> bool:
    """Bring the file up to date, and say whether it holds a run to resume."""
    # A full or read-only disk costs the chance to resume, and must not cost the run as well.
    with suppress(OSError):
        if result.is_finished:
            checkpoint.path.unlink(missing_ok=True)
        elif result.boards:
            checkpoint.save(result)
            return True
    return False
