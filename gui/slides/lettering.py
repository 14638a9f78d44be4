"""The words on a slide. They are always plain text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.files.tables.escaping import one_line
from annealab.gui.common.theme import Look, font

SMALLEST = 8
ARROW = " → "
WRAPPED = Qt.TextFlag.TextWordWrap.value


class Heading(QWidget):
    """A title on the left, and figures in their colours on the right."""

    def __init__(self, look: Look, pixels: int, weight: int, colour: str = "text") -> None:
        super().__init__()
        self.look, self.colour = look, colour
        self.title = ""
        self.figures: list[tuple[str, str]] = []
        self.setFont(font(pixels, weight))
        self.setFixedHeight(round(1.45 * pixels))

    def paint_on(self, painter: QPainter) -> None:
        room, metrics = QRectF(self.rect()), QFontMetricsF(self.font())
        painter.setFont(self.font())
        for text, colour in reversed(self.figures):
            painter.setPen(QColor(getattr(self.look.theme, colour)))
            painter.drawText(
                room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text
            )
            room.setRight(room.right() - metrics.horizontalAdvance(text) - 28)
        painter.setPen(QColor(getattr(self.look.theme, self.colour)))
        title = metrics.elidedText(one_line(self.title), Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, title)


class Paragraphs(QWidget):
    """In the largest letters at which they fit. In “a → b”, the second part gets its own line."""

    def __init__(self, look: Look, pixels: int) -> None:
        super().__init__()
        self.look, self.largest = look, pixels
        self.lines: list[tuple[str, str]] = []  # each with its colour; "" keeps only its room
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_text(self, text: str) -> None:
        self.lines = []
        for line in filter(None, map(one_line, text.replace(" km", "\xa0km").split("\n"))):
            before, arrow, after = line.partition(ARROW)
            pair = [(before, "temperature"), (arrow.lstrip() + after, "text")]
            self.lines += pair if arrow and self.height() > 200 else [(line, "text")]

    def heights(self, lettering: QFont) -> list[float]:
        """Of each line, with the gap below it."""
        metrics, room = QFontMetricsF(lettering), QRectF(0, 0, self.width() - 2, 1e6)
        return [
            metrics.boundingRect(room, WRAPPED, text).height()
            + lettering.pixelSize() * (0 if colour == "temperature" else self.height() / 700)
            for text, colour in self.lines
        ]

    def paint_on(self, painter: QPainter) -> None:
        for pixels in range(self.largest, SMALLEST - 1, -1):
            heights = self.heights(lettering := font(pixels, 500))
            if sum(heights) <= self.height():
                break
        top = (self.height() - sum(heights)) / 2
        painter.setFont(lettering)
        for (text, colour), height in zip(self.lines, heights, strict=True):
            if colour:
                painter.setPen(QColor(getattr(self.look.theme, colour)))
                painter.drawText(QRectF(0, top, self.width(), 2 * height), text, QTextOption())
            top += height
