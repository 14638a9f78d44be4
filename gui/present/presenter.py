"""Starts a presentation: rehearses its scenes, and then ties the stage to the lecturer."""

from collections.abc import Sequence
from functools import partial
from threading import Event, Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from annealab.engine.lecture.lecturer import Lecturer, Moment
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.tasks import Progress, ThreadTask, check_cancelled
from annealab.gui.background.jobs import Job
from annealab.gui.background.worker import Worker
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.words import sentence, tr
from annealab.gui.model.session import Session

if TYPE_CHECKING:
    from annealab.gui.present.stage import Stage


class Presenter(QObject):
    """Owns the stage window and the worker that plays a lecture on it."""

    crashed = Signal(object)
    reached = Signal(int)  # the scene at which a presentation was ended

    def __init__(
        self, parent: QObject, session: Session, notice: Notice, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self.session, self.notice, self.preferences = session, notice, preferences
        self.rehearsals: Rehearsals | None = None
        self.rehearsing = Lock()
        self.stage: Stage | None = None
        self.lecturer: Lecturer | None = None
        self.job, self.worker = Job(self), Worker[Lecturer, Lecturer](self)
        self.worker.crashed.connect(self.crashed)
        self.worker.frame.connect(self.show_moment)
        self.job.ended.connect(self.leave_if_failed, Qt.ConnectionType.QueuedConnection)

    @property
    def on_stage(self) -> bool:
        return self.stage is not None and self.stage.isVisible()

    def present(self, scenes: Sequence[Scene], first: int = 0, looping: bool = False) -> None:
        """A lecture that is on stage already, or was left there, goes on from where it stands."""
        self.session.pause()
        if self.lecturer and tuple(self.lecturer.scenes) == tuple(scenes):
            if not self.on_stage and self.lecturer.cues[self.lecturer.at].scene != first:
                self.worker.send(lambda lecturer: lecturer.open_scene(first))
            self.worker.send(lambda lecturer: lecturer.set_looping(looping))
        elif self.job.task is None:
            self.lecturer, self.stage = None, self.stage or self.build_stage()
            self.stage.slide_screen.close_curtain()
            self.job.start(
                ThreadTask(partial(self.rehearse, tuple(scenes), self.worker.dismiss())),
                partial(self.begin, first, looping),
                self.notice.refuse,
            )
        self.open_stage()

    def rehearse(
        self, scenes: tuple[Scene, ...], released: Event, cancelled: Event, progress: Progress
    ) -> tuple[Lecturer, list[Moment]]:
        """Rehearse the scenes in a background thread, and give the opening of each too."""
        released.wait(5)  # the old lecturer shares its shows with the new one
        self.session.worker.wait_for_kernels(scenes, cancelled)

        with self.rehearsing:  # one that was called off may still be using them
            check_cancelled(cancelled)
            self.rehearsals = self.rehearsals or Rehearsals()
            lecturer = Lecturer(scenes, self.rehearsals.shows_for(scenes, cancelled, progress))
            return lecturer, [lecturer.opening(scene) for scene in range(len(scenes))]

    def begin(self, first: int, looping: bool, ready: tuple[Lecturer, list[Moment]]) -> None:
        lecturer, openings = ready
        self.lecturer = lecturer
        assert self.rehearsals and self.stage
        if notes := self.rehearsals.notes(lecturer.scenes):
            self.notice.warn(" ".join(map(sentence, notes)))
        lecturer.open_scene(first)
        lecturer.looping = looping
        if len(lecturer.scenes) == 1 and not lecturer.scenes[0].caption:
            lecturer.forward()  # there is nothing to read first
        stage, size = self.stage, self.preferences.display.size()
        lecturer.pause(stage.slide_screen.blank)
        for opening in {each.scene.tag: each for each in openings}.values():
            stage.slide_screen.projector.image(size, opening)  # builds what it needs
        stage.slide_screen.set_hint(
            "" if looping else tr("→ forward · ← back · Esc leaves full screen")
        )
        stage.show_moment(openings[first])
        self.worker.start(lecturer, lambda _: lecturer)

    def build_stage(self) -> "Stage":
        from annealab.gui.present.stage import Stage
        from annealab.gui.slides.projector import Projector

        stage, send = Stage(Projector("dark"), lambda: self.preferences.display), self.worker.send
        stage.forward.connect(partial(send, Lecturer.forward))
        stage.back.connect(partial(send, Lecturer.back))
        stage.rewound.connect(partial(send, lambda lecturer: lecturer.open_scene(0)))
        stage.blanked.connect(lambda blank: send(lambda lecturer: lecturer.pause(blank)))
        stage.closed.connect(self.leave)
        self.job.progressed.connect(stage.slide_screen.show_progress)
        self.worker.begin()
        return stage

    def open_stage(self) -> None:
        assert self.stage
        self.stage.slide_screen.projector.set_theme(self.preferences.get("slides/theme", "dark"))
        self.stage.set_blank(False)
        self.stage.fill_screen()

    def show_moment(self, moment: Moment) -> None:
        if self.stage and self.worker.shown is self.lecturer:
            self.stage.show_moment(moment)

    def leave_if_failed(self) -> None:
        if self.stage and not (self.lecturer or self.job.task):
            self.stage.close()

    def leave(self) -> None:
        self.job.cancel()
        self.worker.pause()
        if self.stage and self.stage.slide_screen.moment:
            self.reached.emit(self.stage.slide_screen.moment.place[0] - 1)

    def close(self) -> None:
        self.job.close()
        self.worker.close()
        if self.stage:
            self.stage.close()
            self.stage.slide_screen.projector.close()
            self.stage.deleteLater()
            self.stage = self.lecturer = None
