"""An executor on a Dask cluster that ends with one sentence, and never hangs, if that goes away."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from euchre.language import N_, EuchreError

T = TypeVar("T")

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_CHECKS = 0.2
# These tell of a lost connection in a traceback for each task.
_NOISY_LOGGERS = ("distributed.client", "tornado.application")


@contextmanager
def open_cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError:
        raise EuchreError("no_dask", N_("A cluster needs Dask: pip install distributed")) from None
    dask: Any = distributed
    _check_address(address)
    with ExitStack() as stack:
        for logger in map(logging.getLogger, _NOISY_LOGGERS):
            logger.addFilter(_nothing)
            stack.callback(logger.removeFilter, _nothing)
        try:
            client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError):
            raise _error(
                "no_scheduler", N_("No Dask scheduler answers at {address}."), address
            ) from None
        stack.callback(client.close)
        try:
            client.wait_for_workers(1, timeout=_SECONDS_TO_CONNECT)
        except TimeoutError:
            raise _error(
                "no_workers", N_("The scheduler at {address} has no workers."), address
            ) from None
        try:
            yield stack.enter_context(_WatchedExecutor(client))
        except Exception as error:
            if client.status == "running" and not isinstance(
                error, CancelledError | dask.KilledWorker
            ):
                raise
            problem = N_("The cluster at {address} lost its scheduler, or its workers keep dying.")
            raise _error("worker_lost", problem, address) from None


class _WatchedExecutor(Executor):
    """Dask's own leaves a future pending for ever if the scheduler dies while it is fetched."""

    def __init__(self, client: Any) -> None:
        self._client = client
        # Not pure: Dask would otherwise answer a repeated call from an earlier run's result.
        self._executor: Executor = client.get_executor(pure=False)
        self._pending: set[Future[Any]] = set()
        self._is_shut = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # Bound first, so that Dask neither rebuilds the arguments nor takes any for its own.
        future = self._executor.submit(partial(fn, *args, **kwargs))
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._is_shut.set()

    def _watch(self) -> None:
        while not self._is_shut.wait(_SECONDS_BETWEEN_CHECKS):
            if self._client.status != "running":
                for future in self._pending.copy():
                    with suppress(InvalidStateError):
                        future.set_exception(CancelledError())


def _check_address(address: str) -> None:
    """A client that is given a malformed one is left half made, and stalls the exit."""
    from distributed.comm.addressing import get_address_host_port

    with suppress(ValueError):
        host, port = get_address_host_port(address)
        if host and 0 < port < 2**16:
            return
    raise _error("bad_address", N_("{address} is not an address like tcp://HOST:8786."), address)


def _nothing(record: logging.LogRecord) -> bool:
    return False


def _error(code: str, problem: str, address: str) -> EuchreError:
    return EuchreError(code, problem, address=repr(address))
