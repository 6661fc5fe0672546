"""From bytes to text, and from text to JSON, whichever program saved the file."""

import codecs
import json
import re
from typing import Any

from euchre.language import N_
from euchre.records import limits
from euchre.records.problems import RecordError
from euchre.rules.errors import quoted

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Every format opens with ASCII, so the zero bytes give away a wide encoding that has no mark.
_UNMARKED = (
    (rb"([\t-~]\0\0\0){2}", "utf-32-le"),
    (rb"(\0\0\0[\t-~]){2}", "utf-32-be"),
    (rb"([\t-~]\0){2}", "utf-16-le"),
    (rb"(\0[\t-~]){2}", "utf-16-be"),
)
_BINARY_EGN_KINDS = (b"\x00", b"\x01", b"\x02")
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}
_QUOTE_MARKS = re.compile(r"(?<![^\r\n])[ \t]{0,3}>[> \t\xa0]*+")
_MORE_JSON = re.compile(r'[{}]|"\s{0,9}:')
_PADDING = "\ufeff\u200b\xa0\x00\x1a \t\r\n"


def decode(data: bytes | str) -> str:
    limits.check_size(len(data))
    text = (data if isinstance(data, str) else _decode_bytes(data)).strip(_PADDING)
    # Records get quoted in replies.
    return text if text.startswith("{") else _QUOTE_MARKS.sub("", text).strip(_PADDING)


def _decode_bytes(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for pattern, encoding in _UNMARKED:
        if re.match(pattern, data):
            return data.decode(encoding, "replace")
    if data.startswith(_BINARY_EGN_KINDS):
        raise RecordError(
            "binary_egn",
            N_("This looks like binary EGN (.egnb), which is not supported: save it as .egn."),
        )
    # Byte by byte, since one editor's Windows-1252 may be pasted into another's UTF-8.
    return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)


def parse_json(text: str, start: int = 0) -> object:
    """The value that begins at `start`. Words may follow it, but nothing that looks like JSON."""
    try:
        decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
        value, end = decoder.raw_decode(text, start)
        if more := _MORE_JSON.search(text, end):
            raise json.JSONDecodeError("Extra data", text, more.start())
    except RecursionError:
        raise limits.too_deep() from None
    except json.JSONDecodeError as error:
        raise RecordError(
            "invalid_json",
            N_("The JSON is damaged or cut short at line {line}, column {column}."),
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("number_too_long", N_("A number in the file is too long.")) from None
    _check_nesting(value)
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise RecordError(
                "repeated_key", N_("The key {key} is given two values."), key=quoted(key)
            )
        values[key] = value
    return values


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(limits.MAX_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise limits.too_deep()
