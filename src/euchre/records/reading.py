"""The one way in: a file's bytes, whatever its name, encoding and format."""

import os
import re
from pathlib import Path

from euchre.language import N_, EuchreError
from euchre.records import limits, native
from euchre.records.decoding import decode, parse_json
from euchre.records.egn import games as egn
from euchre.records.egn import matches as emn
from euchre.records.fields import Field, plain_key
from euchre.records.problems import RecordError
from euchre.records.ptn.games import read_ptn
from euchre.records.ptn.tags import looks_like_ptn
from euchre.records.record import Record
from euchre.records.seen import from_view
from euchre.rules import Deal, View

# Records get pasted from chats and forums, with words before and after them.
_OWN_LINE = re.compile(r"\b(game|deal|view)[0-9]{1,9}~", re.IGNORECASE)
_END_OF_LINE = re.compile(r"```|\n\s{0,9}\n|\r\r")
_JSON_START = re.compile(r'\{\s*+"')


def read(data: bytes | str) -> Record:
    """Read EGN, EMN, PTN, a saved game, or the one-line text of a game, a deal or a view.

    `RecordError` refuses the file as a whole. A fault in one deal is in that deal's `errors`.
    """
    try:
        return _read_text(decode(data))
    except RecordError:
        raise
    except EuchreError as error:
        raise RecordError(error.code, error.template, **error.fields) from None


def read_file(path: str | os.PathLike[str]) -> Record:
    """Like `read`, but never takes in more of a file than a record may hold."""
    with Path(path).open("rb") as file:
        return read(file.read(limits.MAX_BYTES + 1))


def _read_text(text: str) -> Record:
    if not text:
        raise RecordError("empty", N_("The file is empty."))
    start = 0
    if not text.startswith(("{", "[[", "[{")):
        if looks_like_ptn(text):
            return read_ptn(text)
        found = _JSON_START.search(text)
        if line := _OWN_LINE.search(text, 0, found.start() if found else len(text)):
            return _read_own_line(text[line.start() :], line[1].lower())
        if found is None or "{" in text[: found.start()]:
            raise _unknown_format()
        start = found.start()
    if isinstance(value := parse_json(text, start), dict):
        return _read_json(Field(value))
    raise _unknown_format()


def _read_own_line(text: str, kind: str) -> Record:
    """The line may have been wrapped, so only a blank line ends it."""
    line, *rest = _END_OF_LINE.split(text, 1)
    if any("~" in each for each in rest):
        line = text
    if kind == "view":
        return from_view(View.parse(line))
    return native.read_game_line(line) if kind == "game" else native.from_deal(Deal.parse(line))


def _read_json(file: Field) -> Record:
    kind = plain_key(file.either("fileType", "format").text())
    if kind == native.SAVED_GAME:
        return native.read_saved_game(file)
    if kind == plain_key(emn.FILE_TYPE) or (not kind and not file["games"].is_absent):
        return emn.read_match(file)
    if kind == plain_key(egn.FILE_TYPE) or (not kind and not file["deals"].is_absent):
        return Record((egn.read_game(file),))
    raise _unknown_format()


def _unknown_format() -> RecordError:
    return RecordError(
        "unknown_format", N_("This is not a Euchre record: expected EGN, EMN, PTN or a saved game.")
    )
