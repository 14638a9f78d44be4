"""What `compare` returns."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.report_files import run_rows, write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.statistics import Report
from annealab.engine.library.notebook import notebook_output, table_html
from annealab.engine.support.terminal import aligned, print_notes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from annealab.engine.support.print_figure import PrintFigure


class Runs(list[dict[str, Any]]):
    """One row for each run, with the columns of a report's runs.csv. pandas takes it as it is."""

    def __init__(self, report: Report) -> None:
        super().__init__(run_rows(report))
        self._report = report
        self._known = known_length(report.batch.cities, report.batch.recipe(0).problem)

    @property
    def verdicts(self) -> list[str]:
        """For each pair of presets, a sentence on whether one beats the other."""
        return [str(comparison.verdict) for comparison in self._report.comparisons]

    def write(self, folder: str | os.PathLike[str]) -> None:
        """The report that `annealab compare` writes: runs, tables, figures and its command."""
        target = ReportFolder(Path(folder))
        target.check()
        print_notes(write_report(target, self._report, self._known))

    def plot(self) -> "Figure":
        """Box plots of the lengths, beside the best length against the proposals."""
        return self._figure()

    def _figure(self) -> "PrintFigure":

        from annealab.engine.library.drawing import runs_figure  # matplotlib is slow to import

        return runs_figure(self._report, self._known)

    def __repr__(self) -> str:
        headings, rows = self._report.table(self._known)
        return "\n".join([*aligned([list(map(str, headings)), *rows]), *self.verdicts])

    def _repr_mimebundle_(self, *_: Any, **__: Any) -> dict[str, str]:
        headings, rows = self._report.table(self._known)
        return notebook_output(
            self._figure()._repr_png_(), table_html(rows, headings), self.verdicts
        )
