"""A name for the coach as it is, under which its grades are stored."""

import functools
import hashlib
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_GRADES_REST_ON = ("engine", "bots", "coach", "records")
_TEXTS, _WEIGHTS = (".py", ".json"), ".npz"


@functools.cache
def coach_version(root: Path = _ROOT) -> str:
    """It changes with the weights and with the code, so nobody has to remember to raise it."""
    digest = hashlib.sha256()
    files = (path for package in _GRADES_REST_ON for path in (root / package).rglob("*"))
    for path in sorted(files, key=lambda path: path.parts):
        if path.suffix in _TEXTS:  # Git may give them other line ends on Windows
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        elif path.suffix == _WEIGHTS:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
