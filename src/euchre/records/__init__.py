"""Recorded games: EGN, EMN and PTN in, EGN and EMN out."""

from euchre.records.deal import Decision, Line, RecordedDeal
from euchre.records.limits import MAX_BYTES
from euchre.records.marks import Mark
from euchre.records.native import from_deal, from_game
from euchre.records.problems import Problem, RecordError
from euchre.records.reading import read, read_file
from euchre.records.record import Record, RecordedGame
from euchre.records.seen import from_view
from euchre.records.writing import write, write_file

__all__ = [
    "MAX_BYTES",
    "Decision",
    "Line",
    "Mark",
    "Problem",
    "Record",
    "RecordError",
    "RecordedDeal",
    "RecordedGame",
    "from_deal",
    "from_game",
    "from_view",
    "read",
    "read_file",
    "write",
    "write_file",
]
