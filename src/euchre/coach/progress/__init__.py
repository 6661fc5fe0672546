"""How well somebody plays over many deals: their rate of errors, its trend, and their habits.

Every size here is a `Note.normalised_cost`. Nothing here needs the engine.
"""

from euchre.coach.progress.graded_deals import GradedDeal
from euchre.coach.progress.report import ProgressReport

__all__ = ["GradedDeal", "ProgressReport"]
