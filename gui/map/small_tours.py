"""Small tours, as parts of a picture that is painted by hand."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import fitting_projection
from annealab.engine.support.arrays import Edges, Floats
from annealab.gui.common.painting import pen, polygon
from annealab.gui.map.viewport import Viewport

MOST_LEGS, MOST_DOTS = 1_500, 40  # in a small tour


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
