"""Everything that can happen at a night."""

from dataclasses import dataclass

from euchre.clubs.nights.settings import Settings
from euchre.clubs.organisers import Appointed, Forgot, Keyed
from euchre.clubs.rotations import Round
from euchre.clubs.scorebook import Corrected, Place, Reported, Undone


@dataclass(frozen=True)
class Opened:
    """The tables' codes and a duplicate's deals follow from `secret`."""

    settings: Settings
    secret: str
    at: float
    season: str | None = None


@dataclass(frozen=True)
class Changed:
    settings: Settings


@dataclass(frozen=True)
class Filed:
    """The night counts in this season, or in none."""

    season: str | None


@dataclass(frozen=True)
class Entered:
    """`player` is who may take this person's seats online."""

    number: int
    name: str
    player: str = ""
    is_bot: bool = False


@dataclass(frozen=True)
class Paired:
    one: int
    other: int


@dataclass(frozen=True)
class Renamed:
    number: int
    name: str


@dataclass(frozen=True)
class Left:
    number: int
    #: Whether an organiser took them off an online night, and so must also bring them back.
    is_barred: bool = False


@dataclass(frozen=True)
class Returned:
    number: int


@dataclass(frozen=True)
class Drawn:
    """The seating of the rounds that have not started. It is stored, so no release redraws it."""

    rounds: tuple[Round, ...]
    #: A knockout's first round, two by two. A pair goes by its lower number, and 0 is a bye.
    bracket: tuple[int, ...] = ()
    is_final: bool = False


@dataclass(frozen=True)
class Started:
    """The next round began."""

    at: float


@dataclass(frozen=True)
class TakenBack:
    """The latest round was started too soon."""


@dataclass(frozen=True)
class Clocked:
    """The round's time is up at this moment, or with None the clock was stopped."""

    ends: float | None


@dataclass(frozen=True)
class Recorded:
    """The deals of an online duplicate's table as text, once it has played them all."""

    place: Place
    deals: tuple[str, ...]


@dataclass(frozen=True)
class Parred:
    """One deal of a duplicate as text, with `expert` in every seat."""

    round: int
    number: int
    deal: str


@dataclass(frozen=True)
class Finished:
    pass


@dataclass(frozen=True)
class Reopened:
    pass


Event = (
    Opened
    | Keyed
    | Appointed
    | Forgot
    | Changed
    | Filed
    | Entered
    | Paired
    | Renamed
    | Left
    | Returned
    | Drawn
    | Started
    | TakenBack
    | Clocked
    | Reported
    | Corrected
    | Undone
    | Recorded
    | Parred
    | Finished
    | Reopened
)
