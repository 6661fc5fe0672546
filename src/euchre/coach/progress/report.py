"""One player's progress in one form, and the sentences that the page and the terminal share."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple, Self

from euchre.coach.principles import CATALOGUE
from euchre.coach.progress import habits, rates
from euchre.coach.progress.graded_deals import Error, GradedDeal
from euchre.coach.progress.rates import LEVEL_NAMES, Rate, size
from euchre.coach.wording import Phrase
from euchre.language import ENGLISH, Translator

RECENT = 200
"""The rate, the level and the habits are those of this many deals, the latest."""
MOST_HABITS = 5
SHORTEST_STRETCH, _MOST_STRETCHES = 20, 10
_FEWEST_FOR_A_HABIT = 2
_DIGITS = 4


class Case(NamedTuple):
    deal: GradedDeal
    error: Error


@dataclass(frozen=True, slots=True)
class CostlyHabit:
    id: str
    name: Phrase
    cases: tuple[Case, ...]
    """The costliest first."""
    cost: float
    """In an average deal, whether the habit showed in it or not."""

    @property
    def principles(self) -> list[str]:
        """The ids of those to study: the one that would have saved most, and then the others."""
        costs: defaultdict[str | None, float] = defaultdict(float)
        for _, error in self.cases:
            costs[error.principle] += error.cost
        found = [*sorted(costs, key=lambda each: -costs[each]), habits.usual_principle(self.id)]
        return [each for each in dict.fromkeys(found) if each is not None and each in CATALOGUE]

    def tally(self, t: Translator = ENGLISH) -> str:
        return t("{count} times, {cost} a deal", count=len(self.cases), cost=size(self.cost))

    def describe(self, translator: Translator = ENGLISH) -> str:
        return f"{self.name.describe(translator)}: {self.tally(translator)}"


@dataclass(frozen=True, slots=True)
class ProgressReport:
    form: str
    deals: tuple[GradedDeal, ...]
    """At least one; the oldest first."""

    @classmethod
    def of(cls, deals: Iterable[GradedDeal], form: str = "four") -> Self | None:
        """None without a deal. One that comes twice counts once."""
        distinct: dict[str, GradedDeal] = {}
        for deal in deals:
            distinct.setdefault(deal.fingerprint, deal)
        return cls(form, tuple(distinct.values())) if distinct else None

    @property
    def recent(self) -> Sequence[GradedDeal]:
        return self.deals[-RECENT:]

    @property
    def rate(self) -> Rate:
        return Rate.of(self.recent)

    @property
    def bidding(self) -> float:
        return fmean(deal.bidding for deal in self.recent)

    @property
    def play(self) -> float:
        return fmean(deal.play for deal in self.recent)

    @property
    def level(self) -> str | None:
        return rates.level_of(self.rate, self.form)

    @property
    def habits(self) -> list[CostlyHabit]:
        """The costliest first. An error that was made once is no habit."""
        cases = defaultdict(list)
        for deal in self.recent:
            for error in deal.errors:
                cases[error.habit].append(Case(deal, error))
        found = [
            CostlyHabit(
                habit,
                name,
                tuple(sorted(each, key=lambda case: -case.error.cost)),
                sum(case.error.cost for case in each) / len(self.recent),
            )
            for habit, each in cases.items()
            if len(each) >= _FEWEST_FOR_A_HABIT and (name := habits.name_of(habit))
        ]
        return sorted(found, key=lambda habit: -habit.cost)[:MOST_HABITS]

    @property
    def trend(self) -> list[Rate]:
        """The rate of each stretch of deals, the oldest first. Empty until there are two."""
        total = len(self.deals)
        count = min(total // SHORTEST_STRETCH, _MOST_STRETCHES)
        if count < 2:
            return []
        return [
            Rate.of(self.deals[total * at // count : total * (at + 1) // count])
            for at in range(count)
        ]

    @property
    def halves(self) -> tuple[Rate, Rate] | None:
        """The rate before the latest deals, and in them, over as many deals each."""
        count = min(len(self.deals) // 2, RECENT)
        if count < SHORTEST_STRETCH:
            return None
        return Rate.of(self.deals[-2 * count : -count]), Rate.of(self.deals[-count:])

    @property
    def change(self) -> str | None:
        """Either `better` or `worse` where chance alone would not explain it; else `unclear`."""
        if self.halves is None:
            return None
        before, now = self.halves
        if abs(now.mean - before.mean) <= math.hypot(before.margin, now.margin):
            return "unclear"
        return "better" if now.mean < before.mean else "worse"

    def describe_level(self, t: Translator = ENGLISH) -> str:
        """How sure the level is, or what it waits for."""
        rate = self.rate
        if self.level is None:
            return t.plural(
                "{count} more deal, and you get a level.",
                "{count} more deals, and you get a level.",
                rates.FEWEST_FOR_A_LEVEL - rate.deals,
            )
        low, high = (
            t(LEVEL_NAMES[rates.level_at(each, self.form)]) for each in (rate.most, rate.least)
        )
        if low == high:
            return t("The whole margin lies within this level.")
        return t("The margin reaches from {low} to {high}.", low=low, high=high)

    def describe_change(self, t: Translator = ENGLISH) -> str:
        if self.halves is None:
            return t("A trend shows after {count} deals.", count=2 * SHORTEST_STRETCH)
        before, now = self.halves
        verdict = {
            "better": t("You are getting better."),
            "worse": t("You have been losing more of late."),
            "unclear": t("No clear change yet."),
        }[str(self.change)]
        figures = t(
            "Your latest {count} deals lost {now} each, and the {count} before them {before}.",
            count=now.deals,
            now=now,
            before=before,
        )
        return f"{verdict} {figures}"

    def to_dict(self, translator: Translator = ENGLISH) -> dict[str, Any]:
        return {
            "form": self.form,
            **_rate_dict(self.rate),
            "bidding": round(self.bidding, _DIGITS),
            "play": round(self.play, _DIGITS),
            "level": self.level,
            "change": self.change,
            "trend": [_rate_dict(each) for each in self.trend],
            "habits": [
                {
                    "id": habit.id,
                    "text": habit.describe(translator),
                    "times": len(habit.cases),
                    "cost": round(habit.cost, _DIGITS),
                    "principles": habit.principles,
                }
                for habit in self.habits
            ],
        }


def _rate_dict(rate: Rate) -> dict[str, float]:
    return {
        "deals": rate.deals,
        "rate": round(rate.mean, _DIGITS),
        "margin": round(rate.margin, _DIGITS),
    }
