"""Who is who. A browser holds a secret token; the server keeps only the token's digest."""

import hashlib
import unicodedata
from dataclasses import dataclass, field

from euchre.language import LANGUAGES, N_, translator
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


def clean_text(typed: str) -> str:
    """One line, without control codes or marks that would reorder the text around it."""
    text = "".join(
        letter
        for letter in unicodedata.normalize("NFC", typed)
        if letter.isspace()
        or letter in _JOINERS
        or unicodedata.category(letter) not in _UNPRINTABLE
    )
    is_visible = any(unicodedata.category(letter)[0] in _VISIBLE for letter in text)
    return " ".join(text.split()) if is_visible else ""


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise RefusedError(
            "name", N_("A name can have at most {limit} characters."), limit=MAX_NAME_LENGTH
        )
    return name


def chosen_name(typed: str) -> str:
    """A clean name that the others could not take to mean themselves."""
    name = clean_name(typed)
    if name_key(name) in {name_key(translator(each)("You")) for each in LANGUAGES}:
        raise RefusedError(
            "name", N_("“{name}” would confuse the others. Please choose another name."), name=name
        )
    return name


def name_key(name: str) -> str:
    """The same for names that a person would take for the same."""
    plain = "".join(letter for letter in name if letter not in _JOINERS).replace("’", "'")
    return " ".join(unicodedata.normalize("NFKC", plain).casefold().split())
