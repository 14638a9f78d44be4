"""Tools for painting by hand."""

from typing import Generic, TypeVar

from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.support.arrays import Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look


def pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    made = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
    if dashed:
        made.setDashPattern([1.5, 2.2])
    return made


def polygon(corners: Floats) -> QPolygonF:
    made = create_qpolygonf(len(corners))
    if len(corners):  # an empty one has no memory to write to
        ndarray_from_qpolygonf(made)[:] = corners
    return made


Align = Qt.AlignmentFlag
LEFT, RIGHT = (side | Align.AlignVCenter for side in (Align.AlignLeft, Align.AlignRight))
Shown = TypeVar("Shown")


class Drawing(QWidget, Generic[Shown]):
    """A picture that is painted by hand, in the window or on a slide."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self.look = look
        self.shown: Shown | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(name)

    def show_picture(self, shown: Shown) -> None:
        self.shown = shown
        self.update()

    def draw(self, painter: QPainter, shown: Shown) -> None:
        raise NotImplementedError

    def paint_on(self, painter: QPainter) -> None:
        if self.shown is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, self.shown)

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_on(painter)

    @property
    def line(self) -> int:
        """The height of a line of small letters."""
        return self.look.smallest + 7

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        colour: str = "muted",
        align: Align = Align.AlignCenter,
        pixels: int = 13,
        weight: int = 500,
    ) -> None:
        """`colour` is a name in the theme. What is too wide is cut short."""
        painter.setFont(self.look.letters(pixels, weight))
        painter.setPen(QColor(getattr(self.look.theme, colour)))
        painter.drawText(
            box,
            align,
            painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, round(box.width()) + 2
            ),
        )
