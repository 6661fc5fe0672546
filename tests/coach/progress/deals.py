"""Graded deals that are made up."""

from itertools import count

from euchre.coach.progress import GradedDeal
from euchre.coach.progress.graded_deals import Error

_numbers = count()


def graded(cost=0.0, habit=None, principle=None):
    errors = (Error(3, cost, habit, principle),) if habit else ()
    return GradedDeal(1, f"deal {next(_numbers)}", cost, 0.0, errors)


def losing(rate, deals):
    """Every fifth deal loses it all."""
    return [graded(5 * rate * (at % 5 == 0)) for at in range(deals)]
