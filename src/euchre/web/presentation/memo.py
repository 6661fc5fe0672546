"""From one move to the next most of a table looks the same, and need not be worked out again."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Memo:
    """Calls pure functions, and keeps each one's latest result while its arguments stay equal.

    Each viewer has their own. One `lru_cache` for all would have to hash every argument, and would
    overflow on a full server.
    """

    def __init__(self) -> None:
        self._latest: dict[object, tuple[object, Any]] = {}

    def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        latest: tuple[object, T] | None = self._latest.get(function)
        if latest is None or latest[0] != arguments:
            latest = self._latest[function] = arguments, function(*arguments)
        return latest[1]
