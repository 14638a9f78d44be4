"""Where cities' names fit on a map. Sizes are in pixels, for letters of 12, and y runs down."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.support.arrays import Floats

MOST_NUMBERED = 60  # cities in view; beyond that, bare numbers are only clutter
MOST_NAMED = 250  # in a denser crowd, no one could tell which dot a name belongs to
HEIGHT = 15
CLEAR = 8  # from other cities, if there is room, so that a name is not taken for theirs


class LabelBox(NamedTuple):
    city: int
    text: str
    left: float
    top: float
    width: float

    def meets(self, other: "LabelBox") -> bool:
        across = -self.width - 1 < self.left - other.left < other.width + 1
        return across and abs(self.top - other.top) < HEIGHT + 1


def label_boxes(
    cities: Cities,
    dots: Floats,
    size: tuple[float, float],
    measured: Callable[[str], tuple[str, float]],
) -> list[LabelBox]:
    """Earlier cities come first, and a name is left out if it would cover a city or a name.

    `measured` shortens a label if it must, and gives its width.
    """
    x, y = dots.T
    seen = np.flatnonzero((x > 0) & (x < size[0]) & (y > 0) & (y < size[1]))
    if len(seen) > (MOST_NAMED if cities.names else MOST_NUMBERED):
        return []
    x, y = x[seen], y[seen]
    placed: list[LabelBox] = []
    for city in seen.tolist():
        (text, w), h = measured(cities.label(city)), HEIGHT
        corners = (
            (6, -h - 1),
            (6, 1),
            (-w - 6, -h - 1),
            (-w - 6, 1),
            (-w / 2, -h - 7),
            (-w / 2, 7),
        )
        for margin, (left, top) in itertools.product((CLEAR, 1), (dots[city] + corners).tolist()):
            box = LabelBox(city, text, left, top, w)
            inside = 0 <= left <= size[0] - w and 0 <= top <= size[1] - h
            if not inside or any(box.meets(other) for other in placed):
                continue
            near = (abs(x - left - w / 2) < w / 2 + margin + 2) & (
                abs(y - top - h / 2) < h / 2 + margin
            )
            if not (near & (seen != city)).any():
                placed.append(box)
                break
    return placed
