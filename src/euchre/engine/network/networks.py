"""The shapes of the three networks, their weights on disk, and one pass through them.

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

from euchre.engine.core.jit import Record, compiled
from euchre.engine.network.bid_features import BID_INPUTS, BID_STEPS, BID_TRAITS
from euchre.engine.network.card_features import CARD_INPUTS, CARD_STEPS
from euchre.engine.network.card_traits import CARD_TRAITS, TRAITS_A_CARD
from euchre.engine.network.layers import Weights, multiply, pack, packed_size, rectify, term_of
from euchre.engine.network.vectors import LINE, WIDTH_STEP, blend, dot

SHIPPED_WEIGHTS = Path(__file__).with_name("network.npz")
SUMMARY = WIDTH_STEP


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
STEPS = np.array([shape.steps for shape in SHAPES])
TRAITS_AN_ACTION = np.array([shape.traits_an_action for shape in SHAPES])
_LAYER_COUNTS = np.array([len(shape.matrices) - 1 for shape in SHAPES])


def _lay_out() -> tuple[NDArray[np.int64], int]:
    """The start, rows and columns of each network's matrices and readout, and the size of all."""
    places, end = np.zeros((len(SHAPES), _LAYER_COUNTS.max() + 2, 3), np.int64), 0
    for network, shape in enumerate(SHAPES):
        for layer, size in enumerate(shape.matrices):
            places[network, layer], end = (end, *size), end + packed_size(*size)
        places[network, len(shape.matrices)] = end, shape.steps, SUMMARY
        end += shape.steps * SUMMARY
    return places, end


_PLACES, _SIZE = _lay_out()

# "network.layer" holds a matrix as bytes, "network.layer.gains" what a unit is worth in each of
# its rows, and "network.readout" plain floats.
Matrices = Mapping[str, NDArray[Any]]


def assemble(matrices: Matrices) -> Weights:
    """All the networks' weights in the one array that compiled code reads."""

    def part(name: str, size: tuple[int, ...]) -> NDArray[Any]:
        if name not in matrices or matrices[name].shape != size:
            raise ValueError(f"the weights have no {name} of the shape {size}")
        return matrices[name]

    parts = []
    for shape in SHAPES:
        for layer, size in enumerate(shape.matrices):
            name = f"{shape.name}.{layer}"
            parts.append(pack(part(name, size), part(f"{name}.gains", size[:1])))
        parts.append(part(f"{shape.name}.readout", (shape.steps, SUMMARY)).ravel())
    # A vector that straddles two cache lines loads at half the speed.
    padded = np.empty(_SIZE + LINE, np.float32)
    start = -padded.ctypes.data // padded.itemsize % LINE
    return np.concatenate(parts, out=padded[start : start + _SIZE])


@functools.cache
def load_weights(path: Path = SHIPPED_WEIGHTS) -> Weights:
    with np.load(path) as matrices:
        return assemble(dict(matrices))


@compiled
def evaluate(weights: Weights, network: int, work: Record) -> None:
    """Turn the workspace's inputs into a value for each of its actions."""
    places, last = _PLACES[network], _LAYER_COUNTS[network] - 1
    sums, terms, count = work.sums, work.terms, work.row_count
    for layer in range(last + 1):
        matrix, height, width = weights[places[layer, 0] :], places[layer, 1], places[layer, 2]
        if layer == 0:
            for index in range(count):
                terms[index] = term_of(matrix, work.rows[index], work.scales[index])
        else:
            count = rectify(sums, height - 1, matrix, terms)
        terms[count] = term_of(matrix, height - 1, 1.0)  # the bias
        base = sums if 2 <= layer < last else work.zeros
        multiply(matrix, height, width, terms, count + 1, base, sums)

    blend(sums, weights[places[last + 2, 0] :], work.steps, STEPS[network], work.readout)
    place, count = places[last + 1], TRAITS_AN_ACTION[network]
    matrix, height, width = weights[place[0] :], place[1], place[2]
    for index in range(work.action_count):
        for trait in range(count):
            terms[trait] = term_of(matrix, work.traits[index, trait], 1.0)
        multiply(matrix, height, width, terms, count, work.zeros, sums)
        work.values[index] = dot(sums, work.readout)
