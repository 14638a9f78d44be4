"""What the audience sees: the slide, and what is laid over it."""

import time

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from annealab.engine.lecture.cues import Moment
from annealab.gui.common.theme import faded, font
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.map.marks import draw_dragged
from annealab.gui.slides.kinds.run_slide import RunSlide
from annealab.gui.slides.projector import Projector

FADE = 0.18  # seconds from one slide to the next
HINT_SHOWN, PATIENCE, FRAME = 5_000, 200, 16  # milliseconds
SPOTLIGHT, DOT = 0.17, 0.022  # radii, as shares of the height
LASER = "#ff2d55"


def cue_of(moment: Moment) -> tuple[object, ...]:
    return moment.scene, moment.caption, moment.presses, moment.live, moment.picture is None


class Hall(QObject):
    """The slide is drawn once, into an image, which both the stage and the speaker's view show."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.projector = Projector("dark")
        self.moment: Moment | None = None
        self.size, self.ratio = QSize(960, 540), 1.0
        self.image: QImage | None = None
        self.stale = self.blank = self.spotlight = False
        self.hint = ""
        self.prepared: float | None = None  # the share of a scene that is being waited for
        self.pointer: QPointF | None = None
        self.dragged: int | None = None  # a city
        self.fading: tuple[QImage, float] | None = None  # the slide before, and when it was left
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self.next_frame = QTimer(self, singleShot=True, interval=FRAME)
        self.hint_shown = QTimer(self, singleShot=True, interval=HINT_SHOWN)
        self.patience.timeout.connect(self.changed)
        self.next_frame.timeout.connect(self.changed)
        self.hint_shown.timeout.connect(lambda: self.set_hint(""))

    def begin(self) -> None:
        """A short wait for the first slide is only a cut."""
        self.moment = self.image = self.fading = None
        self.patience.start()

    def show_moment(self, moment: Moment) -> None:
        if moment is not self.moment:
            if self.image and self.moment and cue_of(self.moment) != cue_of(moment):
                self.fading, self.image = (self.image, time.perf_counter()), None
            self.moment = moment
            self.redraw()

    def fit(self, size: QSize, ratio: float) -> None:
        if (size, ratio) != (self.size, self.ratio):
            self.size, self.ratio, self.image, self.fading = size, ratio, None, None

    def redraw(self) -> None:
        self.stale = True
        self.changed.emit()

    def set_hint(self, hint: str) -> None:
        if hint:
            self.hint_shown.start()
        if hint != self.hint:
            self.hint = hint
            self.changed.emit()

    @property
    def live_map(self) -> MapView | None:
        """The map of a run that has been taken over."""
        slide = self.projector.slides.get(RunSlide)
        is_live = self.moment and self.moment.live and slide and slide.moment
        return slide.map if is_live and isinstance(slide, RunSlide) else None

    def on_map(self, view: MapView, at: QPointF) -> QPointF:
        return view.mapFrom(view.window(), at / self.projector.look.scale)

    def paint_on(self, painter: QPainter, hinted: bool) -> None:
        area, moment = QRectF(QPointF(), self.size), self.moment
        if self.blank:
            painter.fillRect(area, Qt.GlobalColor.black)
        elif moment is None or (moment.picture is None and self.patience.isActive()):
            painter.fillRect(area, QColor(self.projector.look.theme.window))
        else:
            self.paint_slide(painter, moment)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.pointer is not None:
                self.paint_pointer(painter, area, self.pointer)
            if self.prepared is not None:
                self.paint_tag(painter, area, tr("Preparing the scene…"), 0.5, self.prepared)
            elif self.hint and hinted:
                self.paint_tag(painter, area, self.hint, float(moment.live))
            if moment.live:  # or the speaker could forget that the keys now mean other things
                glow = QColor(self.projector.look.theme.temperature)
                painter.fillRect(area.adjusted(0, area.height() * 0.993, 0, 0), glow)

    def paint_slide(self, painter: QPainter, moment: Moment) -> None:
        if self.image is None:
            self.image = self.projector.image(self.size, moment, self.ratio)
        elif self.stale:
            with QPainter(self.image) as drawing:
                self.projector.paint(drawing, self.size, moment)
        self.stale = False
        painter.drawImage(0, 0, self.image)
        if self.fading:
            before, left = self.fading
            opacity = min(0.8, 1 - (time.perf_counter() - left) / FADE)
            self.fading = self.fading if opacity > 0 else None
            painter.setOpacity(opacity)
            painter.drawImage(0, 0, before)
            painter.setOpacity(1)
            self.next_frame.start()

    def paint_pointer(self, painter: QPainter, area: QRectF, at: QPointF) -> None:
        look, view = self.projector.look, self.live_map
        if view and view.frame and self.dragged is not None:
            painter.save()
            painter.scale(look.scale, look.scale)
            painter.translate(-self.on_map(view, QPointF()))
            draw_dragged(
                painter, self.on_map(view, at), view.neighbours_of(self.dragged), look.theme
            )
            painter.restore()
        elif self.spotlight:
            shade, radius = QPainterPath(), SPOTLIGHT * area.height()
            shade.addRect(area)
            shade.addEllipse(at, radius, radius)
            painter.fillPath(shade, faded("black", 0.65))
        else:
            glow = QRadialGradient(at, radius := DOT * area.height())
            glow.setStops(
                [
                    (0.0, QColor(LASER)),
                    (0.45, QColor(LASER)),
                    (0.5, faded(LASER, 0.5)),
                    (1.0, faded(LASER, 0)),
                ]
            )
            painter.fillRect(QRectF(at, at) + QMarginsF(*[radius] * 4), glow)

    def paint_tag(
        self, painter: QPainter, area: QRectF, words: str, level: float, share: float = 0
    ) -> None:
        """`level` runs from 0 at the top to 1 at the bottom."""
        theme, unit = self.projector.look.theme, area.height() / 540
        flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
        painter.setFont(font(max(9, round(14 * unit))))
        text = painter.boundingRect(area - QMarginsF(*[30 * unit] * 4), flags, words)
        text.moveTop(8 * unit + level * (area.height() - text.height() - 24 * unit))
        box = text + QMarginsF(12, 6, 12, 6) * unit
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.control))
        painter.drawRoundedRect(box, 5 * unit, 5 * unit)
        done = QRectF(box.left(), box.bottom() - 2 * unit, share * box.width(), 2 * unit)
        painter.fillRect(done, QColor(theme.temperature))
        painter.setPen(QColor(theme.text))
        painter.drawText(text + QMarginsF(1, 0, 1, 0), flags, words)
