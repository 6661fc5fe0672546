"""Checks on a file that a command is about to write."""

from collections.abc import Iterable
from pathlib import Path

from euchre.cli.framework.errors import CommandError
from euchre.language import Translator
from euchre.records import Record


def check_output(path: Path, sources: Iterable[Path], t: Translator) -> None:
    """Refuse before the work what could not be written after it, or would destroy a record."""
    if path.is_dir():
        raise CommandError(t("{path} is a folder: name a file.", path=path))
    if not path.parent.is_dir():
        raise CommandError(t("There is no file or folder {path}.", path=path.parent))
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise CommandError(t("{path} is the game itself: choose another name.", path=path))


def check_record_output(
    path: Path, part: Record, source: Path, whole: Record, t: Translator
) -> None:
    """Like `check_output`, but EGN or EMN may be written over itself if no game is lost."""
    keeps_all = path.suffix.lower() in (".egn", ".emn") and len(part.games) == len(whole.games)
    check_output(path, () if keeps_all else [source], t)
