"""One run's length, above a bar for each stop rule that ends where the rule would fire."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from annealab.engine.theory.stop_rules import TEMPERATURES, Firing, StopsFrame
from annealab.gui.common.painting import RIGHT, Drawing, pen, polygon
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import length_text, tr


def rule_text(firing: Firing) -> str:
    return {
        "cold": tr("Cold enough: t < {value:g}"),
        "steps": tr("{value:g} temperatures done"),
        "unchanged": tr("No change in {value:g} chains"),
        "trapped": tr("Trapped: escape < {value:g}"),
        "gap": tr("Colder than the gap"),
        "error": tr("Relative error < {value:g}"),
    }[firing.rule].format(value=firing.value)


class StopRulesView(Drawing[StopsFrame]):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Where each rule would stop the run, and its best tour by then"))

    def draw(self, painter: QPainter, shown: StopsFrame) -> None:
        theme, line, letters = self.look.theme, self.line, max(15, self.look.smallest)
        row, left, right = line + 9, 14.5 * letters, self.width() - 7 * letters
        floor = self.height() - row * len(shown.firings) - line - 8
        x = left + (right - left) * shown.steps / TEMPERATURES
        y = 6 + (floor - 12) * (shown.energy.max() - shown.energy) / (np.ptp(shown.energy) or 1)
        painter.setPen(pen(theme.energy, 2))
        seen = np.column_stack([x, y])[shown.steps <= shown.reached][::2]
        painter.drawLines(
            polygon(np.repeat(seen, 2, axis=0)[1:-1]).toList() or [QPointF(x[0], y[0])] * 2
        )
        self.write(painter, QRectF(0, 0, left - 14, floor), tr("tour length"), "energy", RIGHT, 15)
        for place, firing in enumerate(shown.firings):
            fired = firing.step is not None and firing.step <= shown.reached
            end = (
                left
                + (right - left) * min(shown.reached, firing.step or TEMPERATURES) / TEMPERATURES
            )
            box = QRectF(0, floor + 4 + place * row, left - 14, row)
            middle, colour = box.center().y(), "text" if fired else "muted"
            self.write(painter, box, rule_text(firing), colour, RIGHT, 15)
            painter.setPen(pen(faded(theme.temperature, 1 if fired else 0.4), 6))
            painter.drawLine(QLineF(left, middle, end, middle))
            if fired:
                painter.setPen(pen(faded(theme.muted, 0.6), 1, dashed=True))
                painter.drawLine(QLineF(end, height := float(np.interp(end, x, y)), end, middle))
                painter.setPen(pen(theme.temperature, 9))
                painter.drawPoint(QPointF(end, height))
            outcome = (
                length_text(firing.length, shown.cities)
                if fired
                else tr("never") * (shown.reached == TEMPERATURES)
            )
            self.write(
                painter,
                QRectF(right, box.top(), self.width() - right, row),
                outcome,
                "energy" if fired else "muted",
                RIGHT,
                15,
            )
        axis = QRectF(0, self.height() - line, left - 14, line)
        self.write(painter, axis, tr("temperatures done"), align=RIGHT)
        for step in range(0, TEMPERATURES + 1, 10):
            at = left + (right - left) * step / TEMPERATURES
            self.write(painter, QRectF(at - 20, axis.top(), 40, line), str(step))
