"""The cities as kernels see them: numbered in spatial order, with distances found on demand."""

from typing import NamedTuple

import numpy as np

from annealab.engine.cities import metrics
from annealab.engine.cities.metrics import Metric
from annealab.engine.kernels.jit import by_code, inlined, kernel, pick, shared, stay_out_of_line
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import NEXT, Tour, beside
from annealab.engine.support.arrays import Floats

NO_CITY = -1
EUCLIDEAN, EUC_2D, EXPLICIT = int(Metric.EUCLIDEAN), int(Metric.EUC_2D), int(Metric.EXPLICIT)


class Space(NamedTuple):
    """An open route is a tour through one more city, the gap, which is at no distance from any."""

    metric: int
    x: Floats
    y: Floats
    z: Floats
    matrix: Floats
    near: Unsigned  # for each city, the few that neighbour moves may join it to
    gap: int
    first_city: int  # pinned beside the gap
    last_city: int


class Rings(NamedTuple):
    """The cities by their distance from one of them.

    By the triangle inequality, cities near each other are near in this order too.
    """

    city: Unsigned
    rank: Unsigned
    radius: Floats  # by rank; all zero for a matrix, where the inequality may not hold
    slack: float  # how far rounding can break the inequality


inlined(metrics.central_angle)
formula = by_code(metrics.FORMULAS)
euclidean, rounded = metrics.euclidean, metrics.rounded


@shared
def any_formula(metric: int, dx: float, dy: float, dz: float) -> float:
    stay_out_of_line()
    return formula(metric, dx, dy, dz)


@inlined
def distance(space: Space, origin: int, destination: int) -> float:
    a, b = np.uint32(origin), np.uint32(destination)
    if space.gap != NO_CITY and max(origin, destination) == space.gap:
        return 0.0
    if space.metric == EXPLICIT:
        return space.matrix[a, b]
    dx, dy = space.x[a] - space.x[b], space.y[a] - space.y[b]
    if space.metric <= EUC_2D:
        return pick(space.metric == EUC_2D, rounded(dx, dy, 0.0), euclidean(dx, dy, 0.0))
    return any_formula(space.metric, dx, dy, space.z[a] - space.z[b])


@inlined
def is_plain(space: Space) -> bool:
    """A closed tour with straight-line distances: the usual case, worth a path of its own."""
    return (space.metric <= EUC_2D) & (space.gap == NO_CITY)


@inlined
def known_to_be_plain(space: Space) -> Space:
    """The same plain space, written so that the compiler drops all other cases from `distance`."""
    metric = space.metric & EUC_2D
    return Space(
        metric, space.x, space.y, space.z, space.matrix, space.near, NO_CITY, NO_CITY, NO_CITY
    )


@inlined
def is_pinned(space: Space, city: int) -> bool:
    return (city == space.first_city) | (city == space.last_city)


@inlined
def is_fixed(space: Space, a: int, b: int) -> bool:
    """Whether this edge holds a pinned city at its end of the route."""
    return max(a, b) == space.gap and is_pinned(space, min(a, b))


@shared
def tour_length(space: Space, tour: Tour) -> float:
    length = 0.0
    for city in range(len(tour.order)):
        length += distance(space, city, beside(tour, city, NEXT))
    return length


@kernel
def visit_nearest(space: Space, rings: Rings, order: Unsigned, visited: Unsigned) -> None:
    """Fill `order`, from its first city on, with the nearest city not yet visited."""
    for place in range(1, len(order)):
        here = signed(order[place - 1])
        visited[here] = 1
        home, least = signed(rings.rank[here]), np.inf
        for way in (1, -1):
            rank = home + way
            while 0 <= rank < len(rings.city) and least > 0:
                if abs(rings.radius[rank] - rings.radius[home]) > least + rings.slack:
                    break
                city = signed(rings.city[rank])
                apart = np.inf if visited[city] else distance(space, here, city)
                if apart < least:
                    least, order[place] = apart, city
                rank += way
