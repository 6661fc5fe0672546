"""What the learner needs to know of the form that it learns, and of the way to learn it."""

from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.rng import Rng
from euchre.engine.core.stakes import (
    USUAL,
    Floats,
    WinChances,
    same_at_every_score,
    shipped_chances,
)
from euchre.engine.core.state import OUTCOMES, SEATS, Endings, States
from euchre.engine.general import networks as general
from euchre.engine.general.forms import SETUPS
from euchre.engine.general.state import RESULTS
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import SHAPES, SHIPPED_WEIGHTS, Matrices, Shape, load_weights
from euchre.lab.training import general_settings, settings
from euchre.lab.training.corrections import corrections
from euchre.lab.training.duel import first_deal
from euchre.lab.training.examples import joined
from euchre.lab.training.selfplay import SelfPlay, self_play

_SETTINGS = 8192
_DEALS_A_SEARCHED_ONE = 64
_THRIFT = 4e-5
_USUAL_DEALS = {"two": 1_500_000, "three": 2_400_000, "six": 2_700_000, "bid": 2_300_000}


class Method(NamedTuple):
    name: str
    rate: float  # of learning, at the start


FROM_NOTHING = Method("from nothing", 3e-3)
# Weights that have settled are easily shaken, so these take far smaller steps.
FROM_SHIPPED, EXPLOIT = Method("from shipped", 3e-4), Method("exploit", 3e-4)


class Course(Protocol):
    method: Method
    start: Matrices  # the weights to begin with, if any
    seats: int
    shapes: tuple[Shape, ...]
    file_name: str
    usual_deals: int
    repeats: int  # how often an example is studied again, which a short run gains by
    thrift: float  # see `Model`

    def tasks_a_round(self, done: int, /) -> int:
        """A round makes one step. Early on many small steps teach most, later a few exact ones."""

    def play(self, states: States, deals: int, weights: Weights, rng: Rng) -> SelfPlay:
        """One task: examples from so many deals, each in one of the undealt `states`."""

    def first_outcomes(self) -> Floats:
        """A guess at what `count` will find."""

    def count(self, endings: Endings) -> Floats:
        """How often deals ended in each way, with team 0 dealing."""

    def draw_settings(self, outcomes: Floats, random: np.random.Generator, /) -> States:
        """Undealt states, under the mix of rules and scores to practise."""

    def extras(self, outcomes: Floats) -> dict[str, NDArray[Any]]:
        """What is saved beside the weights."""


class _FourHanded:
    seats, file_name = SEATS, SHIPPED_WEIGHTS.name
    shapes: tuple[Shape, ...] = SHAPES
    usual_deals, repeats, thrift = 55_000_000, 0, _THRIFT

    def __init__(self, method: Method) -> None:
        self.method, self.start = method, _start_for(method, SHIPPED_WEIGHTS)

    def tasks_a_round(self, done: int, /) -> int:
        return 16 if self.start else min(2 + done // 700, 16)

    def play(self, states: States, deals: int, weights: Weights, rng: Rng) -> SelfPlay:
        return self_play(states, deals, weights, rng)

    def first_outcomes(self) -> Floats:
        known = shipped_chances("tournament").far_from_end
        return (known if self.start else np.ones(OUTCOMES))[USUAL].copy()

    def count(self, endings: Endings) -> Floats:
        return settings.count_outcomes(endings)[USUAL]

    def draw_settings(self, outcomes: Floats, random: np.random.Generator, /) -> States:
        return settings.draw_settings(_SETTINGS, WinChances(same_at_every_score(outcomes)), random)

    def extras(self, _outcomes: Floats, /) -> dict[str, NDArray[Any]]:
        return {}


class _Corrected(_FourHanded):
    """Weights that already play well also study endgames by search, which finds their blunders."""

    # Such small steps need a far stronger pull to silence a unit.
    usual_deals, thrift = 12_000_000, 20 * _THRIFT

    def __init__(self) -> None:
        super().__init__(FROM_SHIPPED)

    def play(self, states: States, deals: int, weights: Weights, rng: Rng) -> SelfPlay:
        examples, endings = self_play(states, deals, weights, rng)
        searched = corrections(states, deals // _DEALS_A_SEARCHED_ONE, weights, rng)
        return SelfPlay(joined([examples, searched]), endings)


class _Exploit(_FourHanded):
    """A team learns to beat the shipped weights, at one score and under one set of rules."""

    usual_deals = 10_000_000

    def __init__(self) -> None:
        super().__init__(EXPLOIT)

    def play(self, states: States, deals: int, weights: Weights, rng: Rng) -> SelfPlay:
        return self_play(states, deals, weights, rng, frozen=load_weights())

    def draw_settings(self, _outcomes: Floats, _random: np.random.Generator, /) -> States:
        return first_deal()


class _OtherForm:
    repeats, thrift = 2, _THRIFT

    def __init__(self, form: str, method: Method) -> None:
        self._setup, self.seats = SETUPS[form], SETUPS[form].seats
        self.shapes, self.file_name = general.shapes_of(form), general.shipped_file(form).name
        self.usual_deals = _USUAL_DEALS[form]
        self.method, self.start = method, _start_for(method, general.shipped_file(form))

    def tasks_a_round(self, done: int) -> int:
        return min((1 if self.seats > 3 else 2) + done // 1500, 16)

    def play(self, states: States, deals: int, weights: Weights, rng: Rng) -> SelfPlay:
        return self_play(states, deals, weights, rng)

    def first_outcomes(self) -> Floats:
        if self.start:
            return self.start[general.OUTCOMES].astype(np.float64)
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


def _start_for(method: Method, shipped: Path) -> Matrices:
    if method is FROM_NOTHING:
        return {}
    with np.load(shipped) as matrices:
        return dict(matrices)


def course_for(form: str, method: Method = FROM_NOTHING) -> Course:
    """`EXPLOIT` is for the four-handed game only."""
    if form in SETUPS:
        return _OtherForm(form, method)
    if method is FROM_SHIPPED:
        return _Corrected()
    return _Exploit() if method is EXPLOIT else _FourHanded(method)
