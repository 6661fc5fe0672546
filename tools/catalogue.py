"""Keep the translations in step with the source. See docs/contributors/translating.md.

Each language has a folder of .po files, one for each area of the product. They compile into the
one catalogue that is read at run time.
"""

import argparse
import ast
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract as extract_from_stream
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "src" / "euchre"
LANGUAGES = SOURCE / "language"
COMPILED_NAME = "euchre.mo"

HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=UTF-8\n"

"""
JINJA = ("jinja2.ext:babel_extract", {"silent": "false", "newstyle_gettext": "true"})
EXTRACTORS: dict[str, tuple[str, dict[str, str]]] = {
    ".py": ("python", {}),
    ".js": ("javascript", {"jsx": "", "template_string": "1", "parse_template_string": "1"}),
    ".html": JINJA,
    ".jinja": JINJA,
    ".j2": JINJA,
}
# Babel's notation for which arguments hold a message, its plural, and its context.
KEYWORDS: dict[str, tuple[int | tuple[int, str], ...] | None] = {
    **dict.fromkeys(("t", "_", "translator", "gettext", "N_")),
    **dict.fromkeys(("plural", "ngettext"), (1, 2)),
    "pgettext": ((1, "c"), 2),
}
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[a-z]")


class Key(NamedTuple):
    """A message: its English forms (two for a plural), and its context if it has one."""

    forms: tuple[str, ...]
    context: str | None


def extract(paths: Iterable[Path]) -> dict[Key, str]:
    """Every marked message in these files and folders, with the first place where it is used."""
    found: dict[Key, str] = {}
    # `translator("nb")` fetches a translator, though it looks like a message.
    codes = {"en", *(folder.name for folder in language_folders(LANGUAGES))}
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.suffix not in EXTRACTORS:
                continue
            for line, key in _messages(file):
                if key.forms[0] not in codes:
                    found.setdefault(key, f"{file.name}:{line}")
    return found


def _messages(file: Path) -> Iterator[tuple[int, Key]]:
    method, options = EXTRACTORS[file.suffix]
    for line, text, _, context in extract_from_file(method, file, KEYWORDS, (), options):
        yield line, Key(_forms(text), context)
    if file.suffix != ".py":
        return
    # Before Python 3.12 an f-string is one token, and Babel does not see the calls inside it.
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.FormattedValue) and not isinstance(node.value, ast.Name):
            code = io.BytesIO(ast.unparse(node.value).encode())
            for _, text, _, context in extract_from_stream(method, code, KEYWORDS):
                yield node.lineno, Key(_forms(text), context)


def language_folders(languages: Path) -> list[Path]:
    return sorted({source.parent for source in languages.glob("*/*.po")})


def entries(folder: Path) -> Iterator[tuple[Path, Message]]:
    for source in sorted(folder.glob("*.po")):
        yield from ((source, message) for message in _read(source) if message.id)


def faults(source: Path = SOURCE, languages: Path = LANGUAGES) -> list[str]:
    """A line for each translation that is missing, fuzzy, unused, malformed or contradicted."""
    used = extract([source])
    found = []
    for folder in language_folders(languages):
        first: dict[Key, tuple[Path, Message]] = {}
        for file, message in entries(folder):
            key = _key(message)
            problems = list(_problems(message))
            if key not in used:
                problems.append("unused")
            other_file, other = first.setdefault(key, (file, message))
            if other.string != message.string:
                problems.append(f"differs from {other_file.name}")
            found += [f"{folder.name}/{file.name}: {p}: {key.forms[0]!r}" for p in problems]
        found += [
            f"{folder.name}: missing, for {place}: {key.forms[0]!r}"
            for key, place in used.items()
            if key not in first
        ]
    return found


def compile_stale(languages: Path = LANGUAGES) -> None:
    """Bring each compiled catalogue up to date. Several processes may do this at once."""
    for folder in language_folders(languages):
        catalogue = _parse(HEADER.format(language=folder.name))
        for _, message in entries(folder):
            if not message.fuzzy and all(_forms(message.string)):
                catalogue.add(message.id, message.string, context=message.context)
        # Babel would write today's date into the header, and no two builds would be alike.
        catalogue.creation_date = datetime(2000, 1, 1, tzinfo=UTC)
        compiled = io.BytesIO()
        write_mo(compiled, catalogue)
        target = folder / COMPILED_NAME
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            scratch = target.with_name(f"{os.getpid()}.mo")
            scratch.write_bytes(compiled.getvalue())
            scratch.replace(target)


def add(area: Path, paths: Iterable[Path]) -> int:
    """Append to the file `area` an empty entry for each message that its language lacks."""
    known = {_key(message) for _, message in entries(area.parent)}
    missing = [key for key in extract(paths) if key not in known]
    catalogue = _read(area) if area.exists() else Catalog(area.parent.name)
    for forms, context in missing:
        catalogue.add(forms if len(forms) > 1 else forms[0], context=context)
    _write(area, catalogue)
    return len(missing)


def prune(area: Path, source: Path = SOURCE) -> int:
    """Remove from the file `area` the entries that the source no longer uses."""
    used = extract([source])
    catalogue = _read(area)
    unused = [message for message in catalogue if message.id and _key(message) not in used]
    for message in unused:
        catalogue.delete(message.id, message.context)
    _write(area, catalogue)
    return len(unused)


def _problems(message: Message) -> Iterator[str]:
    english, translated = _forms(message.id), _forms(message.string)
    if message.fuzzy:
        yield "fuzzy"
    if not all(translated):
        yield "not translated"
        return
    wanted = [set(PLACEHOLDER.findall(form)) for form in english]
    for index, form in enumerate(translated):
        # One language may spell out "one" where the other writes {count}.
        allowed = wanted if index == 0 else wanted[-1:]
        if form.count("{") != form.count("}") or set(PLACEHOLDER.findall(form)) not in allowed:
            yield "placeholders differ"


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _key(message: Message) -> Key:
    return Key(_forms(message.id), message.context)


def _parse(text: str) -> Catalog:
    return read_po(io.StringIO(text), abort_invalid=True)


def _read(source: Path) -> Catalog:
    return _parse(source.read_text(encoding="utf-8-sig"))


def _write(area: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalogue, width=100, omit_header=True, no_location=True, ignore_obsolete=True)
    text = HEADER.format(language=area.parent.name) + body.getvalue().decode()
    area.parent.mkdir(exist_ok=True)
    area.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="nb", help="the language to add to or prune")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("compile", help="build the catalogues that are read at run time")
    commands.add_parser("check", help="list missing, fuzzy, unused and malformed translations")
    adding = commands.add_parser("add", help="append the messages that have no entry yet")
    adding.add_argument("area", help="the name of a .po file, such as rules")
    adding.add_argument("paths", nargs="+", type=Path, help="source files or folders")
    commands.add_parser("prune", help="remove unused entries").add_argument("area")
    arguments = parser.parse_args()

    if arguments.command == "compile":
        compile_stale()
    elif arguments.command == "check":
        found = faults()
        print("\n".join(found) or "The translations are complete.")
        return 1 if found else 0
    else:
        area = LANGUAGES / arguments.language / f"{arguments.area}.po"
        for path in arguments.paths if arguments.command == "add" else [area]:
            if not path.exists():
                parser.error(f"{path} does not exist")
        if arguments.command == "add":
            print(f"Added {add(area, arguments.paths)} entries to {area}")
        else:
            print(f"Removed {prune(area)} entries from {area}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
