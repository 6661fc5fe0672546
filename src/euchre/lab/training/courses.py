"""What the learner needs to know of the form that it learns."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.stakes import USUAL, Floats, WinChances, same_at_every_score
from euchre.engine.core.state import OUTCOMES, SEATS, Endings, States
from euchre.engine.general import networks as general
from euchre.engine.general.forms import SETUPS
from euchre.engine.general.state import RESULTS
from euchre.engine.network.networks import SHAPES, SHIPPED_WEIGHTS, Shape
from euchre.lab.training import general_settings, settings

_SETTINGS = 8192
_USUAL_DEALS = {"two": 1_500_000, "three": 2_400_000, "six": 900_000, "bid": 1_150_000}


class Course(Protocol):
    seats: int
    shapes: tuple[Shape, ...]
    file_name: str
    usual_deals: int
    repeats: int  # how often an example is studied again, which a short run gains by

    def tasks_a_round(self, done: int) -> int:
        """A round makes one step. Early on many small steps teach most, later a few exact ones."""

    def first_outcomes(self) -> Floats:
        """A guess at what `count` will find."""

    def count(self, endings: Endings) -> Floats:
        """How often deals ended in each way, with team 0 dealing."""

    def draw_settings(self, outcomes: Floats, random: np.random.Generator) -> States:
        """Undealt states, under the mix of rules and scores to practise."""

    def extras(self, outcomes: Floats) -> dict[str, NDArray[Any]]:
        """What is saved beside the weights."""


class _FourHanded:
    seats, file_name = SEATS, SHIPPED_WEIGHTS.name
    shapes: tuple[Shape, ...] = SHAPES
    usual_deals, repeats = 55_000_000, 0

    def tasks_a_round(self, done: int) -> int:
        return min(2 + done // 700, 16)

    def first_outcomes(self) -> Floats:
        return np.ones(OUTCOMES)[USUAL]

    def count(self, endings: Endings) -> Floats:
        return settings.count_outcomes(endings)[USUAL]

    def draw_settings(self, outcomes: Floats, random: np.random.Generator) -> States:
        return settings.draw_settings(_SETTINGS, WinChances(same_at_every_score(outcomes)), random)

    def extras(self, _outcomes: Floats, /) -> dict[str, NDArray[Any]]:
        return {}


class _OtherForm:
    repeats = 2

    def __init__(self, form: str) -> None:
        self._setup, self.seats = SETUPS[form], SETUPS[form].seats
        self.shapes, self.file_name = general.shapes_of(form), general.shipped_file(form).name
        self.usual_deals = _USUAL_DEALS[form]

    def tasks_a_round(self, done: int) -> int:
        return min((1 if self.seats > 3 else 2) + done // 1500, 16)

    def first_outcomes(self) -> Floats:
        outcomes = np.zeros(RESULTS)
        for contract, tricks in self._setup.rungs:
            outcomes[: self._setup.teams, contract, tricks] = 1 + 4 * (contract <= tricks)
        return outcomes

    def count(self, endings: Endings) -> Floats:
        makers, counts = endings["maker"].clip(0) % self._setup.teams, np.zeros(RESULTS)
        np.add.at(counts, (makers, endings["contract"], endings["tricks"]), 1)
        return counts

    def draw_settings(self, outcomes: Floats, random: np.random.Generator) -> States:
        return general_settings.draw_settings(_SETTINGS // 4, self._setup, outcomes, random)

    def extras(self, outcomes: Floats) -> dict[str, NDArray[Any]]:
        return {general.OUTCOMES: outcomes.round().astype(np.int32)}


def course_for(form: str) -> Course:
    return _OtherForm(form) if form in SETUPS else _FourHanded()
