"""The actions of a deal so far, as one seat saw them."""

import numpy as np

from euchre.engine.core.jit import Record
from euchre.engine.core.state import MAX_HISTORY, States

STORY = np.dtype(
    [
        ("observer", np.int64),
        ("length", np.int64),
        ("actions", np.int64, MAX_HISTORY),  # NO_CARD for a face-down card
    ],
    align=True,
)


def new_story() -> Record:
    return np.zeros(1, STORY)[0]


def new_turns(undealt: States) -> States:
    """Room for the public state before each action and after the last."""
    turns = np.zeros(MAX_HISTORY + 1, undealt.dtype)
    turns[0] = undealt[0]
    return turns
