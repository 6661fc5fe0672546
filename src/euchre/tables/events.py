"""Everything that can happen at a table, and its stored form (see docs/hosts/storage.md).

Stored logs must open in every later release: add kinds, or fields with defaults, but never
rename one or change its meaning.
"""

from dataclasses import dataclass
from typing import Any, get_args

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.options import TableOptions

VERSION = 1


@dataclass(frozen=True)
class Created:
    """`secret` is for the first deal's shuffle."""

    options: TableOptions
    secret: str


@dataclass(frozen=True)
class Sat:
    """A person took a seat, leaving any other, or changed their name."""

    seat: int
    device: str
    name: str


@dataclass(frozen=True)
class Stood:
    seat: int


@dataclass(frozen=True)
class Started:
    """The lobby closed, and bots took the empty seats."""


@dataclass(frozen=True)
class Contributed:
    """A player's browser added randomness to the coming shuffle."""

    device: str
    randomness: str


@dataclass(frozen=True)
class Dealt:
    """The cards as they fell, so that a log never depends on how a release shuffles."""

    dealer: int
    cards: str
    next_secret: str


@dataclass(frozen=True)
class Acted:
    seat: int
    action: str
    automatic: bool = False


@dataclass(frozen=True)
class Undone:
    """Play went back to just before the person's latest action."""


@dataclass(frozen=True)
class Readied:
    seat: int


@dataclass(frozen=True)
class Covered:
    """A bot plays for the person in this seat, until they reclaim it."""

    seat: int


@dataclass(frozen=True)
class Reclaimed:
    seat: int


@dataclass(frozen=True)
class Paced:
    pace: str


@dataclass(frozen=True)
class Rematched:
    table_id: str


Event = (
    Created
    | Sat
    | Stood
    | Started
    | Contributed
    | Dealt
    | Acted
    | Undone
    | Readied
    | Covered
    | Reclaimed
    | Paced
    | Rematched
)

_BY_KIND = {kind.__name__.lower(): kind for kind in get_args(Event)}


def encode(event: Event) -> dict[str, Any]:
    stored = {"kind": type(event).__name__.lower(), **vars(event)}
    if isinstance(event, Created):
        stored.update(version=VERSION, options=event.options.to_json())
    return stored


def decode(stored: dict[str, Any]) -> Event:
    fields = dict(stored)
    kind = _BY_KIND.get(fields.pop("kind"))
    if kind is None or fields.pop("version", VERSION) > VERSION:
        raise RefusedError("newer", N_("This table belongs to a newer release of Best Bower."))
    if kind is Created:
        fields["options"] = TableOptions.from_json(fields["options"])
    event: Event = kind(**fields)
    return event
