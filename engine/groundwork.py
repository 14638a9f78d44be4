"""What is worked out once for a set of cities, whatever the recipe. A restart finds it ready."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.cities import Cities, Indices
from engine.curve import curve_order
from engine.greedy import greedy_tour
from engine.neighbours import Neighbours, find_neighbours
from engine.towns import Level, levels_of

SETS_REMEMBERED = 2


@dataclass(frozen=True, eq=False)
class Groundwork:
    """Kernels number the cities in spatial order, for the sake of the processor's cache."""

    file_number: Indices
    renumbered: Cities
    neighbours: Neighbours

    @cached_property
    def greedy_order(self) -> Indices:
        return greedy_tour(self.renumbered, self.neighbours.near)

    @cached_property
    def town_levels(self) -> list[Level]:
        return levels_of(self.renumbered, self.neighbours)


remembered: dict[Cities, Groundwork] = {}


def remember(cities: Cities, groundwork: Groundwork) -> None:
    remembered.pop(cities, None)
    remembered[cities] = groundwork
    for old in list(remembered)[:-SETS_REMEMBERED]:
        remembered.pop(old, None)


def groundwork_for(cities: Cities) -> Groundwork:
    if (found := remembered.get(cities)) is None:
        order: Indices = np.arange(len(cities))
        renumbered = cities
        if cities.matrix is None:
            order = curve_order(cities.points)
            renumbered = Cities("", cities.points[order], cities.metric)
        found = Groundwork(order, renumbered, find_neighbours(renumbered))
    remember(cities, found)
    return found


def whole_groundwork(cities: Cities) -> Groundwork:
    """With the start tour of a large set, so that nothing slow is left."""
    groundwork = groundwork_for(cities)
    _ = groundwork.greedy_order  # worked out now, and kept
    return groundwork
