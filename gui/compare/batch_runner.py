"""Runs an experiment in the background, and reports on it as it fills in."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import Signal

from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.experiment import Experiment, warnings_on
from annealab.engine.compare.statistics import Report, report_on
from annealab.engine.compare.study import Study
from annealab.engine.support.tasks import ThreadTask
from annealab.engine.support.text import Text
from annealab.gui.background.jobs import Job
from annealab.gui.common.words import tr

SHORTEST_PAUSE = 0.25  # seconds between reports


def run_experiment(
    experiment: Experiment,
    begun: Sequence[Batch],
    seeds: int,
    cancelled: Event,
    tell: Callable[[Study | list[Text]], object],
) -> None:
    """It tells of any warnings first. `begun` are the first batches, with their outcomes so far."""
    batches = [
        *begun,
        *(experiment.batches(tr)[len(begun) :] if experiment.instances[len(begun) :] else ()),
    ]
    warnings = warnings_on(batches)
    tell([] if begun else warnings)
    reports: list[Report] = []
    due = 0.0
    for batch in batches:
        outcomes: list[Outcome] = []
        for outcome in replace(batch, runs=min(seeds, batch.runs)).outcomes(cancelled):
            outcomes.append(outcome)
            if (began := time.perf_counter()) > due:
                tell(Study(experiment, (*reports, report_on(batch, outcomes))))
                now = time.perf_counter()
                due = now + max(SHORTEST_PAUSE, min(2, 10 * (now - began)), 3 * (now - began))
        reports += [report_on(batch, outcomes)] if outcomes else []
    if reports:
        tell(Study(experiment, tuple(reports)))


class BatchRunner(Job):
    failed = Signal(object)

    def run(self, experiment: Experiment, begun: Sequence[Batch], seeds: int) -> None:
        self.start(
            ThreadTask(partial(run_experiment, experiment, begun, seeds)),
            lambda _: None,
            self.failed.emit,
        )

    def stop(self) -> None:
        """Unlike cancelling, this still reports the runs that have finished."""
        if self.task:
            self.task.cancel()
