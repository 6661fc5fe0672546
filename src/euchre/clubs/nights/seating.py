"""Seating the people who are here in the rounds that have not started, in each format."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from euchre.clubs import rotations
from euchre.clubs.nights import knockout
from euchre.clubs.nights.events import Drawn
from euchre.clubs.nights.standings import standings
from euchre.clubs.nights.state import Night
from euchre.clubs.rotations import Round, pairings
from euchre.clubs.rotations.pairings import Meeting

_USUAL_ROUNDS = 8
_USUAL_ROUNDS_ONLINE = 4


def length(night: Night) -> int:
    """How many rounds the night will have, as far as can be told."""
    settings = night.settings
    if settings.format == "knockout":
        return knockout.length(night)
    awaits_final = settings.format == "round_robin" and settings.has_final and not night.final_round
    return len(night.chart) + awaits_final


def redrawn(night: Night) -> list[Drawn]:
    """Rounds that have started stand, and the rest are drawn again."""
    if night.final_round is not None and night.final_round <= night.started:
        return []
    match night.settings.format:
        case "rotation":
            return [Drawn(_rotation(night))]
        case "round_robin":
            return [Drawn(_round_robin(night))]
        case "knockout" if night.started:
            return [Drawn(())]
    bracket = tuple(pair or 0 for pair in pairings.bracket(_pairs_here(night)))
    return [Drawn((_knockout_round(night, bracket),), bracket) if len(bracket) > 1 else Drawn(())]


def is_out_of_date(night: Night) -> bool:
    """Whether people have come or gone since the chart was drawn."""
    if not night.chart:
        return True
    drawn_for = {*night.chart[-1].seated, *night.chart[-1].out}
    return drawn_for != {number for entrant in night.entrants_here for number in entrant}


def from_results(night: Night) -> Drawn | None:
    """The next round of a knockout, or a final, once the results that decide it are in."""
    if not night.started == len(night.chart) < length(night) or not night.started:
        return None
    if any(night.unsettled(number) for number in range(1, night.started + 1)):
        return None
    if night.settings.format == "knockout":
        return Drawn((_knockout_round(night, knockout.line_ups(night)[-1]),))
    here = _pairs_here(night)
    best = [row.entrant[0] for row in standings(night) if row.entrant[0] in here]
    if len(best) < 2:
        return None
    return Drawn((_round(night, [(best[0], best[1])], []),), is_final=True)


def with_next_round(night: Night) -> Night:
    """The night as it should be shown: with a round that is decided but not yet stored."""
    drawn = None if night.is_finished else from_results(night)
    return night.with_events([drawn]) if drawn else night


def _rotation(night: Night) -> tuple[Round, ...]:
    here = tuple(number for (number,) in night.entrants_here)
    if len(here) < 4:
        return ()
    usual = _USUAL_ROUNDS_ONLINE if night.settings.online else _USUAL_ROUNDS
    planned = len(night.chart) if night.started < len(night.chart) and night.started else 0
    rounds = night.settings.rounds or planned or min(usual, rotations.full_length(len(here)))
    if rounds <= night.started:
        return ()
    return _searched(here, night.played, rounds - night.started)


@lru_cache(maxsize=16)
def _searched(here: tuple[int, ...], played: tuple[Round, ...], rounds: int) -> tuple[Round, ...]:
    """Remembered, so that the search can be made in a thread before the command is submitted."""
    return tuple(rotations.redraw(here, played, rounds))


def _round_robin(night: Night) -> tuple[Round, ...]:
    here, wanted = _pairs_here(night), night.settings.rounds
    if len(here) < 2:
        return ()
    once = pairings.round_robin(here)
    met = Counter(
        frozenset(min(table[side::2]) for side in (0, 1))
        for seating in night.played
        for table in seating.tables
    )
    meetings: list[Meeting] = []
    for lap in range(-(-wanted // len(once)) or 1):
        unplayed = (two for each in once for two in each if met[frozenset(two)] <= lap)
        meetings += [(away, home) if lap % 2 else (home, away) for home, away in unplayed]
    rounds = pairings.first_fit(meetings)
    if wanted:
        rounds = rounds[: max(wanted - night.started, 0)]
    return tuple(_round(night, each, here) for each in rounds)


def _knockout_round(night: Night, line_up: Sequence[int]) -> Round:
    """A pair whose opponents have left goes through, as with a bye."""
    here = [pair for pair in _pairs_here(night) if pair in line_up]
    meetings = zip(line_up[::2], line_up[1::2], strict=True)
    return _round(night, [(a, b) for a, b in meetings if a in here and b in here], here)


def _round(night: Night, meetings: Sequence[Meeting], among: Sequence[int]) -> Round:
    seated = [
        number
        for two in meetings
        for neighbours in zip(*map(night.entrant_of, two), strict=True)
        for number in neighbours
    ]
    idle = set(among).difference(*meetings)
    return Round.of(seated, sorted(number for pair in idle for number in night.entrant_of(pair)))


def _pairs_here(night: Night) -> list[int]:
    return [pair[0] for pair in night.entrants_here]
