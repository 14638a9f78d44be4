"""Cities laid out on a flat map."""

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import unit_vectors
from annealab.engine.cities.projection import Projection, great_circles
from annealab.engine.support.arrays import Edges, Floats, Indices

STRAIGHT_WITHIN = 250  # kilometres on the map


class Chart:
    def __init__(self, cities: Cities, projection: Projection) -> None:
        self.cities, self.projection = cities, projection
        self.places = np.ascontiguousarray(projection.forward(cities.points))
        self.vectors = unit_vectors(cities.points) if cities.on_the_globe else None

    def lines(self, edges: Edges) -> tuple[Floats, Indices]:
        """Straight lines that draw the edges, and the edge to which each belongs."""
        lines = self.places.take(edges, axis=0).reshape(-1, 4)
        owners = np.arange(len(edges))
        if self.vectors is None:
            return lines, owners
        dx, dy = lines[:, 2] - lines[:, 0], lines[:, 3] - lines[:, 1]
        long = dx * dx + dy * dy > STRAIGHT_WITHIN**2
        starts, ends = (self.vectors.take(edges[long, end], axis=0) for end in (0, 1))
        pieces, bent = great_circles(self.projection, starts, ends)
        return np.vstack([lines[~long], pieces]), np.append(owners[~long], owners[long][bent])

    def river_lines(self) -> Floats:
        assert self.cities.river
        line = self.cities.river.line
        banks = Chart(Cities("", line, in_degrees=self.cities.on_the_globe), self.projection)
        return banks.lines(edges_of(np.arange(len(line)), closed=False))[0]

    def middles(self, edges: Edges) -> tuple[Floats, Floats]:
        """The middle of each edge as it is drawn, and a step along the edge there."""
        lines, owners = self.lines(edges)
        middles, steps = np.zeros((2, len(edges), 2))
        for edge in np.unique(owners):
            pieces = lines[owners == edge]
            start, end = pieces[len(pieces) // 2].reshape(2, 2)
            middles[edge], steps[edge] = (
                (start + end) / 2 if len(pieces) % 2 else start,
                end - start,
            )
        return middles, steps


def edges_of(tour: Indices, closed: bool) -> Edges:
    edges = np.column_stack([tour, np.roll(tour, -1)])
    return edges if closed else edges[:-1]
