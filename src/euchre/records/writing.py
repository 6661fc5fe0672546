"""Records out, as EGN or EMN."""

import json
import os
import re
import secrets
import shutil
from pathlib import Path

from euchre.language import N_
from euchre.records import limits
from euchre.records.egn import games as egn
from euchre.records.egn import matches as emn
from euchre.records.problems import RecordError
from euchre.records.record import Record

# Suffixes that promise a format which is not written.
_OTHER_FORMATS = (".egnb", ".emnb", ".ptn", ".pbn")
# JSON may hold these as they are, but a terminal would obey them.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def write(record: Record) -> str:
    """EGN for one game, and EMN for a match."""
    return _as_text(record, record.suffix)


def write_file(record: Record, path: str | os.PathLike[str]) -> None:
    """Write EGN to a `.egn` and EMN to a `.emn`. After a failure an existing file is as it was."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise RecordError(
            "unwritable_format",
            N_("Best Bower does not write {suffix} files: use .egn or .emn."),
            suffix=suffix,
        )
    data = _as_text(record, suffix if suffix in (".egn", ".emn") else record.suffix).encode()
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        return
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("ab").close()  # A read-only file is meant to stay as it is.
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _as_text(record: Record, suffix: str) -> str:
    record._check_writable()
    if suffix == ".egn" and len(record.games) > 1:
        raise RecordError(
            "several_games",
            N_("The record has {count} games, and EGN holds one: write a .emn, or choose a game."),
            count=len(record.games),
        )
    document = egn.write_game(record.games[0]) if suffix == ".egn" else emn.write_match(record)
    text = _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", _format(document, "")) + "\n"
    limits.check_size(len(text.encode()))  # Never write what could not be read again.
    return text


def _format(value: object, indent: str) -> str:
    """Indented JSON in which a hand, a trick or the calls take one line."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = [
            f"{inner}{_format(key, '')}: {_format(item, inner)}" for key, item in value.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and any(isinstance(v, dict | list | tuple) for v in value):
        lines = [inner + _format(item, inner) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
