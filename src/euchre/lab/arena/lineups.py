"""Keeps a worker's players from one batch to the next, since a program is slow to start.

A worker of a cluster is never told that a run has ended, so players that lie idle are closed.
"""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import chain

from euchre.bots import Bot
from euchre.bots.players import open_player
from euchre.lab.arena.match import Match

_IDLE_SECONDS = 5.0


class _Lineup:
    def __init__(self, match: Match, run: str) -> None:
        self.run = run
        with ExitStack() as stack:
            self.players = {
                name: stack.enter_context(
                    open_player(name, seed=match.seed, samples=match.samples, timeout=match.timeout)
                )
                for name in dict.fromkeys(chain(*match.teams()))
            }
            self.close = stack.pop_all().close


_lock = threading.Lock()
_idle: dict[_Lineup, threading.Timer] = {}


@contextmanager
def borrow_players(match: Match, run: str) -> Iterator[Mapping[str, Bot]]:
    """The players by name, for this thread alone. No two runs share any: the code may differ."""
    lineup = _take_idle(run) or _Lineup(match, run)
    try:
        yield lineup.players
    except BaseException:
        lineup.close()
        raise
    timer = threading.Timer(_IDLE_SECONDS, close_players, [run])
    timer.daemon = True
    with _lock:
        _idle[lineup] = timer
        timer.start()


def close_players(run: str) -> None:
    """Close the idle players of that run in this process."""
    while lineup := _take_idle(run):
        lineup.close()


def _take_idle(run: str) -> _Lineup | None:
    with _lock:
        lineup = next((lineup for lineup in _idle if lineup.run == run), None)
        if lineup:
            _idle.pop(lineup).cancel()
        return lineup
