"""A route as a traveller reads it: each stop, the leg that arrives there, and the total so far."""

from typing import NamedTuple

import numpy as np

from annealab.engine.cities.route import Route


class Arrival(NamedTuple):
    label: str
    passed: str  # the cities on the way there
    leg: float | None  # None at the start
    total: float


class Itinerary:
    """A closed tour ends with its home once more. Stops are made only when they are asked for."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.legs, self.passed = route.legs, route.cities_passed()
        self.totals = np.append(0, np.cumsum(self.legs))

    def __len__(self) -> int:
        return len(self.route.tour) + self.route.closed

    def __getitem__(self, place: int) -> Arrival:
        tour = self.route.tour
        city = int(tour[place % len(tour)])
        leg = float(self.legs[place - 1]) if place else None
        passed = self.passed[place - 1] if place and self.passed else ""
        return Arrival(self.route.cities.label(city), passed, leg, float(self.totals[place]))
