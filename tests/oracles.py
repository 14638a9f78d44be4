"""Answers worked out without the engine's own formulas, and cities to ask about."""

import math
from functools import cache, lru_cache, partial
from itertools import pairwise, permutations, starmap

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.runs.run import Run

RECTANGLE = [(0, 0), (3, 0), (3, 4), (0, 4)]
ROUTES = {
    "closed": {},
    "open": {"route": "open"},
    "first pinned": {"route": "open", "first_city": 2},
    "last pinned": {"route": "open", "last_city": 1},
    "both pinned": {"route": "open", "first_city": 3, "last_city": 1},
}


def planar(points):
    return Cities("test", np.array(points, float))


def scattered(count, metric=Metric.EUCLIDEAN, seed=0):
    rng = np.random.default_rng(seed)
    if metric == Metric.EXPLICIT:
        half = rng.integers(0, 50, (count, count))
        return matrix_cities("test", half + half.T)
    points = rng.uniform((-180, -90), (180, 90), (count, 2))
    return Cities(
        "test", points, metric, z=rng.uniform(0, 99, count) if "3D" in metric.name else None
    )


def finished(cities, recipe, seed=1):
    run = Run(cities, recipe, seed)
    run.advance()
    return run


def distance(cities, a, b):
    if a == b:
        return 0
    if cities.matrix is not None:
        return cities.matrix[a][b]
    (ax, ay), (bx, by) = cities.points[a], cities.points[b]
    dx, dy = abs(ax - bx), abs(ay - by)
    dz = 0 if cities.z is None else abs(cities.z[a] - cities.z[b])

    def angle(pi):
        p, q, turn = (degrees * pi / 180 for degrees in (ay, by, dx))
        across = math.cos(p) * math.sin(q) - math.sin(p) * math.cos(q) * math.cos(turn)
        along = math.sin(p) * math.sin(q) + math.cos(p) * math.cos(q) * math.cos(turn)
        return math.atan2(math.hypot(math.cos(q) * math.sin(turn), across), along)

    return {
        "EUCLIDEAN": lambda: math.hypot(dx, dy),
        "EUC_2D": lambda: int(math.hypot(dx, dy) + 0.5),
        "CEIL_2D": lambda: math.ceil(math.hypot(dx, dy)),
        "ATT": lambda: math.ceil(math.hypot(dx, dy) / math.sqrt(10)),
        "MAN_2D": lambda: int(dx + dy + 0.5),
        "MAX_2D": lambda: int(max(dx, dy) + 0.5),
        "EUCLIDEAN_3D": lambda: math.hypot(dx, dy, dz),
        "EUC_3D": lambda: int(math.hypot(dx, dy, dz) + 0.5),
        "MAN_3D": lambda: int(dx + dy + dz + 0.5),
        "MAX_3D": lambda: int(max(dx, dy, dz) + 0.5),
        "GEO": lambda: int(6378.388 * angle(3.141592) + 1),
        "GREAT_CIRCLE": lambda: 6371.0088 * angle(math.pi),
    }[cities.metric.name]()


@lru_cache(4)
def distances_in(cities):
    return cache(partial(distance, cities))


def legs_of(tour, closed):
    tour = tour.tolist() if isinstance(tour, np.ndarray) else list(map(int, tour))
    return pairwise(tour + tour[:1] * closed)


def length(cities, tour, closed=True):
    return math.fsum(starmap(distances_in(cities), legs_of(tour, closed)))


def edges(tour, closed=True):
    return frozenset(map(frozenset, legs_of(tour, closed)))


def all_tours(count, route="closed", first_city=None, last_city=None):
    """Each once, whichever way round it is written."""
    tours = {}
    for tour in permutations(range(count)):
        if first_city in (None, tour[0] + 1) and last_city in (None, tour[-1] + 1):
            tours.setdefault(edges(tour, route == "closed"), tour)
    return list(tours.values())


def reversal_gains(cities, tour):
    """What each reversal would save."""
    count = len(tour)
    for i in range(count):
        for j in range(i + 2, count - (i == 0)):
            a, b, c, d = tour[i], tour[i + 1], tour[j], tour[(j + 1) % count]
            old = distance(cities, a, b) + distance(cities, c, d)
            yield old - distance(cities, a, c) - distance(cities, b, d)


def same_state(one, other):
    """Everything but the count of effort, which only sizes the kernel's calls."""
    states = [run.arrays.state.copy() for run in (one, other)]
    for state in states:
        state.effort = 0
    arrays = [
        (r.arrays.tour.order, r.best_tour(), r.arrays.trace[: r.state.rows], r.arrays.recent)
        for r in (one, other)
    ]
    equal = (np.array_equal(a, b) for a, b in zip(*arrays, strict=True))
    return states[0].tobytes() == states[1].tobytes() and all(equal)
