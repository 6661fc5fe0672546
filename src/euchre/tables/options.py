"""What is settled when a table is made."""

import secrets
from dataclasses import dataclass, field, replace

from euchre.bots import DEFAULT_LEVEL
from euchre.rules import Rules
from euchre.tables.purposes import Ordinary
from euchre.tables.stored import StoredGame, StoredPurpose, StoredRules
from euchre.tables.timing import DEFAULT_PACE


def _new_bot_seed() -> int:
    return secrets.randbits(63)


@dataclass(frozen=True)
class TableOptions:
    rules: StoredRules = field(default_factory=Rules)
    level: str = DEFAULT_LEVEL
    pace: str = DEFAULT_PACE
    #: Drawn apart from the shuffles' secrets, and never shown.
    bot_seed: int = field(default_factory=_new_bot_seed)
    #: A game to go on from. If it has a seed, its later deals follow from that seed.
    start: StoredGame | None = None
    #: Whether a lone player has undo and hint, and company has hints when all agree.
    allows_help: bool = True
    #: Whether a second person may take a seat.
    allows_company: bool = True
    #: Whether somebody whom the log does not name may see the table at all.
    allows_watchers: bool = True
    #: Whether the bots wait for the engine to compile, and let no lighter player stand in.
    steady_bots: bool = False
    #: The time for a move, after which a bot covers. With it, the table never waits for good.
    move_seconds: float | None = None
    #: Whether the first to come is the host, and watchers can give their names.
    is_hosted: bool = True
    #: Whether people can type to each other, beyond the set phrases.
    allows_chat: bool = True
    purpose: StoredPurpose = field(default_factory=Ordinary)

    @property
    def has_fixed_deals(self) -> bool:
        return self.start is not None and self.start.seed is not None

    def for_rematch(self, pace: str) -> "TableOptions":
        """All but what belongs to one game: its cards, its bots' seed, and a special purpose."""
        if self.purpose.counts_in_statistics:
            return replace(self, pace=pace, bot_seed=_new_bot_seed(), start=None)
        return replace(self, purpose=Ordinary()).for_rematch(pace)
