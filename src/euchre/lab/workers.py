"""Somewhere to run work in parallel: this machine's cores, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any, TypeVar

from euchre.bots.external.child import stop_all, stop_all_when_killed
from euchre.lab.cluster import open_cluster
from euchre.language import N_, EuchreError

__all__ = ["open_executor"]

T = TypeVar("T")

_MOST_PROCESSES_ON_WINDOWS = 61


def open_executor(
    jobs: int | None = None, scheduler: str | None = None
) -> AbstractContextManager[Executor]:
    """An executor for a `with` block, at whose end any unfinished work is dropped.

    It has `jobs` processes, by default one for each core, and at most 61 on Windows; with one job,
    work stays in this process. Given a Dask `scheduler`'s address, it uses that cluster instead.
    """
    if scheduler is not None:
        return open_cluster(scheduler.strip())
    jobs = jobs or _cores()
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_PROCESSES_ON_WINDOWS)
    return nullcontext(InProcess()) if jobs == 1 else _processes(jobs)


class InProcess(Executor):
    """Does each piece of work on the spot, where Ctrl-C and a debugger reach it."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future

    def map(self, fn: Callable[..., T], *iterables: Iterable[Any], **_: Any) -> Iterator[T]:
        return map(fn, *iterables)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Processes(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        # Workers start here and inherit the block, so Ctrl-C finds none of them half started.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = _Processes(jobs, context, _start_worker, (lifeline,))
    with lifeline, our_end:
        try:
            yield pool
        except BrokenExecutor:
            raise EuchreError(
                "worker_lost", N_("A worker process died, perhaps for lack of memory.")
            ) from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _start_worker(lifeline: Any) -> None:
    """Leave Ctrl-C to the parent, and end as soon as that lets go of the lifeline or dies."""

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        stop_all()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    stop_all_when_killed()
    threading.Thread(target=end_with_parent, daemon=True).start()
