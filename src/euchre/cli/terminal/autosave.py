"""Keeps a game on disk while it is played, and tells the player where it is."""

import os
import shlex
from dataclasses import replace

from euchre.bots.players import is_built_in
from euchre.cli.display.output import safe
from euchre.cli.framework.errors import CommandError, explain, report
from euchre.cli.terminal.saves import SavedGame, SaveFile, unfinished_saves
from euchre.cli.terminal.screen import Screen
from euchre.language import Translator
from euchre.rules import Game


class Autosave:
    """A save that fails is reported once, and the game goes on."""

    def __init__(self, saved: SavedGame, file: SaveFile, t: Translator) -> None:
        self._saved = saved
        self._file = file
        self.t = t
        self._is_failing = False

    def save_or_fail(self) -> None:
        self._file.write(self._saved)

    def save(self, game: Game) -> None:
        self._saved = replace(self._saved, game=game)
        try:
            self.save_or_fail()
        except OSError as error:
            if not self._is_failing:
                why = explain(error, self.t)
                report(CommandError(self.t("The game is not being saved. {why}", why=why)), self.t)
            self._is_failing = True
        else:
            self._is_failing = False

    def tell_where(self, screen: Screen) -> None:
        t, is_over = self.t, self._saved.game.is_over
        if not self._is_failing:
            path = safe(str(self._file.path))
            screen.say(t("The game is saved in {path}", path=path), wrap=False)
            if not is_over:
                command = safe(self._command_to_resume())
                screen.say(t("To go on with it: {command}", command=command), wrap=False)
        elif not is_over:
            screen.say(self._saved.to_json(), wrap=False)
            raise CommandError(t("To keep the game, copy the line above into a file."))

    def _command_to_resume(self) -> str:
        command = os.environ.get("EUCHRE_COMMAND", "euchre") + " play --resume"
        path = self._file.path
        if path != next((latest.resolve() for latest in unfinished_saves()), None):
            command += f" {_for_the_shell(str(path))}"
        if not is_built_in(self._saved.level):
            command += f" --level {_for_the_shell(self._saved.level)}"
        return command


def _for_the_shell(word: str) -> str:
    return '"{}"'.format(word.replace('"', r"\"")) if os.name == "nt" else shlex.quote(word)
