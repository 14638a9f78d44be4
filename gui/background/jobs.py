"""Work that may take long, such as reading a file, kept off the interface thread."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from annealab.engine.support.tasks import Cancelled, Task, in_thread
from annealab.engine.support.text import InputError
from annealab.gui.background.interface_thread import post

Outcome = TypeVar("Outcome")


class Job(QObject):
    """One piece of work at a time: starting another cancels the one before."""

    progressed = Signal(object)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task: Task[object] | None = None
        self.threads: list[threading.Thread] = []

    def start(
        self,
        task: Task[Outcome],
        done: Callable[[Outcome], object],
        failed: Callable[[InputError], object],
    ) -> None:
        def tell(slot: Callable[..., object], *news: object) -> None:
            post(self, lambda: task is self.task and slot(*news))

        def wait() -> None:
            try:
                tell(self.end, done, task.result(partial(tell, self.report)))
            except InputError as error:
                tell(self.end, failed, error)
            except Cancelled:
                pass
            except Exception as error:
                tell(self.end, reraise, error)

        self.cancel()
        self.task = task
        self.threads = [*filter(threading.Thread.is_alive, self.threads), in_thread(wait, "job")]

    def report(self, progress: object) -> None:
        self.progressed.emit(progress)

    def end(self, then: Callable[[Any], object], outcome: object) -> None:
        self.task = None
        self.ended.emit()
        then(outcome)

    def cancel(self) -> None:
        if self.task is not None:
            self.task.cancel()
            self.task = None
            self.ended.emit()

    def close(self) -> None:
        self.cancel()
        for thread in self.threads:
            thread.join(0.2)


def reraise(error: Exception) -> None:
    raise error
