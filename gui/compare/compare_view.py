"""The Compare view: one line-up of recipes, for a race or for many seeds."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.batch import Outcome
from annealab.engine.compare.contenders import (
    MOST_CONTENDERS,
    MOST_RACING,
    check_contenders,
    common_budget,
)
from annealab.engine.compare.experiment import Experiment
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.lecture.contest import ContestScene
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.seeds_scene import OTHER_RESULTS, SeedsScene
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import OTHER_TOUR
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.tasks import ProcessTask, ThreadTask, check_cancelled
from annealab.engine.support.text import InputError, Text
from annealab.gui.background.jobs import Job
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.language import installed_language
from annealab.gui.common.notice import Notice
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Pages, column, row
from annealab.gui.common.words import sentence, tr
from annealab.gui.compare.batch_page import BatchPage
from annealab.gui.compare.design import Design, DesignDialog
from annealab.gui.compare.lineup import Lineup
from annealab.gui.compare.race_page import RacePage
from annealab.gui.compare.report_writer import write_in
from annealab.gui.model.document import Document
from annealab.gui.model.session import Session


class CompareView(QWidget):
    """Holds the line-up, and starts a race or a batch from it on the cities of Watch."""

    wants_watching = Signal()
    crashed = Signal(object)

    def __init__(
        self,
        actions: Actions,
        session: Session,
        look: Look,
        notice: Notice,
        paces: QMenu,
    ) -> None:
        super().__init__()
        self.session, self.notice = session, notice
        self.raced: object = None  # what the race on screen was started with
        self.restored: Scene | None = None
        self.complaint = ""  # it goes when the next attempt is made
        self.lineup = Lineup(session, look)
        self.race, self.batch = (
            RacePage(actions, session, look, paces),
            BatchPage(actions, session, look),
        )
        self.pages = Pages({tr("Race"): self.race, tr("Many seeds"): self.batch})
        self.setLayout(
            column(row(*self.pages.buttons, STRETCH, self.lineup), self.pages, spacing=4)
        )
        self.writing, self.checking = Job(self), Job(self)
        self.lineup.changed.connect(self.line_up_changed)
        self.pages.currentChanged.connect(self.follow)
        self.batch.varying.connect(self.ask_for_design)
        self.batch.warned.connect(self.warn)
        self.race.hand_drawn.connect(self.restart)
        self.batch.asked.connect(self.toggle)
        self.batch.results.picked.connect(self.replay)
        self.batch.exporting.connect(self.write_report)
        for signal in (
            self.race.worker.refused,
            self.race.worker.crashed,
            self.batch.runner.failed,
            self.lineup.failed,
        ):
            signal.connect(self.fail)
        self.race.differed.connect(lambda: self.notice.warn(sentence(OTHER_TOUR)))
        session.changed.connect(self.follow)

    @property
    def racing(self) -> bool:
        return self.pages.currentWidget() is self.race

    def ask_for_design(self) -> None:
        def take(design: Design) -> None:
            self.batch.set_design(design)
            self.follow()

        assert self.session.cities
        try:
            base = self.lineup.contenders()[0]
        except InputError as error:
            self.fail(error)
            return
        dialog = DesignDialog(self, self.batch.design, base, self.session.cities)
        dialog.chosen.connect(take)
        dialog.open()

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.lineup.refresh()
        self.follow()

    def line_up_changed(self) -> None:
        self.raced = None
        self.follow()

    def terms(self) -> tuple[object, ...]:
        """What a race takes from Watch."""
        session = self.session
        method = session.recipe if self.lineup.follows_watch else None
        return session.cities, session.shown_recipe.problem, method, session.seed

    def subject(self) -> tuple[Cities, Recipe] | None:
        """The cities and problem of the batch on screen, which may no longer be those of Watch."""
        report = None if self.racing else self.batch.report
        return (report.batch.cities, report.batch.recipe(0)) if report else None

    def follow(self) -> None:
        """A race is run again when what it was about has changed."""
        session = self.session
        if not (self.isVisible() and session.cities):
            return
        sweeps = self.batch.design.sweeps
        self.lineup.use_only(MOST_RACING if self.racing else 1 if sweeps else MOST_CONTENDERS)
        if not self.racing:
            with suppress(InputError):  # Run will say it
                self.budget()
        self.race.worker.send(lambda race: race.set_pace(session.pace))
        subject = self.terms()
        if scene := self.restored:
            self.raced, self.restored = subject if self.racing else None, None
            if isinstance(scene, RaceScene):
                self.checking.cancel()
                self.race.restore(scene)
            elif isinstance(scene, SeedsScene):
                self.show_saved(scene)
                self.follow()
        elif self.racing and self.raced != subject:
            self.raced = subject
            self.restart()

    def show_saved(self, scene: SeedsScene) -> None:
        """Show a saved batch at once, and check in the background that it still repeats."""

        def correct(checked: SeedsScene) -> None:
            if checked is not scene:
                self.batch.restore(checked)
                self.notice.warn(sentence(OTHER_RESULTS))

        def check(cancelled: Event, _: object) -> SeedsScene:
            return scene.with_true_outcomes(lambda: check_cancelled(cancelled))

        self.batch.restore(scene)
        self.checking.start(ThreadTask(check), correct, self.fail)

    def moment(self, watched: Moment) -> Moment | None:
        return self.race.moment() if self.racing else self.batch.moment()

    def take_over(self, other: "CompareView") -> None:
        self.lineup.take_over(other.lineup)
        self.pages.turn_to(self.race if other.racing else self.batch)
        self.race.take_over(other.race)
        self.batch.take_over(other.batch)
        self.raced = other.raced

    def restore(self, scene: Scene) -> None:
        """Keep a scene, to be started when the view is shown."""
        assert isinstance(scene, ContestScene)
        self.lineup.restore(scene.contenders, scene.budget)
        self.pages.turn_to(self.race if isinstance(scene, RaceScene) else self.batch)
        self.restored = scene
        self.follow()

    def toggle(self) -> None:
        if self.racing and self.race.frame and not self.race.frame.over:
            self.race.worker.send(lambda race: race.toggle())
        elif self.racing or self.batch.runner.task is None:
            self.restart()
        else:
            self.batch.runner.stop()

    def restart(self) -> None:
        if self.racing:
            self.start()
        else:
            self.batch.guard(self.start)

    def start(self) -> None:
        self.checking.cancel()
        self.notice.withdraw(self.complaint)
        try:
            contenders, budget = self.lineup.contenders(), self.budget()
            if self.racing:
                check_contenders(contenders, budget)
                self.race.start(contenders, budget or 1)
            else:
                design, runs = self.batch.design, self.batch.runs.value()
                bases = tuple(contenders)
                self.batch.start(
                    Experiment(
                        self.instances(), bases, design.sweeps, design.first_seed, runs, budget
                    )
                )
        except InputError as error:
            self.fail(error)

    def instances(self) -> tuple[Cities, ...]:
        watched = self.session.cities
        assert watched
        others = () if self.racing else self.batch.design.others
        return watched, *(cities for _, cities in others if cities.checksum != watched.checksum)

    def budget(self) -> int | None:
        """In a sweep, a common budget would cut the slower schedules short."""
        design, count = self.batch.design, max(map(len, self.instances()))
        own = not self.racing and (design.own_budgets or design.sweeps)
        return self.lineup.budget_for(
            None if own else common_budget(self.lineup.contenders(), count)
        )

    def warn(self, notes: list[Text]) -> None:
        if notes:
            self.complaint = " ".join(map(sentence, notes))
            self.notice.tell(self.complaint, tone="warning")  # the results repeat it

    def replay(self, report: Report, outcome: Outcome) -> None:
        def watch() -> None:
            self.wants_watching.emit()
            self.session.seed = outcome.seed
            self.session.choose_recipe(report.batch.recipe(outcome.contender))

        cities, document = report.batch.cities, self.session.document
        if document and document.cities.checksum == cities.checksum:
            watch()
            return
        design = self.batch.design  # so that the cities in Watch stay a part of it
        if self.session.unsaved:
            self.notice.warn(
                tr("That run was on other cities. Save the edited ones in Watch first.")
            )
            return
        if document and any(each.checksum == cities.checksum for _, each in design.others):
            kept = (next(iter(document.paths), Path()), document.cities)
            self.batch.set_design(replace(design, others=(kept, *design.others)))
        self.session.open(Document(cities, cities))
        watch()

    def write_report(self, folder: Path, study: Study, knowns: Knowns) -> None:
        def done(notes: list[Text]) -> None:
            self.batch.settled = study
            words = tr("Wrote the report in {folder}").format(folder=folder)
            self.notice.tell(" ".join([*map(sentence, notes), words]), lasting=bool(notes))

        document = self.session.document
        as_read = bool(document and document.saved is study.experiment.instances[0])
        target = ReportFolder(
            folder,
            [
                *(document.paths if document else ()),
                *(path for path, _ in self.batch.design.others),
            ],
            as_read,
        )

        self.writing.start(
            ProcessTask(
                write_in,
                installed_language(),
                target,
                study,
                knowns,
            ),
            done,
            self.fail,
        )
        self.notice.follow(self.writing, tr("Writing the report…"))

    def fail(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.complaint = sentence(error.text)
            self.notice.warn(self.complaint)
        else:
            self.crashed.emit(error)

    def shut_down(self) -> None:
        for part in (self.writing, self.checking, self.batch.runner, self.race.worker):
            part.close()
