"""`euchre replay`"""

from typing import Annotated, Any

import typer

from euchre.cli.commands.replay.display import Replay
from euchre.cli.display.output import make_console, print_json
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.record_input import (
    SOURCE_HELP,
    GameNumber,
    index_of_game,
    load_record,
    report_problems,
)
from euchre.language import N_, Translator
from euchre.records import RecordedGame

HELP = N_("Check a recorded game against the rules, and show how it went.")


def command(
    t: Translator,
    file: Annotated[str, typer.Argument(metavar="FILE", help=SOURCE_HELP)],
    game: GameNumber = None,
    deal: Annotated[
        int | None, typer.Option(metavar="N", help=N_("Show this deal card by card, from 1."))
    ] = None,
    full: Annotated[bool, typer.Option("--full", help=N_("Show every deal card by card."))] = False,
    json: Annotated[
        bool, typer.Option("--json", help=N_("Print the points and scores as JSON."))
    ] = False,
) -> None:
    record = load_record(file)
    if game is not None:
        record = record.only(index_of_game(record, game, t))
    if deal is not None:
        _check_deal(record.games, deal, json, t)
    if json:
        print_json({"games": [_as_json(each, t) for each in record.games]})
    else:
        console = make_console()
        for number, each in enumerate(record.games, start=1):
            replay = Replay(console, each, t)
            replay.show_heading(number if len(record.games) > 1 else None)
            if deal is not None:
                replay.show_deal(each.deals[deal - 1])
            else:
                replay.show_game(full=full)
    report_problems(record, t)


def _check_deal(games: tuple[RecordedGame, ...], number: int, json: bool, t: Translator) -> None:
    if json:
        raise CommandError(t("--json gives every deal: leave out --deal."))
    if len(games) > 1:
        raise CommandError(t("The record has several games: choose one with --game."))
    if not 1 <= number <= (count := len(games[0].deals)):
        raise CommandError(
            t("There is no deal {number}: the game has {count}.", number=number, count=count)
        )


def _as_json(game: RecordedGame, t: Translator) -> dict[str, Any]:
    summary: dict[str, Any] = {"points": [deal.points for deal in game.deals], "score": game.score}
    errors = [
        {
            "code": error.code,
            "deal": error.deal,
            "trick": error.trick,
            "seat": error.seat,
            "message": error.describe(t),
        }
        for deal in game.deals
        for error in deal.errors
    ]
    return summary | {"errors": errors} if errors else summary
