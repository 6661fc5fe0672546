"""Measures one team of bots against another on the same cards; see docs/programmers/arena.md."""

from euchre.lab.arena.match import Match
from euchre.lab.arena.result import Calls, Result
from euchre.lab.arena.run import play, play_in_steps

__all__ = ["Calls", "Match", "Result", "play", "play_in_steps"]
