"""Where things go in the graph of a player's trend. Less lost is higher up."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from euchre.coach.progress import ProgressReport, rates
from euchre.coach.progress.rates import Rate


class Band(NamedTuple):
    level: str
    top: float
    bottom: float


class Dot(NamedTuple):
    x: float
    y: float
    top: float
    bottom: float
    rate: Rate
    #: The numbers of the stretch's first and last deal, from 1.
    first: int
    last: int


@dataclass(frozen=True)
class Trend:
    bands: list[Band]
    dots: list[Dot]

    width, height = 340, 200
    labels_width = 80

    @classmethod
    def of(cls, report: ProgressReport) -> "Trend | None":
        stretches = report.trend
        if not stretches:
            return None
        floors = rates.floors(report.form)
        worst = max(rates.anchors(report.form)["beginner"] * 2, *(each.most for each in stretches))

        def height_of(rate: float) -> float:
            """By the square root, or the better levels would be too thin to see."""
            return round(cls.height * math.sqrt(min(rate / worst, 1)), 1)

        ceilings = [math.inf, *floors.values()]
        bands = [
            Band(level, height_of(floor), height_of(ceiling))
            for (level, floor), ceiling in zip(floors.items(), ceilings, strict=False)
            if floor < worst
        ]
        dots, done, step = [], 0, (cls.width - cls.labels_width) / len(stretches)
        for at, rate in enumerate(stretches):
            x = round(cls.labels_width + (at + 0.5) * step, 1)
            y, top, bottom = map(height_of, (rate.mean, rate.least, rate.most))
            dots.append(Dot(x, y, top, bottom, rate, done + 1, done + rate.deals))
            done += rate.deals
        return cls(bands, dots)
