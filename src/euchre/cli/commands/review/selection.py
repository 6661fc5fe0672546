"""What `euchre review` is asked to review: files, their games, and seats."""

import glob
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from euchre.cli.display.output import safe
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.record_input import load_record, report_problems
from euchre.cli.terminal.saves import new_save_path
from euchre.entry import is_word, read_seats
from euchre.language import N_, EuchreError, Translator
from euchre.records import Record, RecordedGame
from euchre.rules import Seat
from euchre.rules.errors import quoted


class Origin(NamedTuple):
    """A file, and the place of a game in it, from 0."""

    path: Path
    place: int


def load_records(names: Sequence[Path], t: Translator) -> dict[Path, Record]:
    """Every file is read before any work starts. With no names, the last saved game is."""
    paths = [path for name in names for path in _matches(name)] or [_latest_game(t)]
    loaded = {}
    for path in dict.fromkeys(paths):
        try:
            loaded[path] = load_record(path)
        except EuchreError as error:
            if len(paths) == 1:
                raise
            raise CommandError(f"{path}: {error.describe(t)}") from None
    return loaded


def report_all_problems(loaded: Mapping[Path, Record], t: Translator) -> None:
    for path, record in loaded.items():
        if len(loaded) > 1 and (record.errors or record.warnings):
            print(safe(f"{path}:"), file=sys.stderr)
        report_problems(record, t)


def _matches(name: Path) -> list[Path]:
    """The shells of Windows leave a pattern such as *.egn to the program."""
    found = [] if name.exists() else sorted(glob.glob(str(name)))  # noqa: PTH207 (may be absolute)
    return list(map(Path, found)) or [name]


def _latest_game(t: Translator) -> Path:
    saves = list(new_save_path().parent.glob("*.json"))
    if not saves:
        raise CommandError(t("Name a file to review: there is no saved game yet."))
    return max(saves, key=lambda path: (path.stat().st_mtime_ns, path))


def choose_seats(
    games: Mapping[Origin, RecordedGame], wanted: list[str], t: Translator
) -> dict[Origin, tuple[Seat, ...]]:
    """The seats to review in each game. In a match, a player may change seats or sit a game out."""
    if not wanted:
        return {origin: game.humans or game.rules.seats for origin, game in games.items()}
    chosen: dict[Origin, set[Seat]] = {origin: set() for origin in games}
    for entry in wanted:
        is_whole = any(_seats_called(entry, game, t) for game in games.values())
        for word in [entry] if is_whole else entry.split(","):
            found = {origin: _seats_called(word, game, t) for origin, game in games.items()}
            if not any(found.values()):
                names = (
                    game.player(seat, t) for game in games.values() for seat in game.rules.seats
                )
                raise CommandError(
                    t(
                        "{text} is not a seat or a player: choose from {names}, or all.",
                        text=quoted(word),
                        names=tuple(dict.fromkeys(map(safe, names))),
                    )
                )
            for origin, seats in found.items():
                chosen[origin].update(seats)
    return {origin: tuple(sorted(seats)) for origin, seats in chosen.items() if seats}


def _seats_called(word: str, game: RecordedGame, t: Translator) -> list[Seat]:
    seats = game.rules.seats
    if named := [seat for seat in seats if _name_key(word) == _name_key(game.player(seat, t))]:
        return named
    if is_word(word, N_("all")):
        return list(seats)
    try:
        return [] if "," in word else list(read_seats(word, seats))
    except EuchreError:
        return []


def _name_key(name: str) -> str:
    # Not `entry.plain`: Åse and Ase may be two people.
    return unicodedata.normalize("NFKC", safe(name)).casefold()
