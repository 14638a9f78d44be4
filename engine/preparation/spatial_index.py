"""What is worked out once for a set of cities, whatever the recipe. A restart finds it ready."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import with_penalties
from annealab.engine.preparation.curve import curve_order
from annealab.engine.preparation.greedy import greedy_tour
from annealab.engine.preparation.neighbours import Neighbours, find_neighbours, from_matrix
from annealab.engine.preparation.reduced_costs import ReducedCosts
from annealab.engine.preparation.towns import Level, levels_of
from annealab.engine.recipes.ends import Ends
from annealab.engine.support.arrays import Floats, Indices

SETS_REMEMBERED = 2


@dataclass(frozen=True, eq=False)
class SpatialIndex:
    """Kernels number the cities in spatial order, for the sake of the processor's cache."""

    file_number: Indices
    renumbered: Cities  # with a penalty in place of each missing road
    ordinary_matrix: Floats | None
    by_route: dict[Ends | None, ReducedCosts] = field(default_factory=dict)

    def reduced_costs(self, ends: Ends | None = None) -> ReducedCosts:
        """For a closed tour, or for an open route with these ends."""
        if ends not in self.by_route:
            assert self.renumbered.matrix is not None
            self.by_route[ends] = ReducedCosts(self.renumbered.matrix, ends)
        return self.by_route[ends]

    @cached_property
    def neighbours(self) -> Neighbours:
        if self.renumbered.directed:
            return Neighbours(self.reduced_costs().candidates.city, self.reduced_costs().spacing)
        if self.renumbered.matrix is not None and self.ordinary_matrix is not None:
            return from_matrix(self.renumbered.matrix, self.ordinary_matrix)
        return find_neighbours(self.renumbered)

    @cached_property
    def greedy_order(self) -> Indices:
        if self.renumbered.directed:
            return self.reduced_costs().greedy_order
        return greedy_tour(self.renumbered, self.neighbours.near)

    @cached_property
    def town_levels(self) -> list[Level]:
        matrix = self.renumbered.matrix
        if matrix is not None and matrix.min() < 0:
            return []
        if matrix is not None and self.renumbered.directed:
            both_ways = replace(self.renumbered, matrix=(matrix + matrix.T) / 2)
            return SpatialIndex(self.file_number, both_ways, both_ways.ordinary_matrix).town_levels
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
            z = None if cities.z is None else cities.z[order]
            renumbered = Cities("", cities.points[order], cities.metric, z=z)
        elif cities.missing_share:
            renumbered = replace(cities, matrix=with_penalties(cities.matrix))
        found = SpatialIndex(order, renumbered, cities.ordinary_matrix)
    remember(cities, found)
    return found


def complete_index(cities: Cities) -> SpatialIndex:
    """The spatial index with its greedy tour worked out, so that nothing slow is left."""
    spatial_index = spatial_index_of(cities)
    _ = spatial_index.greedy_order  # worked out now, and kept
    return spatial_index
