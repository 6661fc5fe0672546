"""What is thought of a player's style. Importing this needs neither NumPy nor the compiler."""

from __future__ import annotations

import functools
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from euchre.language import N_, EuchreError

SHIPPED_PEOPLE = Path(__file__).with_name("people.json")

TRAITS = (
    # The leanings, in points and in the order of core/style.py.
    *("first_round", "ordering_opponents", "second_round", "next", "loners", "counting_trumps"),
    *("makers_trump_leads", "defenders_trump_leads", "ace_leads", "trumping_in", "usual_cards"),
    *("bid_blur", "late_bid_blur", "card_blur"),  # logarithms of points
    *("bid_wildness", "card_wildness", "carelessness"),  # logarithms of odds
)
_LARGEST = 20.0  # of any figure: far beyond every player, and safe to take the exponential of


@dataclass(frozen=True, slots=True)
class Impression:
    """A normal distribution over a person's `TRAITS`, and the chances that it is no person."""

    means: tuple[float, ...]
    covariance: tuple[tuple[float, ...], ...]
    bot_chance: float = 0.0
    """That it is `strong` or `expert`."""
    program_chance: float = 0.0
    """That it is another strong program."""
    deals: int = 0
    """How many of the player's deals it was learnt from."""

    def mean(self, trait: str) -> float:
        return self.means[TRAITS.index(trait)]

    def spread(self, trait: str) -> float:
        """The standard deviation."""
        index = TRAITS.index(trait)
        return math.sqrt(self.covariance[index][index])

    def shifted(self, shifts: Mapping[str, float]) -> Impression:
        means = (
            mean + shifts.get(trait, 0.0) for trait, mean in zip(TRAITS, self.means, strict=True)
        )
        return replace(self, means=tuple(means))

    def to_dict(self) -> dict[str, Any]:
        """As JSON can hold it. The covariance is symmetric, so its rows stop at the diagonal."""
        return {
            "deals": self.deals,
            "bot_chance": self.bot_chance,
            "program_chance": self.program_chance,
            "means": dict(zip(TRAITS, self.means, strict=True)),
            "covariance": [list(row[: index + 1]) for index, row in enumerate(self.covariance)],
        }

    @classmethod
    def from_dict(cls, data: Any) -> Impression:
        """Read what `to_dict` gave, or raise a `ValueError`."""
        size = range(len(TRAITS))
        try:
            means, rows = tuple(_figure(data["means"][each]) for each in TRAITS), data["covariance"]
            covariance = tuple(
                tuple(_figure(rows[max(row, column)][min(row, column)]) for column in size)
                for row in size
            )
            bot, program = _figure(data["bot_chance"]), _figure(data["program_chance"])
            deals, variances = data["deals"], (covariance[index][index] for index in size)
            if type(deals) is int and min(deals, bot, program, *variances) >= 0 < 1 - bot - program:
                return cls(means, covariance, bot, program, deals)
        except (LookupError, TypeError, ValueError):
            pass
        raise EuchreError("bad_impression", N_("That is not an impression of a player's style."))


def _figure(value: Any) -> float:
    if isinstance(value, bool) or not abs(value) <= _LARGEST:
        raise ValueError(value)
    return float(value)


@functools.cache
def people() -> Impression:
    """What is thought of a person of whom nothing is known: `euchre fit` wrote it."""
    return Impression.from_dict(json.loads(SHIPPED_PEOPLE.read_text(encoding="utf-8")))
