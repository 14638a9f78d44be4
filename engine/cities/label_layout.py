"""Where cities' names fit on a map. Sizes are in pixels, for letters of 12, and y runs down."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.support.arrays import Floats

MOST_NUMBERED = 60  # cities in view; beyond that, bare numbers are only clutter
MOST_NAMED = 2_500
MOST_TRIED = 260
CROWD = 150
HEIGHT = 15
CLEAR = 8  # from other cities, if there is room, so that a name is not taken for theirs


class LabelBox(NamedTuple):
    city: int
    text: str
    left: float
    top: float
    width: float

    def meets(self, other: "LabelBox", room: float) -> bool:
        across = -self.width - room < self.left - other.left < other.width + room
        return across and abs(self.top - other.top) < HEIGHT + room


def label_boxes(
    cities: Cities,
    dots: Floats,
    size: tuple[float, float],
    measured: Callable[[str], tuple[str, float]],
) -> list[LabelBox]:
    """Earlier cities come first. In a crowd only a few are named, well apart.

    `measured` shortens a label if it must, and gives its width.
    """
    x, y = dots.T
    seen = np.flatnonzero((x > 0) & (x < size[0]) & (y > 0) & (y < size[1]))
    if len(seen) > (MOST_NAMED if cities.names else MOST_NUMBERED):
        return []
    crowded = len(seen) > CROWD
    x, y, room = x[seen], y[seen], min(60.0, len(seen) / 15) if crowded else 1.0
    placed: list[LabelBox] = []
    for city in seen[: MOST_TRIED // 4 if len(seen) > 600 else MOST_TRIED].tolist():
        (text, w), h = measured(cities.label(city)), HEIGHT
        corners = (
            (6, -h - 1),
            (6, 1),
            (-w - 6, -h - 1),
            (-w - 6, 1),
            (-w / 2, -h - 7),
            (-w / 2, 7),
        )
        margins = [1] if crowded else [CLEAR, 1]
        for margin, (left, top) in itertools.product(margins, (dots[city] + corners).tolist()):
            box = LabelBox(city, text, left, top, w)
            inside = 0 <= left <= size[0] - w and 0 <= top <= size[1] - h
            if not inside or any(box.meets(other, room) for other in placed):
                continue
            near = (abs(x - left - w / 2) < w / 2 + margin + 2) & (
                abs(y - top - h / 2) < h / 2 + margin
            )
            if crowded or not (near & (seen != city)).any():
                placed.append(box)
                break
    return placed
