"""Many seeds: the box plot, the bands, the table and the verdicts."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QSizePolicy,
    QSpinBox,
    QTableWidgetItem,
    QWidget,
)

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import MOST_RUNS, Batch, Outcome
from annealab.engine.compare.contenders import Contender, swept
from annealab.engine.compare.statistics import METHOD, Report
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.recipes.presets import PROBLEM
from annealab.engine.recipes.recipe import SETTINGS, with_parameters
from annealab.engine.recipes.rules.algorithms import ALGORITHM
from annealab.engine.recipes.settings import Choice, CityList
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.prompts import ask_folder
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import (
    STRETCH,
    ActionButton,
    Button,
    ElidedLabel,
    column,
    label,
    plain_table,
    row,
)
from annealab.gui.common.words import brief, said, tr
from annealab.gui.compare.batch_runner import BatchRunner
from annealab.gui.compare.compare_plots import COLOURS, BandPlot, BoxPlot
from annealab.gui.model.session import Session

VERDICTS_HEIGHT = 86  # four lines, in Chinese too
UNSWEPT = PROBLEM | {"proposals", "seconds"}


class BatchPage(QWidget):
    """The page of Many seeds: it starts a batch, and shows its report as the runs finish."""

    asked = Signal()  # to run or to stop
    picked = Signal(object, object)  # a Batch and one of its Outcomes
    exporting = Signal(object, object, object)  # a folder, a Report and its KnownLength

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.look = session, look
        self.known: KnownLength | None = None
        self.report: Report | None = None
        self.runner = BatchRunner(self)
        self.runner.progressed.connect(self.show_report)
        self.runner.ended.connect(self.follow)
        self.boxes, self.bands = BoxPlot(look), BandPlot(look)
        self.boxes.picked.connect(self.pick)
        self.table = plain_table(tr("Summary of the runs"))
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.subject = ElidedLabel("muted", 13)
        self.verdicts = QPlainTextEdit(readOnly=True)
        self.verdicts.setAccessibleName(tr("Paired tests"))
        self.verdicts.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verdicts.setFixedHeight(VERDICTS_HEIGHT)
        self.results, self.invitation = QWidget(), label(tone="muted", pixels=16)
        self.invitation.setText(
            tr("Was that luck? Press Run to try each recipe on the same seeds.")
        )
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        titled = (
            column(label(plot.accessibleName(), "muted", 15, 500), plot)
            for plot in (self.boxes, self.bands)
        )
        plots = row(*titled, spacing=20)
        for place, plot in enumerate((self.boxes, self.bands)):
            plots.setStretch(place, 1)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.results.setLayout(column(4, plots, self.subject, self.table, self.verdicts))
        layout = column(self.invitation, self.results, self.controls(actions), spacing=8)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        session.changed.connect(self.follow_optimum)
        look.changed.connect(self.redraw)
        self.follow()

    def controls(self, actions: Actions) -> QBoxLayout:
        self.go, self.export = (
            Button(),
            Button(tr("Write a report…"), tr("Runs, tables, figures and the command")),
        )
        self.go.setMinimumWidth(72)
        self.go.clicked.connect(self.asked)
        self.export.clicked.connect(
            lambda: ask_folder(self, tr("A folder for the report"), self.export_to)
        )
        self.runs = QSpinBox(minimum=2, maximum=MOST_RUNS, value=30, suffix=tr(" seeds"))
        self.runs.setAccessibleName(tr("Number of seeds"))
        self.first_seed = QSpinBox(minimum=0, maximum=10**9, value=1, prefix=tr("from "))
        self.first_seed.setAccessibleName(tr("First seed"))
        self.first_seed.setFixedWidth(104)
        self.swept, self.values = QComboBox(), QLineEdit()
        self.swept.setAccessibleName(tr("Setting to sweep"))
        self.swept.addItem(tr("No sweep"), None)
        listed_last = {setting.key for setting in with_parameters([ALGORITHM])}
        for key, setting in sorted(SETTINGS.items(), key=lambda item: item[0] in listed_last):
            if key not in UNSWEPT and setting.offers_a_choice and not isinstance(setting, CityList):
                self.swept.addItem(
                    tr("Sweep: {label} ({key})").format(label=tr(setting.label), key=key), key
                )
        self.swept.setMinimumWidth(130)
        self.swept.setMaximumWidth(250)
        self.swept.view().setMinimumWidth(340)
        self.swept.currentIndexChanged.connect(self.suggest_values)
        self.swept.currentIndexChanged.connect(self.follow)
        self.values.setAccessibleName(tr("Values to try"))
        self.values.setMinimumWidth(110)
        self.values.returnPressed.connect(self.asked)
        self.progress = QProgressBar(textVisible=False)
        ending = (ActionButton(actions.certify), self.export)
        line = row(
            self.go,
            self.runs,
            self.first_seed,
            self.swept,
            self.values,
            8,
            self.progress,
            STRETCH,
            *ending,
        )
        line.setStretchFactor(self.values, 8)
        return line

    def suggest_values(self) -> None:
        options = getattr(SETTINGS.get(self.swept.currentData()), "options", ())
        self.values.setText(", ".join(options))
        self.values.setCursorPosition(0)

    def with_sweep(self, contenders: list[Contender]) -> list[Contender]:
        key = self.swept.currentData()
        if key is None:
            return contenders
        tried = swept(contenders, f"{key}={self.values.text()}")
        if not isinstance(setting := SETTINGS[key], Choice):
            return tried
        rules = (setting.chosen(each.recipe(1)) for each in tried)
        return [
            replace(each, label=tr(rule.label)) for each, rule in zip(tried, rules, strict=True)
        ]

    def moment(self) -> Moment | None:
        if (report := self.report) is None:
            return None
        batch = report.batch
        scene = SeedsScene(
            batch.cities,
            batch.recipe(0),
            batch.first_seed,
            position=report.last_seed - batch.first_seed + 1,
            contenders=tuple(batch.contenders),
            budget=batch.proposals or 1,
            runs=batch.runs,
            outcomes=report.outcomes,
        )
        return Moment(scene, report)

    def restore(self, scene: SeedsScene) -> None:
        self.swept.setCurrentIndex(0)
        self.runs.setValue(scene.runs)
        self.first_seed.setValue(min(scene.seed, self.first_seed.maximum()))
        self.start(scene.batch(), seeds=max(1, scene.position))

    def take_over(self, other: "BatchPage") -> None:
        self.runs.setValue(other.runs.value())
        self.first_seed.setValue(other.first_seed.value())
        self.swept.setCurrentIndex(other.swept.currentIndex())
        self.values.setText(other.values.text())
        if report := other.report:
            self.show_report(report)
            if other.runner.task:
                self.start(replace(report.batch, saved=report.outcomes))

    def start(self, batch: Batch, seeds: int = MOST_RUNS) -> None:
        self.progress.setRange(0, batch.size)
        self.progress.setValue(0)
        self.runner.run(batch, seeds)
        self.follow()

    def follow(self) -> None:
        running, key = self.runner.task is not None, self.swept.currentData()
        self.go.setText(tr("Stop") if running else tr("Run"))
        self.progress.setVisible(running)
        self.export.setEnabled(self.report is not None)
        self.results.setVisible(self.report is not None)
        self.invitation.setVisible(self.report is None)
        self.values.setVisible(key is not None)
        self.values.setPlaceholderText(tr("values, with commas between them"))
        self.values.setToolTip(said(SETTINGS[key].accepts) if key else "")

    def show_report(self, report: Report) -> None:
        self.report = report
        self.progress.setValue(len(report.outcomes))
        self.follow()
        self.redraw()

    def follow_optimum(self) -> None:
        batch = self.report and self.report.batch
        if batch and self.session.known(batch.cities, batch.recipe(0)) != self.known:
            self.redraw()

    def redraw(self) -> None:
        if (report := self.report) is None:
            return
        known = self.known = self.session.known(report.batch.cities, report.batch.recipe(0))
        headings, rows = report.table(known)
        batch = report.batch
        subject = tr(
            "{name}, seeds {first} to {last}: {budget} proposals a run, each from its own start."
        )
        self.subject.setText(
            subject.format(
                name=batch.cities.name[:60],
                first=batch.first_seed,
                last=report.last_seed,
                budget=brief(batch.proposals or 0),
            )
        )
        self.table.setColumnCount(len(headings))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels([said(heading) for heading in headings])
        for place, cells in enumerate(rows):
            for across, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setForeground(
                    QColor(getattr(self.look.theme, "text" if across else COLOURS[place]))
                )
                self.table.setItem(place, across, item)
        self.table.setFixedHeight(
            24 * min(6, len(rows)) + self.table.horizontalHeader().sizeHint().height() + 10
        )
        method = tr(METHOD)
        verdicts = [said(comparison.verdict) for comparison in report.comparisons]
        self.verdicts.setPlainText("\n".join(verdicts + [method] * bool(verdicts)))
        if layout := self.layout():
            layout.activate()
        self.boxes.show_report(report, known)
        self.bands.show_report(report, known)

    def pick(self, outcome: Outcome) -> None:
        assert self.report
        self.picked.emit(self.report.batch, outcome)

    def export_to(self, folder: Path) -> None:
        assert self.report
        self.exporting.emit(folder, self.report, self.known)

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
