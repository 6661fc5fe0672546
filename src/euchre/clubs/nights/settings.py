"""What an organiser decides about a night."""

from dataclasses import dataclass, replace
from typing import Literal

from euchre.language import N_
from euchre.tables.errors import RefusedError

Format = Literal["rotation", "round_robin", "knockout"]
Ruling = Literal["average", "fixed", "zero"]
Measure = Literal["points", "wins", "against", "loners"]

MOST_ROUNDS = 99


@dataclass(frozen=True)
class Online:
    """How the tables of an online night play."""

    #: Whether every table gets the same deals, and plays for match points.
    is_duplicate: bool = False
    preset: str = "standard"
    level: str = "strong"
    move_seconds: int = 30
    #: Between the last result of a round and the start of the next. With 0 the organiser starts it.
    break_seconds: int = 60


@dataclass(frozen=True)
class Settings:
    title: str = ""
    format: Format = "rotation"
    #: With 0, as many as suit the head count.
    rounds: int = 0
    #: Whether the best two of a round robin play a final.
    has_final: bool = False
    #: A round ends after so many deals, or when a side has the target, or when time is up.
    deals: int = 8
    target: int = 0
    minutes: int = 0
    #: What a round is worth to one who sits out, and to one who is not there.
    sitting_out: Ruling = "average"
    absent: Ruling = "zero"
    fixed_points: int = 5
    #: What the standings go by, and then what breaks ties.
    order: tuple[Measure, ...] = ("points", "wins", "against", "loners")
    #: None for a night with real cards.
    online: Online | None = None

    @property
    def has_pairs(self) -> bool:
        return self.format != "rotation"

    @property
    def is_duplicate(self) -> bool:
        return self.online is not None and self.online.is_duplicate

    def check(self) -> None:
        if self.is_duplicate and (self.format == "knockout" or self.has_final or not self.deals):
            raise _refused(
                N_("A duplicate needs a number of deals, and has no knockout and no final.")
            )
        if self.online and self.format == "knockout" and not self.target:
            raise _refused(N_("An online knockout needs games to a score, which cannot be drawn."))
        if self.online and not (self.deals or self.target):
            raise _refused(N_("Online, a round needs a number of deals or a score to reach."))
        if not (self.deals or self.target or self.minutes):
            raise _refused(N_("A round that lasts until time is up needs a clock."))

    def changed_to(self, new: "Settings", *, has_started: bool) -> "Settings":
        """The new settings, as far as they can still change."""
        new = replace(new, format=self.format)
        if self.online is None or new.online is None:
            return replace(new, online=self.online)
        if not has_started:
            return replace(new, online=replace(new.online, is_duplicate=self.is_duplicate))
        online = replace(self.online, break_seconds=new.online.break_seconds)
        return replace(new, deals=self.deals, target=self.target, online=online)


def _refused(reason: str) -> RefusedError:
    return RefusedError("settings", reason)
