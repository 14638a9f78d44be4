"""Things to put in a plot. Each names its colour in the theme, and follows a change of theme."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem, QGraphicsSimpleTextItem

from annealab.engine.support.arrays import Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import polygon
from annealab.gui.common.theme import Look, faded


def cache_pixels(item: QGraphicsItem, look: Look) -> None:
    """For an item that seldom changes. A vector file must get its lines and letters, though."""
    modes = QGraphicsItem.CacheMode
    item.setCacheMode(modes.NoCache if look.vector else modes.DeviceCoordinateCache)


def is_vast(area: QRectF) -> bool:
    return area.width() + area.height() > 1e6


class Curve(pg.PlotCurveItem):
    def __init__(self, colour: str, width: float, opacity: float = 1, dashed: bool = False) -> None:
        super().__init__(antialias=True, connect="finite")
        self.colour, self.looks = colour, (width, opacity, dashed)
        self.source: object = None
        self.vector = False
        # Separate segments draw ten times as fast as one wide path.
        self.setSegmentedLineMode("off" if dashed else "on")

    def restyle(self, look: Look) -> None:
        colour, (width, opacity, dashed) = self.colour, self.looks
        pen = pg.mkPen(
            faded(getattr(look.theme, colour), opacity), width=width * look.pen_scale * look.weight
        )
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if dashed:
            pen.setDashPattern([4, 4])
        self.setPen(pen)
        self.vector = look.vector

    @handler
    def paint(self, painter: QPainter, *options: object) -> None:
        if self.looks[2] and is_vast(painter.transform().mapRect(self.boundingRect())):
            return  # Qt would work out every dash, on the screen or off it, until memory ran out
        if not self.vector:
            super().paint(painter, *options)
            return
        # Many SVG readers would stretch the line's width along with the plot.
        pen, transform = QPen(self.opts["pen"]), painter.transform()
        pen.setCosmetic(False)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.resetTransform()
        painter.strokePath(transform.map(self.getPath()), pen)
        painter.setTransform(transform)


class Caption(QGraphicsSimpleTextItem):
    """Words at a point of the plot, which keep their size. No curve shows through them."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self.colour, self.ground = colour, QColor(Qt.GlobalColor.transparent)

    def restyle(self, look: Look) -> None:
        self.ground = QColor(look.theme.window)
        self.setFont(look.letters())
        self.setBrush(QColor(getattr(look.theme, self.colour)))
        cache_pixels(self, look)

    @handler
    def paint(self, painter: QPainter, *options: Any) -> None:
        area = self.boundingRect()
        painter.setClipRect(area)  # Qt's SVG writer would keep the clip of what was drawn before
        painter.fillRect(area.adjusted(0, 2, 0, -1), self.ground)
        super().paint(painter, *options)


class Dots(pg.PlotCurveItem):
    """Drawn as points, since pyqtgraph's scatter plot would put pictures in a vector file."""

    def __init__(self, colour: str, size: float, opacity: float) -> None:
        super().__init__()
        self.colour, self.looks = colour, (size, opacity)

    def restyle(self, look: Look) -> None:
        colour, (size, opacity) = self.colour, self.looks
        self.setPen(faded(getattr(look.theme, colour), opacity), width=size * look.scale)

    @handler
    def paint(self, painter: QPainter, *_: object) -> None:
        pen, transform = self.opts["pen"], painter.transform()
        radius = pen.widthF() / 2
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(pen.color())
        for centre in transform.map(polygon(np.column_stack(self.getData()))).toList():
            painter.drawEllipse(centre, radius, radius)
        painter.setTransform(transform)


class Area(QGraphicsPolygonItem):
    def __init__(self, colour: str, opacity: float) -> None:
        super().__init__()
        self.colour, self.opacity_of_fill = colour, opacity
        self.setPen(Qt.PenStyle.NoPen)

    def restyle(self, look: Look) -> None:
        self.setBrush(faded(getattr(look.theme, self.colour), self.opacity_of_fill))

    def fill_between(self, x: Floats, low: Floats | float, high: Floats | float) -> None:
        _, low, high = np.broadcast_arrays(x, low, high)
        self.setPolygon(
            polygon(np.column_stack([np.append(x, x[::-1]), np.append(high, low[::-1])]))
        )


def stairs(edges: Floats, heights: Floats) -> tuple[Floats, Floats]:
    """The outline of a histogram."""
    return np.repeat(edges, 2)[1:-1], np.repeat(heights, 2)
