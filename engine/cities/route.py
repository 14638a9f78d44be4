"""A route to be saved, or one that was read."""

from dataclasses import dataclass
from typing import NamedTuple

from annealab.engine.cities.cities import Cities
from annealab.engine.support.arrays import Indices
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

    def ids_beside_names(self) -> list[str]:
        """The ids along the route. Empty if they are the labels, or the cities have none."""
        if not (self.cities.names and self.cities.has_own_ids):
            return []
        return [self.cities.id_of(city) for city in self.tour.tolist()]


class Overlay(NamedTuple):
    """A tour from elsewhere, drawn beneath the run's own while its cities are on screen."""

    route: Route
    name: str = phrase("saved tour")  # not yet translated
