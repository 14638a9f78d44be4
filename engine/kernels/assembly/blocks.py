"""Blocks of cycles, for the last stage, when no single cycle helps any more.

Along A, a border lies between two unshared edges if only one of them is in the block. Fewer borders
leave fewer subtours, so a tabu search adds and removes cycles to get few.
"""

from typing import Any

from annealab.engine.kernels.assembly.cycles import edges_in, size_of
from annealab.engine.kernels.assembly.ports import Workspace, at, cut_at
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.random import random_below
from annealab.engine.kernels.tour.blocks import signed

# Rows of the search
BORDERS = 0  # that a cycle has by itself
GAIN = 1  # in borders, if it is added to the block
CHOSEN, TABU_UNTIL, HAS_BEEN_CENTRE = 2, 3, 4
PATIENCE, LONGEST_TABU = 5, 10  # steps


@shared
def find_neighbours(workspace: Workspace, cycles: int) -> None:
    size, edge_at, cycle_of = len(workspace.place), workspace.search[CHOSEN], workspace.search[GAIN]
    for place in range(size):
        edge_at[place] = -1
    last = 0
    for cycle in range(cycles):
        workspace.search[BORDERS, cycle] = workspace.search[HAS_BEEN_CENTRE, cycle] = 0
        for edge in edges_in(workspace, cycle):
            place = cut_at(at(workspace.ports, edge), size)
            edge_at[place], cycle_of[edge], last = edge, cycle, max(last, place)
    before = edge_at[last]
    for place in range(size):
        after = edge_at[place]
        if after >= 0:
            one, other = cycle_of[before], cycle_of[after]
            workspace.beside[before, 1], workspace.beside[after, 0], before = other, one, after
            workspace.search[BORDERS, one] += one != other
            workspace.search[BORDERS, other] += one != other


@inlined
def toggle(workspace: Workspace, cycle: int) -> int:
    """Add a cycle or take it out. Gives the change in borders."""
    sign = 1 - 2 * workspace.search[CHOSEN, cycle]
    workspace.search[CHOSEN, cycle] += sign
    for edge in edges_in(workspace, cycle):
        for other in workspace.beside[edge]:
            workspace.search[GAIN, other] -= 2 * sign * (other != cycle)
    return int(sign * workspace.search[GAIN, cycle])


@inlined
def list_chosen(workspace: Workspace, cycles: int) -> int:
    count = 0
    for cycle in range(cycles):
        workspace.e_set[count] = cycle
        count += workspace.search[CHOSEN, cycle]
    return count


@shared
def next_block(workspace: Workspace, job: Any, cycles: int) -> int:
    """List a block around the largest cycle that has not had one. Gives its number of cycles."""
    search, centre, largest = workspace.search, 0, 0
    for cycle in range(cycles):
        search[CHOSEN, cycle] = search[TABU_UNTIL, cycle] = 0
        search[GAIN, cycle] = search[BORDERS, cycle]
        if size_of(workspace, cycle) > largest and not search[HAS_BEEN_CENTRE, cycle]:
            centre, largest = cycle, size_of(workspace, cycle)
    search[HAS_BEEN_CENTRE, centre], borders = 1, toggle(workspace, centre)
    for edge in edges_in(workspace, centre):
        for other in workspace.beside[edge]:
            if size_of(workspace, other) < largest and not search[TABU_UNTIL, other]:
                search[TABU_UNTIL, other] = -1  # each gets one chance
                borders += toggle(workspace, signed(other)) if random_below(job, 2) else 0

    fewest, count, step, found_at = borders, list_chosen(workspace, cycles), 0, 0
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
        borders += toggle(workspace, best)
        search[TABU_UNTIL, best] = step + 1 + random_below(job, LONGEST_TABU)
        if borders < fewest:
            fewest, count, found_at = borders, list_chosen(workspace, cycles), step
    return count
