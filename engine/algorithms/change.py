"""The difference between a tour and its neighbour, as Step draws it."""

import numpy as np

from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.tour.tour import Tour, order_of
from annealab.engine.preparation.problem import Problem, inverse
from annealab.engine.support.arrays import Edges, Indices


def change_between(
    before: Tour, after: Tour, segment: Segment, number: int, rise: float
) -> Decision:
    """A decision that leaves nothing to chance, and gives no reasons yet."""
    problem, cities = segment.problem, segment.problem.cities
    dropped, added = edges_only_in(before, after, problem), edges_only_in(after, before, problem)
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


def edges_only_in(tour: Tour, other: Tour, problem: Problem) -> Edges:
    order, places = order_of(tour), inverse(order_of(other))
    ends: Indices = np.column_stack([order, np.roll(order, -1)])
    apart = np.abs(np.diff(places[ends].astype(int))).ravel()
    ends = problem.file_number[ends[(apart != 1) & (apart != len(ends) - 1)]]
    return ends[
        ends.max(axis=1, initial=0) < len(problem.cities)
    ]  # an open route's gap is not drawn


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
    legs = np.column_stack([before.order, np.roll(before.order, -1)])
    starts, ends = inverse(after.order)[legs[legs.max(axis=1) < len(problem.cities)]].T.astype(int)
    return int(((starts - ends) % len(legs) == 1).sum())
