"""What is settled when a table is made."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from euchre.bots import DEFAULT_LEVEL
from euchre.rules import Game, Rules
from euchre.tables.timing import DEFAULT_PACE

REPLAY = "replay"
"""The purpose of a table that plays on from a reviewed position."""


@dataclass(frozen=True)
class TableOptions:
    rules: Rules = field(default_factory=Rules)
    level: str = DEFAULT_LEVEL
    pace: str = DEFAULT_PACE
    #: Drawn apart from the shuffles' secrets, and never shown.
    bot_seed: int = field(default_factory=lambda: secrets.randbits(63))
    #: A game to go on from. If it has a seed, its later deals follow from that seed.
    start: Game | None = None
    #: Whether a lone player has undo and hint.
    allows_help: bool = True
    #: Whether a second person may take a seat.
    allows_company: bool = True
    #: Whether somebody without a seat may see the table at all.
    allows_watchers: bool = True
    #: Whether the bots wait for the engine to compile, and let no lighter player stand in.
    steady_bots: bool = False
    #: Empty for an ordinary game. Only those count in a player's statistics.
    purpose: str = ""

    @property
    def has_fixed_deals(self) -> bool:
        return self.start is not None and self.start.seed is not None

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "rules": self.rules.to_dict(),
            "start": self.start and str(self.start),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "TableOptions":
        rules, start = Rules.from_dict(stored["rules"]), stored["start"]
        return cls(**{**stored, "rules": rules, "start": start and Game.parse(start)})
