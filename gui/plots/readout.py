"""A plot's heading: its name, a remark, and one large number."""

from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look


class Readout(QWidget):
    """Painted by hand: a QLabel would have the layout recomputed at each frame."""

    def __init__(self, title: str, colour: str, look: Look) -> None:
        super().__init__()
        self.title, self.colour, self.look = title, colour, look
        self.value = self.remark = ""
        self.numbered = True  # a slide can hide the numbers
        self.restyle()
        look.changed.connect(self.restyle)
        self.setFixedHeight(40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(title)

    def restyle(self) -> None:
        self.fonts = self.look.letters(15, 500), self.look.letters(13), self.look.letters(28, 700)
        self.compact = self.look.letters(22, 700)

    @property
    def title_width(self) -> int:
        return QFontMetrics(self.fonts[0]).horizontalAdvance(self.title)

    def lettering(self) -> QFont:
        """The font of the large number."""
        return self.fonts[2] if self.width() > 38 * max(8, len(self.value)) else self.compact

    def has_room_for(self, remark: str) -> bool:
        taken = QFontMetrics(self.lettering()).horizontalAdvance(self.value) + self.title_width + 24
        return QFontMetrics(self.fonts[1]).horizontalAdvance(remark) <= self.width() - taken

    def set_texts(self, value: str, remark: str = "") -> None:
        value, remark = value * self.numbered, remark * self.numbered
        if (value, remark) != (self.value, self.remark):
            self.value, self.remark = value, remark
            self.update()

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.look.theme.window))
            self.paint_on(painter)

    def paint_on(self, painter: QPainter) -> None:
        theme, (title, small, _), base = self.look.theme, self.fonts, 29
        painter.setFont(self.lettering())
        left = self.width() - painter.fontMetrics().horizontalAdvance(self.value)
        painter.setPen(QColor(getattr(theme, self.colour)))
        painter.drawText(left, base + 2, self.value)
        painter.setPen(QColor(theme.muted))
        painter.setFont(title)
        name = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideRight, left - 8)
        painter.drawText(0, base - 2, name)
        painter.setFont(small)
        metrics = painter.fontMetrics()
        lines = [self.remark] if self.has_room_for(self.remark) else self.remark.split(" · ")
        # Half a figure would mislead, and so would a gap without the length that it is of.
        for number, line in enumerate(takewhile(self.has_room_for, lines)):
            y = base - 2 if len(lines) == 1 else base + 4 - (small.pixelSize() + 2) * (1 - number)
            painter.drawText(left - 12 - metrics.horizontalAdvance(line), y, line)
