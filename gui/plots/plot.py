"""What all plots share: quiet axes, and curves with direct labels."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from annealab.engine.support.arrays import Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.plots.axes import Span, Ticks, linear_ticks, thinned
from annealab.gui.plots.items import Area, Caption, Curve, Dots, cache_pixels

AXIS_WIDTH = 54
NOTHING = np.zeros(0)
Item = TypeVar("Item")


class Plot(pg.PlotWidget):
    """A pyqtgraph plot in the window's theme, which can also paint itself on a slide."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(enableMenu=False)
        self.look = look
        self.box = self.plotItem.getViewBox()
        self.box.disableAutoRange()
        self.box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, 6, 8, 0)
        self.left, self.bottom = (self.plotItem.getAxis(side) for side in ("left", "bottom"))
        self.bottom.setStyle(showValues=False)
        for axis in (self.left, self.bottom):
            axis.setStyle(
                tickLength=-4,
                tickTextOffset=6,
                tickAlpha=255,
                hideOverlappingLabels=False,
            )
            axis.setTicks([[]])
        self.x_span: Span | None = None
        self.y_span: Span | None = None
        self.ticking: tuple[object, ...] = ()
        self.styled: list[Any] = []
        self.placements: dict[Caption, tuple[float, float, float, float]] = {}
        self.box.sigResized.connect(self.place_again)
        self.setMinimumSize(200, 60)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        look.changed.connect(self.restyle)

    def curve(self, colour: str, width: float, opacity: float = 1, dashed: bool = False) -> Curve:
        return self.add(Curve(colour, width, opacity, dashed))

    def caption(self, colour: str) -> Caption:
        made = Caption(colour)
        self.scene().addItem(made)
        self.styled.append(made)
        return made

    def restyle(self) -> None:
        theme = self.look.theme
        self.setBackground(theme.window)
        for axis in (self.left, self.bottom):
            cache_pixels(axis, self.look)
            vector = self.look.vector
            axis.setPen(theme.rule, width=1 if vector else self.look.pen_scale, cosmetic=not vector)
            axis.setTextPen(theme.muted)
            axis.setStyle(tickFont=self.look.letters())
        self.left.setWidth(round(AXIS_WIDTH * self.look.enlargement))
        self.bottom.label.setFont(self.look.letters())
        numbered = self.bottom.style["showValues"]
        self.bottom.setHeight(
            round((42 if self.bottom.labelText else 24) * self.look.enlargement) if numbered else 8
        )
        for item in self.styled:
            item.restyle(self.look)

    def number_x_axis(self, title: str) -> None:
        self.bottom.setStyle(showValues=True)
        self.bottom.enableAutoSIPrefix(False)
        self.bottom.setLabel(title)

    def dots(self, colour: str, size: float, opacity: float = 1) -> Dots:
        return self.add(Dots(colour, size, opacity))

    def area(self, colour: str, opacity: float) -> Area:
        return self.add(Area(colour, opacity))

    def add(self, item: Item) -> Item:
        self.box.addItem(item, ignoreBounds=True)
        self.styled.append(item)
        return item

    def clear_spans(self) -> None:
        self.x_span = self.y_span = None

    def set_x_span(self, span: Span, marked: Ticks | None = None) -> None:
        if span != self.x_span:
            self.x_span = span
            self.box.setXRange(*span, padding=0)
            ticks = linear_ticks(span, min(5, max(1, int(span[1])))) if marked is None else marked
            last = span[1] - 0.03 * (span[1] - span[0])
            self.bottom.setTicks([[tick for tick in ticks if tick[0] < last]])

    def set_y_span(self, span: Span, ticks: Callable[[Span, int], Ticks]) -> None:
        most = max(2, min(5, int(self.height() - self.bottom.height()) // (2 * self.look.smallest)))
        if (span, most, ticks) != (self.y_span, *self.ticking):
            self.y_span, self.ticking = span, (most, ticks)
            self.box.setYRange(*span, padding=0)
            self.left.setTicks([ticks(span, most)])

    def draw(self, curve: Curve, x: Floats, y: Floats) -> None:
        share = (x[-1] - x[0]) / self.x_span[1] if len(x) and self.x_span else 1
        curve.setData(*thinned(x, y, max(0.25, share) * self.width() * 0.8))

    def place(self, caption: Caption, text: str, x: float, y: float, dx: float, dy: float) -> None:
        """Beside a point, on the side that `dx` and `dy` say, and never outside the plot."""
        self.placements[caption] = (x, y, dx, dy)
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

    def draw_level(self, curve: Curve, level: Floats, over: Span = (-np.inf, np.inf)) -> None:
        """A line across the plot, or none if `level` is empty."""
        if curve.source != (source := (level.tolist(), self.x_span, over)) and self.x_span:
            curve.setData(np.clip(over, *self.x_span)[: 2 * len(level)], np.repeat(level, 2))
            curve.source = source

    def place_again(self) -> None:
        """Captions are placed in pixels, so they have to follow a change of size."""
        for caption, where in list(self.placements.items()):
            if caption.isVisible():
                self.place(caption, caption.text(), *where)

    def paint_on(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        self.scene().prepareForPaint()
        self.scene().render(painter, area, area)

    def value_at(self, event: QMouseEvent) -> QPointF:
        return self.box.mapSceneToView(self.mapToScene(event.position().toPoint()))

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        pass

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pass

    @handler
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pass

    @handler
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
