"""Makes the standard streams able to carry any text, whatever the terminal can show."""

import codecs
import errno
import io
import locale
import os
import sys
import unicodedata
from pathlib import Path

_PLAIN_SPELLING = "euchre-plain-spelling"
_STAND_INS = {
    **dict(zip("♣♦♥♠", "cdhs", strict=True)),
    **dict(zip("æøåÆØÅ", ["ae", "oe", "aa", "Ae", "Oe", "Aa"], strict=True)),
    **dict.fromkeys("–—−─━", "-"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("‘’", "'"),
    "·": "|",
    "±": "+/-",
    "×": "x",
    "→": "->",
    "★": "*",
}


def in_ascii(text: str) -> str:
    """`text` as a terminal without Unicode shows it."""
    return "".join(map(_plain, text))


def _plain(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    return unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return in_ascii(error.object[error.start : error.end]), error.end


def _output_encoding() -> str | None:
    """The encoding to write in, or None to keep Python's choice."""
    if os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8"):
        return None
    # Python would write UTF-8 to an ASCII terminal (LC_ALL=C), and a code page to a Windows pipe.
    return "utf-8" if os.name == "nt" else locale.getencoding()


def prepare_streams() -> None:
    """After this, output that cannot be encoded is respelled (J♥ as Jh), and no input is fatal."""
    codecs.register_error(_PLAIN_SPELLING, _spell_plainly)
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:  # closed by the caller, or started with pythonw
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = _output_encoding() if stream in (sys.__stdout__, sys.__stderr__) else None
            stream.reconfigure(encoding=encoding, errors=_PLAIN_SPELLING)
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin is sys.__stdin__:
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8", errors="replace")


def shows_unicode() -> bool:
    """Whether standard output can carry suit symbols."""
    return (sys.stdout.encoding or "utf-8").lower().startswith("utf")


def is_closed_pipe(error: Exception) -> bool:
    """Whether the reader of the output has gone. Windows calls that an invalid argument."""
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        is_of_a_write = error.filename is None and getattr(error, "winerror", None) is None
        return is_of_a_write and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def abandon_output() -> None:
    """Once the reader has gone, keeps Python's last flush of standard output from complaining."""
    if sys.__stdout__ is not None and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
