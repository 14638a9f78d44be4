"""Cities' names, where they fit."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from engine.cities import Cities, Floats
from gui.theme import Theme, faded, font

MOST_NUMBERED = 60  # cities in view; beyond that, bare numbers are only clutter
MOST_NAMED = 2_500
MOST_TRIED = 260
CROWD = 150
WIDEST = 170
HALO = ((-2, 0), (2, 0), (0, -2), (0, 2), (-1, -1), (1, -1), (-1, 1), (1, 1))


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
        text = metrics.elidedText(
            " ".join(cities.label(city)[:80].split()), Qt.TextElideMode.ElideRight, WIDEST
        )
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


def label_images(
    cities: Cities, dots: Floats, size: tuple[float, float], theme: Theme, ratio: float
) -> list[tuple[QPointF, QImage]]:
    """Drawn once, so that each frame has only to copy them."""
    images = []
    for box, text in placed_labels(cities, dots, *size):
        area = QRectF(0, 0, box.width() + 4, box.height() + 2)
        image = QImage((area.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setFont(font(12))
            # A halo keeps the edges that pass behind from striking the name through.
            halo = [(faded(theme.canvas, 0.8), shift) for shift in HALO]
            ink = QColor(theme.muted if len(dots) > CROWD else theme.text)
            for colour, shift in (*halo, (ink, (0, 0))):
                painter.setPen(colour)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(area.translated(*shift), flags, text)
        images.append((QPointF(round(box.left() - 2), round(box.top() - 1)), image))
    return images
