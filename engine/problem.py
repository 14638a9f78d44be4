"""Cities made ready for the kernels, and the way back from the kernels' tours to the file's."""

from functools import cached_property, lru_cache

import numpy as np

from engine.cities import Cities, Floats, Indices
from engine.curve import curve_order
from engine.kernels.space import NO_CITY, Rings, Space, visit_nearest
from engine.kernels.tour import Tour, new_tour
from engine.metrics import Metric
from engine.neighbours import find_neighbours
from engine.recipe import Recipe
from engine.text import InputError

RANDOM_PAIRS = 4096

recent_neighbours = lru_cache(maxsize=2)(find_neighbours)  # a restart need not find them again


class Problem:
    def __init__(self, cities: Cities, recipe: Recipe) -> None:
        self.cities = cities
        self.closed = recipe["route"] == "closed"
        self.first, self.last = pinned_ends(recipe, len(cities))
        near, self.spacing, self.gaps = recent_neighbours(cities)

        count = len(cities)
        # Near cities get near numbers, for the sake of the processor's cache.
        by_place = np.arange(count) if cities.matrix is not None else curve_order(cities.points)
        self.file_number: Indices = np.append(by_place, count)  # the gap comes last
        self.own_number: Indices = np.argsort(self.file_number)
        near = self.own_number[near[by_place]]
        if not self.closed:
            spread = np.linspace(0, count - 1, near.shape[1]).astype(int)
            near = np.vstack([near, spread])
        x, y, z = (axis[by_place] for axis in cities.xyz)
        self.space = Space(
            int(cities.metric),
            x,
            y,
            z,
            np.zeros((0, 0)) if cities.matrix is None else cities.matrix,
            np.ascontiguousarray(near, np.uint32),
            NO_CITY if self.closed else count,
            *(
                NO_CITY if end is None else int(self.own_number[end])
                for end in (self.first, self.last)
            ),
        )
        self.rings = rings_of(cities, by_place)

    @property
    def can_change(self) -> bool:
        """Whether there is more than one tour."""
        free_end = not self.closed and None in (self.first, self.last)
        return len(self.cities) >= (3 if free_end else 4)

    @cached_property
    def mean_distance(self) -> float:
        pairs = np.random.default_rng(0).integers(len(self.cities), size=(2, RANDOM_PAIRS))
        return float(np.abs(self.cities.distances(*pairs)).mean()) or self.spacing

    def length(self, tour: Indices) -> float:
        return self.cities.length(tour, self.closed)

    def nearest_neighbour_tour(self, first: int) -> Indices:
        order = np.full(len(self.cities), self.own_number[first], np.uint32)
        visit_nearest(self.space, self.rings, order, np.zeros_like(order))
        return self.file_number[order]

    def pinned(self, tour: Indices) -> Indices:
        """The tour with any pinned cities at its ends."""
        if self.first is not None:
            tour = np.roll(tour, -place_of(tour, self.first))
        if self.last is not None:
            tour = np.append(tour[tour != self.last], self.last)
        return tour

    def for_kernels(self, tour: Indices) -> Tour:
        order = self.own_number[tour]
        return new_tour(order if self.closed else np.append(order, self.space.gap))

    def from_kernels(self, tour: Tour) -> Indices:
        return self.with_legs(tour, np.zeros(len(tour.order)))[0]

    def with_legs(self, tour: Tour, legs: Floats) -> tuple[Indices, Floats]:
        """The tour in file numbers, from a fixed city in a fixed direction, and the values that
        belong to its legs in the same order."""
        start = int(tour.position[self.own_number[0] if self.closed else self.space.gap])
        order, legs = np.roll(self.file_number[tour.order], -start), np.roll(legs, -start)
        if len(order) > 2 and self.runs_backwards(order[1], order[-1]):
            order, legs = np.roll(order[::-1], 1), legs[::-1]
        return (order, legs) if self.closed else (order[1:], legs[1:-1])

    def runs_backwards(self, head: int, tail: int) -> bool:
        if self.first is not None:
            return head != self.first
        return head > tail if self.last is None else tail != self.last


def place_of(tour: Indices, city: int) -> int:
    return int(np.argmax(tour == city))


def pinned_ends(recipe: Recipe, count: int) -> tuple[int | None, int | None]:
    if recipe["route"] == "closed":
        return None, None
    ends = []
    for key in ("first_city", "last_city"):
        if recipe[key] is not None and recipe[key] > count:
            raise InputError(
                "{key} is {city}, but the last city is number {count}",
                key=key,
                city=recipe[key],
                count=count,
            )
        ends.append(None if recipe[key] is None else recipe[key] - 1)
    return ends[0], ends[1]


def rings_of(cities: Cities, by_place: Indices) -> Rings:
    radius = np.zeros(len(cities))
    if cities.matrix is None:
        outermost = by_place[cities.distances(0, by_place).argmax()]
        radius = cities.distances(outermost, by_place)
    city = np.argsort(radius, kind="stable")
    exact = cities.metric in (Metric.EUCLIDEAN, Metric.GREAT_CIRCLE)
    slack = np.inf if cities.matrix is not None else 1e-7 * radius.max() if exact else 2.0
    return Rings(city.astype(np.uint32), np.argsort(city).astype(np.uint32), radius[city], slack)
