"""A route to be saved, or one that was read."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.roads import cities_passed
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import phrase

ROUTE_HEADINGS = ["order", "number", "name"]  # how a route's table begins


@dataclass(frozen=True)
class Route:
    cities: Cities
    tour: Indices
    closed: bool = True

    @property
    def length(self) -> float:
        return self.cities.length(self.tour, self.closed)

    def stops(self) -> list[tuple[str, float, float]]:
        points = self.cities.points[self.tour].tolist()
        labels = self.cities.labels(self.tour)
        return [(label, x, y) for label, (x, y) in zip(labels, points, strict=True)]

    @property
    def legs(self) -> Floats:
        """The leg that leaves each city. An open route's last is 0."""
        return np.append(self.cities.legs(self.tour, self.closed), [0.0] * (not self.closed))

    def cities_passed(self) -> list[str]:
        """For each leg, the cities that it goes by way of. Empty, unless there are detours."""
        if self.cities.roads is None:
            return []
        ends = np.append(self.tour[1:], self.tour[0 if self.closed else -1])
        return [", ".join(labels) for labels in cities_passed(self.cities, self.tour, ends)]

    def ids_beside_names(self) -> list[str]:
        """The ids along the route. Empty if they are the labels, or the cities have none."""
        if not (self.cities.names and self.cities.has_own_ids):
            return []
        return [self.cities.id_of(city) for city in self.tour.tolist()]


class Overlay(NamedTuple):
    """A tour from elsewhere, drawn beneath the run's own while its cities are on screen."""

    route: Route
    name: str = phrase("saved tour")  # not yet translated
