"""Random numbers for compiled code (SplitMix64): the same for a seed on every machine."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.jit import compiled

Rng = NDArray[np.uint64]


def new_rng(seed: int) -> Rng:
    return np.array([seed % 2**64], np.uint64)


@compiled
def scramble(number: int) -> int:
    """32 bits that look random, and depend on nothing but the number."""
    mixed = np.uint64(number)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32))  # type: ignore[return-value]


@compiled
def _next_bits(rng: Rng) -> int:
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    return scramble(rng[0])


@compiled
def below(rng: Rng, limit: int) -> int:
    return _next_bits(rng) * limit >> 32


@compiled
def uniform(rng: Rng) -> float:
    """Strictly between 0 and 1."""
    return (_next_bits(rng) + 0.5) / 2.0**32
