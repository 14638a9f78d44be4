"""A population as small tours, from the fittest to the least fit."""

import math
import time

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from annealab.engine.cities.chart import edges_of
from annealab.engine.playback.frame import Frame
from annealab.gui.common.painting import LEFT, Drawing, pen
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import brief, tr
from annealab.gui.map.small_tours import dots_in, draw_legs, draw_small_cities

REDRAWN_EVERY = 0.12  # seconds; a generation passes too quickly to be seen anyway


class PopulationView(Drawing[Frame]):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Population"))
        self.drawn_at = 0.0

    def follow(self, frame: Frame) -> None:
        self.setVisible(frame.snapshot.members is not None and frame.decision is None)
        if self.isVisible() and not (
            frame.playing and time.monotonic() < self.drawn_at + REDRAWN_EVERY
        ):
            self.drawn_at = time.monotonic()
            self.show_picture(frame)

    def draw(self, painter: QPainter, shown: Frame) -> None:
        snapshot, theme, line = shown.snapshot, self.look.theme, self.line
        if (members := snapshot.members) is None:
            return
        words = tr("Generation {number:,}: {size:,} tours, the fittest first")
        self.write(
            painter,
            QRectF(0, 0, self.width(), line),
            words.format(number=members.generation, size=members.size),
            align=LEFT,
        )
        count, tall = len(members.ranks), self.height() - line - 2
        rows = max(
            range(1, 5), key=lambda r: min(self.width() / math.ceil(count / r), tall / r - line)
        )
        columns = math.ceil(count / rows)
        width, height = self.width() / columns, tall / rows
        for place, (rank, tour, length) in enumerate(zip(*members[2:], strict=True)):
            row, column = divmod(place, columns)
            box = QRectF(column * width + 2, line + 2 + row * height, width - 4, height - line)
            dots, thickness = (
                dots_in(box, snapshot.cities),
                min(2, box.width() / len(tour) ** 0.5 / 10),
            )
            colour = faded(theme.acceptance, 1 - 0.6 * place / count)
            draw_legs(
                painter, dots, edges_of(tour, snapshot.closed), pen(colour, max(0.5, thickness))
            )
            draw_small_cities(painter, dots, theme.muted, 2 * thickness)
            name = f"#{rank + 1}" + f"  {brief(length, 4)}" * (width > 6.5 * self.look.smallest)
            self.write(
                painter,
                QRectF(box.left(), box.bottom(), box.width(), line),
                name,
                "muted" if place else "text",
            )
