"""Many seeds: starting an experiment, and showing it as its runs finish."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QSpinBox, QWidget

from annealab.engine.compare.batch import MOST_RUNS, Batch
from annealab.engine.compare.experiment import Experiment
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.support.text import Text
from annealab.gui.common.actions import Actions
from annealab.gui.common.prompts import ask_folder, confirm
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import (
    STRETCH,
    ActionButton,
    Button,
    ElidedLabel,
    column,
    label,
    named,
    row,
)
from annealab.gui.common.words import tr
from annealab.gui.compare.batch_runner import BatchRunner
from annealab.gui.compare.design import Design
from annealab.gui.compare.study_view import StudyView
from annealab.gui.model.session import Session

WORTH_A_QUESTION = 20  # seconds of computing; quicker results are easily made again


class BatchPage(QWidget):
    asked = Signal()  # to run or to stop
    varying = Signal()
    warned = Signal(object)  # some Texts
    exporting = Signal(object, object, object)  # a folder, a Study and its Knowns

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.design = session, Design()
        self.study: Study | None = None
        self.folder: Path | None = None  # of the last report
        self.settled: Study | None = None  # written as a report
        self.started: tuple[Experiment, Sequence[Batch], int] | None = None
        self.runner = BatchRunner(self)
        self.runner.progressed.connect(self.take_news)
        self.runner.ended.connect(self.follow)
        self.results = StudyView(look)
        self.invitation = label(
            tr("Was that luck? Press Run to try each recipe on the same seeds."), "muted", 16
        )
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(self.invitation, self.results, self.controls(actions), spacing=8)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        session.changed.connect(self.follow_optima)
        self.follow()

    def controls(self, actions: Actions) -> QBoxLayout:
        self.go, self.vary = (
            Button(),
            Button(tr("Vary…"), tr("Sweep settings, or add further cities")),
        )
        self.export = Button(tr("Write a report…"), tr("Runs, tables, figures and the command"))
        self.go.setMinimumWidth(72)
        self.go.clicked.connect(self.asked)
        self.vary.clicked.connect(self.varying)
        self.export.clicked.connect(self.ask_for_folder)
        self.runs = named(
            QSpinBox(minimum=2, maximum=MOST_RUNS, value=30, suffix=tr(" seeds")),
            tr("Number of seeds"),
        )
        self.varied, self.progress = ElidedLabel("muted", 13), QProgressBar(textVisible=False)
        self.certify = ActionButton(actions.certify)
        return row(
            self.go,
            self.runs,
            self.vary,
            4,
            self.varied,
            8,
            self.progress,
            STRETCH,
            self.certify,
            self.export,
        )

    @property
    def report(self) -> Report | None:
        """The one that is showing."""
        return self.study.reports[self.results.place] if self.study else None

    @property
    def knowns(self) -> Knowns:
        batches = [each.batch for each in self.study.reports] if self.study else []
        return [self.session.known(batch.cities, batch.recipe(0)) for batch in batches]

    @property
    def unsaved(self) -> bool:
        """Whether results that took long are in no report and no scene."""
        if self.study is None or self.study is self.settled or not (moment := self.moment()):
            return False
        assert isinstance(moment.scene, SeedsScene)
        others = filter(None, [self.session.opened_scene])
        if not self.study.reports[1:] and self.session.programme.holds_batch(moment.scene, *others):
            return False
        seconds = sum(each.seconds for report in self.study.reports for each in report.outcomes)
        return seconds >= WORTH_A_QUESTION

    def guard(self, proceed: Callable[[], object]) -> None:
        if self.unsaved:
            answers = {tr("Write a report…"): self.ask_for_folder, tr("Discard"): proceed}
            question = tr("Your results over many seeds would be lost. Write a report first?")
            confirm(self.window(), question, dict(answers))
        else:
            proceed()

    def set_design(self, design: Design) -> None:
        self.design = design
        self.varied.setText(design.summary)

    def moment(self) -> Moment | None:
        if (report := self.report) is None:
            return None
        batch = report.batch
        scene = SeedsScene(
            batch.cities,
            batch.recipe(0),
            batch.first_seed,
            position=report.seeds_done,
            contenders=tuple(batch.contenders),
            budget=batch.proposals or 0,
            runs=batch.runs,
            outcomes=report.outcomes,
        )
        return Moment(scene, report)

    def restore(self, scene: SeedsScene) -> None:
        self.set_design(Design(first_seed=scene.seed, own_budgets=not scene.budget))
        self.runs.setValue(scene.runs)
        self.start(Experiment.of(batch := scene.batch()), [batch], seeds=max(1, scene.position))

    def take_over(self, other: "BatchPage") -> None:
        self.runs.setValue(other.runs.value())
        self.set_design(other.design)
        self.folder, self.settled = other.folder, other.settled
        self.results.as_gap.setChecked(other.results.as_gap.isChecked())
        if study := other.study:
            self.take_news(study)
            self.results.turn_to(other.results.page, other.results.opened)
        if other.runner.task and other.started:
            experiment, begun, seeds = other.started
            if study and study.experiment is experiment:
                begun = [replace(each.batch, saved=each.outcomes) for each in study.reports]
            self.start(experiment, begun, seeds)

    def start(
        self, experiment: Experiment, begun: Sequence[Batch] = (), seeds: int = MOST_RUNS
    ) -> None:
        self.progress.setRange(0, experiment.size)
        self.progress.setValue(0)
        self.started = experiment, begun, seeds
        self.runner.run(experiment, begun, seeds)
        self.follow()

    def follow(self) -> None:
        running = self.runner.task is not None
        self.go.setText(tr("Stop") if running else tr("Run"))
        self.progress.setVisible(running)
        self.export.setEnabled(self.study is not None)
        self.results.setVisible(self.study is not None)
        self.invitation.setVisible(self.study is None)
        self.certify.setVisible(not all(known and known.proved for known in self.knowns))

    def take_news(self, news: Study | list[Text]) -> None:
        if not isinstance(news, Study):
            self.warned.emit(news)
            return
        self.study = news
        self.progress.setValue(news.runs_done)
        self.follow()
        self.results.show_study(news, self.knowns)

    def follow_optima(self) -> None:
        if self.study and self.knowns != self.results.knowns:
            self.take_news(self.study)

    def ask_for_folder(self) -> None:
        documents = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        home = documents if documents.is_dir() else Path.home()
        first = (self.folder.parent if self.folder else home) / "annealab-report"
        names = chain([first], (first.with_name(f"{first.name}-{n}") for n in count(2)))
        usual = next(name for name in names if not name.exists())  # so that no report is replaced
        ask_folder(self.window(), tr("A folder for the report"), usual, self.export_to)

    def export_to(self, folder: Path) -> None:
        self.folder = folder
        self.exporting.emit(folder, self.study, self.knowns)
