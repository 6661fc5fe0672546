"""Many four-handed tables that move in step, as arrays; see docs/programmers/writing-a-bot.md."""

from euchre.lab.batch.batch import Batch

__all__ = ["Batch"]
