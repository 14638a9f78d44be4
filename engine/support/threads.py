"""Threads that share the work of one run."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar

MOST_THREADS = 256
allowed: ContextVar[int | None] = ContextVar("threads", default=None)
# A pool starts a new thread whenever its own are late, so only its size keeps them few.
helpers = ThreadPoolExecutor(os.cpu_count(), "helper")


def thread_count() -> int:
    return allowed.get() or os.cpu_count() or 1


@contextmanager
def using_threads(count: int | None) -> Iterator[None]:
    """For runs that this thread takes forward. None means one for each core."""
    token = allowed.set(count)
    try:
        yield
    finally:
        allowed.reset(token)


def together(work: Callable[[], int], threads: int) -> int:
    """Call it here and in other threads at once, and add up what it gives.

    The calls have to draw on one stock of jobs: a helper that starts too late is not waited for.
    """
    others = [helpers.submit(work) for _ in range(threads - 1)]
    try:
        total = work()
    finally:
        helped = [each.result() for each in others if not each.cancel()]
    return total + sum(helped)
