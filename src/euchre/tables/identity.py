"""Who is who. A browser holds a secret token; the server keeps only the token's digest."""

import hashlib
import unicodedata
from dataclasses import dataclass, field

from euchre.language import N_
from euchre.tables.errors import RefusedError

MAX_NAME_LENGTH = 20

_JOINERS = "\u200c\u200d"  # Invisible, but Persian names and many emoji need them.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_VISIBLE = ("L", "N", "P", "S")


@dataclass(frozen=True)
class Player:
    """A person, whichever of their devices is asking. No id is ever sent to a browser."""

    #: Never changes. New rows and events are written under it.
    id: str
    #: `id`, and those of the players who were joined to this one. Reading takes all of them.
    ids: frozenset[str]
    name: str = field(default="", compare=False)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def clean_name(typed: str) -> str:
    """A name on one line, without control codes or marks that would reorder the text around it."""
    name = "".join(
        letter
        for letter in unicodedata.normalize("NFC", typed)
        if letter.isspace()
        or letter in _JOINERS
        or unicodedata.category(letter) not in _UNPRINTABLE
    )
    name = " ".join(name.split())
    if len(name) > MAX_NAME_LENGTH:
        raise RefusedError(
            "name", N_("A name can have at most {limit} characters."), limit=MAX_NAME_LENGTH
        )
    return name if any(unicodedata.category(letter)[0] in _VISIBLE for letter in name) else ""


def name_key(name: str) -> str:
    """The same for names that a person would take for the same."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
