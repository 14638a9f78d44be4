"""A route to be saved."""

from dataclasses import dataclass

from engine.cities import Cities, Indices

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
        return [
            (self.cities.label(city), x, y)
            for city, (x, y) in zip(self.tour.tolist(), points, strict=True)
        ]
