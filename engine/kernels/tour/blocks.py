"""The order of a large tour, cut into blocks, so that a long reversal need not touch its cities.

Each block is a stretch of the array, read upwards or downwards, and the blocks form a ring. To
reverse a path, cut blocks at its two ends and turn round those in between. When the table is full,
the array is put straight again. With about √n blocks, a reversal costs about √n on average.

A city's position holds its slot in the array, and in the bits above that, its block.
"""

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.jit import inlined, shared

Unsigned = NDArray[np.uint32]  # as indices these spare numba its test for negative ones
Blocks = NDArray[np.int32]  # a row for each; the last row holds only how many are in use

SLOT_BITS = 20
SLOT, MOST_BLOCKS = 2**SLOT_BITS - 1, 2 ** (32 - SLOT_BITS)
COLUMNS = 6
FIRST, LAST, BEFORE, AFTER, STEP, PLACE = range(COLUMNS)  # PLACE is that of its first city
STRAIGHT_SHARE = 8  # a straight array begins with one in so many of the blocks


@inlined
def signed(number: np.uint32) -> int:
    return int(np.int64(number))


@inlined
def cell(blocks: Blocks, block: int, column: int) -> int:
    return int(np.int64(blocks[np.uint32(block), np.uint32(column)]))


@inlined
def size_of(blocks: Blocks, block: int) -> int:
    return abs(cell(blocks, block, LAST) - cell(blocks, block, FIRST)) + 1


@inlined
def slot_beside(blocks: Blocks, position: int, way: int) -> int:
    block, slot, onward = position >> SLOT_BITS, position & SLOT, int(way > 0)
    if slot != cell(blocks, block, FIRST + onward):
        return slot + way * cell(blocks, block, STEP)
    return cell(blocks, cell(blocks, block, BEFORE + onward), LAST - onward)


@inlined
def place_at(blocks: Blocks, position: int, size: int) -> int:
    block = position >> SLOT_BITS
    place = cell(blocks, block, PLACE) + abs((position & SLOT) - cell(blocks, block, FIRST))
    return place - size * (place >= size)


@inlined
def join(blocks: Blocks, one: int, following: int) -> None:
    blocks[one, AFTER], blocks[following, BEFORE] = following, one


@shared
def straighten(order: Unsigned, position: Unsigned, blocks: Blocks) -> None:
    """Put each city in the slot of its place, and cut the array into equal blocks."""
    size = len(order)
    if blocks[-1, 0]:
        for city in range(size):
            order[np.uint32(place_at(blocks, signed(position[city]), size))] = city
    count = blocks[-1, 0] = min(size, max(1, len(blocks) // STRAIGHT_SHARE))
    for block in range(count):
        first, end = size * block // count, size * (block + 1) // count
        blocks[block, FIRST], blocks[block, LAST] = first, end - 1
        blocks[block, STEP], blocks[block, PLACE] = 1, first
        join(blocks, block, (block + 1) % count)
        for slot in range(first, end):
            position[order[np.uint32(slot)]] = block << SLOT_BITS | slot


@shared
def cut_before(order: Unsigned, position: Unsigned, blocks: Blocks, city: int) -> int:
    """Make the city the first of a block. The smaller part becomes the new one; gives its size."""
    old, slot = signed(position[city]) >> SLOT_BITS, signed(position[city]) & SLOT
    ahead, new = abs(slot - cell(blocks, old, FIRST)), cell(blocks, len(blocks) - 1, 0)
    if ahead == 0:
        return 0
    blocks[-1, 0] += 1
    for column in range(COLUMNS):
        blocks[new, column] = blocks[old, column]
    if 2 * ahead < size_of(blocks, old):
        head, tail = new, old
        join(blocks, cell(blocks, old, BEFORE), new)
    else:
        head, tail = old, new
        join(blocks, new, cell(blocks, old, AFTER))
    join(blocks, head, tail)
    blocks[head, LAST], blocks[tail, FIRST] = slot - cell(blocks, old, STEP), slot
    blocks[tail, PLACE] = (cell(blocks, head, PLACE) + ahead) % len(order)
    lowest = min(cell(blocks, new, FIRST), cell(blocks, new, LAST))
    for moved in range(lowest, lowest + size_of(blocks, new)):
        position[order[np.uint32(moved)]] = new << SLOT_BITS | moved
    return size_of(blocks, new)


@shared
def turn_blocks(order: Unsigned, position: Unsigned, blocks: Blocks, b: int, d: int) -> int:
    """Reverse the path from b up to, but without, d. Gives a measure of the work."""
    size, work = len(order), 0
    if blocks[-1, 0] + 2 >= len(blocks):
        straighten(order, position, blocks)
        work = 2 * size
    work += cut_before(order, position, blocks, b) + cut_before(order, position, blocks, d)
    block, beyond = signed(position[b]) >> SLOT_BITS, signed(position[d]) >> SLOT_BITS
    before, place, following = cell(blocks, block, BEFORE), cell(blocks, beyond, PLACE), beyond
    while block != beyond:
        row, onward = blocks[np.uint32(block)], cell(blocks, block, AFTER)
        place -= size_of(blocks, block)
        place += size * (place < 0)
        row[FIRST], row[LAST], row[STEP], row[PLACE] = row[LAST], row[FIRST], -row[STEP], place
        join(blocks, block, following)
        following, block, work = block, onward, work + 3
    join(blocks, before, following)
    return work
