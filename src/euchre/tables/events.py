"""Everything that can happen at a table, and its stored form (see docs/hosts/storage.md).

Stored logs must open in every later release: add kinds, or fields with defaults, but never
rename one or change its meaning.
"""

from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from euchre.tables.errors import UnreadableLogError
from euchre.tables.options import TableOptions
from euchre.tables.stored import StoredRules

VERSION = 1

_Seat = Annotated[int, Field(ge=0, strict=True)]
# The first release knew only devices, and each device's digest lives on as a player's id.
_Player = Annotated[str, Field(validation_alias="device", serialization_alias="device")]


class _Stored:
    """A field that this release does not know may matter, so it is not passed over."""

    __pydantic_config__ = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Created(_Stored):
    """`secret` is for the first deal's shuffle."""

    options: TableOptions
    secret: str


@dataclass(frozen=True)
class Sat(_Stored):
    """A person took a seat, leaving any other, or changed their name."""

    seat: _Seat
    player: _Player
    name: str


@dataclass(frozen=True)
class Stood(_Stored):
    seat: _Seat


@dataclass(frozen=True)
class Joined(_Stored):
    """A person without a seat gave their name. `streak` is as in `Person`."""

    player: _Player
    name: str
    streak: int = 0


@dataclass(frozen=True)
class Claimed(_Stored):
    """Somebody says that they are the person with this number, on a new browser."""

    player: _Player
    person: int


@dataclass(frozen=True)
class Recognised(_Stored):
    """The host gave this player the place, and any seat, of the person whom they claim to be."""

    player: _Player


@dataclass(frozen=True)
class Hosted(_Stored):
    """This player is the host from now on, in place of the first to come."""

    player: _Player


@dataclass(frozen=True)
class Muted(_Stored):
    player: _Player
    is_on: bool


@dataclass(frozen=True)
class Removed(_Stored):
    player: _Player
    is_on: bool


@dataclass(frozen=True)
class Said(_Stored):
    player: _Player
    text: str


@dataclass(frozen=True)
class Agreed(_Stored):
    """A person is willing, or no longer willing, that all have hints."""

    player: _Player
    is_on: bool


@dataclass(frozen=True)
class Changed(_Stored):
    """The lobby is for other rules or bots."""

    rules: StoredRules
    level: str


@dataclass(frozen=True)
class Started(_Stored):
    """The lobby closed, and bots took the empty seats."""


@dataclass(frozen=True)
class Contributed(_Stored):
    """A player's browser added randomness to the coming shuffle."""

    player: _Player
    randomness: str


@dataclass(frozen=True)
class Dealt(_Stored):
    """The cards as they fell, so that a log never depends on how a release shuffles."""

    dealer: int
    cards: str
    next_secret: str


@dataclass(frozen=True)
class Acted(_Stored):
    seat: _Seat
    action: str
    automatic: bool = False


@dataclass(frozen=True)
class Undone(_Stored):
    """Play went back to just before the person's latest action."""


@dataclass(frozen=True)
class Readied(_Stored):
    seat: _Seat


@dataclass(frozen=True)
class Covered(_Stored):
    """A bot plays for the person in this seat, until they reclaim it."""

    seat: _Seat


@dataclass(frozen=True)
class Reclaimed(_Stored):
    seat: _Seat


@dataclass(frozen=True)
class Timed(_Stored):
    """The table waits at this step until `deadline`, in seconds since 1970."""

    deadline: float


@dataclass(frozen=True)
class Paced(_Stored):
    pace: str


@dataclass(frozen=True)
class Rematched(_Stored):
    table_id: str


AboutPerson = Sat | Joined | Claimed | Recognised | Hosted | Muted | Removed
Event = (
    Created
    | AboutPerson
    | Said
    | Agreed
    | Changed
    | Stood
    | Started
    | Contributed
    | Dealt
    | Acted
    | Undone
    | Readied
    | Covered
    | Reclaimed
    | Timed
    | Paced
    | Rematched
)

_BY_KIND: dict[str, TypeAdapter[Event]] = {
    kind.__name__.lower(): TypeAdapter(kind) for kind in get_args(Event)
}


def encode(event: Event) -> dict[str, Any]:
    kind = type(event).__name__.lower()
    version = {"version": VERSION} if isinstance(event, Created) else {}
    return {"kind": kind, **_BY_KIND[kind].dump_python(event, by_alias=True), **version}


def decode(stored: object) -> Event:
    """Raises `UnreadableLogError` for whatever this release could not have written."""
    fields = dict(stored) if isinstance(stored, dict) else {}
    kind, version = fields.pop("kind", None), fields.pop("version", VERSION)
    if not isinstance(kind, str) or not isinstance(version, int):
        raise UnreadableLogError.damaged()
    if kind not in _BY_KIND or version > VERSION:
        raise UnreadableLogError.newer()
    try:
        return _BY_KIND[kind].validate_python(fields)
    except ValidationError as error:
        if all(_is_unknown(fault) for fault in error.errors()):
            raise UnreadableLogError.newer() from error
        raise UnreadableLogError.damaged() from error


def _is_unknown(fault: ErrorDetails) -> bool:
    """Whether it is a field, a house rule or a purpose that a later release may have added."""
    is_named = fault["type"] == "value_error" and fault["loc"][-1] in ("rules", "purpose")
    return is_named or fault["type"] == "unexpected_keyword_argument"
