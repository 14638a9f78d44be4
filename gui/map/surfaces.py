"""What a tour is drawn on: pixels, for the screen and for video, or a vector file."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pyqtgraph.functions import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from annealab.engine.cities.chart import Chart
from annealab.engine.kernels import raster
from annealab.engine.support.arrays import Edges, Floats, Indices
from annealab.gui.common.painting import pen
from annealab.gui.common.theme import Theme
from annealab.gui.map.backdrop import draw_ground
from annealab.gui.map.viewport import Viewport

Colours = NDArray[np.uint32]  # 0xAARRGGBB


class Strokes(NamedTuple):
    """Edge k joins the cities at k·stride and the next in `path`."""

    path: Indices
    stride: int
    length: float  # of them all, on screen
    share: float  # of the long ones, that there is time to draw: always the same ones

    def edges(self, chosen: Indices) -> Edges:
        return self.path[self.stride * chosen[:, None] + (0, 1)]

    @property
    def size(self) -> int:
        return max(0, len(self.path) - 1 + self.stride - 1) // self.stride


def blit(painter: QPainter, corner: QPointF, image: QImage) -> None:
    """Pixel for pixel, however the painter is scaled."""
    transform, ratio = painter.transform(), painter.device().devicePixelRatioF()
    at = (transform.map(corner) * ratio).toPoint()
    painter.resetTransform()
    painter.drawImage(QRectF(QPointF(at) / ratio, image.size().toSizeF() / ratio), image)
    painter.setTransform(transform)


class Pixels:
    def __init__(self, backdrop: QImage) -> None:

        self.ratio = backdrop.devicePixelRatio()
        self.capacity = min(2.0, self.ratio)  # times the usual budget
        self.backdrop = backdrop
        self.image = self.backdrop.copy()
        self.size = self.image.width(), self.image.height()
        self.pixels = np.frombuffer(self.image.bits(), np.uint32)

    def clear(self) -> None:
        self.pixels[:] = np.frombuffer(self.backdrop.constBits(), np.uint32)

    def draw_short_edges(
        self,
        chart: Chart,
        viewport: Viewport,
        strokes: Strokes,
        levels: Floats,
        palette: Colours,
        thickness: float,
    ) -> Indices:
        """Draw the short edges, and give the long ones that are in view and in the sample."""
        left = np.empty(strokes.size, np.int64)
        (x, y), curved = map(float, viewport.centre), chart.vectors is not None
        lens = raster.Lens(x, y, float(viewport.scale), *self.size, float(self.ratio), curved)
        path = raster.Polyline(
            strokes.path, chart.places.take(strokes.path, axis=0), strokes.stride, strokes.share
        )
        return left[: raster.draw_path(self.pixels, lens, path, levels, palette, thickness, left)]

    def draw_lines(self, lines: Floats, colours: Colours, thickness: float) -> None:
        raster.draw_lines(self.pixels, self.size[0], lines, colours, thickness)

    def draw_dots(self, centres: Floats, colour: int, radius: float) -> None:
        raster.draw_dots(self.pixels, self.size[0], centres, colour, radius)


class Vectors:
    ratio, capacity = 1.0, math.inf

    def __init__(self, chart: Chart, viewport: Viewport, theme: Theme, painter: QPainter) -> None:
        self.ground = chart.projection, viewport, theme
        self.painter, self.size = painter, viewport.size

    def clear(self) -> None:
        draw_ground(self.painter, *self.ground)

    def draw_short_edges(
        self, chart: Chart, viewport: Viewport, strokes: Strokes, *_: object
    ) -> Indices:
        return np.arange(strokes.size)

    def draw_lines(self, lines: Floats, colours: Colours, thickness: float) -> None:
        for colour in np.unique(colours):
            x, y = lines[colours == colour].reshape(-1, 2).T
            stroke = pen(QColor.fromRgba(int(colour)), thickness)
            self.painter.strokePath(arrayToQPath(x, y, connect="pairs"), stroke)

    def draw_dots(self, centres: Floats, colour: int, radius: float) -> None:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for x, y in centres.tolist():
            path.addEllipse(QPointF(x, y), radius, radius)
        self.painter.fillPath(path, QColor.fromRgba(colour))
