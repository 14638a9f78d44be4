"""The algorithm's lines, with the current one lit, beside the tour that it works on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.decision import EDGES, RISE, VERDICT
from annealab.engine.support.text import format_number
from annealab.engine.theory import loop
from annealab.engine.theory.loop import LoopFrame
from annealab.gui.common.painting import LEFT, RIGHT, Drawing
from annealab.gui.common.sums import sum_of
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import row
from annealab.gui.common.words import tr
from annealab.gui.map.decision_marks import Telling
from annealab.gui.map.map_view import MapView

INDENTS = (0, 0, 1, 2, 2, 2, 3, 1, 0)
BEATS = {loop.PROPOSE: EDGES, loop.ACCEPT: VERDICT}


def lines() -> list[str]:
    return [
        tr("s ← a random tour;  t ← t₀"),
        tr("repeat"),
        tr("repeat L times"),
        tr("s′ ← s with a stretch reversed"),
        "Δ ← f(s′) − f(s)",
        tr("if Δ ≤ 0 or r < exp(−Δ/t)"),
        "s ← s′",
        "t ← α t",
        tr("until it is cold"),
    ]


def values_of(frame: LoopFrame) -> dict[int, tuple[str, str]]:
    """What stands beside each line, with its colour."""
    values = {
        loop.OUTER: (f"{frame.outer} / {loop.TEMPERATURES}" * bool(frame.outer), "muted"),
        loop.INNER: (f"{frame.inner} / {loop.CHAIN}" * bool(frame.inner), "muted"),
        loop.COOL: (f"t = {format_number(frame.temperature, 3)}", "temperature"),
    }
    if (decision := frame.decision) and frame.line >= loop.MEASURE:
        values[loop.MEASURE] = ("−" if decision.rise < 0 else "+") + sum_of(decision).rise, "energy"
    if decision and frame.line >= loop.JUDGE:
        values[loop.JUDGE] = tr("yes") if decision.accepted else tr("no"), "acceptance"
    return values


class Listing(Drawing[LoopFrame]):
    def draw(self, painter: QPainter, shown: LoopFrame) -> None:
        step, values = min(44, self.height() / len(INDENTS)), values_of(shown)
        top, pixels = (self.height() - step * len(INDENTS)) / 2, round(min(20, self.width() / 21))
        for number, (indent, words) in enumerate(zip(INDENTS, lines(), strict=True)):
            box, lit = QRectF(0, top + number * step, self.width(), step), number == shown.line
            if lit:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(self.look.theme.chosen))
                painter.drawRoundedRect(box, 6, 6)
            self.write(
                painter,
                box.adjusted(10 + 1.1 * pixels * indent, 0, 0, 0),
                words,
                "text" if lit else "muted",
                LEFT,
                pixels,
            )
            value, colour = values.get(number, ("", "muted"))
            self.write(painter, box.adjusted(0, 0, -10, 0), value, colour, RIGHT, pixels, 700)


class LoopView(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.listing, self.map = Listing(look, tr("The algorithm")), MapView(look, legend=False)
        self.map.layers["names"] = True
        self.setAccessibleName(tr("A real run, line by line"))
        layout = row(self.listing, self.map, spacing=14)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_picture(self, frame: LoopFrame) -> None:
        self.listing.show_picture(frame)
        if not self.map.chart or self.map.chart.cities is not frame.run.snapshot.cities:
            self.map.show_cities(frame.run.snapshot.cities)
        self.map.show_frame(frame.run)
        self.map.tell(Telling(BEATS.get(frame.line, RISE)))
