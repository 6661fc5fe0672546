"""Tricks that a team is certain of, counted without a search. Cards are sets as in bitboards.py."""

import numpy as np

from euchre.engine.core.bits import count
from euchre.engine.core.jit import compiled
from euchre.engine.solver.bitboards import LANE_SIZE, TRUMPS, over_all, suits_of


def _count_survivors() -> np.ndarray:
    """For each way to give every trump to nobody (0), a hand (1) or its opponents (2), in base 3,
    how many of the hand's trumps are left when each of the opponents' has beaten one below it.
    """
    layouts = np.arange(3**LANE_SIZE, dtype=np.uint16)
    threats, survivors = np.zeros((2, len(layouts)), np.int8)
    for rank in range(LANE_SIZE):
        holder = layouts // 3**rank % 3
        threats += holder == 2
        beaten = (holder == 1) & (threats > 0)
        threats -= beaten
        survivors += (holder == 1) & ~beaten
    return np.array(survivors)


_SURVIVORS = _count_survivors()
_IN_BASE_3 = np.array([int(f"{trumps:b}", 3) for trumps in range(TRUMPS + 1)], np.uint16)


@compiled
def trump_tricks(hand: int, opponents: int) -> int:
    """The tricks that a hand's trumps bring its team, whoever leads and whatever is played.

    Each goes to a trick of its own, which the opponents take only by spending a higher trump.
    """
    survivors: int = _SURVIVORS[_IN_BASE_3[hand & TRUMPS] + 2 * _IN_BASE_3[opponents & TRUMPS]]
    return survivors


@compiled
def ruffable(hand: int) -> int:
    """The suits that the hand could trump."""
    return ~suits_of(hand) if hand & TRUMPS else 0


@compiled
def safe_winners(leader: int, second: int, fourth: int) -> int:
    """The leader's side cards that the opponents can neither beat nor trump."""
    return leader & over_all(second | fourth) & ~(TRUMPS | ruffable(second) | ruffable(fourth))


@compiled
def sure_on_lead(leader: int, second: int, third: int, fourth: int) -> int:
    """The leading team takes at least this many tricks, or else all that are left."""
    opponents = second | fourth

    # Take one side winner, and the trump tricks afterwards. A partner who holds only trumps would
    # have to spend one of them on it.
    partners = trump_tricks(third, opponents)
    sure = trump_tricks(leader, opponents)
    if safe_winners(leader, second, fourth):
        sure = max(sure, partners if third & ~TRUMPS else 0) + 1
    sure = max(sure, partners)

    # Or draw the opponents' trumps without losing the lead, and cash all the side winners.
    unbeatable = leader & over_all(opponents | third)
    if count(unbeatable & TRUMPS) >= max(count(second & TRUMPS), count(fourth & TRUMPS)):
        longest = max(count(leader & TRUMPS), count(third & TRUMPS))
        sure = max(sure, longest + count(unbeatable & ~TRUMPS))
    return sure


@compiled
def sure_off_lead(leader: int, second: int, third: int, fourth: int) -> int:
    """The team that is not on lead takes at least this many tricks."""
    return max(trump_tricks(second, leader | third), trump_tricks(fourth, leader | third))
