"""One proposal on the map: its edges with their lengths, and the stretch that it turns round."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from annealab.engine.algorithms.decision import EDGES, RISE, VERDICT, Decision
from annealab.engine.cities.chart import Chart, edges_of
from annealab.engine.support.arrays import Edges, Floats
from annealab.engine.support.text import in_brief
from annealab.gui.common.painting import pen, polygon
from annealab.gui.common.sums import MOST_TERMS, sum_of
from annealab.gui.common.theme import Look, Theme, faded, font
from annealab.gui.common.words import tr
from annealab.gui.map.marks import Key, draw_arrows, draw_edges
from annealab.gui.map.viewport import Viewport

SMALL_MOVE, LOUPE = 0.3, 0.46  # a move's size and the loupe's radius, by the map's shorter side
MOST_TURNED, MOST_IN_LOUPE = 400, 600
TAG_LETTERS = 14
AROUND = np.array([(math.cos(a), math.sin(a)) for a in np.arange(12) * math.tau / 12])
ALONG = np.linspace(0, 1, 60)[:, None, None]


class Tag(NamedTuple):
    box: QRectF
    text: str
    colour: str
    weight: int


class Telling(NamedTuple):
    """How far a decision has been told."""

    beat: int = EDGES
    turned: float = 1  # how far an accepted move has been carried out, at the verdict


def decision_keys(decision: Decision, beat: int, theme: Theme) -> list[Key]:
    """Once the verdict is in, the edges that lose are faint and those that stay are solid."""
    decided = beat == VERDICT
    old_stay, new_stay = decided and not decision.accepted, decided and decision.accepted
    old = pen(faded(theme.temperature, 0.35 if new_stay else 1), 4, dashed=not old_stay)
    new = pen(faded(theme.text, 0.3 if old_stay else 1), 4, dashed=old_stay)
    turning = [(tr("turns round"), pen(theme.energy, 3))] * (
        1 < len(decision.stretch) <= MOST_TURNED
    )
    return [(tr("to drop"), old), (tr("to add"), new), *turning]


def draw_decision(
    painter: QPainter,
    decision: Decision,
    told: Telling,
    tour: Edges,
    chart: Chart,
    viewport: Viewport,
    look: Look,
) -> None:
    cities, theme = np.unique([*decision.dropped, *decision.added]).astype(int), look.theme
    if not len(cities):
        return
    painter.save()
    dots = viewport.to_screen(chart.places[cities])
    if 0 < len(decision.stretch) <= MOST_TURNED:  # the loupe holds it too, if that costs little
        whole = np.vstack([dots, viewport.to_screen(chart.places[decision.stretch])])
        dots = (
            whole
            if np.hypot(*np.ptp(whole, axis=0)) < 3 * np.hypot(*np.ptp(dots, axis=0))
            else dots
        )
    viewport = magnified(painter, dots, tour, chart, viewport, theme)
    turned = told.turned * (told.beat == VERDICT and decision.accepted)
    (_, old), (_, new), *turning = decision_keys(decision, told.beat, theme)
    if turning:
        draw_edges(
            painter, legs := edges_of(decision.stretch, False), turning[0][1], chart, viewport
        )
        draw_arrows(painter, legs, theme.energy, chart, viewport, turned)
    draw_edges(painter, decision.dropped, pen(theme.canvas, 6), chart, viewport)
    draw_edges(painter, decision.dropped, old, chart, viewport)
    if turning and 0 < turned < 1:
        draw_edges(painter, decision.added, pen(faded(theme.text, 0.3), 2), chart, viewport)
        draw_swing(painter, decision, turned, viewport.to_screen(chart.places[cities]), theme)
    else:
        draw_edges(painter, decision.added, pen(theme.canvas, 6), chart, viewport)
        draw_edges(painter, decision.added, new, chart, viewport)
    painter.setPen(pen(theme.city, 9))
    painter.drawPoints(polygon(viewport.to_screen(chart.places[cities])))
    painter.restore()
    if len(decision.dropped) + len(decision.added) <= MOST_TERMS:
        tags = tags_of(decision, chart, viewport, max(TAG_LETTERS, look.smallest))
        draw_tags(painter, tags if told.beat >= RISE else tags[: len(cities)], look)


def magnified(
    painter: QPainter,
    dots: Floats,
    tour: Edges,
    chart: Chart,
    viewport: Viewport,
    theme: Theme,
    small: float = SMALL_MOVE,
) -> Viewport:
    """If these dots lie close together, draw a loupe over them, and give the view through it."""
    side = min(viewport.size)
    if (size := np.hypot(*np.ptp(dots, axis=0))) < small * side:
        radius, spot = LOUPE * side, (dots.min(axis=0) + dots.max(axis=0)) / 2
        centre = np.clip(spot, radius + 3, np.array(viewport.size) - radius - 3)
        viewport = viewport.zoomed(1.2 * radius / max(size, 1e-3), *spot).panned(*(centre - spot))
        draw_loupe(painter, centre, radius, tour, chart, viewport, theme)
    return viewport


def draw_swing(
    painter: QPainter, decision: Decision, share: float, dots: Floats, theme: Theme
) -> None:
    """Each dropped edge keeps its outer city, while its inner end slides to the stretch's other."""
    cities, ends = np.unique(decision.dropped).tolist(), decision.stretch[[0, -1]].tolist()
    share = share * share * (3 - 2 * share)
    painter.setPen(pen(theme.text, 4))
    for a, b in decision.dropped.tolist():
        outer, inner = (a, b) if b in ends else (b, a)
        fixed, start, end = (dots[cities.index(city)] for city in (outer, inner, sum(ends) - inner))
        painter.drawLine(QLineF(*fixed, *(start + share * (end - start))))


def draw_loupe(
    painter: QPainter,
    centre: Floats,
    radius: float,
    tour: Edges,
    chart: Chart,
    viewport: Viewport,
    theme: Theme,
) -> None:
    """The tour, magnified inside a circle, to which all later drawing is confined."""
    lens = QPainterPath()
    lens.addEllipse(QPointF(*centre), radius, radius)
    painter.setPen(pen(theme.rule, 3))
    painter.setBrush(QColor(theme.canvas))
    painter.drawPath(lens)
    painter.setClipPath(lens)
    dots = viewport.to_screen(chart.places)
    near = np.hypot(*(dots - centre).T) < 1.5 * radius
    legs = tour[near[tour].any(axis=1)][:MOST_IN_LOUPE]
    draw_edges(painter, legs, pen(faded(theme.muted, 0.35), 2), chart, viewport)
    painter.setPen(pen(faded(theme.muted, 0.7), 6))
    painter.drawPoints(polygon(dots[near][:MOST_IN_LOUPE]))


def draw_tags(painter: QPainter, tags: list[Tag], look: Look) -> None:
    for box, text, colour, weight in tags:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(look.theme.canvas, 0.92))
        painter.drawRoundedRect(box, 4, 4)
        painter.setFont(look.letters(TAG_LETTERS, weight))
        painter.setPen(QColor(getattr(look.theme, colour)))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(4)
def tags_of(decision: Decision, chart: Chart, viewport: Viewport, pixels: int) -> list[Tag]:
    """The cities' names, and then the edges' lengths. Each goes where it hides least."""

    def cost(box: QRectF) -> float:
        near = np.abs(bright - box.center().toTuple()) < np.array(box.size().toTuple()) / 2 + 4
        clashes = sum(box.intersects(tag.box) for tag in tags) + (not room.contains(box))
        return near.all(axis=1).sum() + 100 * clashes

    def place(text: str, colour: str, weight: int, anchors: Floats) -> None:
        metrics = QFontMetricsF(font(pixels, weight))
        half = np.array([metrics.horizontalAdvance(text) / 2 + 3, metrics.height() / 2])
        centres = [
            anchor + way * (half + gap) for gap in (7, 22) for anchor in anchors for way in AROUND
        ]
        box = min((QRectF(*(centre - half), *(2 * half)) for centre in centres), key=cost)
        tags.append(Tag(box, text, colour, weight))

    edges, room = (
        np.vstack([decision.dropped, decision.added]).astype(int),
        QRectF(0, 0, *viewport.size),
    )
    lit = np.vstack([edges, edges_of(decision.stretch[:40], False).reshape(-1, 2)]).astype(int)
    lines = viewport.to_screen(chart.lines(lit)[0])
    bright = (lines[:, :2] * (1 - ALONG) + lines[:, 2:] * ALONG).reshape(-1, 2)
    tags: list[Tag] = []
    for city in np.unique(edges).tolist():
        place(
            in_brief(chart.cities.label(city), 24),
            "text",
            400,
            viewport.to_screen(chart.places[[city]]),
        )
    written, middles = sum_of(decision), viewport.to_screen(chart.middles(edges)[0])
    ends = viewport.to_screen(chart.places[edges].reshape(-1, 2)).reshape(-1, 2, 2)
    for edge, text in enumerate([*written.dropped, *written.added]):
        colour = "temperature" if edge < len(written.dropped) else "text"
        place(text, colour, 700, np.vstack([middles[edge], (2 * middles[edge] + ends[edge]) / 3]))
    return tags
