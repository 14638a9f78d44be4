"""The Compare view: one line-up of recipes, for a race or for many seeds."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.statistics import Report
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
from annealab.gui.compare.lineup import Lineup
from annealab.gui.compare.race_page import RacePage
from annealab.gui.compare.report_writer import write_in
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
        self.lineup = Lineup(session)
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
        self.batch.swept.currentIndexChanged.connect(self.follow)
        self.race.hand_drawn.connect(self.restart)
        self.batch.asked.connect(self.toggle)
        self.batch.picked.connect(self.replay)
        self.batch.exporting.connect(self.write_report)
        for signal in (
            self.race.worker.refused,
            self.race.worker.crashed,
            self.batch.runner.failed,
        ):
            signal.connect(self.fail)
        self.race.differed.connect(lambda: self.notice.warn(sentence(OTHER_TOUR)))
        session.changed.connect(self.follow)

    @property
    def racing(self) -> bool:
        return self.pages.currentWidget() is self.race

    @property
    def sweeping(self) -> bool:
        return not self.racing and self.batch.swept.currentData() is not None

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
        self.lineup.use_only_the_first(self.sweeping)
        self.race.worker.send(lambda race: race.set_pace(session.pace))
        subject = self.terms()
        if scene := self.restored:
            self.raced, self.restored = subject if self.racing else None, None
            if isinstance(scene, RaceScene):
                self.checking.cancel()
                self.race.restore(scene)
            elif isinstance(scene, SeedsScene):
                self.show_saved(scene)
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
        session = self.session
        assert session.cities
        self.checking.cancel()
        self.notice.withdraw(self.complaint)
        try:
            contenders, budget = self.lineup.chosen(only_the_first=self.sweeping)
            if self.racing:
                self.race.start(contenders, budget)
            else:
                contenders = self.batch.with_sweep(contenders)
                self.batch.start(
                    Batch(
                        session.cities,
                        contenders,
                        self.batch.first_seed.value(),
                        self.batch.runs.value(),
                        budget,
                    )
                )
        except InputError as error:
            self.fail(error)

    def replay(self, batch: Batch, outcome: Outcome) -> None:
        if not self.session.document or batch.cities is not self.session.document.cities:
            self.notice.warn(tr("That run was on other cities than those that are open now."))
            return
        self.wants_watching.emit()
        self.session.seed = outcome.seed
        self.session.choose_recipe(batch.recipe(outcome.contender))

    def write_report(self, folder: Path, report: Report, known: KnownLength | None) -> None:
        def done(notes: list[Text]) -> None:
            words = tr("Wrote the report in {folder}").format(folder=folder)
            self.notice.tell(" ".join([*map(sentence, notes), words]), lasting=bool(notes))

        document = self.session.document
        as_read = bool(document and document.saved is report.batch.cities)
        target = ReportFolder(folder, document.paths if document else (), as_read)

        self.writing.start(
            ProcessTask(
                write_in,
                installed_language(),
                target,
                report,
                known,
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
