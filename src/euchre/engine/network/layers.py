"""One sparse layer of a network.

Few of a layer's inputs are non-zero: some 45 features of 1,500, or the fifth of the hidden units
that the rectifier lets through. Adding up just their rows of weights is several times faster than
a matrix product, and needs no batch.

A weight is a byte, times its row's gain. Two share a 16-bit word: of each 2 * PAIRS outputs, the
first half are the low bytes and the second half the high ones. A high byte is used without masking
off the low one, which moves it by less than rounding did.

A *term* is a row to add, in its high 16 bits, and the row's multiplier in the low ones. Sums are
16-bit fixed-point numbers until the last term has been added.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import lowest
from euchre.engine.core.jit import compiled
from euchre.engine.network.vectors import (
    HAS_AVX2,
    HAS_AVX512,
    LANES,
    LINE,
    PAIRS,
    UNIT,
    WIDTH_STEP,
    add_to_128,
    add_to_256,
    add_to_512,
    add_to_first,
    add_to_last,
    add_to_next,
    list_positive,
    positive_bits,
)

_MOST_SUMS = 512 if HAS_AVX512 else WIDTH_STEP  # as many as there are registers for

Weights = NDArray[np.float32]
Floats = NDArray[np.float32]
Terms = NDArray[np.int32]


def packed_size(height: int, width: int) -> int:
    return -(-height // LINE) * LINE + height * width // 4


def pack(levels: NDArray[np.int8], gains: Floats) -> Weights:
    """Lay out the matrix `levels * gains[:, None]` as `multiply` reads it: gains, then bytes."""
    packed = np.zeros(packed_size(*levels.shape), np.float32)
    packed[: len(gains)] = gains * (2**8 / UNIT)
    low, high = levels.reshape(-1, 2, PAIRS).swapaxes(0, 1).astype(np.int16)
    packed[-levels.size // 4 :].view(np.int16)[:] = (high * 2**8 + low).ravel()
    return packed


@compiled
def term_of(matrix: Weights, row: int, scale: float) -> int:
    multiplier = np.floor(np.float32(scale) * matrix[np.uint64(row)] + np.float32(0.5))
    return row << 16 | int(multiplier) & 0xFFFF


@compiled
def multiply(
    matrix: Weights, height: int, width: int, terms: Terms, count: int, base: Floats, sums: Floats
) -> None:
    """Make the sums `base` plus so many terms of a packed matrix."""
    words, stride = matrix[(height + LINE - 1) // LINE * LINE :], width // 4
    if _MOST_SUMS >= 512 and width == 512:
        add_to_512(words, stride, terms, count, base, sums)
    elif _MOST_SUMS >= 256 and width == 256:
        add_to_256(words, stride, terms, count, base, sums)
    elif width == 128:
        add_to_128(words, stride, terms, count, base, sums)
    else:
        last = width - 128
        add_to_first(words, stride, terms, count, base, sums)
        for first in range(128, last, 128):
            add_to_next(words[first // 4 :], stride, terms, count, base[first:], sums[first:])
        add_to_last(words[last // 4 :], stride, terms, count, base[last:], sums[last:])


@compiled
def rectify_in_vectors(sums: Floats, width: int, matrix: Weights, terms: Terms) -> int:
    listed = 0
    for first in range(0, width, LANES):
        listed = list_positive(sums, first, matrix, terms, listed)
    return listed


@compiled
def rectify_anywhere(sums: Floats, width: int, matrix: Weights, terms: Terms) -> int:
    """List the positive sums as terms of the next matrix, and return how many there are."""
    listed = 0
    for first in range(0, width, 64):
        positive = positive_bits(sums, first)
        while positive:
            unit = first + lowest(positive)
            # Unsigned indices need no check for being negative.
            terms[np.uint64(listed)] = term_of(matrix, unit, sums[np.uint64(unit)])
            listed += 1
            positive &= positive - 1
    return listed


rectify = rectify_in_vectors if HAS_AVX2 else rectify_anywhere
