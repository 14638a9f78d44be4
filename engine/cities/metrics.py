"""The distance formulas. Each takes the differences between two cities' coordinates, and serves
both numpy arrays and, compiled, single pairs.
"""

from enum import IntEnum
from typing import Any

import numpy as np

Real = Any  # a float, or an array of them

EARTH_RADIUS_KM = 6371.0088
TSPLIB_EARTH_RADIUS_KM = 6378.388
TSPLIB_PI = 3.141592


class Metric(IntEnum):
    EUCLIDEAN = 0
    EUC_2D = 1
    CEIL_2D = 2
    ATT = 3
    MAN_2D = 4
    MAX_2D = 5
    GEO = 6
    GREAT_CIRCLE = 7
    EUCLIDEAN_3D = 8
    EUC_3D = 9
    MAN_3D = 10
    MAX_3D = 11
    EXPLICIT = 12


SOLID = (Metric.EUCLIDEAN_3D, Metric.EUC_3D, Metric.MAN_3D, Metric.MAX_3D)
UNROUNDED_LINES = (Metric.EUCLIDEAN, Metric.EUCLIDEAN_3D)


def unit_vectors(points: Real, pi: float = np.pi) -> Real:
    """Longitudes and latitudes as points on the unit sphere."""
    longitude, latitude = points.T * pi / 180
    lean = np.cos(latitude)
    return np.column_stack([lean * np.cos(longitude), lean * np.sin(longitude), np.sin(latitude)])


def in_space(points: Real, metric: Metric, z: Real = None) -> Real:
    """Rows of x, y and z for the formulas. On a sphere, they leave one arcsine a distance."""
    if metric in (Metric.GEO, Metric.GREAT_CIRCLE):
        return unit_vectors(points, TSPLIB_PI if metric == Metric.GEO else np.pi).T.copy()
    z = np.zeros(len(points)) if z is None else z
    return np.array([*points.T, z])  # contiguous rows, as kernels expect


def euclidean(dx: Real, dy: Real, dz: Real) -> Real:
    return np.sqrt(dx * dx + dy * dy)


def rounded(dx: Real, dy: Real, dz: Real) -> Real:
    return np.floor(euclidean(dx, dy, dz) + 0.5)  # TSPLIB rounds halves up, never to even


def rounded_up(dx: Real, dy: Real, dz: Real) -> Real:
    return np.ceil(euclidean(dx, dy, dz))


def pseudo_euclidean(dx: Real, dy: Real, dz: Real) -> Real:
    return np.ceil(np.sqrt((dx * dx + dy * dy) / 10))


def manhattan(dx: Real, dy: Real, dz: Real) -> Real:
    return np.floor(abs(dx) + abs(dy) + abs(dz) + 0.5)


def maximum(dx: Real, dy: Real, dz: Real) -> Real:
    return np.floor(np.maximum(np.maximum(abs(dx), abs(dy)), abs(dz)) + 0.5)


def euclidean_3d(dx: Real, dy: Real, dz: Real) -> Real:
    return np.sqrt(dx * dx + dy * dy + dz * dz)


def rounded_3d(dx: Real, dy: Real, dz: Real) -> Real:
    return np.floor(euclidean_3d(dx, dy, dz) + 0.5)


def central_angle(dx: Real, dy: Real, dz: Real) -> Real:
    return 2 * np.arcsin(np.minimum(1.0, euclidean_3d(dx, dy, dz) / 2))


def tsplib_geographic(dx: Real, dy: Real, dz: Real) -> Real:
    return np.floor(TSPLIB_EARTH_RADIUS_KM * central_angle(dx, dy, dz) + 1)


def great_circle(dx: Real, dy: Real, dz: Real) -> Real:
    return EARTH_RADIUS_KM * central_angle(dx, dy, dz)


FORMULAS = (  # in the order of Metric
    euclidean,
    rounded,
    rounded_up,
    pseudo_euclidean,
    manhattan,
    maximum,
    tsplib_geographic,
    great_circle,
    euclidean_3d,
    rounded_3d,
    manhattan,
    maximum,
)
