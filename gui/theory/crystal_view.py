"""Atoms: those out of place glow, and those in a crystal turn to ice."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from annealab.engine.theory.crystal import FREE, RINGS, SETTLED, CrystalFrame
from annealab.gui.common.painting import Drawing
from annealab.gui.common.theme import Look
from annealab.gui.common.words import tr


class CrystalView(Drawing[CrystalFrame]):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Atoms in a mould: blue are in place, and orange are not"))

    def draw(self, painter: QPainter, shown: CrystalFrame) -> None:
        theme = self.look.theme
        unit = min(self.width() / (2 * RINGS + 3), self.height() / (3**0.5 * RINGS + 3))
        dots = shown.atoms * unit + (self.width() / 2, self.height() / 2)
        settled = shown.order[:FREE] >= SETTLED
        for colour, atoms in (
            (theme.rule, dots[FREE:]),
            (theme.energy, dots[:FREE][settled]),
            (theme.temperature, dots[:FREE][~settled]),
        ):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            for x, y in atoms.tolist():
                painter.drawEllipse(QPointF(x, y), 0.38 * unit, 0.38 * unit)
