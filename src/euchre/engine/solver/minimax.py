"""The exact number of tricks when every hand is open and everybody plays perfectly.

A position is four hands at the start of a trick, clockwise from the leader, as bitboards.
The hand of a seat that sits out is empty.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import count
from euchre.engine.core.jit import compiled
from euchre.engine.solver.bitboards import (
    TRUMPS,
    beating,
    best_of,
    cheapest,
    over_all,
    playable,
    suit_of,
    suits_of,
    without_equals,
)
from euchre.engine.solver.sure_tricks import ruffable, safe_winners, sure_off_lead, sure_on_lead


@compiled
def _promising_leads(leader: int, second: int, third: int, fourth: int) -> int:
    """Top trumps, and the suits in which the partner can win."""
    winners = over_all(second | fourth)
    safe_suits = TRUMPS | ~(ruffable(second) | ruffable(fourth))
    return leader & winners & TRUMPS | suits_of(third & winners) & safe_suits | ruffable(third)


@compiled
def _takers(partners: int, opponents: int, suit_led: int) -> int:
    """Whatever beats the opponents' cards, unless one of the partner's does so already."""
    winners = beating(opponents, suit_led)
    return 0 if partners & winners else winners


@compiled
def _from_winner(
    winning_card: int, leader: int, second: int, third: int, fourth: int
) -> tuple[int, int, int, int]:
    """The hands, clockwise from the one that holds the card."""
    if winning_card & (third | fourth):
        leader, second, third, fourth = third, fourth, leader, second
    if winning_card & second:
        leader, second, third, fourth = second, third, fourth, leader
    return leader, second, third, fourth


@compiled
def _takes_last_trick(leader: int, second: int, third: int, fourth: int) -> bool:
    return best_of(leader | second | third | fourth, suit_of(leader)) & (leader | third) != 0


@compiled
def _can_take(leader: int, second: int, third: int, fourth: int, needed: int) -> bool:
    """Whether the leading team can take that many of the remaining tricks.

    A question with two answers lets each seat stop at its first card that works. One call plays
    one whole trick: `ours` is the leading team, and `theirs` the other.
    """
    # Step 1. Most positions are settled by the tricks that one team cannot fail to take.
    remaining = count(leader)
    if needed > remaining - sure_off_lead(leader, second, third, fourth):
        return False
    if needed <= sure_on_lead(leader, second, third, fourth):
        return True

    # Step 2. Of cards that do the same job, only one needs trying.
    ours, theirs = leader | third, second | fourth
    leads = without_equals(leader, ours | theirs)
    seconds = without_equals(second, ours | theirs)
    thirds = without_equals(third, ours | theirs)
    fourths = without_equals(fourth, ours | theirs)

    # Step 3. Guess which cards work, to try them first. The leader begins with side winners.
    # The others take the trick cheaply if their partner cannot, and else throw a loser.
    winners = safe_winners(leader, second, fourth)
    promising = _promising_leads(leader, second, third, fourth)
    our_losers, their_losers = ~(TRUMPS | over_all(theirs)), ~(TRUMPS | over_all(ours))

    # Step 4. We succeed if there is a lead such that, for every second card, there is a third
    # card such that every fourth card leaves us enough.
    succeeds = False
    while leads and not succeeds:
        card_1 = cheapest(leads, winners, promising)
        leads ^= card_1
        suit = suit_of(card_1)
        legal_3, legal_4 = playable(thirds, suit), playable(fourths, suit)

        succeeds, untried_2 = True, playable(seconds, suit)
        while untried_2 and succeeds:
            card_2 = cheapest(untried_2, _takers(legal_4, card_1 | legal_3, suit), their_losers)
            untried_2 ^= card_2

            succeeds, untried_3 = False, legal_3
            while untried_3 and not succeeds:
                card_3 = cheapest(untried_3, _takers(card_1, card_2 | legal_4, suit), our_losers)
                untried_3 ^= card_3

                succeeds, untried_4 = True, legal_4
                while untried_4 and succeeds:
                    takers = _takers(card_2, card_1 | card_3, suit)
                    card_4 = cheapest(untried_4, takers, their_losers)
                    untried_4 ^= card_4

                    # Step 5. The winner leads next. If that is one of them, the question turns
                    # round: can they take enough to leave us short?
                    trick = card_1 | card_2 | card_3 | card_4
                    best = best_of(trick, suit)
                    lost = best & theirs != 0
                    goal = remaining - needed if lost else needed - 1
                    a, b, c, d = _from_winner(best, leader, second, third, fourth)
                    a, b, c, d = a & ~trick, b & ~trick, c & ~trick, d & ~trick
                    if remaining == 2:
                        succeeds = (_takes_last_trick(a, b, c, d) >= goal) != lost
                    else:
                        succeeds = _can_take(a, b, c, d, goal) != lost
    return succeeds


@compiled
def solve(leader: int, second: int, third: int, fourth: int) -> int:
    """How many of the remaining tricks the leading team takes."""
    remaining = count(leader)
    if remaining <= 1:
        return int(remaining == 1 and _takes_last_trick(leader, second, third, fourth))
    most = remaining - sure_off_lead(leader, second, third, fourth)
    least = min(most, sure_on_lead(leader, second, third, fourth))
    while least < most:
        middle = (least + most + 1) // 2
        if _can_take(leader, second, third, fourth, middle):
            least = middle
        else:
            most = middle - 1
    return least


@compiled
def solve_each(positions: NDArray[np.int64], tricks: NDArray[np.int64]) -> None:
    """`solve` for each row of four hands."""
    for row in range(len(positions)):
        leader, second = positions[row, 0], positions[row, 1]
        tricks[row] = solve(leader, second, positions[row, 2], positions[row, 3])
