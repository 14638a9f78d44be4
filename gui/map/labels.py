"""Cities' names, where they fit."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from annealab.engine.cities.cities import Cities
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import in_brief
from annealab.gui.common.theme import Theme, faded, font

MOST_NUMBERED = 60  # cities in view; beyond that, bare numbers are only clutter
MOST_NAMED = 2_500
MOST_TRIED = 260
CROWD = 150
WIDEST = 170


def placed_labels(
    cities: Cities, dots: Floats, width: float, height: float
) -> list[tuple[QRectF, str]]:
    """Earlier cities come first. In a crowd only a few are named, well apart."""
    x, y = dots.T
    seen = np.flatnonzero((x > 0) & (x < width) & (y > 0) & (y < height))
    if len(seen) > (MOST_NAMED if cities.names else MOST_NUMBERED):
        return []
    crowded = len(seen) > CROWD
    x, y, room = x[seen], y[seen], min(60.0, len(seen) / 15) if crowded else 1.0
    metrics, screen = QFontMetricsF(font(12)), QRectF(0, 0, width, height)
    placed: list[tuple[QRectF, str]] = []
    for city in seen[: MOST_TRIED // 4 if len(seen) > 600 else MOST_TRIED].tolist():
        text = metrics.elidedText(in_brief(cities.label(city)), Qt.TextElideMode.ElideRight, WIDEST)
        w, h = metrics.horizontalAdvance(text) + 2, 15
        for dx, dy in (
            (6, -h - 1),
            (6, 1),
            (-w - 6, -h - 1),
            (-w - 6, 1),
            (-w / 2, -h - 7),
            (-w / 2, 7),
        ):
            box = QRectF(dots[city, 0] + dx, dots[city, 1] + dy, w, h)
            padded = box.adjusted(-room, -room, room, room)
            if not screen.contains(box) or any(padded.intersects(other) for other, _ in placed):
                continue
            covers = (
                (x > box.left() - 3)
                & (x < box.right() + 3)
                & (y > box.top() - 1)
                & (y < box.bottom() + 1)
            )
            if crowded or not covers.any():
                placed.append((box, text))
                break
    return placed


def draw_label(painter: QPainter, box: QRectF, text: str, theme: Theme, crowded: bool) -> None:
    """A halo keeps the edges that pass behind from striking the name through."""
    base, halo = QPointF(box.left() + 1, box.bottom() - 3), QPainterPath()
    halo.addText(base, font(12), text)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(halo, QPen(faded(theme.canvas, 0.9), 4, j=Qt.PenJoinStyle.RoundJoin))
    painter.setFont(font(12))
    painter.setPen(QColor(theme.muted if crowded else theme.text))
    painter.drawText(base, text)


def label_images(
    cities: Cities, dots: Floats, size: tuple[float, float], theme: Theme, ratio: float
) -> list[tuple[QPointF, QImage]]:
    """Drawn once, so that each frame has only to copy them."""
    images = []
    for box, text in placed_labels(cities, dots, *size):
        area = box.adjusted(-2, -2, 3, 2)
        image = QImage((area.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        with QPainter(image) as painter:
            draw_label(painter, box.translated(-area.topLeft()), text, theme, len(dots) > CROWD)
        images.append((area.topLeft(), image))
    return images
