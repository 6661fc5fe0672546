"""Random numbers for compiled code (SplitMix64): the same for a seed on every machine."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.jit import compiled

Dice = NDArray[np.uint64]


def new_dice(seed: int) -> Dice:
    return np.array([seed % 2**64], np.uint64)


@compiled
def scramble(number: int) -> int:
    """32 bits that look random, and depend on nothing but the number."""
    mixed = np.uint64(number)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32))  # type: ignore[return-value]


@compiled
def _next_bits(dice: Dice) -> int:
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    return scramble(dice[0])


@compiled
def below(dice: Dice, limit: int) -> int:
    return _next_bits(dice) * limit >> 32


@compiled
def uniform(dice: Dice) -> float:
    """Strictly between 0 and 1."""
    return (_next_bits(dice) + 0.5) / 2.0**32
