"""What is drawn over the tour: the legend, arrows, and the ends of a route."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from annealab.engine.cities.chart import Chart
from annealab.engine.kernels.raster import clip
from annealab.engine.support.arrays import Edges
from annealab.gui.common.painting import pen, polygon
from annealab.gui.common.theme import Look, Theme, faded
from annealab.gui.map.viewport import Viewport

ARROW, MOST_ARROWS = 7, 60  # pixels from the middle to the tip
ARROWHEAD = np.array([(1, 0), (-0.8, 0.75), (-0.35, 0), (-0.8, -0.75)])
Key = tuple[str, QPen]


def draw_legend(
    painter: QPainter, y: float, look: Look, keys: list[Key], heat: tuple[str, ...]
) -> None:
    """`heat` names the two ends of its scale, if that is shown."""
    painter.setFont(look.letters(13))
    metrics, theme = painter.fontMetrics(), look.theme
    parts: list[tuple[str | QPen, float]] = []
    if heat:
        parts += [(heat[0], 10), (pen(theme.text, 4), 10), (heat[1], 24)]
    for name, sample in keys:
        parts += [(sample, 8), (name, 24)]
    sizes = [
        metrics.horizontalAdvance(part)
        if isinstance(part, str)
        else 130
        if heat and index == 1
        else 22
        for index, (part, _) in enumerate(parts)
    ]
    whole = sum(sizes) + sum(gap for _, gap in parts)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.canvas, 0.8))
    painter.drawRoundedRect(QRectF(12, y - 12, whole - 8, 24), 6, 6)
    x = 20.0
    for index, ((part, gap), size) in enumerate(zip(parts, sizes, strict=True)):
        if isinstance(part, str):
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(x, y - 12, size + 2, 24), Qt.AlignmentFlag.AlignVCenter, part)
        elif heat and index == 1:
            ramp = QLinearGradient(x, 0, x + size, 0)
            ramp.setStops([(float(at), QColor(colour)) for at, colour in theme.heat])
            painter.fillRect(QRectF(x, y - 2, size, 4), ramp)
        else:
            painter.setPen(part)
            painter.drawLine(QLineF(x, y, x + size, y))
        x += size + gap


def draw_edges(
    painter: QPainter, edges: Edges, line: QPen, chart: Chart, viewport: Viewport
) -> None:

    places, _ = chart.lines(edges)
    lines, lengths = viewport.to_screen(places), np.empty(len(places))
    clip(lines, -9.0, -9.0, viewport.size[0] + 9.0, viewport.size[1] + 9.0, lengths)
    lines = lines[lengths > 0]
    painter.setPen(line)
    breaks = np.flatnonzero(np.abs(lines[1:, :2] - lines[:-1, 2:]).sum(axis=1) > 0.01) + 1
    for joined in np.split(lines, breaks) if len(lines) else []:
        painter.drawPolyline(polygon(np.vstack([joined[:1, :2], joined[:, 2:]])))


def draw_arrows(
    painter: QPainter, legs: Edges, colour: str, chart: Chart, viewport: Viewport, turn: float = 0
) -> None:
    """An arrowhead in the middle of each leg that has room for one, or of the longest few.

    At a `turn` of 1 they point backwards.
    """
    dots = viewport.to_screen(chart.places)
    middles = dots[legs].mean(axis=1)
    room = np.hypot(*(dots[legs[:, 1]] - dots[legs[:, 0]]).T)
    room *= ((middles > 0) & (middles < viewport.size)).all(axis=1)
    longest = np.argsort(-room, kind="stable")[:MOST_ARROWS]
    middles, steps = chart.middles(legs[longest[room[longest] > 3 * ARROW]])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for middle, ahead in zip(*map(viewport.to_screen, (middles, middles + steps)), strict=True):
        x, y = ARROW * (ahead - middle) / max(1e-9, np.hypot(*(ahead - middle)))
        turned = complex(x, y) * np.exp(1j * np.pi * turn)
        x, y = turned.real, turned.imag
        painter.drawPolygon(polygon(middle + ARROWHEAD @ [[x, y], [-y, x]]))


def draw_ring(painter: QPainter, at: QPointF, colour: str) -> None:
    painter.setPen(pen(colour, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(at, 8, 8)


def draw_dragged(painter: QPainter, at: QPointF, neighbours: list[QPointF], theme: Theme) -> None:
    """A city under the pointer, still tied to its neighbours in the tour."""
    painter.setPen(pen(theme.text, 1.5, dashed=True))
    painter.drawLines([QLineF(at, neighbour) for neighbour in neighbours])
    draw_ring(painter, at, theme.temperature)


def draw_tag(painter: QPainter, at: QPointF, caption: str, look: Look, width: float) -> None:
    """A word under a ring. It stays inside a map of this width, and no edge runs through it."""
    theme = look.theme
    painter.setFont(look.letters(weight=700))
    size = painter.fontMetrics().horizontalAdvance(caption) + 10
    left = at.x() - size / 2
    if 0 <= at.x() <= width:
        left = max(0, min(left, width - size))
    box = QRectF(left, at.y() + 11, size, look.smallest + 5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.canvas, 0.9))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(theme.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, caption)
