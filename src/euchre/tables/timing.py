"""Every wait at a table, in seconds."""

from dataclasses import dataclass
from typing import NamedTuple


class Pace(NamedTuple):
    move: float
    after_trick: float
    after_dealing: float


PACES = {
    "slow": Pace(1.6, 1.8, 1.8),
    "normal": Pace(0.9, 1.3, 1.5),
    "fast": Pace(0.45, 0.8, 0.9),
    "instant": Pace(0.25, 0.2, 0.2),
}
DEFAULT_PACE = "normal"


@dataclass(frozen=True)
class Timing:
    pace_scale: float = 1.0
    #: For the browsers' randomness, before the cards are dealt without it.
    randomness: float = 3.0
    #: For the other players, once the first has asked for the next deal.
    readiness: float = 30.0
    #: After handing a seat to a bot, before the same browser can hand over another.
    second_tap: float = 0.5
    #: On one player's turn, before the others may hand that seat to a bot.
    patience: float = 60.0
    #: The move clock of an open table.
    open_move: float = 30.0
    #: At a table with a move clock, for the players to read how a deal ended.
    between_deals: float = 15.0
    #: After a table is loaded, for its players to connect, before a move clock can run out.
    reconnecting: float = 10.0
    #: Extra wait for a process that did not write the last event, so that two seldom race.
    deference: float = 0.3
    #: Between checks for missed notices, and between reports of who is present.
    heartbeat: float = 2.0
    #: Before a table without visitors is dropped from memory.
    linger: float = 30.0
    #: Between sweeps for abandoned lobbies.
    sweep: float = 600.0
    #: Between looks for games that have ended, to grade them.
    finished_games: float = 10.0
