"""What an experiment has shown: a report for each set of cities."""

from collections.abc import Sequence
from dataclasses import dataclass

from annealab.engine.cities.optima import KnownLength, known_length
from annealab.engine.compare.experiment import Experiment
from annealab.engine.compare.statistics import Report

Knowns = Sequence[KnownLength | None]  # one for each report


@dataclass(frozen=True, eq=False)
class Study:
    experiment: Experiment
    reports: tuple[Report, ...]  # of the sets on which a run has finished

    @property
    def runs_done(self) -> int:
        return sum(len(report.outcomes) for report in self.reports)

    def published(self) -> list[KnownLength | None]:
        return [
            known_length(each.batch.cities, each.batch.recipe(0).problem) for each in self.reports
        ]
