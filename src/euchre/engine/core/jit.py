"""The decorator that compiles the engine."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from euchre.engine.core.code_cache import Locator, cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# One element of a NumPy array with named fields. Compiled code gets it as a plain pointer.
Record = Any

NUMBA_SETTINGS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}

_LOCATOR = f"{Locator.__module__}.{Locator.__name__}"
_changing_settings = threading.Lock()


def compiled(function: Function) -> Function:
    """Compile on first use, without the GIL, and keep the machine code for later runs.

    The function cannot create arrays: going without Numba's reference counting makes calls
    between compiled functions as cheap as in C.
    """
    dispatcher: Any = numba.njit(**NUMBA_SETTINGS)(function)
    if cache_folder(function):
        # Numba reads this setting once for each function; the importing program keeps its own.
        settings: Any = numba.config
        with _changing_settings:
            theirs, settings.CACHE_LOCATOR_CLASSES = settings.CACHE_LOCATOR_CLASSES, _LOCATOR
            try:
                dispatcher.enable_caching()
            finally:
                settings.CACHE_LOCATOR_CLASSES = theirs
    return cast(Function, dispatcher)


def awaits_caching(function: Callable[..., Any], field: str = "") -> bool:
    """Whether this function's machine code can be kept, and no run has left any yet.

    With `field`, only code for a record that has it counts. Numba's index names those fields.
    """
    folder = cast(Any, function).stats.cache_path
    if folder is None:
        return False
    indexes = Path(folder).glob(f"*.{function.__name__}-*.nbi")
    return not any(field.encode() in index.read_bytes() for index in indexes)
