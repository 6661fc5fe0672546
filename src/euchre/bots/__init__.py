"""Computer players. `load("beginner").choose(view)` gives an action."""

from euchre.bots.bot import Bot
from euchre.bots.finished import Finished, finished_deals, having_seen
from euchre.bots.levels import DEFAULT_LEVEL, DEFAULT_SAMPLES, LEVELS, load
from euchre.engine.styles.tablemates import Tablemates

__all__ = [
    "DEFAULT_LEVEL",
    "DEFAULT_SAMPLES",
    "LEVELS",
    "Bot",
    "Finished",
    "Tablemates",
    "finished_deals",
    "having_seen",
    "load",
]
