"""Near cities and a start tour, where distances depend on the direction.

Every tour leaves and enters each city once. So to take a constant off a row or a column of the
matrix changes all tours alike. The assignment problem gives the largest such constants, and what
is left of a distance, its reduced cost, says far more about whether a good tour uses it.
"""

from functools import cached_property

import numpy as np

from annealab.engine.cities.matrices import penalty_for
from annealab.engine.kernels.annealing.directed_descent import DirectedCandidates
from annealab.engine.kernels.geometry.assignment import FREE, assign, list_cheapest
from annealab.engine.kernels.geometry.greedy_links import UNLINKED, follow_links, link_shortest
from annealab.engine.preparation.neighbours import typical
from annealab.engine.recipes.ends import Ends
from annealab.engine.support.arrays import Floats, Indices

NEAR_EACH_WAY = 10


def with_gap(matrix: Floats, ends: Ends | None) -> Floats:
    """For an open route, add the gap. A pinned end is the only city with a road to or from it."""
    if ends is None:
        return matrix
    matrix = np.pad(matrix, (0, 1))
    for side, pin, other in ((matrix[-1], *ends), (matrix[:, -1], *ends[::-1])):
        if pin is not None:
            side[:-1], side[pin] = np.inf, 0
        elif other is not None and len(matrix) > 2:
            side[other] = np.inf
    return matrix


class ReducedCosts:
    def __init__(self, matrix: Floats, ends: Ends | None = None) -> None:
        """The matrix must be finite. `ends` are those of an open route."""
        costs = with_gap(matrix, ends).copy()
        if ends is not None:
            costs[np.isinf(costs)] = penalty_for(costs)
        size = len(costs)
        np.fill_diagonal(costs, np.inf if size > 1 else 0)
        self.potential, partner = np.zeros((2, size)), np.full((2, size), FREE)
        self.potential[1] = (costs - costs.min(axis=1, keepdims=True)).min(axis=0)
        assign(costs, self.potential, partner, np.empty(size), np.empty((2, size), int))
        costs -= self.potential[0, :, None]
        costs -= self.potential[1]
        self.costs: Floats = costs
        self.successor: Indices = partner[0]

    @cached_property
    def candidates(self) -> DirectedCandidates:
        tables = [cheapest(side, NEAR_EACH_WAY) for side in (self.costs, self.costs.T)]
        city, reach = (np.vstack(parts) for parts in zip(*tables, strict=True))
        prohibitive = len(self.costs) * spacing_of(reach)
        return DirectedCandidates(
            city.astype(np.uint32), reach, prohibitive, self.potential.ravel()
        )

    @cached_property
    def spacing(self) -> float:
        return spacing_of(self.candidates.reach)

    @cached_property
    def greedy_order(self) -> Indices:
        """The assignment's legs first, and then the cheapest that join up the loose ends.

        Each city is split into an exit and an entrance, which are linked from the start.
        """
        size = len(self.costs)
        links = np.full((2 * size, 2), UNLINKED, np.uint32)
        links[:, 0] = far_end = np.roll(np.arange(2 * size, dtype=np.uint32), size)
        exits, entrances = np.arange(size), self.successor
        while True:
            link_shortest(
                exits.astype(np.uint32), (size + entrances).astype(np.uint32), links, far_end
            )
            tails, heads = (np.flatnonzero(half[:, 1] == UNLINKED) for half in np.split(links, 2))
            if len(tails) == 1:
                break
            near, reach = cheapest(self.costs[np.ix_(tails, heads)], NEAR_EACH_WAY, spare=0)
            by_cost = np.argsort(reach, axis=None, kind="stable")
            exits, entrances = tails[by_cost // near.shape[1]], heads[near.ravel()[by_cost]]
        order = np.full(2 * size, size + heads[0], np.uint32)
        follow_links(links, order)
        return order[1::2].astype(int)


def cheapest(costs: Floats, count: int, spare: int = 1) -> tuple[Indices, Floats]:
    """The columns of each row's least costs, and those costs. A short row repeats its last."""
    width = max(1, min(count, len(costs) - spare))
    columns, least = np.zeros((len(costs), width), int), np.full((len(costs), width), np.inf)
    list_cheapest(np.ascontiguousarray(costs), columns, least)
    slots = np.minimum(np.arange(count), width - 1)
    return columns.take(slots, axis=1), least.take(slots, axis=1)


def spacing_of(reach: Floats) -> float:
    """What it typically costs to use a city's next best leg."""
    above = np.where(reach > 1e-9 * reach.max(), reach, np.inf).min(axis=1)
    return typical(above[np.isfinite(above)]) or 1.0
