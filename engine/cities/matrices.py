"""What can be learnt from a distance matrix alone."""

from statistics import fmean

import numpy as np

from annealab.engine.support.arrays import Floats, Indices

# Times the longest edge that is needed to connect the cities. Up to here, sums keep six digits of
# the ordinary distances.
HUGE = 1e8


def spanning_tree(matrix: Floats) -> Indices:
    """Prim's algorithm. scipy's would take a distance of zero for a missing edge."""
    count = len(matrix)
    parent, reach = np.zeros(count, int), matrix[0].copy()
    outside = np.arange(count) > 0
    for _ in range(count - 1):
        city = np.where(outside, reach, np.inf).argmin()
        outside[city] = False
        closer = outside & (matrix[city] < reach)
        parent[closer], reach[closer] = city, matrix[city, closer]
    return np.array([np.arange(1, count), parent[1:]])


def ordinary(matrix: Floats) -> Floats:
    """The matrix that scales and tolerances are taken from. Most are that already.

    Negative costs are raised to zero, and all others by as much. Missing roads, and entries such
    as 1e15 that mean "never", are cut to the largest other entry.
    """
    if (least := matrix.min()) < 0:
        matrix = matrix - least
        np.fill_diagonal(matrix, 0)
    if matrix.max() == np.inf:
        matrix = np.minimum(matrix, matrix.max(where=np.isfinite(matrix), initial=0))
    return without_huge_entries(matrix)


def penalty_for(matrix: Floats) -> float:
    """What a missing road costs in a kernel: four times more than any tour without one."""
    largest = np.abs(matrix).max(where=np.isfinite(matrix), initial=0) or 1
    return float(2 ** np.ceil(np.log2(8 * len(matrix) * largest)))


def with_penalties(matrix: Floats, sign: int = 1) -> Floats:
    return np.where(np.isinf(matrix), sign * penalty_for(matrix), matrix)


def without_huge_entries(matrix: Floats) -> Floats:
    largest, least = matrix.max(), matrix.min(where=matrix > 0, initial=np.inf)
    if largest <= HUGE * least:
        return matrix
    either_way = np.minimum(matrix, matrix.T)
    limit = HUGE * max(least, either_way[tuple(spanning_tree(either_way))].max())
    if largest <= limit:
        return matrix
    return np.minimum(matrix, matrix.max(where=matrix <= limit, initial=0))


def size_as_text(matrix: Floats) -> float:
    """Its bytes, judged by a sample, since writing a large one out takes most of a minute."""
    sample = np.random.default_rng(0).choice(matrix.ravel(), 2_000).tolist()
    return matrix.size * fmean(len(repr(each).removesuffix(".0")) + 1 for each in sample)
