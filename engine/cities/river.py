"""A line on the map that costs a toll to cross."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from annealab.engine.cities.metrics import Metric, unit_vectors
from annealab.engine.support.arrays import Floats

MOST_BENDS = 40  # points of the line


@dataclass(frozen=True, eq=False)
class River:
    line: Floats  # in the cities' own coordinates
    toll: float  # for each crossing; below 0 it is a reward
    metric: Metric = Metric.EUCLIDEAN  # of the cities without it
    unit: str = ""

    def crossings(self, points: Floats, on_the_globe: bool) -> Floats:
        """How often the leg between each two points crosses it.

        A leg crosses a reach if each has the other's ends on opposite sides. A side is the sign of
        a triple product, on a plane and on the globe alike. A city in the water counts as lying on
        the right bank.
        """
        everything = np.vstack([points, self.line])
        vectors = (
            unit_vectors(everything)
            if on_the_globe
            else np.column_stack([everything - points[0], np.ones(len(everything))])
        )
        places, counts = vectors[: len(points)], np.zeros((len(points),) * 2, np.uint8)
        for start, end in pairwise(vectors[len(points) :]):
            is_left = dot(places, np.cross(start, end)[None]).ravel() > 0
            left, right = places[is_left], places[~is_left]
            before, beyond = (dot(left, np.cross(right, bend)) for bend in (start, end))
            counts[np.ix_(is_left, ~is_left)] += (before <= 0) & (beyond > 0)
        return (counts + counts.T).astype(float)


def dot(rows: Floats, columns: Floats) -> Floats:
    """Not by a matrix product, whose rounding depends on the processor."""
    x, y, z = (np.multiply.outer(rows[:, axis], columns[:, axis]) for axis in range(3))
    return x + y + z
