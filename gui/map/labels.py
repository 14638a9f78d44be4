"""Cities' names on the map."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.label_layout import HEIGHT, label_boxes
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import in_brief
from annealab.gui.common.theme import SMALL_LETTERS, Look, faded, font

WIDEST = 170
AROUND = [QPointF(math.cos(a), math.sin(a)) * 1.7 for a in np.arange(10) * math.tau / 10]


def placed_labels(
    cities: Cities, dots: Floats, size: tuple[float, float], look: Look
) -> list[tuple[QRectF, str]]:
    def measured(label: str) -> tuple[str, float]:
        text = metrics.elidedText(in_brief(label), Qt.TextElideMode.ElideRight, WIDEST)
        return text, metrics.horizontalAdvance(text) + 2

    metrics, times = QFontMetricsF(font(SMALL_LETTERS)), look.enlargement
    placed = label_boxes(cities, dots / times, (size[0] / times, size[1] / times), measured)
    return [(QRectF(*np.multiply(times, (b.left, b.top, b.width, HEIGHT))), b.text) for b in placed]


def draw_label(painter: QPainter, box: QRectF, text: str, look: Look) -> None:
    """A halo keeps the edges that pass behind from striking the name through."""
    base, theme = QPointF(box.left() + 1, box.bottom() - 3), look.theme
    painter.setFont(look.letters())
    if look.vector:  # the name must stand in the file only once
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.canvas, 0.7))
        painter.drawRoundedRect(box.adjusted(0, 1, 0, 0), 3, 3)
    else:  # eight times as fast as a stroke along the letters
        painter.setPen(faded(theme.canvas, 0.75))
        for offset in AROUND:
            painter.drawText(base + offset, text)
    painter.setPen(QColor(theme.text))
    painter.drawText(base, text)


def label_images(
    cities: Cities, dots: Floats, size: tuple[float, float], look: Look, ratio: float
) -> list[tuple[QPointF, QImage]]:
    """Drawn once, so that each frame has only to copy them."""
    images = []
    for box, text in placed_labels(cities, dots, size, look):
        area = box.adjusted(-2, -2, 3, 2)
        image = QImage((area.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        with QPainter(image) as painter:
            draw_label(painter, box.translated(-area.topLeft()), text, look)
        images.append((area.topLeft(), image))
    return images
