"""A picture that is painted by hand, in the window or on a slide; and the small tours in such."""

from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import fitting_projection
from annealab.engine.support.arrays import Edges, Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.map.backdrop import polygon
from annealab.gui.map.marks import pen
from annealab.gui.map.viewport import Viewport

MOST_LEGS, MOST_DOTS = 1_500, 40  # in a small tour
Align = Qt.AlignmentFlag
LEFT, RIGHT = (side | Align.AlignVCenter for side in (Align.AlignLeft, Align.AlignRight))
Shown = TypeVar("Shown")


class Drawing(QWidget, Generic[Shown]):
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


@lru_cache(4)
def places_of(cities: Cities) -> Floats:
    return fitting_projection(cities).forward(cities.points)


def dots_in(box: QRectF, cities: Cities) -> Floats:
    places = places_of(cities)
    return (
        Viewport.around(places).resized(box.width(), box.height()).to_screen(places)
        + box.topLeft().toTuple()
    )


def draw_legs(painter: QPainter, dots: Floats, legs: Edges, line: QPen) -> None:
    if len(legs):
        painter.setPen(line)
        ends = dots[legs[:: len(legs) // MOST_LEGS + 1]].reshape(-1, 2)
        painter.drawLines(polygon(ends).toList())


def draw_small_cities(painter: QPainter, dots: Floats, colour: str, size: float) -> None:
    if len(dots) <= MOST_DOTS:
        painter.setPen(pen(colour, size))
        painter.drawPoints(polygon(dots))
