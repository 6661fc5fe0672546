"""Games of `euchre play` on disk. docs/players/terminal.md describes the format."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from euchre.cli.framework.errors import CommandError
from euchre.folders import data_folder
from euchre.language import ENGLISH, EuchreError, Translator
from euchre.rules import Game, Seat

FORMAT = "best-bower-game"
VERSION = 1
_SCRATCH, _DRAFT = ".saving-", "game"
_LONGEST_SAVE = 60
MAX_BYTES = 1_000_000
_FIELD_TYPES = {"version": int, "game": str, "humans": list, "level": str, "bot_seed": int}


@dataclass(frozen=True)
class SavedGame:
    """A game, and who plays it."""

    game: Game
    humans: tuple[Seat, ...]
    level: str
    bot_seed: int

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "version": VERSION,
                "finished": self.game.is_over,
                "humans": self.humans,
                "level": self.level,
                "bot_seed": self.bot_seed,
                "game": str(self.game),
            }
        )


class SaveFile:
    """The file of one game, which is only ever replaced while it holds what this game left there.

    If the name is taken, or another process has written to it, the game moves to a free name.
    """

    def __init__(self, path: Path, *, resumed: bool = False) -> None:
        self.path = path
        self._own_contents = {path.read_bytes()} if resumed else set()
        _sweep(path.parent)

    def write(self, saved: SavedGame) -> None:
        content = f"{saved.to_json()}\n".encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A crash at any point leaves either the old file or the new one, never half of one.
        with tempfile.TemporaryDirectory(dir=self.path.parent, prefix=_SCRATCH) as scratch:
            draft = Path(scratch, _DRAFT)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if not (self.path.is_file() and self.path.read_bytes() in self._own_contents):
                self.path, self._own_contents = _claim_free_name(self.path), {b""}
            # Ctrl-C can come between any two of these lines, and is followed by another write.
            self._own_contents.add(content)
            draft.replace(self.path)
            self._own_contents = {content}


def _sweep(folder: Path) -> None:
    """Remove what a save that was killed left behind, but not one that is under way."""
    with suppress(OSError):
        for scratch in folder.glob(f"{_SCRATCH}*"):
            with suppress(OSError):
                if (
                    not scratch.is_symlink()
                    and time.time() - scratch.stat().st_mtime > _LONGEST_SAVE
                ):
                    (scratch / _DRAFT).unlink(missing_ok=True)
                    scratch.rmdir()


def new_save_path() -> Path:
    return _games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}.json"


def unfinished_saves() -> Iterator[Path]:
    """The saves in the data folder that are not known to be finished, newest first."""
    paths = _games_folder().glob("*.json")
    for path in sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True):
        if not _read_fields(path).get("finished"):
            yield path


def read_save(path: Path, t: Translator = ENGLISH) -> SavedGame:
    if path.stat().st_size > MAX_BYTES:
        raise CommandError(
            t("{path} is over {limit} bytes: too big for a saved game.", path=path, limit=MAX_BYTES)
        )
    fields = _read_fields(path)
    if fields.get("format") != FORMAT:
        raise CommandError(t("{path} is not a saved game, or it is damaged.", path=path))
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise CommandError(t("{path} was saved by a newer Best Bower: please upgrade.", path=path))
    for name, kind in _FIELD_TYPES.items():
        if type(fields.get(name)) is not kind:
            raise CommandError(
                t('{path} is damaged: it has no valid "{key}".', path=path, key=name)
            )
    try:
        game = Game.parse(fields["game"])
        humans = tuple(dict.fromkeys(map(game.rules.seat, fields["humans"])))
        return SavedGame(game, humans, fields["level"], fields["bot_seed"])
    except EuchreError as error:
        raise CommandError(t("{path} is damaged: {why}", path=path, why=error)) from error


def _games_folder() -> Path:
    return data_folder() / "games"


def _read_fields(path: Path) -> dict[str, Any]:
    """The file's JSON object, or an empty one if it holds anything else."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES)
    try:
        fields = json.loads(content)  # from bytes, so that a BOM or UTF-16 is understood
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _claim_free_name(wanted: Path) -> Path:
    path, numbers = wanted, count(2)
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path
