"""The distance formulas. Each serves both numpy arrays and, compiled, single pairs of cities."""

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
    EXPLICIT = 8


def euclidean(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by))


def rounded(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.floor(euclidean(ax, ay, bx, by) + 0.5)  # TSPLIB rounds halves up, never to even


def rounded_up(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.ceil(euclidean(ax, ay, bx, by))


def pseudo_euclidean(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.ceil(np.sqrt(((ax - bx) * (ax - bx) + (ay - by) * (ay - by)) / 10))


def manhattan(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.floor(abs(ax - bx) + abs(ay - by) + 0.5)


def maximum(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.floor(np.maximum(abs(ax - bx), abs(ay - by)) + 0.5)


def central_angle(ax: Real, ay: Real, bx: Real, by: Real, radians_per_degree: float) -> Real:
    """Between two longitudes and latitudes, by haversines, which keep short distances exact."""
    across = np.sin((ax - bx) * radians_per_degree / 2)
    along = np.sin((ay - by) * radians_per_degree / 2)
    narrowing = np.cos(ay * radians_per_degree) * np.cos(by * radians_per_degree)
    return 2 * np.arcsin(np.sqrt(np.minimum(1.0, abs(along * along + narrowing * across * across))))


def tsplib_geographic(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return np.floor(TSPLIB_EARTH_RADIUS_KM * central_angle(ax, ay, bx, by, TSPLIB_PI / 180) + 1)


def great_circle(ax: Real, ay: Real, bx: Real, by: Real) -> Real:
    return EARTH_RADIUS_KM * central_angle(ax, ay, bx, by, np.pi / 180)


FORMULAS = (  # in the order of Metric
    euclidean,
    rounded,
    rounded_up,
    pseudo_euclidean,
    manhattan,
    maximum,
    tsplib_geographic,
    great_circle,
)
