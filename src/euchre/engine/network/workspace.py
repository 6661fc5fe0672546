"""The scratch record in which one decision is weighed. Each thread needs its own."""

from typing import cast

import numpy as np

from euchre.engine.core.bits import lowest
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import MAX_LEGAL, MOST_SEATS
from euchre.engine.core.style import LATE_BID, LEANINGS, MOST_STYLES
from euchre.engine.network.slots import ROLES, SLOT
from euchre.engine.network.vectors import LINE, WIDTH_STEP

MAX_WIDTH = 512
MAX_FEATURES = 128
MAX_TRAITS = 6
MAX_STEPS = 14

WORKSPACE = np.dtype(
    [
        # For the layer at hand; see layers.py.
        ("sums", np.float32, MAX_WIDTH),
        ("zeros", np.float32, MAX_WIDTH),
        ("readout", np.float32, WIDTH_STEP),
        ("terms", np.int32, MAX_WIDTH + LINE),
        # The network's non-zero inputs.
        ("rows", np.int32, MAX_FEATURES),
        ("scales", np.float32, MAX_FEATURES),
        ("row_count", np.int64),
        # The actions worth weighing, the traits of each, and the values found.
        ("action_count", np.int64),
        ("actions", np.int64, MAX_LEGAL),
        ("traits", np.int32, (MAX_LEGAL, MAX_TRAITS)),
        ("values", np.float64, MAX_LEGAL),
        ("oddness", np.float64, MAX_LEGAL),
        ("waste", np.float64, MAX_LEGAL),
        ("kinds", np.float64, (MAX_LEGAL, LEANINGS)),  # see leanings.py
        ("felt", np.float64, MAX_LEGAL),  # the values in some style
        # What each step up from the worst outcome is worth to the seat to move.
        ("steps", np.float64, MAX_STEPS),
        # What each other seat has shown of each role; see signs.py.
        ("signs", np.int8, (MOST_SEATS, ROLES + 1)),
        # For each seat, how far its choices stray from the best, in points, and whether it plays
        # any of equal cards rather than the usual one. This seeds both.
        ("blur", np.float64, MOST_SEATS),
        ("is_careless", np.int8, MOST_SEATS),
        ("noise_seed", np.int64),
        # The rest of each seat's style, if it has one.
        ("bid_blur", np.float64, (MOST_SEATS, LATE_BID + 1)),
        ("has_leanings", np.int8, MOST_SEATS),
        ("leanings", np.float64, (MOST_SEATS, LEANINGS)),
        ("style_odds", np.float64, MOST_STYLES),  # see player_models.py
    ],
    align=True,
)


def new_workspace() -> Record:
    # A vector that straddles two cache lines is slow, so the sums start on one.
    memory = np.zeros(WORKSPACE.itemsize + 4 * LINE, np.uint8)
    start = -memory.ctypes.data % (4 * LINE)
    return memory[start : start + WORKSPACE.itemsize].view(WORKSPACE)[0]


@compiled
def add_scaled(work: Record, feature: int, scale: float) -> None:
    end = np.uint64(work.row_count)
    work.rows[end], work.scales[end] = feature, scale
    work.row_count += 1


@compiled
def add(work: Record, feature: int) -> None:
    add_scaled(work, feature, 1.0)


@compiled
def add_if(work: Record, feature: int, condition: bool) -> None:
    """Without a branch, which the processor could not predict."""
    add(work, feature)
    work.row_count -= not condition


@compiled
def add_cards(work: Record, block: int, cards: int, suit_order: int) -> None:
    while cards:
        add(work, block + SLOT[suit_order, lowest(cards)])
        cards &= cards - 1


class Blocks:
    """Hands out consecutive ranges of a network's inputs or traits."""

    def __init__(self) -> None:
        self.size = 0

    def take(self, size: int) -> int:
        # A NumPy integer, because Numba compiles a callee anew for each Python literal.
        start, self.size = self.size, self.size + size
        return cast(int, np.int64(start))
