"""The one way in which the benchmarks measure a rate."""

import time
from collections.abc import Callable


def deals_a_second(play: Callable[[int], int | None], deals: int) -> float:
    """In processor time. `play` may return how many it got through, if that can be more."""
    play(1)  # compiles
    start = time.process_time()
    done = play(deals) or deals
    return done / max(time.process_time() - start, time.get_clock_info("process_time").resolution)
