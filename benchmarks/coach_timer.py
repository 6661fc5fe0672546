"""Times the coach of whichever Best Bower is on the path, for coach_speed.py.

Each line of input is a task in JSON, and is answered by its CPU time in seconds. The first release
runs this too, so it uses only what was public then.
"""

import json
import sys
import time
from collections.abc import Callable

from euchre import Game, Seat, View, coach


def advice(view: str) -> Callable[[], object]:
    position = View.parse(view)
    return lambda: coach.advise(position).to_dict()


def review(game: str) -> Callable[[], object]:
    played = Game.parse(game)
    return lambda: [note.describe() for note in coach.review(played, Seat.SOUTH)]


def main() -> None:
    for line in sys.stdin:
        task, text = json.loads(line)
        work = {"advice": advice, "review": review}[task](text)
        start = time.process_time()
        work()
        print(time.process_time() - start, flush=True)


if __name__ == "__main__":
    main()
