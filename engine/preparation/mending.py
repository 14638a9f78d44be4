"""Taking the missing roads out of a start tour, with as little other change as possible."""

import numpy as np

from annealab.engine.preparation.problem import Problem, place_of
from annealab.engine.preparation.reduced_costs import with_gap
from annealab.engine.support.arrays import Indices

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
