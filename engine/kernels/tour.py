"""The tour structure. Moves see it only through `beside`, `between` and `flip`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cities import Indices
from engine.kernels.jit import inlined, shared, stay_out_of_line

Unsigned = NDArray[np.uint32]  # as indices these spare numba its test for negative ones

NEXT, PREVIOUS = 1, -1


class Tour(NamedTuple):
    order: Unsigned  # the city at each position
    position: Unsigned  # the position of each city


def new_tour(order: Indices) -> Tour:
    return Tour(order.astype(np.uint32), np.argsort(order).astype(np.uint32))


@inlined
def signed(number: np.uint32) -> int:
    return int(np.int64(number))


@inlined
def beside(tour: Tour, city: int, way: int) -> int:
    """The NEXT or the PREVIOUS city."""
    size = len(tour.order)
    place = signed(tour.position[np.uint32(city)]) + way
    place = 0 if place == size else place
    place = size - 1 if place < 0 else place
    return signed(tour.order[np.uint32(place)])


@inlined
def steps(tour: Tour, origin: int, city: int, way: int) -> int:
    ahead = way * (
        signed(tour.position[np.uint32(city)]) - signed(tour.position[np.uint32(origin)])
    )
    return ahead + len(tour.order) * (ahead < 0)


@inlined
def between(tour: Tour, first: int, city: int, last: int, way: int) -> bool:
    """Whether `city` is on the path from `first` to `last`, ends included."""
    return steps(tour, first, city, way) <= steps(tour, first, last, way)


@inlined
def adjacent(tour: Tour, a: int, b: int) -> bool:
    apart = abs(signed(tour.position[np.uint32(a)]) - signed(tour.position[np.uint32(b)]))
    return (apart == 1) | (apart == len(tour.order) - 1)


@shared
def flip(tour: Tour, a: int, b: int, c: int) -> int:
    """Reverse the path b…c, where a is beside b. Returns how many cities moved.

    a b … c d   becomes   a c … b d
    """
    stay_out_of_line()
    order, position = tour
    size = len(order)
    if beside(tour, a, NEXT) != b:
        b, c = c, b
    left, right = signed(position[b]), signed(position[c])
    moved = steps(tour, b, c, NEXT) + 1
    if 2 * moved > size:  # reversing the rest instead gives the same cycle
        left, right, moved = right + 1, left - 1, size - moved
    pairs = moved // 2
    while pairs > 0:  # in stretches that do not wrap, to keep tests out of the inner loop
        left, right = (0 if left == size else left), (size - 1 if right < 0 else right)
        stretch = min(pairs, size - left, right + 1)
        for offset in range(stretch):
            i, j = np.uint64(left + offset), np.uint64(right - offset)
            first, second = order[i], order[j]
            order[i], order[j] = second, first
            position[first], position[second] = j, i
        left, right, pairs = left + stretch, right - stretch, pairs - stretch
    return moved


@shared
def copy_tour(source: Tour, target: Tour) -> None:
    for place in range(len(source.order)):
        target.order[place] = source.order[place]
        target.position[place] = source.position[place]
