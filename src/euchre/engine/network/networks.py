"""The four-handed networks, the weights of any networks, and one pass through them.

A network sums its inputs into a wide layer, and narrows that into a stream to which each further
layer adds. A last layer sums up the position. An action's traits say how much each part of that
summary counts for it, and the readout says how much for each step up in outcome.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.cards import NO_TRUMP
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import DEFEND, DISCARD
from euchre.engine.network.bid_features import (
    BID_INPUTS,
    BID_STEPS,
    BID_TRAITS,
    LADDER,
    describe_bid,
)
from euchre.engine.network.card_features import CARD_INPUTS, CARD_STEPS, describe_cards
from euchre.engine.network.card_traits import CARD_TRAITS, TRAITS_A_CARD
from euchre.engine.network.layers import Weights, multiply, pack, rectify, term_of
from euchre.engine.network.vectors import LINE, WIDTH_STEP, blend, dot

SHIPPED_WEIGHTS = Path(__file__).with_name("network.npz")
SUMMARY = WIDTH_STEP
_LARGE_PAGE = 1 << 19  # floats
_INAUDIBLE = 0.003  # of all the wide units' voices


class Shape(NamedTuple):
    name: str
    inputs: int
    wide: int
    stream: int
    additions: int  # layers that add to the stream
    traits: int
    traits_an_action: int
    steps: int

    @property
    def matrices(self) -> list[tuple[int, int]]:
        """The rows and columns of each layer, whose last row is its bias, then of the traits."""
        return [
            (self.inputs + 1, self.wide),
            (self.wide + 1, self.stream),
            *[(self.stream + 1, self.stream)] * self.additions,
            (self.stream + 1, SUMMARY),
            (self.traits, SUMMARY),
        ]


# No trump is a different game, and rare, so it does not share the trump network's capacity.
BIDDING, TRUMP_PLAY, NO_TRUMP_PLAY = range(3)
SHAPES = (
    Shape("bidding", BID_INPUTS, 256, 128, 1, BID_TRAITS, 1, BID_STEPS),
    Shape("trump", CARD_INPUTS, 512, 256, 2, CARD_TRAITS, TRAITS_A_CARD, CARD_STEPS),
    Shape("no_trump", CARD_INPUTS, 128, 128, 1, CARD_TRAITS, TRAITS_A_CARD, CARD_STEPS),
)

# Weights begin with a table of contents, so that one compiled function runs every form's networks.
# Each network has its number of layers, steps and traits an action there, and then the start, rows
# and columns of each matrix.
_CONTENTS_A_NETWORK = 2 * LINE
_LAYERS, _STEPS, _TRAITS_AN_ACTION, _PLACES = range(4)

# "network.layer" holds a matrix as bytes, "network.layer.gains" what a unit is worth in each of
# its rows, and "network.readout" plain floats.
Matrices = Mapping[str, NDArray[Any]]


class _Matrix(NamedTuple):
    levels: NDArray[np.int8]
    gains: NDArray[np.float32]


def assemble(matrices: Matrices, shapes: tuple[Shape, ...] = SHAPES) -> Weights:
    """All the networks' weights in the one array that compiled code reads."""

    def part(name: str, size: tuple[int, ...]) -> NDArray[Any]:
        if name not in matrices or matrices[name].shape != size:
            raise ValueError(f"the weights have no {name} of the shape {size}")
        return matrices[name]

    contents = np.zeros((len(shapes), _CONTENTS_A_NETWORK), np.float32)
    parts = [contents.ravel()]
    for network, shape in enumerate(shapes):
        entry = [len(shape.matrices) - 1, shape.steps, shape.traits_an_action]
        inputs, narrowing, *others = (
            _Matrix(part(f"{shape.name}.{n}", size), part(f"{shape.name}.{n}.gains", size[:1]))
            for n, size in enumerate(shape.matrices)
        )
        for matrix in (*_without_silent_units(inputs, narrowing), *others):
            entry += [sum(map(len, parts)), *matrix.levels.shape]
            parts.append(pack(*matrix))
        entry.append(sum(map(len, parts)))
        contents[network, : len(entry)] = entry
        parts.append(part(f"{shape.name}.readout", (shape.steps, SUMMARY)).ravel())
    return np.concatenate(parts, out=_room_for(sum(map(len, parts))))


def _without_silent_units(inputs: _Matrix, narrowing: _Matrix) -> tuple[_Matrix, _Matrix]:
    """Training silences some of the wide layer for good. Such units' weights then fade away."""
    raising = np.square(inputs.levels[:-1].clip(0) * inputs.gains[:-1, None]).sum(0)
    voices = raising * np.square(narrowing.levels * narrowing.gains[:, None]).sum(1)[:-1]
    order = np.argsort(voices, kind="stable")
    silent = np.count_nonzero(voices[order].cumsum() < _INAUDIBLE * voices.sum())
    kept = np.sort(order[silent - silent % WIDTH_STEP :])
    rows = np.append(kept, len(voices))  # with the bias
    return (
        _Matrix(inputs.levels[:, kept], inputs.gains),
        _Matrix(narrowing.levels[rows], narrowing.gains[rows]),
    )


def _room_for(length: int) -> Weights:
    """Rows are read all over the weights, which is quicker within few and large pages of memory.

    NumPy asks Linux for those when an array has 4 MB. The room also starts on a cache line, since a
    vector that straddles two loads at half the speed.
    """
    padded = np.empty(length + 2 * _LARGE_PAGE, np.float32)
    start = -padded.ctypes.data // padded.itemsize % _LARGE_PAGE
    return padded[start : start + length]


@functools.cache
def load_weights(path: Path = SHIPPED_WEIGHTS, shapes: tuple[Shape, ...] = SHAPES) -> Weights:
    with np.load(path) as matrices:
        return assemble(dict(matrices), shapes)


@compiled
def describe_choices(state: Record, work: Record) -> int:
    """Fill in the inputs for the workspace's actions, and return the network that reads them."""
    if state.phase < DISCARD or state.phase == DEFEND:
        describe_bid(state, work)
        return BIDDING
    describe_cards(state, work)
    return NO_TRUMP_PLAY if state.trump == NO_TRUMP else TRUMP_PLAY


@compiled
def note_steps(state: Record, ending: Record, is_bid: bool, reached: NDArray[np.float32]) -> None:
    """1 for each step that the seat to move gained, in a deal that went on to this ending."""
    net = ending.points[state.turn & 1] - ending.points[~state.turn & 1]
    is_making = not (state.turn ^ state.maker) & 1
    for step in range(BID_STEPS if is_bid else CARD_STEPS):
        reached[step] = net > LADDER[step] if is_bid else (ending.result > step) == is_making


@compiled
def step_count(weights: Weights, network: int) -> int:
    return int(weights[network * _CONTENTS_A_NETWORK + _STEPS])


@compiled
def _matrix(weights: Weights, network: int, layer: int) -> tuple[Weights, int, int]:
    place = network * _CONTENTS_A_NETWORK + _PLACES + 3 * layer
    return weights[int(weights[place]) :], int(weights[place + 1]), int(weights[place + 2])


@compiled
def evaluate(weights: Weights, network: int, work: Record) -> None:
    """Turn the workspace's inputs into a value for each of its actions."""
    contents = weights[network * _CONTENTS_A_NETWORK :]
    last = int(contents[_LAYERS]) - 1
    sums, terms, count = work.sums, work.terms, work.row_count
    for layer in range(last + 1):
        matrix, height, width = _matrix(weights, network, layer)
        if layer == 0:
            for index in range(count):
                terms[index] = term_of(matrix, work.rows[index], work.scales[index])
        else:
            count = rectify(sums, height - 1, matrix, terms)
        terms[count] = term_of(matrix, height - 1, 1.0)  # the bias
        base = sums if 2 <= layer < last else work.zeros
        multiply(matrix, height, width, terms, count + 1, base, sums)

    readout, _, _ = _matrix(weights, network, last + 2)
    blend(sums, readout, work.steps, step_count(weights, network), work.readout)
    matrix, height, width = _matrix(weights, network, last + 1)
    count = int(contents[_TRAITS_AN_ACTION])
    for index in range(work.action_count):
        for trait in range(count):
            terms[trait] = term_of(matrix, work.traits[index, trait], 1.0)
        multiply(matrix, height, width, terms, count, work.zeros, sums)
        work.values[index] = dot(sums, work.readout)
