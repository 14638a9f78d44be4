"""What lies under the tour: the land, and for a thumbnail or a map that is waiting, the cities."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, Qt

from annealab.engine.cities.chart import Chart
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.land import land_rings, world_outline
from annealab.engine.cities.projection import Projection, World, fitting_projection
from annealab.engine.support.arrays import Floats
from annealab.gui.common.painting import polygon
from annealab.gui.common.theme import Theme
from annealab.gui.map.stretching import Picture
from annealab.gui.map.viewport import Viewport

NARROWEST_LAND = 120  # kilometres across the screen; closer in, these outlines would mislead
MOST_DOTS = 20_000


@lru_cache(maxsize=8)
def land_of(projection: Projection) -> tuple[Floats, Floats, Floats]:
    """All corners, where each ring begins among them, and the box around each ring."""
    rings = land_rings(projection)
    corners = np.vstack([np.zeros((0, 2)), *rings])
    starts = np.cumsum([0, *map(len, rings)])
    bounds = [extreme.reduceat(corners, starts[:-1]) for extreme in (np.minimum, np.maximum)]
    return corners, starts, np.hstack(bounds)


def backdrop(projection: Projection, viewport: Viewport, theme: Theme, ratio: float) -> QImage:
    width, height = viewport.size
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        draw_ground(painter, projection, viewport, theme)
    return image


class Backdrops:
    """Land takes several frames to draw, so while the view moves, the last picture is stretched."""

    def __init__(self) -> None:
        self.last: Picture | None = None
        self.stretched = False

    def under(
        self, projection: Projection, viewport: Viewport, theme: Theme, ratio: float, moving: bool
    ) -> QImage:
        looks = (projection, viewport.size, theme, ratio)
        self.stretched = False
        if self.last and self.last[:2] == (looks, viewport):
            return self.last.image
        if not (
            moving and self.last and self.last.looks == looks and type(projection) is not Projection
        ):
            self.last = Picture(looks, viewport, backdrop(projection, viewport, theme, ratio))
            return self.last.image
        image, self.stretched = self.last.image.copy(), True
        with QPainter(image) as painter:
            self.last.stretch(painter, viewport, theme.canvas)
        return image


def draw_ground(
    painter: QPainter, projection: Projection, viewport: Viewport, theme: Theme
) -> None:
    width, height = viewport.size
    painter.fillRect(QRectF(0, 0, width + 1, height + 1), QColor(theme.canvas))
    if type(projection) is not Projection and width / viewport.scale > NARROWEST_LAND:
        land = land_path(projection, viewport)
        painter.fillPath(land, QColor(theme.land))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.coast), 0))
        painter.drawPath(land)
        if isinstance(projection, World):
            painter.drawPolygon(polygon(viewport.to_screen(world_outline(projection))))


def land_path(projection: Projection, viewport: Viewport) -> QPainterPath:
    """The land as a path, without rings out of view or corners that share a pixel."""
    corners, starts, boxes = land_of(projection)
    left, bottom, right, top = viewport.to_screen(boxes).T
    width, height = viewport.size
    showing = (right > 0) & (left < width) & (bottom > 0) & (top < height)
    showing &= right - left + bottom - top > 3
    path = QPainterPath()
    for ring in np.flatnonzero(showing):
        screen = viewport.to_screen(corners[starts[ring] : starts[ring + 1]])
        if len(screen) > 30:
            screen = (
                screen.clip(-20, (width + 20, height + 20))
                if right[ring] - left[ring] < 4 * width
                else screen
            )
            cells = (screen[:, 0] // 1.5) * 65536 + screen[:, 1] // 1.5
            screen = screen[np.diff(cells, prepend=np.nan) != 0]
        path.addPolygon(polygon(screen))
        path.closeSubpath()
    return path


def draw_dots(painter: QPainter, dots: Floats, colour: str, diameter: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    cap = Qt.PenCapStyle.RoundCap if len(dots) < 2000 else Qt.PenCapStyle.SquareCap
    painter.setPen(QPen(QColor(colour), diameter if len(dots) < 2000 else diameter / 2, c=cap))
    painter.drawPoints(polygon(dots[:: len(dots) // MOST_DOTS + 1]))


def thumbnail(cities: Cities, width: int, height: int, theme: Theme, ratio: float) -> QImage:
    chart = Chart(cities, fitting_projection(cities))
    viewport = Viewport.around(chart.places).resized(width, height)
    viewport = viewport.zoomed(0.9, width / 2, height / 2)
    image = backdrop(chart.projection, viewport, theme, ratio)
    with QPainter(image) as painter:
        diameter = float(np.clip(30 / len(cities) ** 0.45, 1.4, 4.5))
        draw_dots(painter, viewport.to_screen(chart.places), theme.energy, diameter)
    return image
