"""A list of names, as people paste it from a message or save it from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from euchre.language import N_
from euchre.records import RecordError
from euchre.records.decoding import decode
from euchre.tables.errors import RefusedError
from euchre.tables.identity import clean_text, name_key

MAX_BYTES = 200_000
LONGEST_NAME = 50
_MOST_LINES = 2000

Row = list[str]

# Headings, without their spaces and signs.
_WHOLE = re.compile(
    r"(full|your|players?|spillers?|fullt|ditt)?(names?|navn)\d?"
    r"|(players?|participants?|members?|guests|partners?|attendees?|people|who"
    r"|spillere?|deltakere?|medlem(mer)?|makker|hvem)(\d?(name|navn))?(\d|[ab])?"
)
_FIRST = re.compile(r"first|(first|given|fore|christian)names?|fornavn")
_LAST = re.compile(r"last|(last|family|sur)names?|etternavn")
_TEAM = re.compile(r"(teams?|pairs?|pubs?|clubs?|lag|par|klubb)(name|navn)?")
_TITLE = re.compile(
    r"euchre|sign.?up|\blist\b|liste\b|turnering|tournament|påmeld|\b20\d\d\b|:$|^#\s*\D", re.I
)
_FOOTER = re.compile(r"(total|sum|count|totalt|antall)\b[\W\d]*(players|spillere|rows)?", re.I)
_MARKER = re.compile(r"^(?:>\s*)*(?:[#(]?\d{1,3}(?:\s*[.):–-]+\s*|\s+)|[-–*•·☐✓✔]\s+|[•·])?")
_NO_NAME = re.compile(r"[\d\W_]*|\S+@\S+\.\w+|yes|no|ja|nei|true|false|paid|betalt|n/a|[xy]", re.I)
_EMPTY_SLOT = re.compile(r"\d*[.)]|[-_=*. ]+")
_AND = re.compile(r"\s+(?:and|og|[&+/])\s+|(?<=\w)[&+/](?=[^\W\d])")
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")


@dataclass(frozen=True)
class NameList:
    #: One name, or several where a line has several.
    lines: tuple[tuple[str, ...], ...]
    #: Lines that were taken for a title or a total, or have nothing like a name.
    left_out: tuple[str, ...] = ()
    #: Names that came more than once. The later ones have been given a number.
    repeated: tuple[str, ...] = ()
    #: Whether commas or columns could have meant either one name or several.
    is_guess: bool = False

    @property
    def names(self) -> list[str]:
        return [name for line in self.lines for name in line]

    @property
    def needs_a_look(self) -> bool:
        return bool(self.left_out or self.repeated or self.is_guess)

    def __str__(self) -> str:
        return "\n".join(" & ".join(line) for line in self.lines)


def read(
    data: bytes | str, *, pairs: bool = False, teams: bool = False, keep: Collection[str] = ()
) -> NameList:
    """`keep` has lines that are names, however much they look like a title."""
    rows = _rows(_text(data))
    rows, left_out, columns = _body(rows, teams, keep)
    is_guess = False
    if columns is None:
        columns, is_guess = _guess_columns(rows, pairs, teams)
    lines = []
    for row in rows:
        cells = [" ".join(row[at] for at in each if at < len(row)) for each in columns]
        parts = cells if teams else [part for cell in cells for part in _AND.split(cell)]
        names = [name for part in parts if (name := _name(part))]
        if not names and _line(row) in keep:
            names = [tidy(_line(row))]
        elif not names and not _EMPTY_SLOT.fullmatch(_line(row)):
            left_out.append(_line(row))
        lines += [names] if pairs and len(names) == 2 else [[name] for name in names]
    distinct, repeated = _told_apart(lines)
    return NameList(distinct, tuple(left_out), repeated, is_guess)


def tidy(typed: str, longest: int = LONGEST_NAME) -> str:
    name = clean_text(typed)
    if len(name) > longest:
        raise RefusedError("name", N_("A name can have at most {limit} characters."), limit=longest)
    return name


def _text(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise _too_long()
    unreadable = RefusedError(
        "names", N_("That file is not plain text. Save it as CSV, or copy and paste the names.")
    )
    if isinstance(data, bytes) and data.startswith(_SPREADSHEETS):
        raise unreadable
    try:
        text = decode(data)
    except RecordError as error:
        raise unreadable from error
    if "\0" in text:
        raise unreadable
    lines = text.splitlines()
    if len(lines) > _MOST_LINES:
        raise _too_long()
    return "\n".join(lines)


def _too_long() -> RefusedError:
    return RefusedError("size", N_("That is too long for a list of names."))


def _rows(text: str) -> list[Row]:
    """Blank lines are kept, as empty rows."""
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's own hint.
        separator, text = declared[1], text[declared.end() :]
    else:
        # The one that most lines have. Names may hold commas, so the others go first.
        lines = re.sub(r'"[^"]*"', "", text).split("\n")
        separator = max("\t;|,", key=lambda sign: sum(sign in line for line in lines))
    # A quotation mark that is never closed would swallow the rest of the list.
    has_quotes = text.count('"') % 2 == 0
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
    )
    try:
        rows = [[" ".join(cell.split()) for cell in row] for row in reader]
    except csv.Error as error:
        raise _too_long() from error
    return [row if any(row) else [] for row in rows]


def _body(
    rows: list[Row], teams: bool, keep: Collection[str]
) -> tuple[list[Row], list[str], list[list[int]] | None]:
    """The rows with names, the lines left out, and the columns of each name if they have titles."""
    filled = [row for row in rows if row]
    start, columns = 0, None
    heading: Row = []
    for at, row in enumerate(filled[:10]):
        # "Player 1" above "Player 2" is a name.
        is_like_next = any(_headed_columns(each, teams) for each in filled[at + 1 : at + 2])
        is_a_name = is_like_next and _line(row)[-1].isdigit()
        if _line(row) in keep or is_a_name:
            break
        if found := _headed_columns(row, teams):
            start, columns, heading = at + 1, found, row
            break
    if columns is None:
        while start < min(3, len(filled) - 2) and _line(filled[start]) not in keep:
            if not _is_title(filled[start], filled[start + 1 :]):
                break
            start += 1
    body = [row for row in filled[start:] if row != heading]
    left_out = [_line(row) for row in filled[:start] if row is not heading]
    while body and _FOOTER.fullmatch(last := _line(body[-1])) and last not in keep:
        left_out.append(_line(body.pop()))
    return body, left_out, columns


def _headed_columns(row: Row, teams: bool) -> list[list[int]]:
    words = [re.sub(r"\(.*\)|[\W_]", "", cell.casefold()) for cell in row]

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, word in enumerate(words) if pattern.fullmatch(word)]

    if teams:
        return [[at] for at in (matching(_TEAM) or matching(_WHOLE))[:1]]
    first, last, whole = matching(_FIRST), matching(_LAST), matching(_WHOLE)
    if last and len(first or whole) == len(last):
        return [list(both) for both in zip(first or whole, last, strict=True)]
    return [[at] for at in whole or first or last or matching(_TEAM)]


def _is_title(row: Row, following: Sequence[Row]) -> bool:
    def is_marked(each: Row) -> bool:
        return _MARKER.sub("", _line(each)) != _line(each)

    if is_marked(row):
        return False
    is_alone = sum(map(bool, row)) == 1
    return (
        bool(_TITLE.search(_line(row)))
        or all(map(is_marked, following))
        or (is_alone and all(sum(map(bool, each)) > 1 for each in following))
    )


def _guess_columns(rows: Sequence[Row], pairs: bool, teams: bool) -> tuple[list[list[int]], bool]:
    """Also says whether they could as well be read in another way."""
    width = max(map(len, rows), default=0)
    with_names = [[at for at, cell in enumerate(row) if _is_name(cell)] for row in rows]
    counts = Counter(at for each in with_names for at in each)
    usual = sorted(at for at, count in counts.items() if 2 * count > len(rows))
    if len(rows) > 2 and len(usual) == 2 and not pairs:
        return [usual[:1] if teams else usual], not teams
    if len(rows) > 2 and len(usual) == 1 and len({len(row) for row in rows}) == 1:
        return [usual], False
    is_ragged = len(rows) > 2 and max(map(len, with_names)) > (2 if pairs else 1)
    return [[at] for at in range(width)], is_ragged


def _is_name(cell: str) -> bool:
    return bool(re.match(r"=\w", cell)) or not _NO_NAME.fullmatch(cell)


def _name(cell: str) -> str:
    if not _is_name(cell := cell.strip()):
        return ""
    # A spreadsheet's apostrophe only marks text. A comma would split the name when it is read back.
    cell = re.sub(r"^'(?=[=+@-])", "", _MARKER.sub("", cell))
    cell = re.sub(r"\s*[<(]?\b[\w.+-]+@[\w.-]+\.\w+[>)]?", "", cell[: 4 * LONGEST_NAME])
    try:
        return tidy(re.sub(r"[,;|]", " ", cell))
    except RefusedError as error:
        raise RefusedError(
            "names",
            N_("“{start}…” is too long for a name. Put each name on a line of its own."),
            start=tidy(cell[:30]),
        ) from error


def _told_apart(lines: Iterable[Row]) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
    taken: set[str] = set()
    repeated: dict[str, str] = {}

    def distinct(name: str) -> str:
        numbered, count = name, 1
        while name_key(numbered) in taken:
            repeated.setdefault(name_key(name), name)
            count += 1
            numbered = f"{name[: LONGEST_NAME - 7]} ({count})"
        taken.add(name_key(numbered))
        return numbered

    return tuple(tuple(map(distinct, line)) for line in lines), tuple(repeated.values())


def _line(row: Row) -> str:
    return " ".join(filter(None, row))
