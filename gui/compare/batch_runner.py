"""Runs a batch in the background, and reports on it as it fills in."""

import time
from threading import Event, Thread

from PySide6.QtCore import QObject, Signal

from engine.child import in_thread
from engine.study.batch import Batch, Outcome
from engine.study.statistics import report_on

SHORTEST_PAUSE = 0.25  # seconds between reports


class BatchRunner(QObject):
    reported = Signal(object)
    ended = Signal()
    failed = Signal(object)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.batch: Batch | None = None  # while it runs
        self.cancelled = Event()
        self.loop: Thread | None = None
        self._arrived.connect(self.deliver)

    def start(self, batch: Batch) -> None:
        self.cancel()
        self.batch, self.cancelled = batch, (cancelled := Event())
        self.loop = in_thread(lambda: self.work(batch, cancelled), "batch")

    def work(self, batch: Batch, cancelled: Event) -> None:
        outcomes: list[Outcome] = []
        due = 0.0
        try:
            for outcome in batch.outcomes(cancelled):
                outcomes.append(outcome)
                if (began := time.perf_counter()) > due:
                    self._arrived.emit(batch, report_on(batch, outcomes))
                    now = time.perf_counter()
                    due = now + min(2, max(SHORTEST_PAUSE, 10 * (now - began)))
            if outcomes:
                self._arrived.emit(batch, report_on(batch, outcomes))
        except Exception as error:
            self._arrived.emit(batch, error)
        self._arrived.emit(batch, None)

    def deliver(self, batch: Batch, news: object) -> None:
        if batch is not self.batch:
            return
        if news is None:
            self.batch = None
            self.ended.emit()
        else:
            (self.failed if isinstance(news, Exception) else self.reported).emit(news)

    def cancel(self) -> None:
        """The runs that have finished are still reported."""
        self.cancelled.set()

    def close(self) -> None:
        self.cancel()
        self.batch = None
        if self.loop:
            self.loop.join(0.25)
