"""`euchre review`"""

from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.display.output import make_console, print_json, safe
from euchre.cli.framework.destinations import check_output
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.options import Json, Opponents, Partner
from euchre.cli.framework.workers import Jobs, Scheduler
from euchre.engine.styles.tablemates import TYPICAL
from euchre.language import N_, Translator

HELP = N_("Grade the decisions of a game, and tell luck from skill.")

_FILES = typer.Argument(
    metavar="[FILE]...", help=N_("Records or saved games; by default the last one played here.")
)
_SEAT = typer.Option(
    "--seat", metavar="WHO", help=N_("Seats or names, or all; by default those that people played.")
)
_GAME = typer.Option("--game", metavar="N", help=N_("Only this game of a match."))
_DEAL = typer.Option("--deal", metavar="N", help=N_("Only this deal, action by action."))
_PLAY_FROM = typer.Option(
    "--play-from", metavar="N", help=N_("Play on against the bots from this action of the deal.")
)
_HTML = typer.Option("--html", metavar="FILE", help=N_("Write the review as one web page."))
_EGN = typer.Option("--egn", metavar="FILE", help=N_("Write the record with its errors marked."))


def command(
    t: Translator,
    files: Annotated[list[Path] | None, _FILES] = None,
    seat: Annotated[list[str] | None, _SEAT] = None,
    game: Annotated[int | None, _GAME] = None,
    deal: Annotated[int | None, _DEAL] = None,
    play_from: Annotated[int | None, _PLAY_FROM] = None,
    html: Annotated[Path | None, _HTML] = None,
    egn: Annotated[Path | None, _EGN] = None,
    partner: Partner = TYPICAL,
    opponents: Opponents = TYPICAL,
    json: Json = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    from euchre import coach
    from euchre.cli.commands.review import display, export, progress, selection, work
    from euchre.cli.framework.record_input import index_of_game
    from euchre.lab.workers import open_executor

    loaded = selection.load_records(files or [], t)
    for flag, value in {"--game": game, "--deal": deal, "--egn": egn}.items():
        if value is not None and len(loaded) > 1:
            raise CommandError(t("{name} works on one file at a time.", name=flag))
    games = {
        selection.Origin(path, place): record.games[place]
        for path, record in loaded.items()
        for place in (
            range(len(record.games)) if game is None else [index_of_game(record, game, t)]
        )
    }
    first = next(iter(games))
    if deal is not None and len(games) > 1:
        raise CommandError(t("This is a match: choose a game with --game."))
    if play_from is not None:
        if deal is None:
            raise CommandError(t("This command needs {name}.", name="--deal"))
        work.play_on(games[first], deal - 1, play_from, t)
        return

    seats = selection.choose_seats(games, seat or [], t)
    if html:
        check_output(html, loaded, t)
    if egn:
        export.check_egn(egn, loaded[first.path], first, game is not None, t)
    selection.report_all_problems(loaded, t)

    tempers = coach.Tempers(partner, opponents)
    if deal is None:
        with open_executor(jobs, scheduler) as executor:
            reviews = work.review_games(games, seats, executor, t, tempers)
    else:
        only = coach.review_deal(games[first], deal - 1, seats[first], tempers=tempers)
        reviews = {first: coach.Review((only,), games[first].players, games[first].title)}

    if html:
        html.write_bytes(coach.review_page(list(reviews.values()), t).encode(errors="replace"))
    if egn:
        export.write_egn(egn, loaded[first.path], reviews, game is not None, t)
    players = progress.by_player(reviews, games, t)
    if json:
        print_json({**export.as_json(reviews, t), "progress": progress.as_json(players, t)})
        return

    console = make_console()
    for (path, place), review in reviews.items():
        name = str(path) if len(loaded) > 1 else ""
        number = t("Game {number}", number=place + 1) if len(loaded[path].games) > 1 else ""
        if title := safe(": ".join(filter(None, (name, number, review.title)))):
            console.print(title, "", style="bold", sep="\n")
        if deal is None:
            console.print(display.overview(review, t), "")
        else:
            console.print(display.deal_in_full(review, review.deals[0], t))
    if deal is None:
        console.print(progress.display(players, t))
    if len(reviews) > 1:
        console.print(display.totals(list(reviews.values()), t))
    for path in filter(None, (html, egn)):
        console.print(safe(t("Wrote {path}.", path=path)), soft_wrap=True)
