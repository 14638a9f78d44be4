"""Taking the missing roads out of a start tour, with as little other change as possible."""

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.preparation.problem import Problem, place_of
from annealab.engine.preparation.reduced_costs import with_gap
from annealab.engine.support.arrays import Floats, Indices

CUTS_TRIED = 2_000  # for each missing road


def mended(problem: Problem, tour: Indices, rng: np.random.Generator) -> Indices | None:
    """At each missing road, two stretches trade places. None if no such trade is found.

    a [b … e] [f … c] d   becomes   a [f … c] [b … e] d
    """
    assert problem.cities.matrix is not None
    road = np.isfinite(with_gap(problem.cities.matrix, problem.pins))
    ring = tour if problem.closed else np.append(tour, problem.space.gap)
    while not (usable := road[ring, np.roll(ring, -1)]).all():
        ring = np.roll(ring, -int(usable.argmin()))
        e, c = np.sort(rng.integers(1, len(ring), (2, CUTS_TRIED)), axis=0)
        f, d = (e + 1) % len(ring), (c + 1) % len(ring)
        fits = (e < c) & road[ring[0], ring[f]] & road[ring[c], ring[1]] & road[ring[e], ring[d]]
        if not fits.any():
            return None
        head, first, second, rest = np.split(ring, [1, e[fits][0] + 1, c[fits][0] + 1])
        ring = np.concatenate([head, second, first, rest])
    return ring if problem.closed else np.roll(ring, -place_of(ring, problem.space.gap))[1:]


def true_costs(cities: Cities, sign: int) -> Floats:
    """Costs of which the least tour is the goal."""
    assert cities.matrix is not None
    return np.where(np.isinf(cities.matrix), np.inf, sign * cities.matrix)


def random_costs(cities: Cities, seed: int) -> Floats:
    """On the same roads, and symmetric if the cities' own are."""
    assert cities.matrix is not None
    costs = np.random.default_rng(seed).random(cities.matrix.shape)
    costs = np.where(np.isinf(cities.matrix), np.inf, costs if cities.directed else costs + costs.T)
    np.fill_diagonal(costs, 0)
    return costs
