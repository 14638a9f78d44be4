"""The speaker's own display: this slide, the next, the notes and a clock."""

import time

from PySide6.QtCore import Qt, QTime, QTimer
from PySide6.QtGui import QPainter, QPaintEvent

from annealab.engine.lecture.performance import StageFrame
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Button, column, label, row
from annealab.gui.common.words import clock, tr
from annealab.gui.present.hall import Hall
from annealab.gui.present.hall_view import HallView
from annealab.gui.present.stage import ScreenWindow
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.preview import SlidePreview
from annealab.gui.slides.slide import notes_of

AFTER_THE_FADE = 250  # milliseconds


class Notes(Paragraphs):
    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_on(painter)


class SpeakerWindow(ScreenWindow):
    def __init__(self, hall: Hall, look: Look) -> None:
        super().__init__(tr("Speaker's view"))
        self.hall, self.began = hall, time.monotonic()
        self.frame: StageFrame | None = None
        self.view, self.next = HallView(hall, mirror=True), SlidePreview(tr("Next"))
        self.notes = Notes(look, 24, level=0, weight=400)
        self.notes.setAccessibleName(tr("Notes"))
        self.place, self.elapsed = label(pixels=22, weight=700), label(pixels=30, weight=700)
        self.state, self.time_of_day = label("", "warning", 22, 700), label("", "muted", 22)
        self.next_name, self.keys = label("", "muted", 15), label("", "muted", 15, wrap=True)
        self.hint, self.warning = (label("", "warning", 17, wrap=True) for _ in range(2))
        self.overview, self.swap = Button(tr("Overview (O)")), Button(tr("Swap displays (D)"))
        self.end = Button(tr("End the presentation"))
        for button in (self.overview, self.swap, self.end):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(self.place, self.state, STRETCH, self.elapsed, self.time_of_day, spacing=24)
        buttons = row(self.overview, self.swap, self.end, STRETCH)
        left = column(self.view, self.hint, self.keys, buttons, spacing=10)
        right = column(self.next_name, self.next, self.warning, self.notes)
        body = row(left, right, spacing=24)
        for layout, shares in ((left, [1]), (right, [0, 2, 0, 3]), (body, [5, 3])):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self.setLayout(column(top, body, spacing=12, margin=20))
        self.ticker = QTimer(self, interval=500)
        self.ticker.timeout.connect(self.show_time)
        self.ticker.start()
        self.settled = QTimer(self, singleShot=True, interval=AFTER_THE_FADE)
        self.settled.timeout.connect(self.show_next)
        hall.changed.connect(self.show_state)

    def restart_clock(self) -> None:
        self.began = time.monotonic()
        self.show_time()

    def show_time(self) -> None:
        self.elapsed.setText(clock(time.monotonic() - self.began))
        self.time_of_day.setText(QTime.currentTime().toString("HH:mm"))

    def show_frame(self, frame: StageFrame) -> None:
        before, self.frame, moment = self.frame, frame, frame.moment
        if not before or before.following is not frame.following:
            self.settled.start()
        if (
            not before
            or (before.moment.scene, before.moment.stop) != (moment.scene, moment.stop)
            or before.moment.picture is None
        ):
            self.place.setText("{} / {}".format(*moment.place))
            self.notes.set_text(notes_of(moment))
            self.notes.update()
        self.show_state()

    def show_state(self) -> None:
        if frame := self.frame:
            states = {
                tr("The screen is blank"): self.hall.blank,
                tr("Paused"): frame.paused,
                tr("Live"): frame.moment.live,
            }
            self.state.setText(next((words for words, holds in states.items() if holds), ""))
            self.hint.setText(self.hall.hint)

    def show_next(self) -> None:
        following = self.frame.following if self.frame else None
        self.next_name.setText(tr("Next") if following else tr("This is the last slide."))
        self.next.shape = self.hall.size
        self.next.show_moment(following)
