"""What a study has shown: plots or a heat map, the ranking, and a sentence on it."""

import html

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QSizePolicy, QTableWidgetItem, QWidget

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import Outcome
from annealab.engine.compare.experiment import schedules_cut_short
from annealab.engine.compare.paired_test import METHOD
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.compare.tables import LEVEL_NOTE, instances_grid, ranking_sheet, settings_grid
from annealab.engine.support.text import in_brief
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import (
    ElidedLabel,
    column,
    label,
    named,
    plain_table,
    row,
)
from annealab.gui.common.words import brief, said, sentence, tr
from annealab.gui.compare.batch_plots import BandPlot, BoxPlot, colours_in
from annealab.gui.compare.heat_map import HeatMap
from annealab.gui.compare.length_plot import gap_switch

ALL = -1  # in place of one set of cities
MOST_ROWS = 6
OVERVIEW_LACKS = ("runs", "median", "deviation")  # the plots and the line above say as much


class StudyView(QWidget):
    picked = Signal(object, object)  # a Report and one of its Outcomes

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.study: Study | None = None
        self.knowns: Knowns = []
        self.page = ALL
        self.opened: int | None = None  # the contender whose runs stand beside the heat map
        self.boxes, self.bands, self.grid = BoxPlot(look), BandPlot(look), HeatMap(look)
        self.boxes.picked.connect(self.pick)
        self.grid.picked.connect(self.open_cell)
        self.sets = named(QComboBox(), tr("Cities"))
        self.sets.activated.connect(lambda: self.turn_to(self.sets.currentData()))
        self.subject, self.as_gap = ElidedLabel("muted", 13), gap_switch(self.boxes, self.bands)
        self.titles = {
            plot: ElidedLabel("muted", 15, 500) for plot in (self.grid, self.boxes, self.bands)
        }
        self.columns = {plot: QWidget() for plot in self.titles}
        for plot, title in self.titles.items():
            self.columns[plot].setLayout(column(title, plot))
            self.columns[plot].setSizePolicy(
                QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding
            )
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.table = plain_table(tr("Ranking"))
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setMaximumSectionSize(420)
        self.conclusion = label(pixels=15, wrap=True)
        self.conclusion.setToolTip(f"{tr(METHOD)}\n{tr(LEVEL_NOTE)}")
        heading = row(self.sets, self.subject, self.as_gap, spacing=10)
        heading.setStretch(1, 1)
        layout = column(
            2,
            heading,
            row(*self.columns.values(), spacing=20),
            self.conclusion,
            self.table,
            spacing=8,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        look.changed.connect(self.redraw)

    @property
    def place(self) -> int:
        """Of the report that is showing, or of the first if all are."""
        return max(0, min(self.page, len(self.study.reports) - 1)) if self.study else 0

    def show_study(self, study: Study, knowns: Knowns) -> None:
        if self.study is None or self.study.experiment is not study.experiment:
            self.page, self.opened = ALL, None
            self.boxes.zoomed = self.bands.zoomed = None
        self.study, self.knowns = study, knowns
        if self.sets.count() != 1 + len(study.reports) or not study.reports[1:]:
            self.sets.clear()
            self.sets.addItem(tr("All cities"), ALL)
            for place, report in enumerate(study.reports):
                self.sets.addItem(in_brief(report.batch.cities.name, 30), place)
        self.sets.setVisible(len(study.experiment.instances) > 1)
        self.redraw()

    def turn_to(self, page: int, opened: int | None = None) -> None:
        self.page, self.opened = page, opened
        for plot in (self.boxes, self.bands):
            plot.zoomed = None
            plot.clear_spans()
        self.redraw()

    def open_cell(self, report: int, contender: int) -> None:
        again = self.grid.chosen == (report, contender)
        self.turn_to(report, None if again else contender)

    def redraw(self) -> None:
        if (study := self.study) is None:
            return
        overview = self.page == ALL and len(study.experiment.instances) > 1
        report, known = study.reports[self.place], self.knowns[self.place]
        grid = (
            instances_grid(study, self.knowns)
            if overview
            else settings_grid(report, known, self.place)
        )
        opened = report.summaries.get(self.opened) if grid and self.opened is not None else None
        self.sets.setCurrentIndex(self.sets.findData(ALL if overview else self.place))
        self.subject.setText(subject_of(report, len(study.experiment.instances) > 1))
        self.as_gap.setVisible(not overview)
        for plot, shown in (
            (self.grid, grid),
            (self.boxes, opened or not grid),
            (self.bands, not (overview or opened)),
        ):
            self.columns[plot].setVisible(bool(shown))
        self.table.setVisible(not overview)
        self.conclusion.setText(
            tr(
                "In bold are the best on each set of cities, and those that cannot be told from "
                "it. Click a cell to see its runs."
            )
            if overview
            else " ".join(map(said, report.conclusion + schedules_cut_short(report.batch)))
        )
        self.titles[self.boxes].setText(opened.label if opened else self.boxes.accessibleName())
        self.titles[self.bands].setText(self.bands.accessibleName())
        if grid:
            title = sentence(grid.title).rstrip(".。")
            self.titles[self.grid].setText(
                title if overview else tr("{title}: click a cell for its runs").format(title=title)
            )
            self.grid.chosen = (self.place, opened.place) if opened else None
            self.grid.show_picture(grid)
        if not overview:
            self.fill_table(report, known)
            for part in (self, *self.columns.values()):
                if layout := part.layout():
                    layout.activate()
            self.bands.show_report(report, known)
            if opened or not grid:
                self.boxes.show_report(report, known, only=opened.place if opened else None)

    def fill_table(self, report: Report, known: KnownLength | None) -> None:
        headings, *rows = ranking_sheet(report, known).without(*OVERVIEW_LACKS).cells(tr)
        self.table.setColumnCount(len(headings))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(headings)
        colours, theme = colours_in(report), self.look.theme
        for place, (cells, summary) in enumerate(zip(rows, report.ranking, strict=True)):
            values = f"<nobr>{html.escape(str(report.batch.fits[summary.place]))}</nobr>"
            for across, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setForeground(
                    QColor(getattr(theme, colours[summary.place] if across == 1 else "text"))
                )
                item.setToolTip(values)
                self.table.setItem(place, across, item)
        shown = min(MOST_ROWS, len(rows), max(2, self.height() // 110))
        self.table.setFixedHeight(
            24 * shown
            + self.table.horizontalHeader().sizeHint().height()
            + (10 if shown == len(rows) else 0)
        )

    def pick(self, outcome: Outcome) -> None:
        assert self.study
        self.picked.emit(self.study.reports[self.place], outcome)

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()


def subject_of(report: Report, one_of_several: bool) -> str:
    batch = report.batch
    last = batch.first_seed + report.seeds_done - 1
    seeds = tr("seeds {first} to {last}").format(first=batch.first_seed, last=last)
    budget = (
        tr("{budget} proposals a run").format(budget=brief(batch.proposals))
        if batch.proposals
        else tr("each with its own budget")
    )
    return " · ".join(
        filter(None, (batch.cities.name[:60] * (not one_of_several), batch.method, seeds, budget))
    )
