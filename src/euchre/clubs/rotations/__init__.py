"""Who sits where in each round. All of it is pure: the same request gives the same chart."""

from euchre.clubs.rotations.charts import Repeats, Round, Table
from euchre.clubs.rotations.drawing import MAX_PLAYERS, MAX_ROUNDS, draw, full_length, redraw

__all__ = [
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "Repeats",
    "Round",
    "Table",
    "draw",
    "full_length",
    "redraw",
]
