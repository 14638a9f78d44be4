"""Runs a batch in the background, and reports on it as it fills in."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import Signal

from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.statistics import Report, report_on
from annealab.engine.support.tasks import ThreadTask
from annealab.gui.background.jobs import Job

SHORTEST_PAUSE = 0.25  # seconds between reports


def run_batch(
    batch: Batch, seeds: int, cancelled: Event, report: Callable[[Report], object]
) -> None:
    outcomes: list[Outcome] = []
    due = 0.0
    for outcome in replace(batch, runs=min(seeds, batch.runs)).outcomes(cancelled):
        outcomes.append(outcome)
        if (began := time.perf_counter()) > due:
            report(report_on(batch, outcomes))
            now = time.perf_counter()
            due = now + min(2, max(SHORTEST_PAUSE, 10 * (now - began)))
    if outcomes:
        report(report_on(batch, outcomes))


class BatchRunner(Job):
    failed = Signal(object)

    def run(self, batch: Batch, seeds: int) -> None:
        self.start(ThreadTask(partial(run_batch, batch, seeds)), lambda _: None, self.failed.emit)

    def stop(self) -> None:
        """Unlike cancelling, this still reports the runs that have finished."""
        if self.task:
            self.task.cancel()
