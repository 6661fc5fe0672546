"""`euchre arena --worst`: the boards that the first team lost most on, as saved games."""

from pathlib import Path

from euchre.bots import DEFAULT_LEVEL
from euchre.cli.display.output import make_console, safe
from euchre.cli.framework.errors import CommandError
from euchre.cli.terminal.saves import SavedGame, SaveFile
from euchre.lab.arena import Result
from euchre.language import Translator
from euchre.rules import Game

KEPT = 10


def prepare(folder: Path, t: Translator) -> None:
    """Refuse before the match what could not be written after it."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(t("{path} is a file: name a folder.", path=folder))
    folder.mkdir(parents=True, exist_ok=True)


def save(result: Result, folder: Path, t: Translator) -> None:
    """One file a seating. The first team's seats count as people's, so a review grades those."""
    for rank, loss in enumerate(result.worst, 1):
        for seating, (side, text) in enumerate(loss.games, 1):
            game = Game.parse(text)
            saved = SavedGame(game, game.rules.teams[side].seats, DEFAULT_LEVEL, result.match.seed)
            SaveFile(folder / f"worst-{rank:02}-seating-{seating}.json").write(saved)
    note = t.plural(
        "{count} lost board is saved in {path}, for euchre review.",
        "{count} lost boards are saved in {path}, for euchre review.",
        len(result.worst),
        path=safe(str(folder)),
    )
    make_console(stderr=True).print(note, soft_wrap=True)
