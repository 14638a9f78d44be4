"""One decision on the curve of its odds."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from annealab.engine.algorithms.decision import CHANCE, CURVE, Decision
from annealab.gui.common.painting import Drawing, pen, polygon
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import tr


class OddsCurve(Drawing[tuple[Decision, int]]):
    """The acceptance rule's curve, with the proposal on it and the random number across it."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Acceptance probability against Δ"))
        self.setMinimumWidth(150)
        self.setFixedHeight(118)

    def draw(self, painter: QPainter, shown: tuple[Decision, int]) -> None:
        (decision, beat), theme = shown, self.look.theme
        if beat < CURVE or decision.odds is None:
            return
        rise, (low, high) = decision.rise, decision.odds[0, [0, -1]]
        rise = min(rise, float(high))
        area = QRectF(self.rect()).adjusted(16, 8, -8, -20)

        def at(delta: float, probability: float) -> QPointF:
            x = area.left() + area.width() * (delta - low) / (high - low)
            return QPointF(x, area.bottom() - area.height() * probability)

        curve = polygon(np.array([at(*point).toTuple() for point in decision.odds.T.tolist()]))
        formula = decision.formula.format(rise="Δ", signed="Δ", kt="t" if decision.k == 1 else "kt")
        painter.setFont(self.look.letters())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.acceptance, 0.14))
        painter.drawPolygon([*curve.toList(), at(high, 0), at(low, 0)])
        painter.setPen(pen(theme.rule, 1))
        painter.drawLines([QLineF(at(low, 0), at(high, 0)), QLineF(at(0, 0), at(0, 1))])
        painter.setPen(pen(theme.acceptance, 2))
        painter.drawPolyline(curve)
        clear_of_r = area.adjusted(0, 24 * (decision.chance > 0.78), 0, 0)
        painter.drawText(clear_of_r, Qt.AlignmentFlag.AlignRight, formula * (rise >= 0))
        painter.setPen(QColor(theme.muted))
        painter.drawText(at(low, 1) + QPointF(-13, 4), "1")
        painter.drawText(at(low, 0) + QPointF(-13, 4), "0")
        painter.drawText(
            at(0, 0) + QPointF(-3, 15), "0" * (abs(at(rise, 0).x() - at(0, 0).x()) > 12)
        )
        painter.setPen(pen(theme.text, 1, dashed=True))
        painter.drawLine(QLineF(at(rise, 0), at(rise, decision.probability)))
        painter.drawText(at(rise, 0) + QPointF(-4, 15), "Δ")
        if beat >= CHANCE and decision.is_left_to_chance:
            painter.setPen(pen(theme.temperature, 1.5))
            painter.drawLine(QLineF(at(low, decision.chance), at(high, decision.chance)))
            painter.drawText(
                at(low, decision.chance) + QPointF(5, 13 if decision.chance > 0.5 else -5), "r"
            )
        painter.setPen(pen(theme.text, 9))
        painter.drawPoint(at(rise, decision.probability))
