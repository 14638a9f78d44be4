"""What can be learnt from a distance matrix alone."""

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


def without_huge_entries(matrix: Floats) -> Floats:
    """The matrix with entries such as 1e15, which mean "never", cut to its largest other entry.

    Scales and tolerances are taken from this. Without such entries it is the matrix itself.
    """
    largest, least = matrix.max(), matrix.min(where=matrix > 0, initial=np.inf)
    if largest <= HUGE * least:
        return matrix
    limit = HUGE * max(least, matrix[tuple(spanning_tree(matrix))].max())
    if largest <= limit:
        return matrix
    return np.minimum(matrix, matrix.max(where=matrix <= limit, initial=0))
