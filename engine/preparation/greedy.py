"""A start tour of the shortest edges, some 15% above the optimum, and quick at any size."""

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.kernels.geometry.greedy_links import UNLINKED, follow_links, link_shortest
from annealab.engine.preparation.neighbours import NEAR, flattened, near_places, nearest_in_space
from annealab.engine.support.arrays import Indices


def greedy_tour(cities: Cities, near: Indices) -> Indices:
    """First along the edges to `near` cities; then the loose ends are offered to each other."""
    count = len(cities)
    links, far_end = np.full((count, 2), UNLINKED, np.uint32), np.arange(count, dtype=np.uint32)
    loose = np.arange(count)
    while count > 1:
        starts, ends = np.repeat(loose, near.shape[1]), near.ravel()
        by_length = np.argsort(cities.for_sorting(cities.distances(starts, ends)), kind="stable")
        one, other = (side[by_length].astype(np.uint32) for side in (starts, ends))
        link_shortest(one, other, links, far_end)
        before, loose = len(loose), np.flatnonzero(links[:, 1] == UNLINKED)
        if len(loose) == 2 and far_end[loose[0]] == loose[1]:
            break
        near = nearest_among(cities, loose)
        if len(loose) > 0.95 * before:  # in a matrix full of ties, all may want the same few
            near = np.column_stack([near, np.roll(loose, 1), np.roll(loose, 2)])
    order = np.full(count, loose[0], np.uint32)
    follow_links(links, order)
    return order.astype(int)


def nearest_among(cities: Cities, loose: Indices) -> Indices:
    if cities.z is not None:
        return loose[nearest_in_space(cities, loose)]
    if cities.matrix is None:
        return loose[near_places(flattened(cities, loose))[0]]
    apart = cities.matrix[np.ix_(loose, loose)]
    return loose[np.argsort(apart, axis=1, kind="stable")[:, :NEAR]]
