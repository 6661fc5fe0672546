"""Places in a table of standings, where equals share one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

Row = TypeVar("Row")


def placed(rows: Iterable[Row], merit: Callable[[Row], Any]) -> Iterator[tuple[int, Row]]:
    """The best first, with places that run 1, 2, 2, 4."""
    place, previous = 0, None
    ranked = sorted(((merit(row), row) for row in rows), key=lambda pair: pair[0], reverse=True)
    for count, (value, row) in enumerate(ranked, 1):
        if value != previous:
            place, previous = count, value
        yield place, row
