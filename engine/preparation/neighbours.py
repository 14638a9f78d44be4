"""For each city, the few others that a neighbour move may join it to."""

from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import spanning_tree
from annealab.engine.cities.metrics import unit_vectors
from annealab.engine.kernels.geometry.delaunay import NONE, list_near, triangulate
from annealab.engine.support.arrays import Floats, Indices

NEAR = 7  # docs/performance.md shows the gap at half and at twice this
FRAME = ((-900.0, -900.0), (900.0, -900.0), (0.0, 900.0))


class Neighbours(NamedTuple):
    near: Indices  # a row for each city
    spacing: float  # u: the mean distance from a place to its two nearest
    gaps: float = 0  # the mean Delaunay edge, which also sees the gaps between tight groups


def find_neighbours(cities: Cities) -> Neighbours:
    if cities.z is not None and np.ptp(cities.z):
        return in_three_dimensions(cities)
    plane = flattened(cities)
    leaders, place_of = distinct(plane)
    if len(leaders) == 1:
        return Neighbours(with_repeats(np.zeros((1, NEAR), int), place_of), 1.0)
    near, linked = near_places(plane[leaders])
    lengths = cities.distances(leaders[:, None], leaders[near])
    others = np.where(near == near[:, :1], lengths.max(axis=1, keepdims=True), lengths)
    spacing = typical(np.append(lengths[:, 0], others.min(axis=1))) or 1.0
    gaps = typical(lengths[np.arange(NEAR) < linked[:, None]])
    return Neighbours(
        near if len(leaders) == len(cities) else with_repeats(near, place_of), spacing, gaps
    )


def distinct(plane: Floats) -> tuple[Indices, Indices]:
    """The first city at each place, in their own order, and the place of each city."""
    _, firsts, found = np.unique(plane @ [1, 1j], return_index=True, return_inverse=True)
    leads = np.zeros(len(plane), bool)
    leads[firsts] = True
    return np.flatnonzero(leads), (np.cumsum(leads) - 1)[firsts[found]]


def near_places(places: Floats) -> tuple[Indices, Indices]:
    """NEAR others for each of two or more places, and how many of them, at the front, are Delaunay
    neighbours. Those reach across gaps, which nearest neighbours do not.

    It is quickest when near places have near numbers.
    """
    count, rng = len(places), np.random.default_rng(0)
    # Jitter keeps points off lines and circles. Ever denser rounds keep the triangles well shaped.
    xy = np.vstack([places + rng.uniform(-1e-7, 1e-7, places.shape), FRAME])
    order = np.argsort(-rng.geometric(0.8, count).astype(np.int8), kind="stable").astype(np.int32)
    tail, twin, waiting = np.empty((3, 6 * count + 3), np.int32)
    triangulate(xy, order, tail, twin, waiting)
    near, linked = np.full((count, NEAR), NONE, np.int32), np.zeros(count, np.int32)
    list_near(xy, tail, near, np.full(near.shape, np.inf), linked)
    if (lacking := np.flatnonzero(near[:, -1] == NONE)).size:  # a row that is short repeats itself
        near[lacking, 0] = np.where(linked[lacking], near[lacking, 0], (lacking + 1) % count)
        filled = (near[lacking] != NONE).sum(axis=1, keepdims=True)
        near[lacking] = near[lacking[:, None], np.arange(NEAR) % filled]
    return near, linked


def typical(lengths: Floats) -> float:
    """The mean of some distances, capped so that one far city cannot set every temperature."""
    if not lengths.size:
        return 0.0
    return float(np.minimum(lengths, cap_on(lengths) or np.inf).mean())


def cap_on(lengths: Floats) -> float:
    """The most that a distance counts for: ten times the 90th percentile."""
    place = (lengths.size - 1) * 9 // 10
    return 10 * float(np.partition(lengths, place, axis=None)[place])


def flattened(cities: Cities, chosen: Indices | slice = slice(None)) -> Floats:
    """Points in a plane of about unit size. A globe is projected stereographically, which keeps
    circles, and so Delaunay edges, across the date line and the poles."""
    points = cities.points[chosen]
    if cities.kind == "geographic":
        x, y, z = unit_vectors(points).round(13).T  # so that 180° E and 180° W are one place
        # The point of projection is tilted off the south pole, where real cities may stand.
        y, z = 0.8 * y - 0.6 * z, 0.6 * y + 0.8 * z
        points = np.column_stack([x, y]) / np.maximum(1 + z, 1e-9)[:, None]
    points = points - np.median(points, axis=0)
    reach = np.abs(points).max(axis=1, keepdims=True)
    # A city far from all the rest is drawn in, or they would shrink to less than their jitter.
    beyond = np.maximum(1, reach / (cap_on(reach) or np.inf))
    points *= (1 + np.log(beyond)) / beyond
    return points / (np.abs(points).max() or 1)


def without_self(nearest: Indices) -> Indices:
    itself = nearest == np.arange(len(nearest))[:, None]
    return np.take_along_axis(nearest, np.argsort(itself, axis=1, kind="stable"), axis=1)[:, :-1]


def topped_up(links: Indices, lengths: Floats, nearest: Indices) -> Indices:
    """NEAR others for each place: its shortest links, and then its nearest."""
    count, width = nearest.shape
    origins = np.concatenate([links[0], np.repeat(np.arange(count), width)])
    by_length = np.argsort(lengths, kind="stable")
    origins[: len(lengths)] = links[0][by_length]
    ends = np.concatenate([links[1][by_length], nearest.ravel()])
    wanted = np.sort(np.unique(origins * count + ends, return_index=True)[1])
    wanted = wanted[np.argsort(origins[wanted], kind="stable")]
    firsts = np.searchsorted(origins[wanted], np.arange(count))
    return ends[wanted][firsts[:, None] + np.arange(NEAR) % width]


def with_repeats(near_places: Indices, place_of: Indices) -> Indices:
    """Neighbours of cities from those of places. Cities at one place also get each other."""
    members = np.argsort(place_of, kind="stable")
    sizes = np.bincount(place_of)
    firsts = np.cumsum(sizes) - sizes
    turn = np.argsort(members) - firsts[place_of]

    places = near_places[place_of]
    turns = np.repeat(turn[:, None], NEAR, axis=1)
    for slot, step in ((-1, 1), (-2, -1), (-3, 2)):
        crowded = sizes[place_of] > -slot
        places[crowded, slot] = place_of[crowded]
        turns[crowded, slot] += step
    return members[firsts[places] + turns % sizes[places]]


def nearest_in_space(cities: Cities, chosen: Indices | slice = slice(None)) -> Indices:
    """Up to NEAR others for each of two or more cities."""
    from scipy.spatial import KDTree

    places = cities.xyz.T[chosen]
    # Jitter spares the tree from searching all through a crowd at one place.
    places = places + np.random.default_rng(0).uniform(0, 1e-9, places.shape) * (
        np.ptp(places) or 1
    )
    return without_self(KDTree(places).query(places, min(len(places), NEAR + 1))[1])


def in_three_dimensions(cities: Cities) -> Neighbours:
    nearest = nearest_in_space(cities)
    near = nearest[:, np.arange(NEAR) % nearest.shape[1]]
    spacing = typical(cities.distances(np.arange(len(cities))[:, None], near[:, :2]))
    return Neighbours(near, spacing or 1.0)


def from_matrix(matrix: Floats, ordinary: Floats) -> Neighbours:
    count = len(matrix)
    if count == 1:
        return Neighbours(np.zeros((1, NEAR), int), 1.0)
    nearest = without_self(np.array([np.argsort(row, kind="stable")[: NEAR + 1] for row in matrix]))
    spacing = typical(np.take_along_axis(ordinary, nearest[:, :2], axis=1))
    tree = spanning_tree(matrix)
    links = np.hstack([tree, tree[::-1]])
    return Neighbours(topped_up(links, matrix[links[0], links[1]], nearest), spacing or 1.0)
