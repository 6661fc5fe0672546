"""A position that a network learns from, and how its choices turned out."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.state import MAX_LEGAL
from euchre.engine.network.workspace import MAX_FEATURES, MAX_STEPS, MAX_TRAITS
from euchre.lab.training.hidden import HIDDEN_SLOTS

EXAMPLE = np.dtype(
    [
        ("network", np.int8),
        ("trick", np.int8),
        ("row_count", np.int16),
        ("weight", np.float32),
        ("rows", np.int16, MAX_FEATURES),
        ("scales", np.float32, MAX_FEATURES),
        ("steps", np.float32, MAX_STEPS),
        # Of the choices that were played out, the network's favourite first.
        ("tried", np.int8),
        ("is_searched", np.bool_),  # each result is a mean over layouts; see corrections.py
        ("traits", np.int16, (MAX_LEGAL, MAX_TRAITS)),
        ("reached", np.float32, (MAX_LEGAL, MAX_STEPS)),  # how much of each step it gained
        ("hidden", np.int8, HIDDEN_SLOTS),  # the other seats' cards
    ],
    align=True,
)

# NumPy copies named fields one by one, and plain bytes many times faster.
AS_BYTES = np.dtype((np.void, EXAMPLE.itemsize))

Examples = NDArray[np.void]


def chosen(examples: Examples, mask: NDArray[np.bool_]) -> Examples:
    return examples.view(AS_BYTES)[mask].view(EXAMPLE)


def joined(parts: list[Examples]) -> Examples:
    return np.concatenate([np.empty(0, AS_BYTES), *(p.view(AS_BYTES) for p in parts)]).view(EXAMPLE)
