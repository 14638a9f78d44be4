"""The proved optimum of a small set, by integer programming."""

import math
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from annealab.engine.preparation.problem import Problem
from annealab.engine.preparation.reduced_costs import with_gap
from annealab.engine.support.arrays import Floats, Indices

PROOF_SECONDS = 20
SCALE = 1e6  # of the largest cost, since the solver's tolerances are absolute
Subset = NDArray[np.bool_]


def proved_optimum(problem: Problem, sign: int, reached: float) -> float | None:
    """None if time runs out. Tolerances are absolute, so no cost may dwarf the answer."""
    count, size = len(problem.cities), problem.size
    table = with_gap(problem.cities.distances(*np.indices((count, count))), problem.pins)
    pairs = ~np.eye(size, dtype=bool) if problem.cities.directed else ~np.tri(size, dtype=bool)
    if not problem.cities.directed:  # an edge to the gap stands for both its directions
        table[:count, count:] = 0
    edges = np.array(np.nonzero(pairs & np.isfinite(table)))
    lengths, deadline = table[*edges], time.monotonic() + PROOF_SECONDS
    positive = lengths.min() >= 0
    while True:
        usable = (lengths <= reached) | (sign < 0 or not positive)  # a longer edge cannot help
        costs = with_largest_reduced(lengths[usable], size) if positive else lengths
        upper = sign * reached if np.array_equal(costs, lengths[usable]) else math.inf
        used = TourModel(problem, edges[:, usable], sign * costs).best_cycle(upper, deadline)
        if used is None:
            return None
        found = float(lengths[usable][used].sum())
        if sign < 0 or not positive or found >= 1e-3 * reached:
            return sign * min(sign * found, sign * reached)
        reached = found


def with_largest_reduced(lengths: Floats, size: int) -> Floats:
    """Tours keep their ranking while the largest length outweighs any tour of the others."""
    rest = lengths.max(where=lengths < lengths.max(), initial=0)
    return np.minimum(lengths, 2 * size * rest) if rest else lengths


class TourModel:
    """Choose two edges a city, or one out and one in, and no loop within any listed subset."""

    def __init__(self, problem: Problem, edges: Indices, costs: Floats) -> None:
        self.size, self.directed = problem.size, problem.cities.directed
        self.edges, self.kept = edges, np.arange(len(costs))
        self.unit = (np.abs(costs).max() or 1) / SCALE
        self.costs = costs / self.unit
        pins = [end for end in (problem.first, problem.last) if end is not None]
        self.required = (
            (edges[1] == len(problem.cities)) & np.isin(edges[0], pins) & (not self.directed)
        )
        self.subsets: list[Subset] = []

    def solve(self, whole: bool, deadline: float) -> Any:
        """Over the edges that are kept. Unless `whole`, an edge can be used in part."""
        from scipy import sparse
        from scipy.optimize import linprog

        (a, b), count = self.edges[:, self.kept], len(self.kept)
        ends = np.append(a, b + self.size * self.directed), np.tile(np.arange(count), 2)
        touching = sparse.csr_array((np.ones(2 * count), ends))
        subsets = np.array(self.subsets, bool).reshape(-1, self.size)
        found = linprog(
            self.costs[self.kept],
            sparse.csr_array(subsets[:, a] & subsets[:, b], dtype=float),
            subsets.sum(axis=1) - 1,
            touching,
            np.full(touching.shape[0], 2 - self.directed),
            np.column_stack([self.required[self.kept], np.ones(count)]),
            integrality=np.full(count, whole),
            options={"mip_rel_gap": 0, "time_limit": max(1e-3, deadline - time.monotonic())},
        )
        return found if found.success else None

    def forbid_subtours(self, shares: Floats) -> bool:
        """Whether there were any, if the kept edges are used to these shares."""
        joined = np.zeros((self.size, self.size))
        joined[*self.edges[:, self.kept]] = shares
        loose = list(loosely_joined(joined + joined.T))
        self.subsets += [subset if 2 * subset.sum() <= self.size else ~subset for subset in loose]
        return bool(loose)

    def best_cycle(self, upper: float, deadline: float) -> Indices | None:
        """The numbers of its edges. `upper` is the cost of some tour.

        With edges used in part, subtours are found quickly, and the result shows which edges are
        too dear for any tour that could beat `upper`.
        """
        while (found := self.solve(False, deadline)) and self.forbid_subtours(found.x):
            pass
        if found:
            cheap = found.fun + found.lower.marginals <= upper / self.unit + 1e-5 * SCALE
            self.kept = self.kept[cheap | self.required]
        while found := self.solve(True, deadline):
            if not self.forbid_subtours(found.x.round()):
                return self.kept[found.x > 0.5]
        return None


def loosely_joined(joined: Floats) -> Iterator[Subset]:
    """Sets of cities with less than two edges to the rest, by Stoer and Wagner's minimum cut."""
    from scipy.sparse.csgraph import connected_components

    parts, part_of = connected_components(joined > 1e-6, directed=False)
    if parts > 1:
        yield from (part_of == part for part in range(parts))
        return
    joined, groups = joined.copy(), np.eye(len(joined), dtype=bool)
    merged = np.zeros(len(joined), bool)
    for left in range(len(joined), 1, -1):
        pull, last = np.where(merged, -np.inf, 0), 0
        for _ in range(left):
            before, last = last, int(pull.argmax())
            cut, pull[last] = pull[last], -np.inf
            pull += joined[last]
        if cut < 2 - 1e-3:
            yield groups[last].copy()
        groups[before] |= groups[last]
        joined[before] += joined[last]
        joined[:, before], merged[last] = joined[before], True
