"""What is worked out once for a set of cities, whatever the recipe. A restart finds it ready."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.preparation.curve import curve_order
from annealab.engine.preparation.greedy import greedy_tour
from annealab.engine.preparation.neighbours import Neighbours, find_neighbours
from annealab.engine.preparation.towns import Level, levels_of
from annealab.engine.support.arrays import Indices

SETS_REMEMBERED = 2


@dataclass(frozen=True, eq=False)
class SpatialIndex:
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


remembered: dict[Cities, SpatialIndex] = {}


def remember(cities: Cities, spatial_index: SpatialIndex) -> None:
    remembered.pop(cities, None)
    remembered[cities] = spatial_index
    for old in list(remembered)[:-SETS_REMEMBERED]:
        remembered.pop(old, None)


def spatial_index_of(cities: Cities) -> SpatialIndex:
    if (found := remembered.get(cities)) is None:
        order: Indices = np.arange(len(cities))
        renumbered = cities
        if cities.matrix is None:
            order = curve_order(cities.points)
            renumbered = Cities("", cities.points[order], cities.metric)
        found = SpatialIndex(order, renumbered, find_neighbours(renumbered))
    remember(cities, found)
    return found


def complete_index(cities: Cities) -> SpatialIndex:
    """The spatial index with its greedy tour worked out, so that nothing slow is left."""
    spatial_index = spatial_index_of(cities)
    _ = spatial_index.greedy_order  # worked out now, and kept
    return spatial_index
