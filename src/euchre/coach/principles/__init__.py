"""The principles that good players go by, and what they say about a position.

Nothing here needs the engine. They are for the four-handed game, and for deals with a trump suit.
"""

from euchre.coach.principles.catalogue import CATALOGUE, separating, stances
from euchre.coach.principles.principle import Principle, Stance, Theme

__all__ = ["CATALOGUE", "Principle", "Stance", "Theme", "separating", "stances"]
