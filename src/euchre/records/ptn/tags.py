"""The syntax of Trickster's PTN: records of tags, each followed by any rows of words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre.language import N_
from euchre.records import limits
from euchre.records.problems import RecordError

# Old exports leave inner quotes unescaped and may lack the closing bracket.
_TAG = re.compile(r'\[\s*([A-Za-z]\w*)\s*["“”](.*)')
_PLAIN = str.maketrans({"\ufe0e": "", "\ufe0f": "", "\ufeff": "", "\u200b": "", "“": '"', "”": '"'})
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]{0,20}m|\x00")
_TAG_START = re.compile(r'(?=\[[A-Z][A-Za-z]{0,30} ")')
_TAG_END = re.compile(r'(?<!\\)"\s{0,9}\](?![,}])')
_SUIT, _RANK = "[shdcj♠♥♦♣]", "(?:10|[2-9tjqkah])"
_CARD_OR_CALL = re.compile(
    rf"{_SUIT}{_RANK}|{_RANK}{_SUIT}|[-*]|pass|p|alone"
    r"|[0-9]?(?:[shdcn♠♥♦♣]|nt[↑↓]?|spades|hearts|diamonds|clubs)(?:alone)?",
    re.IGNORECASE,
)
_ROW_LENGTH, _MOST_ROWS = 4, 5
_MAX_LINES_IN_RECORD = 200


@dataclass
class Tag:
    value: str
    rows: list[list[str]] = field(default_factory=list)


@dataclass
class Tags:
    """One record. Names are in lower case."""

    by_name: dict[str, list[Tag]] = field(default_factory=dict)

    def all(self, name: str) -> list[Tag]:
        return self.by_name.get(name.lower(), [])

    def text(self, name: str) -> str:
        return next((tag.value for tag in self.all(name)), "")

    def required(self, name: str) -> Tag:
        for tag in self.all(name):
            if tag.value:
                return tag
        raise RecordError("missing_key", N_("The record has no {path}."), path=f"[{name}]")


def looks_like_ptn(text: str) -> bool:
    return re.search(r'\[ ?(deal|dealer|gamecode) {0,9}["“]', text, re.IGNORECASE) is not None


def split_records(text: str) -> list[Tags]:
    records: list[Tags] = []
    tag, length = None, 0
    for line in _lines(text):
        if not line or line.startswith("%"):
            continue
        if line.startswith("```"):  # Records get pasted from bug reports and forums.
            tag = None
        elif match := _TAG.match(line):
            name, tag = match[1].lower(), Tag(_unquote(match[2]))
            if not records or _starts_record(name, records[-1]):
                records.append(Tags())
                limits.check_counts(deals=len(records))
                length = 0
            records[-1].by_name.setdefault(name, []).append(tag)
        elif tag and (rows := _rows(line.split())):
            tag.rows += rows
        elif tag and len(tag.rows) >= _MOST_ROWS:
            tag = None  # Whoever writes under a finished deal may well quote its cards.
        length += bool(records)
        if length > _MAX_LINES_IN_RECORD:
            raise RecordError(
                "list_too_long",
                N_("A PTN record is too long: the limit is {limit} lines."),
                limit=_MAX_LINES_IN_RECORD,
            )
    return records


def _lines(text: str) -> Iterator[str]:
    text = _TERMINAL_CODES.sub("", text.encode("utf-8", "replace").decode().translate(_PLAIN))
    for line in re.split("[\r\n]+", text):
        # Some chats turn the line ends of a paste into spaces.
        parts = _TAG_START.split(line)
        for part in parts if len(parts) > 2 else [line]:
            end = _TAG_END.search(part) if part.lstrip().startswith("[") else None
            yield from map(str.strip, (part[: end.end()], part[end.end() :]) if end else (part,))


def _rows(words: list[str]) -> list[list[str]]:
    """The rows of cards or calls in a line; none if it is somebody's words about the deal."""
    fits = [bool(_CARD_OR_CALL.fullmatch(word)) for word in words]
    leading = [*fits, False].index(False)
    if leading >= _ROW_LENGTH and leading % _ROW_LENGTH == 0:
        return [words[start : start + _ROW_LENGTH] for start in range(0, leading, _ROW_LENGTH)]
    # A row with a mistake in it is still a row, so that the mistake is reported.
    is_shaped_like_one = len(words) == _ROW_LENGTH and all(len(word) <= 2 for word in words)
    return [words] if 2 * sum(fits) > len(words) or (is_shaped_like_one and any(fits)) else []


def _starts_record(name: str, current: Tags) -> bool:
    if name == "event" and ("deal" in current.by_name or "dealer" in current.by_name):
        return True
    return name in ("event", "gamecode", "gameoptionsjson", "dealer", "deal") and bool(
        current.all(name)
    )


def _unquote(rest: str) -> str:
    value = rest.removesuffix("]").rstrip().removesuffix('"')
    return re.sub(r'\\(["\\])', r"\1", value).strip()
