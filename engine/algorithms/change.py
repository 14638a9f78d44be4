"""The difference between a tour and its neighbour, as Step draws it."""

import numpy as np

from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.cities.chart import edges_of
from annealab.engine.kernels.tour.tour import Tour, order_of
from annealab.engine.preparation.problem import Problem, inverse
from annealab.engine.support.arrays import Edges, Indices


def change_between(
    before: Tour, after: Tour, segment: Segment, number: int, rise: float
) -> Decision:
    """A decision that leaves nothing to chance, and gives no reasons yet."""
    problem, cities = segment.problem, segment.problem.cities
    old, new = order_of(before), order_of(after)
    dropped, added = edges_only_in(old, new, problem), edges_only_in(new, old, problem)
    tour = problem.from_kernels(before)
    return Decision(
        number=number,
        dropped=dropped,
        added=added,
        dropped_lengths=cities.distances(*dropped.T),
        added_lengths=cities.distances(*added.T),
        stretch=stretch_between(dropped, tour, problem.closed and not cities.directed),
        length=problem.length(tour),
        sign=segment.recipe.sign,
        turned=legs_turned(before, after, problem),
        rise=rise,
    )


def edges_only_in(
    order: Indices, other: Indices, problem: Problem, directed: bool = False
) -> Edges:
    """The legs that one of the kernels' tours has, and the other lacks."""
    edges = edges_of(order, True)
    steps = np.diff(inverse(other.astype(int))[edges]).ravel() % len(order)
    shared = (steps == 1) | ((steps == len(order) - 1) & (not directed))
    return problem.legs_among(edges[~shared])


def stretch_between(dropped: Edges, tour: Indices, either_side: bool) -> Indices:
    """The cities between two dropped edges. Turning either side gives one tour, so the shorter."""
    if len(dropped) != 2:
        return tour[:0]
    places = inverse(tour)[dropped].astype(int)
    first, last = sorted(np.where(np.ptp(places, axis=1) == 1, places.max(axis=1), 0))
    inner, outer = tour[first:last], np.append(tour[last:], tour[:first])
    return outer if either_side and len(outer) < len(inner) else inner


def legs_turned(before: Tour, after: Tour, problem: Problem) -> int:
    """How many legs stay, but are travelled the other way, where that makes a difference."""
    if not problem.cities.directed:
        return 0
    legs = edges_of(before.order, True)
    starts, ends = inverse(after.order)[legs[problem.are_legs(legs)]].T.astype(int)
    return int(((starts - ends) % len(legs) == 1).sum())
