"""The syntax of Trickster's PTN: records of tags, each followed by any rows of words."""

import re
from dataclasses import dataclass, field

from euchre.language import N_
from euchre.records import limits
from euchre.records.problems import RecordError

# Old exports leave inner quotes unescaped and may lack the closing bracket.
_TAG = re.compile(r'\[\s*([A-Za-z]\w*)\s*["“”](.*)')
_PLAIN = str.maketrans({"\ufe0e": "", "\ufe0f": "", "\ufeff": "", "\u200b": "", "“": '"', "”": '"'})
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
    for line in re.split("[\r\n]+", text.encode("utf-8", "replace").decode()):
        line = line.translate(_PLAIN).strip()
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
        elif tag:
            tag.rows.append(line.split())
        length += bool(records)
        if length > _MAX_LINES_IN_RECORD:
            raise RecordError(
                "list_too_long",
                N_("A PTN record is too long: the limit is {limit} lines."),
                limit=_MAX_LINES_IN_RECORD,
            )
    return records


def _starts_record(name: str, current: Tags) -> bool:
    if name == "event" and ("deal" in current.by_name or "dealer" in current.by_name):
        return True
    return name in ("event", "gamecode", "gameoptionsjson", "dealer", "deal") and bool(
        current.all(name)
    )


def _unquote(rest: str) -> str:
    value = rest.removesuffix("]").rstrip().removesuffix('"')
    return re.sub(r'\\(["\\])', r"\1", value).strip()
