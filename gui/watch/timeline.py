"""The timeline: drag it to go to any moment of the run."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.playback.frame import Frame
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen
from annealab.gui.common.theme import Look, faded, font
from annealab.gui.common.words import clock, tr

KNOB, SHORTEST_TRACK = 8, 60  # pixels


class Track(NamedTuple):
    """In proposals."""

    done: int = 0
    reached: int = 0
    whole: int = 0
    marks: tuple[int, ...] = ()


class Timeline(QWidget):
    """A slider over the proposals of the run, with a mark at each intervention."""

    sought = Signal(object)
    gripped = Signal(bool)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.track = Track()
        self.grip: float | None = None  # where the pointer holds the knob, from 0 to 1
        self.time, self.time_width = "", 0
        self.shown: object = None
        self.setFont(font(14))
        self.setMinimumSize(130, 30)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("Drag to go to any moment (Shift+Left, Shift+Right)"))

    def show_frame(self, frame: Frame) -> None:
        time = f"{clock(frame.elapsed)} / {clock(frame.elapsed + frame.left)}"
        done = frame.expected if frame.result else frame.snapshot.proposals
        marks = tuple(at for at, _ in frame.marks)
        self.show_track(
            Track(done, frame.reached, frame.expected, marks),
            tr("catching up…") if frame.seeking else time,
        )

    def show_track(self, track: Track, time: str) -> None:
        self.track, self.time = track, time
        if self.grip is None:
            self.time_width = max(96, self.fontMetrics().horizontalAdvance("0") * len(self.time))
        shown = (self.time, round(2 * self.x_of(self.position)), track.marks)
        if shown != self.shown:
            self.shown = shown
            self.update()

    @property
    def position(self) -> float:
        return self.track.done / max(1, self.track.whole) if self.grip is None else self.grip

    @property
    def has_room_for_time(self) -> bool:
        return self.width() - self.time_width - 2 * KNOB >= SHORTEST_TRACK

    def x_of(self, share: float) -> float:
        track = self.width() - self.time_width * self.has_room_for_time - 2 * KNOB - 6
        return KNOB + 1 + min(1, share) * track

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y = self.look.theme, self.height() / 2
        expected = max(1, self.track.whole)
        reached = self.track.reached / expected
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, share in (
                (theme.hover, 1),
                (faded(theme.temperature, 0.3), reached),
                (theme.temperature, self.position),
            ):
                painter.setPen(pen(colour, 5))
                painter.drawLine(QLineF(self.x_of(0), y, self.x_of(share), y))
            painter.setPen(pen(theme.muted, 1.5))
            for at in self.track.marks:
                painter.drawLine(
                    QLineF(self.x_of(at / expected), y - 10, self.x_of(at / expected), y - 6)
                )
            painter.setPen(pen(theme.text, 2 * KNOB))
            painter.drawPoint(QPointF(self.x_of(self.position), y))
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                self.rect().adjusted(0, 0, -4, 0),
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                self.time * self.has_room_for_time,
            )

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and event.position().x() < self.x_of(1) + 2 * KNOB
        ):
            self.grip = 0
            self.gripped.emit(True)
            self.mouseMoveEvent(event)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.grip is not None:
            share = (event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
            self.grip = min(1.0, max(0.0, share))
            self.sought.emit(round(self.grip * self.track.whole))
            self.update()

    @handler
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.grip is not None:
            self.grip = None
            self.gripped.emit(False)
