"""What a table is for. Each purpose is stored as the text that `str` gives."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar


@dataclass(frozen=True)
class Purpose:
    counts_in_statistics: ClassVar[bool] = False
    #: Whether only the host starts the game, unless they are away.
    waits_for_host: ClassVar[bool] = False
    #: Whether its deals are played elsewhere too, so that for a time they may not be studied.
    seals_deals: ClassVar[bool] = False

    @staticmethod
    def parse(text: str) -> "Purpose":
        match text.split(" "):
            case [""]:
                return Ordinary()
            case ["replay"]:
                return Replay()
            case ["open"]:
                return Open()
            case ["daily", day]:
                return Daily(date.fromisoformat(day))
            case ["room", room_id]:
                return InRoom(room_id)
            case ["night", night_id]:
                return ClubNight(night_id)
            case ["duplicate", night_id, round_number]:
                return Duplicate(night_id, int(round_number))
        raise ValueError(f"{text!r} is no purpose")


@dataclass(frozen=True)
class Ordinary(Purpose):
    counts_in_statistics = True

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class Replay(Purpose):
    """Playing on from a reviewed position."""

    def __str__(self) -> str:
        return "replay"


@dataclass(frozen=True)
class Open(Purpose):
    """A table that is listed for anybody to join."""

    counts_in_statistics = True

    def __str__(self) -> str:
        return "open"


@dataclass(frozen=True)
class Daily(Purpose):
    seals_deals = True

    day: date

    def __str__(self) -> str:
        return f"daily {self.day}"


@dataclass(frozen=True)
class InRoom(Purpose):
    """One of a room's games."""

    counts_in_statistics = True
    waits_for_host = True

    room_id: str

    def __str__(self) -> str:
        return f"room {self.room_id}"


@dataclass(frozen=True)
class ClubNight(Purpose):
    """One table in one round of an online night. The night decides who plays next."""

    night_id: str

    def __str__(self) -> str:
        return f"night {self.night_id}"


@dataclass(frozen=True)
class Duplicate(ClubNight):
    seals_deals = True

    round: int

    def __str__(self) -> str:
        return f"duplicate {self.night_id} {self.round}"
