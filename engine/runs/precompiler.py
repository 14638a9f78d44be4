"""Compiles the kernels in child processes, where they cannot stall the window."""

import atexit
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

from annealab.engine.kernels.cache import is_compiled
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import MAP, SUPPORT, all_parts, kernel_of, warm_up
from annealab.engine.support.tasks import (
    Cancelled,
    ProcessTask,
    check_cancelled,
    in_thread,
    without_collection,
)
from annealab.engine.support.text import InputError

OPENING = kernel_of(Recipe())
FOR_ALL = (SUPPORT, MAP)


class Precompiler:
    """The opening run's kernel has one core to itself. The other parts take turns on a second."""

    def __init__(self) -> None:
        missing = [part for part in all_parts() if not is_compiled(part)]
        self.tasks = {part: ProcessTask(compile_part, part) for part in missing}
        self.done = {part: threading.Event() for part in missing}
        self.queue = deque(part for part in missing if part != OPENING)
        self.closing = False
        for queue in filter(None, (deque({OPENING} & {*missing}), self.queue)):
            in_thread(partial(self.work_through, queue), "compiling")

    def work_through(self, queue: deque[str]) -> None:
        while queue:
            if not self.is_ready(part := queue.popleft()):
                with suppress(Cancelled, InputError):  # then it compiles where it is used
                    if not self.closing:
                        self.tasks[part].result()
                self.done[part].set()

    def is_ready(self, part: str) -> bool:
        return part not in self.done or self.done[part].is_set()

    def wait_for(self, parts: Sequence[str], cancelled: threading.Event) -> None:
        """They go to the head of the queue. Never call this on the interface thread."""
        awaited = [part for part in (*FOR_ALL, *parts) if not self.is_ready(part)]
        self.queue.extendleft(part for part in reversed(awaited) if part != OPENING)
        for part in awaited:
            while not self.done[part].wait(0.05):
                check_cancelled(cancelled)

    def close(self) -> None:
        self.closing = True
        for task in self.tasks.values():
            task.cancel()


def compile_part(part: str) -> None:
    with without_collection():
        warm_up(part)


@cache
def precompiler() -> Precompiler:
    """The first call sets it going."""
    atexit.register((made := Precompiler()).close)
    return made
