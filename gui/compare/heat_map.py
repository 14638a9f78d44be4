"""Mean gaps in a grid of cells, cold where they are small and hot where they are large."""

import html
import math

from PySide6.QtCore import QMarginsF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPen

from annealab.engine.compare.plot_data import common_heading, shades_of
from annealab.engine.compare.tables import Grid, gap_words
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import RIGHT, Drawing, pen
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import tr

Cell = tuple[int, int]
TALLEST, WIDEST = 76, 210  # pixels


class HeatMap(Drawing[Grid]):
    picked = Signal(int, int)  # the places of a report and of a contender

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Mean gaps"))
        self.chosen: tuple[int, int] | None = None  # as `picked` gives it
        self.boxes: dict[Cell, QRectF] = {}
        self.setMouseTracking(True)
        self.setMinimumSize(200, 60)

    def draw(self, painter: QPainter, shown: Grid) -> None:
        theme, line, shades = self.look.theme, self.line, shades_of(shown.gaps)
        (across, columns), (down, rows) = common_heading(shown.columns), common_heading(shown.rows)
        metrics = QFontMetrics(self.look.letters(13, 500))
        left = min(0.42 * self.width(), max(map(metrics.horizontalAdvance, [down, *rows])) + 14)
        top = line * (1 + bool(across)) + 4
        width = min(WIDEST, (self.width() - left - 2) / len(columns))
        height = min(TALLEST, (self.height() - top - 2) / len(rows))
        left_edge = (self.width() - left - width * len(columns)) / 2
        left += left_edge
        self.write(painter, QRectF(left, 0, width * len(columns), line), across)
        self.write(
            painter,
            QRectF(left_edge, top - line - 2, left - left_edge - 10, line),
            down,
            align=RIGHT,
        )
        for place, words in enumerate(columns):
            self.write(
                painter, QRectF(left + place * width, top - line - 2, width, line), words, "text"
            )
        for place in range(0, len(rows), math.ceil(self.look.smallest / height)):
            box = QRectF(
                left_edge, top + (place + 0.5) * height - line / 2, left - left_edge - 10, line
            )
            self.write(painter, box, rows[place], "text", RIGHT)
        gap, self.boxes = min(2, height / 8, width / 8), {}
        for (row, column), places in shown.cells.items():
            box = self.boxes[row, column] = QRectF(
                left + column * width, top + row * height, width, height
            )
            shade = 2 * shades[row, column] - 1
            painter.setPen(pen(theme.text, 2) if places == self.chosen else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(
                faded(theme.temperature if shade > 0 else theme.energy, 0.08 + 0.42 * abs(shade))
            )
            painter.drawRoundedRect(box - QMarginsF(gap, gap, gap, gap), 2 * gap, 2 * gap)
            if height >= self.look.smallest and width > 3.6 * self.look.smallest:
                pixels, level = (
                    16 if min(height * 2, width) > 70 else 12,
                    (row, column) in shown.level,
                )
                self.write(
                    painter,
                    box,
                    gap_words(shown.gaps[row, column]),
                    "text",
                    pixels=pixels,
                    weight=800 if level else 400,
                )

    def cell_at(self, event: QMouseEvent) -> Cell | None:
        return next(
            (cell for cell, box in self.boxes.items() if box.contains(event.position())), None
        )

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.shown and (cell := self.cell_at(event)) in self.shown.cells:
            self.picked.emit(*self.shown.cells[cell])

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, grid, words = self.cell_at(event), self.shown, ""
        if grid and cell in grid.cells:
            words = f"{grid.rows[cell[0]]}, {grid.columns[cell[1]]}: {gap_words(grid.gaps[cell])}"
        self.setToolTip(words and f"<nobr>{html.escape(words)}</nobr>")
        self.setCursor(Qt.CursorShape.PointingHandCursor if words else Qt.CursorShape.ArrowCursor)
