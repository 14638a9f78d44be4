"""The tour structure. Moves see it only through `beside`, `between` and `flip`.

A small tour is a plain array. A large one is that array cut into blocks, which gives every city
the same place as the array would, so a run does not depend on which it is.
"""

import math
from typing import NamedTuple, cast

import numpy as np

from annealab.engine.kernels.jit import in_place_of, inlined, kernel, shared, stay_out_of_line
from annealab.engine.kernels.tour.blocks import (
    COLUMNS,
    FIRST,
    MOST_BLOCKS,
    PLACE,
    SLOT,
    SLOT_BITS,
    STEP,
    Blocks,
    Unsigned,
    cell,
    place_at,
    signed,
    size_of,
    slot_beside,
    straighten,
    turn_blocks,
)
from annealab.engine.support.arrays import Floats, Indices

NEXT, PREVIOUS = 1, -1
MOST_IN_AN_ARRAY = 30_000  # measured: below this, the array is the faster
LONGEST_IN_PLACE = 400  # within a block, a reversal this short is quicker city by city


class Tour(NamedTuple):
    order: Unsigned  # the city in each slot
    position: Unsigned  # the slot of each city
    blocks: Blocks  # empty for a plain array

    def copy(self) -> "Tour":
        return Tour(self.order.copy(), self.position.copy(), self.blocks.copy())


class DirectedTour(NamedTuple):
    """A plain array that is travelled from each city to the NEXT. Kernels compile anew for it."""

    order: Unsigned
    position: Unsigned
    blocks: Blocks
    turning: Floats  # running sums for `annealing/directed.py`, which a flip puts out of date

    def copy(self) -> "DirectedTour":
        return DirectedTour(*Tour(*self[:3]).copy(), self.turning.copy())


def with_direction(tour: Tour) -> Tour:
    """Kernels take it wherever they take a `Tour`."""
    return cast(Tour, DirectedTour(*tour, np.zeros((len(tour.order) + 2, 4))))


@inlined
def is_directed(tour: Tour) -> bool:
    return False


@in_place_of(is_directed, DirectedTour)
def has_a_direction(tour: DirectedTour) -> bool:
    return True


@inlined
def note_change(tour: Tour) -> None:
    pass


@in_place_of(note_change, DirectedTour)
def forget_sums(tour: DirectedTour) -> None:
    tour.turning[-1, 0] = False  # whether they are up to date


def new_tour(order: Indices, plain: bool = False) -> Tour:
    size = len(order)
    rows = 0 if plain or size <= MOST_IN_AN_ARRAY else min(MOST_BLOCKS, 4 * math.isqrt(size) + 8)
    tour = Tour(
        order.astype(np.uint32), np.empty(size, np.uint32), np.zeros((rows, COLUMNS), np.int32)
    )
    tour.position[order] = np.arange(size)
    if rows:
        cut_into_blocks(tour)
    return tour


def order_of(tour: Tour) -> Unsigned:
    """The city at each place."""
    order = tour.order.copy()
    if len(tour.blocks):
        read_blocks(tour, order)
    return order


@kernel
def cut_into_blocks(tour: Tour) -> None:
    straighten(tour.order, tour.position, tour.blocks)


@kernel
def read_blocks(tour: Tour, order: Unsigned) -> None:
    blocks, size = tour.blocks, len(order)
    for block in range(blocks[-1, 0]):
        slot, place = cell(blocks, block, FIRST), cell(blocks, block, PLACE)
        for _ in range(size_of(blocks, block)):
            order[np.uint32(place)] = tour.order[np.uint32(slot)]
            slot, place = slot + cell(blocks, block, STEP), 0 if place + 1 == size else place + 1


@inlined
def beside(tour: Tour, city: int, way: int) -> int:
    """The NEXT or the PREVIOUS city."""
    size, position = len(tour.order), signed(tour.position[np.uint32(city)])
    if len(tour.blocks):
        return signed(tour.order[np.uint32(slot_beside(tour.blocks, position, way))])
    slot = 0 if position + way == size else position + way
    return signed(tour.order[np.uint32(size - 1 if slot < 0 else slot)])


@inlined
def place_of(tour: Tour, city: int) -> int:
    position = signed(tour.position[np.uint32(city)])
    return place_at(tour.blocks, position, len(tour.order)) if len(tour.blocks) else position


@inlined
def steps(tour: Tour, origin: int, city: int, way: int) -> int:
    ahead = way * (place_of(tour, city) - place_of(tour, origin))
    return ahead + len(tour.order) * (ahead < 0)


@inlined
def between(tour: Tour, first: int, city: int, last: int, way: int) -> bool:
    """Whether `city` is on the path from `first` to `last`, ends included."""
    return steps(tour, first, city, way) <= steps(tour, first, last, way)


@inlined
def adjacent(tour: Tour, a: int, b: int) -> bool:
    apart = abs(place_of(tour, a) - place_of(tour, b))
    return (apart == 1) | (apart == len(tour.order) - 1)


@shared
def flip(tour: Tour, a: int, b: int, c: int) -> int:
    """Reverse the path b…c, where a is beside b. Gives the work, counted in cities moved.

    a b … c d   becomes   a c … b d
    """
    stay_out_of_line()
    note_change(tour)
    order, position, blocks = tour.order, tour.position, tour.blocks
    size = len(order)
    if beside(tour, a, NEXT) != b:
        b, c = c, b
    moved = steps(tour, b, c, NEXT) + 1
    if 2 * moved > size and not is_directed(tour):  # reversing the rest gives the same cycle
        b, c, moved = beside(tour, c, NEXT), beside(tour, b, PREVIOUS), size - moved
    left, right, block = signed(position[b]), signed(position[c]), 0
    if len(blocks) and moved > 1:
        if (
            (left ^ right) >> SLOT_BITS
            or moved != abs(left - right) + 1
            or moved > LONGEST_IN_PLACE
        ):
            return turn_blocks(order, position, blocks, b, beside(tour, c, NEXT))
        left, right, block = min(left, right) & SLOT, max(left, right) & SLOT, left & ~SLOT
    pairs = moved // 2
    while pairs > 0:  # in stretches that do not wrap, to keep tests out of the inner loop
        left, right = (0 if left == size else left), (size - 1 if right < 0 else right)
        stretch = min(pairs, size - left, right + 1)
        for offset in range(stretch):
            i, j = left + offset, right - offset
            first, second = order[np.uint64(i)], order[np.uint64(j)]
            order[np.uint64(i)], order[np.uint64(j)] = second, first
            position[first], position[second] = block + j, block + i
        left, right, pairs = left + stretch, right - stretch, pairs - stretch
    return moved


@shared
def copy_tour(source: Tour, target: Tour) -> None:
    note_change(target)
    for slot in range(len(source.order)):
        target.order[slot] = source.order[slot]
        target.position[slot] = source.position[slot]
    for block in range(len(source.blocks)):
        for column in range(COLUMNS):
            target.blocks[block, column] = source.blocks[block, column]
