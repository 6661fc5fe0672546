"""Where machine code is kept.

Numba checks only a function's own file for changes. So each module gets a folder that is named
after its source and that of all it imports, and an edit to a callee leads to a new folder.
"""

import functools
import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numba
import platformdirs

# The packages that hold compiled code, and the constants that are frozen into it.
_COMPILED_PACKAGES = ("euchre.engine", "euchre.lab")
_IMPORT = re.compile(
    r"^[ \t]*(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))", re.MULTILINE
)
_FOLDER_NAME = re.compile(r"\w+-[0-9a-f]{12}")
_KEPT_UNUSED_SECONDS = 30 * 24 * 3600
_SOURCE_ROOT = Path(__file__).parents[__name__.count(".")]


@dataclass(frozen=True)
class Locator:
    """Tells Numba where one function is kept; see NUMBA_CACHE_LOCATOR_CLASSES in its manual.

    Unlike Numba's own, it ignores the source's path and date, so a new install compiles nothing.
    """

    folder: Path
    line: int

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Self | None:
        folder = cache_folder(function)
        return cls(folder, function.__code__.co_firstlineno) if folder else None

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self.folder)

    def get_source_stamp(self) -> str:
        return self.folder.name

    def get_disambiguator(self) -> str:
        return str(self.line)


def cache_root() -> Path:
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("best-bower", False)
    return Path(root, "compiled")


def cache_folder(function: Callable[..., Any]) -> Path | None:
    """None where nothing can be kept."""
    return _folder_for(function.__module__, Path(function.__code__.co_filename))


@functools.cache
def _folder_for(module: str, source: Path) -> Path | None:
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {module}".encode())
    for text in sorted(map(_text_of, sources_behind(source))):
        digest.update(text.encode())
    folder = cache_root() / f"{source.stem}-{digest.hexdigest()[:12]}"
    try:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    with suppress(OSError):
        os.utime(folder)
        # Only with something new to compile, so that a long holiday alone costs no waiting.
        if is_new:
            _prune(folder.parent)
    return folder if os.access(folder, os.W_OK) else None


def _prune(root: Path) -> None:
    """By the date of last use, since several versions may be in use side by side."""
    for folder in root.iterdir():
        with suppress(OSError):
            is_unused = time.time() - folder.stat().st_mtime > _KEPT_UNUSED_SECONDS
            if is_unused and _FOLDER_NAME.fullmatch(folder.name):
                shutil.rmtree(folder)


def sources_behind(source: Path) -> set[Path]:
    """This file, and every file of compiled code that it imports, however indirectly."""
    found, waiting = set(), [source]
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += _imported_by(path)
    return found


@functools.cache
def _imported_by(source: Path) -> tuple[Path, ...]:
    stems = (
        _SOURCE_ROOT.joinpath(*name.split("."))
        for name in _imported_names(_text_of(source))
        if name.startswith(_COMPILED_PACKAGES)
    )
    paths = (path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py"))
    return tuple(path for path in paths if path.is_file())


def _imported_names(text: str) -> Iterator[str]:
    """`from a import b` may mean the module a.b. A pattern is used since `ast` slows the start."""
    for package, members, module in _IMPORT.findall(text):
        yield package or module
        yield from (f"{package}.{member}" for member in re.findall(r"\b[a-z]\w*", members))


@functools.cache
def _text_of(source: Path) -> str:
    return source.read_text(encoding="utf-8")
