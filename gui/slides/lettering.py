"""The words on a slide."""

import math
from bisect import bisect_right
from dataclasses import replace
from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.files.tables.escaping import one_line
from annealab.engine.lecture.markup import ALL, Words
from annealab.gui.common.theme import Look
from annealab.gui.slides.passage import Lettering, Passage

SMALLEST = 8
APART = 28  # between the figures of a heading


class Heading(QWidget):
    """One line of plain text on the left, and figures in their colours on the right."""

    def __init__(self, look: Look, pixels: int, weight: int, colour: str = "text") -> None:
        super().__init__()
        self.look, self.colour, self.letters = look, colour, (pixels, weight)
        self.title = ""
        self.figures: list[tuple[str, str]] = []
        self.setFixedHeight(round(1.45 * pixels))

    @property
    def figures_width(self) -> float:
        metrics = QFontMetricsF(self.look.letters(*self.letters))
        return sum(metrics.horizontalAdvance(text) + APART for text, _ in self.figures)

    def paint_on(self, painter: QPainter) -> None:
        letters = self.look.letters(*self.letters)
        room, metrics = QRectF(self.rect()), QFontMetricsF(letters)
        painter.setFont(letters)
        for text, colour in reversed(self.figures):
            painter.setPen(QColor(getattr(self.look.theme, colour)))
            painter.drawText(
                room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text
            )
            room.setRight(room.right() - metrics.horizontalAdvance(text) - APART)
        painter.setPen(QColor(getattr(self.look.theme, self.colour)))
        title = metrics.elidedText(one_line(self.title), Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, title)


class Paragraphs(QWidget):
    """Markdown, in the largest letters at which it fits. What has yet to appear keeps its room."""

    def __init__(self, look: Look, pixels: int, level: float = 0.5, **style: Any) -> None:
        """`level` is the share of the spare height that lies above the words."""
        super().__init__()
        self.look, self.level, self.lettering = look, level, Lettering(pixels, **style)
        self.words = Words()
        self.laid_out: tuple[object, Passage, float, float] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_text(self, words: Words | str) -> None:
        self.words = Words(words) if isinstance(words, str) else words

    def passage(self, words: Words, pixels: int, width: float) -> Passage:
        return Passage(words, self.lettering._replace(pixels=pixels), width, self.look)

    def height_for(self, words: Words, width: float, pixels: int = 0) -> int:
        whole = replace(words, presses=ALL)
        return math.ceil(self.passage(whole, pixels or self.lettering.pixels, width).size.height())

    def fitted(self) -> tuple[Passage, float, float]:
        """The words that have appeared, how far down they begin, and their magnification."""

        def overflow(pixels: int) -> float:
            size = whole(pixels).size
            return max(size.width() / width, size.height() / max(1, self.height()))

        width, largest = max(1, self.width() - 2), self.lettering.pixels
        whole = cache(lambda pixels: self.passage(replace(self.words, presses=ALL), pixels, width))
        pixels = largest
        if overflow(largest) > 1:
            pixels = SMALLEST + bisect_right(range(SMALLEST + 1, largest), 1.0, key=overflow)
        scale = 1 / max(1, overflow(pixels))
        shown = (
            self.passage(self.words, pixels, width) if self.words.presses < ALL else whole(pixels)
        )
        return shown, self.level * (self.height() - scale * whole(pixels).size.height()), scale

    def paint_on(self, painter: QPainter) -> None:
        wanted = (self.words, self.lettering, self.size(), self.look.theme)
        if not self.laid_out or self.laid_out[0] != wanted:
            self.laid_out = (wanted, *self.fitted())
        _, passage, top, scale = self.laid_out
        painter.scale(scale, scale)
        passage.paint(painter, QPointF(0, top / scale))
