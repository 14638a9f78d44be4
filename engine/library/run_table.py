"""What `compare` returns."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from annealab.engine.compare.report_files import file_names, run_rows, write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.study import Study
from annealab.engine.compare.tables import plain_lines, sections_of
from annealab.engine.library.notebook import notebook_output, table_html
from annealab.engine.support.terminal import print_notes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from annealab.engine.support.print_figure import PrintFigure


class Runs(list[dict[str, Any]]):
    """One row for each run, with the columns of a report's runs.csv. pandas takes it as it is."""

    def __init__(self, study: Study) -> None:
        super().__init__(row for report in study.reports for row in run_rows(report))
        self._study, self._knowns = study, study.published()

    @property
    def verdicts(self) -> list[str]:
        """For each pair of presets, a sentence on whether one beats the other."""
        several = len(self._study.reports) > 1
        return [
            f"{report.batch.cities.name}: " * several + str(comparison.verdict)
            for report in self._study.reports
            for comparison in report.comparisons
        ]

    def write(self, folder: str | os.PathLike[str]) -> None:
        """The report that `annealab compare` writes: runs, tables, figures and its command."""
        target = ReportFolder(Path(folder))
        target.check(file_names(self._study.experiment))
        print_notes(write_report(target, self._study, self._knowns))

    def plot(self) -> "Figure":
        """For each set of cities, box plots or a grid's heat map, beside the runs' progress."""
        return self._figure()

    def _figure(self) -> "PrintFigure":
        from annealab.engine.library.drawing import runs_figure  # matplotlib is slow to import

        return runs_figure(self._study, self._knowns)

    def __repr__(self) -> str:
        return "\n".join(plain_lines(sections_of(self._study, self._knowns))).rstrip()

    def _repr_mimebundle_(self, *_: Any, **__: Any) -> dict[str, str]:
        sections = list(sections_of(self._study, self._knowns))
        shown = sections[-1 if len(self._study.reports) > 1 else 0]
        table = table_html(shown.sheet.rows, shown.sheet.headings)
        return notebook_output(self._figure()._repr_png_(), table, list(map(str, shown.remarks)))
