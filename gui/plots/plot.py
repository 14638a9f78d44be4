"""What the live plots share: quiet axes, curves with direct labels, and a click to seek."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSimpleTextItem, QSizePolicy

from engine.cities import Floats
from engine.playback.frame import Frame
from engine.snapshot import Curves
from gui.plots.axes import Span, Ticks, linear_ticks, thinned
from gui.theme import Look, faded, font

AXIS_WIDTH = 54
NOTHING = np.zeros(0)


class Curve(pg.PlotCurveItem):
    def __init__(self, colour: str, width: float, opacity: float = 1, dashed: bool = False) -> None:
        super().__init__(antialias=True, connect="finite")
        self.looks = colour, width, opacity, dashed
        self.source: object = None
        # Separate segments draw ten times as fast as one wide path.
        self.setSegmentedLineMode("off" if dashed else "on")

    def restyle(self, look: Look) -> None:
        colour, width, opacity, dashed = self.looks
        pen = pg.mkPen(faded(getattr(look.theme, colour), opacity), width=width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if dashed:
            pen.setDashPattern([4, 4])
        self.setPen(pen)


class Caption(QGraphicsSimpleTextItem):
    """Words at a point of the plot, which keep their size."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self.colour = colour
        self.setFont(font(12))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def restyle(self, look: Look) -> None:
        self.setBrush(QColor(getattr(look.theme, self.colour)))


class LivePlot(pg.PlotWidget):
    sought = Signal(object)  # a number of proposals

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(enableMenu=False)
        self.look = look
        self.box = self.plotItem.getViewBox()
        self.box.disableAutoRange()
        self.box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, 6, 8, 0)
        self.left, self.bottom = (self.plotItem.getAxis(side) for side in ("left", "bottom"))
        self.left.setWidth(AXIS_WIDTH)
        self.bottom.setHeight(8)
        self.bottom.setStyle(showValues=False)
        for axis in (self.left, self.bottom):
            axis.setStyle(
                tickFont=font(12),
                tickLength=-4,
                tickTextOffset=6,
                tickAlpha=255,
                hideOverlappingLabels=False,
            )
            axis.setTicks([[]])
            axis.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.x_span: Span | None = None
        self.y_span: Span | None = None
        self.ticking: tuple[object, ...] = ()
        self.styled: list[Any] = []
        self.ghost = self.curve("muted", 1, 0.45)
        self.marks = self.curve("muted", 1, 0.5)
        self.setMinimumSize(200, 60)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        look.changed.connect(self.restyle)

    def curve(self, colour: str, width: float, opacity: float = 1, dashed: bool = False) -> Curve:
        made = Curve(colour, width, opacity, dashed)
        self.box.addItem(made, ignoreBounds=True)
        self.styled.append(made)
        return made

    def caption(self, colour: str) -> Caption:
        made = Caption(colour)
        self.scene().addItem(made)
        self.styled.append(made)
        return made

    def restyle(self) -> None:
        theme = self.look.theme
        self.setBackground(theme.window)
        for axis in (self.left, self.bottom):
            axis.setPen(theme.rule)
            axis.setTextPen(theme.muted)
        for item in self.styled:
            item.restyle(self.look)

    def clear_spans(self) -> None:
        self.y_span = None

    def set_x_span(self, span: Span) -> None:
        if span != self.x_span:
            self.x_span = span
            self.box.setXRange(*span, padding=0)
            ticks = linear_ticks(span, min(5, max(1, int(span[1]))))
            self.bottom.setTicks([[tick for tick in ticks if tick[0] < 0.97 * span[1]]])

    def set_y_span(self, span: Span, ticks: Callable[[Span, int], Ticks]) -> None:
        most = max(2, min(5, self.height() // 38))
        if (span, most, ticks) != (self.y_span, *self.ticking):
            self.y_span, self.ticking = span, (most, ticks)
            self.box.setYRange(*span, padding=0)
            self.left.setTicks([ticks(span, most)])

    def draw(self, curve: Curve, x: Floats, y: Floats) -> None:
        share = (x[-1] - x[0]) / self.x_span[1] if len(x) and self.x_span else 1
        curve.setData(*thinned(x, y, max(0.25, share) * self.width() * 0.8))

    def draw_past(self, frame: Frame, values: Callable[[Curves], Floats]) -> None:
        """The ghosts of branches that were left, and a line at each intervention."""
        if self.ghost.source != (state := (tuple(map(id, frame.ghosts)), self.y_span)):
            parts = [thinned(g.proposals, values(g), self.width() / 2) for g in frame.ghosts]
            joined = (
                np.concatenate([NOTHING, *(np.append(p[axis], np.nan) for p in parts)])
                for axis in (0, 1)
            )
            self.ghost.setData(*joined)
            self.ghost.source = state
        if self.marks.source != (marked := (frame.marks, self.y_span)) and self.y_span:
            x = np.repeat([float(at) for at, _ in frame.marks], 3)
            self.marks.setData(x, np.tile([*self.y_span, np.nan], len(frame.marks)))
            self.marks.source = marked

    def place(self, caption: Caption, text: str, x: float, y: float, dx: float, dy: float) -> None:
        """Beside a point, on the side that `dx` and `dy` say, and never outside the plot."""
        caption.setVisible(bool(text) and bool(np.isfinite(y)))
        if not caption.isVisible():
            return
        caption.setText(text)
        at, size = self.box.mapViewToScene(QPointF(x, y)), caption.boundingRect()
        room = self.box.sceneBoundingRect().adjusted(4, -4, -size.width(), -size.height())
        left = at.x() + dx - (size.width() if dx < 0 else 0)
        top = at.y() + dy - (size.height() if dy < 0 else size.height() / 2 if dy == 0 else 0)
        caption.setPos(
            round(min(room.right(), max(room.left(), left))),
            round(min(room.bottom(), max(room.top(), top))),
        )

    def value_at(self, event: QMouseEvent) -> QPointF:
        return self.box.mapSceneToView(self.mapToScene(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self.x_span:
            self.sought.emit(round(min(self.x_span[1], max(0, self.value_at(event).x()))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        LivePlot.mousePressEvent(self, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pass

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
