"""What is drawn over the tour: the legend, a proposal's edges, and the ends of a route."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from annealab.engine.algorithms.decision import Decision
from annealab.engine.cities.chart import Chart
from annealab.engine.kernels.raster import clip
from annealab.engine.support.arrays import Edges, Floats
from annealab.gui.common.theme import LEGEND, Look, Theme, faded
from annealab.gui.common.words import tr
from annealab.gui.map.backdrop import polygon
from annealab.gui.map.viewport import Viewport

LOUPE = 100  # its radius
ARROW, MOST_ARROWS = 7, 60  # pixels from the middle to the tip
ARROWHEAD = np.array([(1, 0), (-0.8, 0.75), (-0.35, 0), (-0.8, -0.75)])
Key = tuple[str, QPen]


def pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    made = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
    if dashed:
        made.setDashPattern([1.5, 2.2])
    return made


def draw_legend(painter: QPainter, y: float, look: Look, keys: list[Key], heat: bool) -> None:
    painter.setFont(look.letters(13))
    metrics, theme = painter.fontMetrics(), look.theme
    parts: list[tuple[str | QPen, float]] = []
    if heat:
        parts += [(tr("changing"), 10), (pen(theme.text, 4), 10), (tr("frozen"), 24)]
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


def decision_keys(decision: Decision, decided: bool, theme: Theme) -> tuple[Key, Key]:
    """Once the verdict is in, the edges that lose are faint and those that stay are solid."""
    old_stay, new_stay = decided and not decision.accepted, decided and decision.accepted
    old = pen(faded(theme.temperature, 0.45 if new_stay else 1), 4, dashed=not old_stay)
    new = pen(faded(theme.text, 0.35 if old_stay else 1), 4, dashed=old_stay)
    return (tr("to drop"), old), (tr("to add"), new)


def draw_decision(
    painter: QPainter,
    decision: Decision,
    keys: tuple[Key, Key],
    tour: Edges,
    chart: Chart,
    viewport: Viewport,
    theme: Theme,
) -> None:
    places = chart.places[np.unique([*decision.dropped, *decision.added]).astype(int)]
    involved = viewport.to_screen(places)
    painter.save()
    size = np.hypot(*np.ptp(involved, axis=0)) if len(involved) else np.inf
    if size < LOUPE and len(chart.cities) > 60:  # or it would be lost among the rest
        spot = (involved.min(axis=0) + involved.max(axis=0)) / 2
        centre = np.clip(
            spot, LOUPE, np.maximum(LOUPE, np.array(viewport.size) - (LOUPE, LOUPE + LEGEND))
        )
        viewport = viewport.zoomed(1.5 * LOUPE / max(size, 1), *spot).panned(*(centre - spot))
        draw_loupe(painter, centre, tour, chart, viewport, theme)
    for edges, (_, line) in zip((decision.dropped, decision.added), keys, strict=True):
        draw_edges(painter, edges, pen(theme.canvas, 6), chart, viewport)
        draw_edges(painter, edges, line, chart, viewport)
    painter.setPen(pen(theme.city, 9))
    painter.drawPoints(polygon(viewport.to_screen(places)))
    painter.restore()


def draw_loupe(
    painter: QPainter, centre: Floats, tour: Edges, chart: Chart, viewport: Viewport, theme: Theme
) -> None:
    """The tour, magnified inside a circle, to which all later drawing is confined."""
    lens = QPainterPath()
    lens.addEllipse(QPointF(*centre), LOUPE, LOUPE)
    painter.setPen(pen(theme.muted, 3))
    painter.setBrush(QColor(theme.canvas))
    painter.drawPath(lens)
    painter.setClipPath(lens)
    dots = viewport.to_screen(chart.places)
    near = np.hypot(*(dots - centre).T) < 2 * LOUPE
    draw_edges(
        painter,
        tour[near[tour].any(axis=1)][:300],
        pen(faded(theme.muted, 0.5), 2),
        chart,
        viewport,
    )
    painter.setPen(pen(theme.muted, 6))
    painter.drawPoints(polygon(dots[near][:300]))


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
    painter: QPainter, legs: Edges, colour: str, chart: Chart, viewport: Viewport
) -> None:
    """An arrowhead in the middle of each leg that has room for one, or of the longest few."""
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
