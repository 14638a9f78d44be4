"""The twelve tours as a graph in which probability flows, beside the transition matrix."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from annealab.engine.cities.chart import edges_of
from annealab.engine.support.arrays import Floats
from annealab.engine.theory.markov import TOURS, ChainFrame
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import LEFT, Drawing, pen, polygon
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import tr
from annealab.gui.map.marks import ARROWHEAD
from annealab.gui.map.small_tours import dots_in, draw_legs

ANGLES = math.tau * (np.arange(TOURS) / TOURS - 0.25)
RAYS = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])
GRAPH = 0.6  # its share of the width
LEAST_FLOW = 0.002


def arc(ends: Floats, middle: Floats, radius: float) -> Floats:
    """From one disc to another. It bends inwards, so that it passes behind no third."""
    start, end = ends
    s, bend = np.linspace(0, 1, 34)[:, None], (start + end) / 4 + middle / 2
    way = (1 - s) ** 2 * start + 2 * s * (1 - s) * bend + s**2 * end
    clear = np.minimum(*(np.hypot(*(way - each).T) for each in (start, end))) > 0.8 * radius
    return way[clear] if clear.sum() > 2 else way


class MarkovView(Drawing[ChainFrame]):
    picked = Signal(int)  # a tour to start from

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("The twelve tours, numbered from the shortest"))

    def nodes(self) -> tuple[Floats, float]:
        """Their centres on an ellipse, and their radius."""
        half = np.array([GRAPH * self.width(), self.height()]) / 2
        radius = 0.175 * half.min()
        return half + RAYS * (np.minimum(half, 1.25 * half.min()) - radius - self.line - 2), radius

    def draw(self, painter: QPainter, shown: ChainFrame) -> None:
        self.draw_flows(painter, shown)
        self.draw_tours(painter, shown)
        left, line = GRAPH * self.width() + 44, self.line
        side = min(self.width() - left - 4, 0.62 * (self.height() - 4 * line))
        self.write(
            painter,
            QRectF(left, 0, self.width() - left, line),
            tr("One step: from a row to a column"),
            align=LEFT,
        )
        self.draw_matrix(painter, QRectF(left, line + 2, side, side), shown)
        words = tr("Bars: at step {steps}. Lines: the law").format(steps=shown.steps)
        self.write(
            painter, QRectF(left, side + 1.4 * line, self.width() - left, line), words, align=LEFT
        )
        self.draw_shares(
            painter, QRectF(left, side + 2.6 * line, side, self.height() - side - 3.6 * line), shown
        )

    def draw_flows(self, painter: QPainter, shown: ChainFrame) -> None:
        (centres, radius), theme, flows = self.nodes(), self.look.theme, shown.flows
        for pair in np.argwhere(np.triu(shown.matrix + shown.matrix.T, 1) > 0):
            painter.setPen(pen(faded(theme.rule, 0.8), 1))
            painter.drawPolyline(polygon(arc(centres[pair], centres.mean(axis=0), radius)))
        for pair in np.argwhere(flows > LEAST_FLOW):
            way, strength = arc(centres[pair], centres.mean(axis=0), radius), flows[*pair] ** 0.5
            painter.setPen(pen(faded(theme.temperature, 0.45), 1 + 10 * strength))
            painter.drawPolyline(polygon(way))
            at = int((len(way) - 2) * (0.25 + 0.7 * shown.under_way))
            along = way[at + 1] - way[at]
            x, y = along / np.hypot(*along) * (4 + 18 * strength)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.temperature))
            painter.drawPolygon(polygon(way[at] + ARROWHEAD @ [[x, y], [-y, x]]))

    def draw_tours(self, painter: QPainter, shown: ChainFrame) -> None:
        """A tour's probability is the area of its disc that is filled."""
        (centres, radius), theme = self.nodes(), self.look.theme
        corners = dots_in(QRectF(0, 0, 100, 100), shown.cities)  # stretched to fill each disc
        corners = 1.3 * ((corners - corners.min(axis=0)) / np.ptp(corners, axis=0).clip(1e-9) - 0.5)
        for place, (centre, share) in enumerate(zip(centres, shown.shares.clip(0), strict=True)):
            painter.setPen(pen(theme.rule, 1.5))
            painter.setBrush(QColor(theme.canvas))
            painter.drawEllipse(at := QPointF(*centre), radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.temperature, 0.8))
            painter.drawEllipse(at, *[radius * share**0.5] * 2)
            draw_legs(
                painter,
                centre + radius * corners,
                edges_of(shown.tours[place], True),
                pen(theme.text, 1.6),
            )
            x, y = centre + RAYS[place] * (radius + 0.65 * self.line)
            self.write(painter, QRectF(x - 20, y - 12, 40, 24), str(place + 1))

    def draw_matrix(self, painter: QPainter, box: QRectF, shown: ChainFrame) -> None:
        cell, theme = box.width() / TOURS, self.look.theme
        for (row, column), chance in np.ndenumerate(shown.matrix):
            area = QRectF(box.left() + column * cell, box.top() + row * cell, cell - 1, cell - 1)
            painter.fillRect(area, QColor(theme.land))
            painter.fillRect(area, faded(theme.acceptance, min(1.0, max(0.0, chance)) ** 0.5))
        for row in (0, 5, 11):
            self.write(
                painter,
                QRectF(box.left() - 28, box.top() + (row + 0.5) * cell - 12, 26, 24),
                str(row + 1),
            )

    def draw_shares(self, painter: QPainter, box: QRectF, shown: ChainFrame) -> None:
        cell, theme = box.width() / TOURS, self.look.theme
        top = max(0.3, 1.15 * shown.law.max(), shown.shares.max())
        for place, (share, law) in enumerate(zip(shown.shares, shown.law, strict=True)):
            x, height = box.left() + place * cell, box.height() * share / top
            painter.fillRect(
                QRectF(x, box.bottom() - height, cell - 2, height), QColor(theme.temperature)
            )
            painter.setPen(pen(theme.text, 2))
            painter.drawLine(
                QLineF(x, y := box.bottom() - box.height() * law / top, x + cell - 2, y)
            )
            if place in (0, 5, 11):
                self.write(
                    painter, QRectF(x + cell / 2 - 20, box.bottom(), 40, self.line), str(place + 1)
                )

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        centres, radius = self.nodes()
        apart = np.hypot(*(centres - event.position().toTuple()).T)
        if apart.min() < radius:
            self.picked.emit(int(apart.argmin()))
