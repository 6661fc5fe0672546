"""How the principles fare in play. `euchre principles --measure` makes the figures."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from euchre.coach.wording import Text, doing, say, text
from euchre.language import N_
from euchre.language.numbers import Percent, Points
from euchre.rules import Action, View

FLOOR = 0.75
"""A principle that is right less often than this is narrowed or dropped."""

_SHIPPED = Path(__file__).with_name("figures.json")


@dataclass(frozen=True, slots=True)
class Case:
    """A position in which a principle applies, and two actions that it separates."""

    position: str
    better: str
    worse: str
    gap: float
    """In points' worth."""

    @property
    def view(self) -> View:
        return View.parse(self.position)

    @property
    def verdict(self) -> Text:
        view = self.view
        better, worse = (doing(Action.parse(each), view) for each in (self.better, self.worse))
        template = N_("{better} is better than {worse}, by {gap} in points' worth.")
        return text(say(template, better=better, worse=worse, gap=Points(self.gap, signed=False)))


@dataclass(frozen=True, slots=True)
class Figures:
    """One principle's. Its best favoured action is compared with its best opposed one."""

    frequency: float
    """How many times it applies to one player in 100 deals."""
    right: int
    wrong: int
    level: int
    """The positions in which the two could not be told apart."""
    cost: float
    """What ignoring it loses each time, in points' worth, the exceptions included."""
    cost_margin: float
    example: Case | None
    exceptions: tuple[Case, ...]

    @property
    def positions(self) -> int:
        return self.right + self.wrong + self.level

    @property
    def share_right(self) -> float:
        """Of the positions in which it made a difference."""
        return self.right / max(self.right + self.wrong, 1)

    @property
    def share_margin(self) -> float:
        """Half the width of Wilson's 95% interval, which is not nil for a share of 100%."""
        count, z = self.right + self.wrong, 1.96
        return z * math.sqrt(self.right * self.wrong / max(count, 1) + z**2 / 4) / (count + z**2)

    @property
    def summary(self) -> Text:
        return text(
            say(
                N_("It applies to a player {frequency} times in 100 deals."),
                frequency=Points(self.frequency, 1, signed=False),
            ),
            say(
                N_(
                    "Where it makes a difference it is right {share} ± {margin} of the time: "
                    "of {count} positions it was right in {right}, and wrong in {wrong}."
                ),
                share=Percent(self.share_right),
                margin=Percent(self.share_margin),
                count=self.positions,
                right=self.right,
                wrong=self.wrong,
            ),
            say(
                N_("Ignoring it costs {cost} ± {margin} each time, in points' worth."),
                cost=Points(self.cost, signed=False),
                margin=Points(self.cost_margin, signed=False),
            ),
        )


@dataclass(frozen=True, slots=True)
class Measurement:
    deals: int
    samples: int
    """For each position; 0 if the network judged them."""
    figures: dict[str, Figures]
    """By the principles' ids."""

    @property
    def method(self) -> Text:
        judged = (
            N_("Measured in {deals} deals between bots, each position played out {samples} times.")
            if self.samples
            else N_("Measured in {deals} deals between bots, by the values of the bots' network.")
        )
        meaning = N_(
            "How often a principle is right counts only the positions where it made a difference. "
            "Its cost is what ignoring it loses each time, in points' worth."
        )
        return text(say(judged, deals=self.deals, samples=self.samples), say(meaning))

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str) -> Measurement:
        data = json.loads(text)
        return cls(**data | {"figures": {id: _read(each) for id, each in data["figures"].items()}})


@cache
def shipped() -> Measurement:
    return Measurement.from_json(_SHIPPED.read_text("utf-8"))


def _read(data: dict[str, Any]) -> Figures:
    example = data["example"] and Case(**data["example"])
    exceptions = tuple(Case(**each) for each in data["exceptions"])
    fields: dict[str, Any] = {**data, "example": example, "exceptions": exceptions}
    return Figures(**fields)
