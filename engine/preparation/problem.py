"""Cities made ready for the kernels, and the way back from the kernels' tours to the file's."""

import copy
from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import with_penalties
from annealab.engine.cities.metrics import UNROUNDED_LINES, Metric
from annealab.engine.kernels.annealing.deep_descent import Candidates
from annealab.engine.kernels.annealing.town_moves import Towns
from annealab.engine.kernels.geometry.space import NO_CITY, Rings, Space, visit_nearest
from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.kernels.tour.tour import Tour, new_tour, order_of, with_direction
from annealab.engine.preparation import towns
from annealab.engine.preparation.curve import curve_order
from annealab.engine.preparation.neighbours import Neighbours
from annealab.engine.preparation.reduced_costs import ReducedCosts
from annealab.engine.preparation.spatial_index import spatial_index_of
from annealab.engine.recipes.ends import Ends, ends_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.arrays import Edges, Floats, Indices, Mask

RANDOM_PAIRS, MORE_CANDIDATES = 4096, 5
NO_RINGS = Rings(np.zeros(0, np.uint32), np.zeros(0, np.uint32), np.zeros(0), 0.0)


class Problem:
    """Cities and a kind of route, as kernels read them.

    Kernels number the cities in spatial order, and see an open route as a tour through one more.
    """

    def __init__(self, cities: Cities, recipe: Recipe) -> None:
        self.cities = cities
        self.closed = recipe.closed
        ends = ends_of(recipe, cities)
        self.first, self.last = pins = Ends(None, None) if self.closed else ends
        self.pins = None if self.closed else pins
        self.home = ends.first or 0  # from where a closed tour is reported
        self.spatial_index = spatial_index = spatial_index_of(cities)
        count = len(cities)
        self.size = count + (not self.closed)  # of the kernels' tour, in which the gap comes last
        self.file_number: Indices = np.append(spatial_index.file_number, count)
        self.own_number: Indices = inverse(self.file_number)
        near, self.spacing, self.gaps = self.neighbours()
        x, y, z = spatial_index.renumbered.xyz
        matrix = np.zeros((0, 0)) if cities.matrix is None else cities.matrix
        self.space = Space(
            int(cities.metric),
            x,
            y,
            z,
            with_penalties(matrix, recipe.sign) if cities.missing_share else matrix,
            np.ascontiguousarray(near, np.uint32),
            NO_CITY if self.closed else count,
            *(
                NO_CITY if end is None else int(self.own_number[end])
                for end in (self.first, self.last)
            ),
        )

    @property
    def reduced_costs(self) -> ReducedCosts:
        return self.spatial_index.reduced_costs(self.pins)

    def neighbours(self) -> Neighbours:
        if self.cities.directed:
            return Neighbours(self.reduced_costs.candidates.city, self.reduced_costs.spacing)
        found = self.spatial_index.neighbours
        spread = np.linspace(0, len(self.cities) - 1, found.near.shape[1]).astype(int)
        return found if self.closed else found._replace(near=np.vstack([found.near, spread]))

    @cached_property
    def rings(self) -> Rings:
        return rings_of(self.spatial_index.renumbered)

    @cached_property
    def candidates(self) -> Candidates:
        if self.cities.directed:
            return cast(Candidates, self.reduced_costs.candidates)
        return self.nearest_first(self.space.near)

    @cached_property
    def wider_candidates(self) -> Candidates:
        """With the nearest of each city's neighbours' neighbours as well."""
        if self.cities.directed:
            return self.candidates
        near, itself = self.space.near, np.arange(self.size)[:, None]
        beyond = np.sort(near[near].reshape(self.size, -1), axis=1)
        known = (beyond[:, :, None] == near[:, None]).any(axis=2) | (beyond == itself)
        known[:, 1:] |= beyond[:, 1:] == beyond[:, :-1]
        reach = np.where(known, np.inf, self.cities.for_sorting(self.reach_of(beyond)))
        nearest = np.argsort(reach, axis=1, kind="stable")[:, :MORE_CANDIDATES]
        return self.nearest_first(np.hstack([near, np.take_along_axis(beyond, nearest, 1)]))

    def reach_of(self, near: Unsigned) -> Floats:
        count, reach = len(self.cities), np.zeros(near.shape)
        reach[:count] = self.spatial_index.renumbered.distances(
            np.arange(count)[:, None], near[:count]
        )
        return reach

    def nearest_first(self, near: Unsigned) -> Candidates:
        reach = self.reach_of(near)
        by_reach = np.argsort(self.cities.for_sorting(reach), axis=1, kind="stable")
        return Candidates(
            np.take_along_axis(near, by_reach, 1),
            np.take_along_axis(reach, by_reach, 1),
            len(self.cities) * self.spacing,
        )

    @cached_property
    def towns(self) -> Towns:
        return towns.for_kernels(self.spatial_index.town_levels, self.closed)

    @cached_property
    def ordinary(self) -> "Problem | None":
        """The problem to measure temperatures on, if this one's matrix is not ordinary."""
        matrix = self.cities.ordinary_matrix
        if matrix is None or matrix is self.cities.matrix:
            return None
        ordinary = copy.copy(self)
        ordinary.cities = replace(self.cities, matrix=matrix)
        ordinary.space = self.space._replace(matrix=matrix)
        return ordinary

    def curve_tour(self) -> Indices:
        return curve_order(self.cities.points)

    def greedy_tour(self) -> Indices:
        if self.cities.directed and not self.closed:
            order = self.reduced_costs.greedy_order
            return np.roll(order, -place_of(order, self.space.gap))[1:]
        return self.file_number[self.spatial_index.greedy_order]

    @property
    def can_change(self) -> bool:
        """Whether there is more than one tour."""
        free_end = not self.closed and None in (self.first, self.last)
        reversible = self.cities.directed and self.first is None and self.last is None
        return len(self.cities) >= (3 if free_end else 4) - reversible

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

    def for_kernels(self, tour: Indices, plain: bool = False) -> Tour:
        order = self.own_number[tour]
        made = new_tour(order if self.closed else np.append(order, self.space.gap), plain)
        return with_direction(made) if self.cities.directed and not plain else made

    def from_kernels(self, tour: Tour) -> Indices:
        order = self.as_reported(tour)
        return self.file_number.take(order if self.closed else order[1:])

    def are_legs(self, edges: Edges) -> Mask:
        """Which of the kernels' edges join two cities. Those at an open route's gap do not."""
        return np.maximum(edges[:, 0], edges[:, 1]) < len(self.cities)

    def legs_among(self, edges: Edges) -> Edges:
        """In the file's numbers."""
        return self.file_number[edges[self.are_legs(edges)]]

    def as_reported(self, tour: Tour) -> Unsigned:
        """The tour in the kernels' numbers, from a fixed city or the gap, in a fixed direction."""
        order = order_of(tour)
        start = place_of(order, int(self.own_number[self.home]) if self.closed else self.space.gap)
        head, tail = self.file_number[order[[(start + 1) % len(order), start - 1]]]
        if len(order) > 2 and not self.cities.directed and self.runs_backwards(head, tail):
            return np.concatenate([order[start::-1], order[:start:-1]])
        return np.roll(order, -start)

    def runs_backwards(self, head: int, tail: int) -> bool:
        if self.first is not None:
            return head != self.first
        return head > tail if self.last is None else tail != self.last


def inverse(permutation: Indices) -> Indices:
    places = np.empty_like(permutation)
    places[permutation] = np.arange(len(permutation))
    return places


def place_of(tour: Indices, city: int) -> int:
    return int(np.argmax(tour == city))


def rings_of(cities: Cities) -> Rings:
    radius, everyone = np.zeros(len(cities)), np.arange(len(cities))
    if cities.matrix is None:
        radius = cities.distances(int(cities.distances(0, everyone).argmax()), everyone)
    city = np.argsort(radius, kind="stable")
    exact = cities.metric in (*UNROUNDED_LINES, Metric.GREAT_CIRCLE)
    slack = np.inf if cities.matrix is not None else 1e-7 * radius.max() if exact else 2.0
    return Rings(city.astype(np.uint32), inverse(city).astype(np.uint32), radius[city], slack)
