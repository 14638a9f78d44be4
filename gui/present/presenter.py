"""Ties a lecture's performance, in its worker thread, to the windows that show it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.live import Live
from annealab.engine.lecture.performance import Performance, StageFrame
from annealab.engine.lecture.rehearsal import remarks_on
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.text import InputError
from annealab.gui.background.worker import Worker
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.theme import Look
from annealab.gui.common.words import sentence, tr
from annealab.gui.model.session import Session
from annealab.gui.present.awake import Awake
from annealab.gui.present.displays import Displays
from annealab.gui.present.hall import Hall
from annealab.gui.present.keys import key_list
from annealab.gui.present.pointer import Pointer
from annealab.gui.slides.slide import slide_type

IDLE = 300  # milliseconds
SHORT_WAIT = 2  # seconds at the start, for which the hall is told of no wait


class Presenter(QObject):
    crashed = Signal(object)
    reached = Signal(int)  # the scene at which a presentation was ended
    key_pressed = Signal(object)
    filled = Signal(bool)  # whether the stage fills a screen

    def __init__(
        self,
        parent: QObject,
        session: Session,
        look: Look,
        notice: Notice,
        preferences: Preferences,
    ) -> None:
        super().__init__(parent)
        self.session, self.look, self.notice, self.preferences = session, look, notice, preferences
        self.rehearser, self.hall, self.awake = session.rehearser, Hall(self), Awake()
        self.pointer, self.worker = Pointer(self.hall), Worker[Performance, Performance](self)
        self.scenes: tuple[Scene, ...] = ()
        self.performance: Performance | None = None
        self.frame: StageFrame | None = None
        self.live = False  # as it was last asked for; a frame may lag behind the keys
        self.remarked, self.began = "", 0.0
        self.idle = QTimer(self, interval=IDLE)
        self.idle.timeout.connect(self.use_idle_time)
        self.worker.crashed.connect(self.crashed)
        self.worker.refused.connect(self.refuse)
        self.worker.frame.connect(self.show_frame)
        self.rehearser.changed.connect(self.follow_rehearsals)
        self.pointer.clicked.connect(self.go)
        self.pointer.city_moved.connect(
            lambda *where: self.steer(lambda live: live.move_city(*where))
        )

    @cached_property
    def displays(self) -> Displays:
        """It is built for the first presentation."""
        displays = Displays(self.hall, self.look, self.rehearser, self.preferences)
        for window in (displays.stage, displays.speaker):
            window.key_pressed.connect(self.key_pressed)
            window.view.pointed.connect(self.pointer.follow)
        displays.filled.connect(self.filled)
        displays.stage.closed.connect(self.leave)
        displays.speaker.overview.clicked.connect(self.show_overview)
        displays.overview.itemClicked.connect(
            lambda: self.open_scene(displays.overview.currentRow())
        )
        self.worker.begin()
        return displays

    @property
    def on_stage(self) -> bool:
        return self.performance is not None and self.displays.stage.isVisible()

    @property
    def is_asking(self) -> bool:
        """Whether one of its windows has a dialog open, which then needs the keys."""
        dialog = QApplication.activeModalWidget()
        return dialog is not None and dialog.parent() in (
            self.displays.stage,
            self.displays.speaker,
        )

    @property
    def place(self) -> int:
        return self.frame.moment.place[0] - 1 if self.frame else 0

    def present(self, scenes: Sequence[Scene], first: int = 0, looping: bool = False) -> None:
        """A lecture that is on stage already, or was left there, goes on from where it stands."""
        self.session.pause()
        self.rehearser.stage(scenes, first)
        self.hall.projector.follow(self.preferences)
        if not self.on_stage:
            self.displays.speaker.restart_clock()
        if self.scenes != tuple(scenes):
            self.begin(tuple(scenes), first, looping)
        elif not self.on_stage:
            self.open_scene(first)
        self.worker.send(lambda performance: performance.lecturer.set_looping(looping))
        self.set_blank(False)
        self.hall.redraw()
        self.displays.fill_screens()
        self.awake.begin()
        self.idle.start()
        QTimer.singleShot(0, self, lambda: self.hall.projector.slide_of(slide_type(scenes[first])))
        self.follow_rehearsals()

    def begin(self, scenes: tuple[Scene, ...], first: int, looping: bool) -> None:
        lecturer = Lecturer(scenes, list(map(self.rehearser.of, scenes)))
        lecturer.open_scene(first)
        self.scenes, self.performance = scenes, (performance := Performance(lecturer))
        self.frame, self.live, self.began = None, False, time.monotonic()
        self.hall.begin()
        self.take_frame(performance.frame())
        guided = not (looping or self.displays.speakers_display)
        self.hall.set_hint(tr("→ forward · ← back · Shift+Q end · ? lists the keys") * guided)
        if len(scenes) == 1 and not scenes[0].caption and scenes[0].has_run:
            lecturer.forward()  # there is nothing to read first
        self.worker.start(performance, lambda _: performance)

    def show_frame(self, frame: StageFrame) -> None:
        if self.worker.shown is self.performance:
            self.take_frame(frame)

    def take_frame(self, frame: StageFrame) -> None:
        before, self.frame = self.frame, frame
        if self.worker.up_to_date:
            self.live = frame.moment.live
        if before and before.moment.place != frame.moment.place and self.on_stage:
            self.rehearser.stage(self.scenes, self.place)
        if not before or before.moment.live != frame.moment.live:
            self.displays.speaker.keys.setText(key_list(frame.moment.live))
            self.hall.dragged = None
            if frame.moment.live and self.displays.stage.view.hinted:
                self.hall.set_hint(key_list(live=True))
        self.hall.show_moment(frame.moment)
        self.displays.speaker.show_frame(frame)
        if not before or before.moment.place != frame.moment.place:
            self.warn_speaker()
        self.show_progress()

    def warn_speaker(self) -> None:
        remark = self.rehearser.of(scene := self.scenes[self.place]).remark_on(scene)
        self.displays.speaker.warning.setText(sentence(remark) if remark else "")

    def show_progress(self) -> None:
        if not (self.frame and self.performance):
            return
        rehearsal = self.performance.lecturer.rehearsals[self.place]
        awaited = self.frame.waiting or (
            self.frame.moment.picture is None and time.monotonic() > self.began + SHORT_WAIT
        )
        share = rehearsal.share if awaited and not rehearsal.is_over else None
        if share != self.hall.prepared:
            self.hall.prepared = share
            self.hall.changed.emit()

    def use_idle_time(self) -> None:
        """The first slide of each kind is slow to build, so that is done before it is needed."""
        self.show_progress()
        if (
            self.performance
            and self.frame
            and not (self.frame.moment.moving or self.hall.fading or self.live)
        ):
            ahead = (cue.moment for cue in self.performance.lecturer.cues if cue.scene > self.place)
            self.hall.projector.prepare_one(ahead, self.hall.size, self.hall.ratio)

    def follow_rehearsals(self) -> None:
        if not (self.performance and self.on_stage):
            return
        self.worker.send(lambda performance: performance.lecturer.catch_up())
        rehearsals = self.performance.lecturer.rehearsals
        remarks = " ".join(map(sentence, remarks_on(self.scenes, rehearsals)))
        if remarks and remarks != self.remarked:
            self.notice.warn(remarks)
        self.remarked = remarks
        self.warn_speaker()
        if all(each.error for each in rehearsals):
            self.displays.stage.close()

    def refuse(self, error: InputError) -> None:
        self.hall.set_hint(sentence(error.text))

    def direct(self, command: Callable[[Performance], object]) -> None:
        self.live = False
        self.hall.set_hint("")
        self.worker.send(command)

    def go(self, forward: bool) -> None:
        """From a live run, either way first leads back to the lecture."""
        if self.live:
            self.toggle_live()
        else:
            self.direct(Performance.forward if forward else Performance.back)

    def open_scene(self, scene: int) -> None:
        self.displays.overview.hide()
        if 0 <= scene < len(self.scenes):
            self.hall.blank = False
            self.direct(lambda performance: performance.open_scene(scene))
        else:
            self.refuse(InputError("the last scene is number {count}", count=len(self.scenes)))

    def toggle_live(self) -> None:
        live = not self.live
        if self.hall.blank:
            self.set_blank(False)
        self.direct(Performance.take_over if live else Performance.hand_back)
        self.live = live

    def steer(self, command: Callable[[Live], object]) -> None:
        self.worker.send(lambda performance: performance.live and command(performance.live))

    def set_blank(self, blank: bool) -> None:
        self.hall.blank = blank
        self.hall.changed.emit()
        self.worker.send(lambda performance: performance.pause(blank))

    def show_overview(self) -> None:
        self.displays.overview.show_scenes(self.scenes, self.place)
        self.displays.show_overview()

    def on_screen(self) -> Moment | None:
        """The slide that the hall sees, with the part of the map that is in view."""
        moment, view = self.hall.moment, self.hall.live_map
        return (
            replace(moment, scene=replace(moment.scene, framing=view.framing))
            if moment and view
            else moment
        )

    def leave(self) -> None:
        self.live, self.remarked, self.hall.spotlight = False, "", False
        self.worker.send(Performance.hand_back)
        self.worker.pause()
        self.idle.stop()
        self.awake.end()
        self.rehearser.leave_stage()
        self.filled.emit(False)
        self.reached.emit(self.place)

    def close(self) -> None:
        self.worker.close()
        if self.performance:
            self.displays.close()
            self.performance = None
