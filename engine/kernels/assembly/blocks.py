"""Blocks of cycles, for the last stage, when no single cycle helps any more.

Along A, a border lies between two unshared edges if only one of them is in the block. Fewer borders
leave fewer subtours, so a tabu search adds and removes cycles to get few.
"""

from typing import Any

from annealab.engine.kernels.assembly.cycles import edges_in, size_of
from annealab.engine.kernels.assembly.ports import Workshop, at, cut_at
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.random import random_below
from annealab.engine.kernels.tour.blocks import signed

# Rows of the search
BORDERS = 0  # that a cycle has by itself
GAIN = 1  # in borders, if it is added to the block
CHOSEN, TABU_UNTIL, HAS_BEEN_CENTRE = 2, 3, 4
PATIENCE, LONGEST_TABU = 5, 10  # steps


@shared
def find_neighbours(shop: Workshop, cycles: int) -> None:
    size, edge_at, cycle_of = len(shop.place), shop.search[CHOSEN], shop.search[GAIN]
    for place in range(size):
        edge_at[place] = -1
    last = 0
    for cycle in range(cycles):
        shop.search[BORDERS, cycle] = shop.search[HAS_BEEN_CENTRE, cycle] = 0
        for edge in edges_in(shop, cycle):
            place = cut_at(at(shop.ports, edge), size)
            edge_at[place], cycle_of[edge], last = edge, cycle, max(last, place)
    before = edge_at[last]
    for place in range(size):
        after = edge_at[place]
        if after >= 0:
            one, other = cycle_of[before], cycle_of[after]
            shop.beside[before, 1], shop.beside[after, 0], before = other, one, after
            shop.search[BORDERS, one] += one != other
            shop.search[BORDERS, other] += one != other


@inlined
def toggle(shop: Workshop, cycle: int) -> int:
    """Add a cycle or take it out. Gives the change in borders."""
    sign = 1 - 2 * shop.search[CHOSEN, cycle]
    shop.search[CHOSEN, cycle] += sign
    for edge in edges_in(shop, cycle):
        for other in shop.beside[edge]:
            shop.search[GAIN, other] -= 2 * sign * (other != cycle)
    return int(sign * shop.search[GAIN, cycle])


@inlined
def list_chosen(shop: Workshop, cycles: int) -> int:
    count = 0
    for cycle in range(cycles):
        shop.e_set[count] = cycle
        count += shop.search[CHOSEN, cycle]
    return count


@shared
def next_block(shop: Workshop, job: Any, cycles: int) -> int:
    """List a block around the largest cycle that has not had one. Gives its number of cycles."""
    search, centre, largest = shop.search, 0, 0
    for cycle in range(cycles):
        search[CHOSEN, cycle] = search[TABU_UNTIL, cycle] = 0
        search[GAIN, cycle] = search[BORDERS, cycle]
        if size_of(shop, cycle) > largest and not search[HAS_BEEN_CENTRE, cycle]:
            centre, largest = cycle, size_of(shop, cycle)
    search[HAS_BEEN_CENTRE, centre], borders = 1, toggle(shop, centre)
    for edge in edges_in(shop, centre):
        for other in shop.beside[edge]:
            if size_of(shop, other) < largest and not search[TABU_UNTIL, other]:
                search[TABU_UNTIL, other] = -1  # each gets one chance
                borders += toggle(shop, signed(other)) if random_below(job, 2) else 0

    fewest, count, step, found_at = borders, list_chosen(shop, cycles), 0, 0
    while step < found_at + PATIENCE:
        step += 1
        best, least = centre, 2**31
        for cycle in range(cycles):
            chosen, gain = search[CHOSEN, cycle], search[GAIN, cycle]
            if cycle != centre and (chosen or gain < search[BORDERS, cycle]):
                change = -gain if chosen else gain
                allowed = search[TABU_UNTIL, cycle] < step or borders + change < fewest
                if allowed and change < least:
                    best, least = cycle, change
        if best == centre:
            break
        borders += toggle(shop, best)
        search[TABU_UNTIL, best] = step + 1 + random_below(job, LONGEST_TABU)
        if borders < fewest:
            fewest, count, found_at = borders, list_chosen(shop, cycles), step
    return count
