"""AB-cycles: closed walks that take an edge of parent A and one of parent B by turns.

The edges that the parents do not share always fall into such cycles. If A gives up its edges of a
cycle for those of B, every city still has two.
"""

from typing import Any

import numpy as np

from annealab.engine.kernels.assembly.ports import (
    Workspace,
    across,
    add_cut,
    at,
    cost,
    cut_at,
    link,
)
from annealab.engine.kernels.geometry.space import Space
from annealab.engine.kernels.jit import inlined, pick, shared
from annealab.engine.kernels.random import random_below
from annealab.engine.kernels.tour.blocks import Unsigned, signed

A_EDGES = 0b11  # of a place's free edges; those of B are the two bits above


@shared
def compare(workspace: Workspace, a: Unsigned, b: Unsigned, directed: bool) -> None:
    """Find the edges in which the parents differ. Directed walks go along A and against B."""
    size, place, before, after, free = (
        len(a),
        workspace.place,
        workspace.in_b[0],
        workspace.in_b[1],
        workspace.free,
    )
    for here in range(size):
        place[a[here]] = here
    last = place[b[size - 1]]
    for step in range(size):
        following = place[b[step]]
        before[following], after[last], last = last, following, following
    turnable, usable = not directed, 0b0110 if directed else 0b1111
    for here in range(size):
        back = np.uint32(pick(here == 0, size - 1, here - 1))
        ahead = np.uint32(pick(here == size - 1, 0, here + 1))
        same_back, same_ahead = before[here] == back, after[here] == ahead
        turned_back = turnable & (after[here] == back)
        turned_ahead = turnable & (before[here] == ahead)
        in_a = (same_back | turned_back) + 2 * (same_ahead | turned_ahead)
        in_b = (same_back | turned_ahead) + 2 * (same_ahead | turned_back)
        free[here] = usable & ~(in_a + 4 * in_b)


@inlined
def walk_on(workspace: Workspace, job: Any, here: int, by_b: int) -> int:
    """Use up a free edge, chosen at random if there are two, and give its other end."""
    sides = (at(workspace.free, here) >> 2 * by_b) & A_EDGES
    side = random_below(job, 2) if sides == A_EDGES else sides >> 1
    there = (
        at(workspace.in_b[side], here)
        if by_b
        else across(2 * here + side, len(workspace.place)) >> 1
    )
    workspace.free[np.uint32(here)] &= ~(1 << (2 * by_b + side))
    workspace.free[np.uint32(there)] &= ~(1 << (2 * by_b + 1 - side))
    return there


@inlined
def keep_cycle(workspace: Workspace, cycle: int, first: int, end: int) -> None:
    slot = at(workspace.starts, cycle)
    for step in range(first + (first & 1), end, 2):
        port = 2 * at(workspace.path, step)
        onward = across(port + 1, len(workspace.place)) >> 1 == at(workspace.path, step + 1)
        workspace.ports[np.uint32(slot)] = port + onward
        slot += 1
    workspace.starts[cycle + 1] = slot


@shared
def trace_cycles(workspace: Workspace, job: Any, wanted: int) -> int:
    """Walk from a random place on, and split off a cycle wherever the walk closes."""
    size, found = len(workspace.place), 0
    origin = random_below(job, size)
    for _ in range(size):
        origin = 0 if origin + 1 == size else origin + 1
        if not at(workspace.free, origin):
            continue
        here, steps = origin, 0
        workspace.path[0], workspace.seen[here, 0] = here, 0
        while steps or at(workspace.free, origin) & A_EDGES:
            here = walk_on(workspace, job, here, steps & 1)
            steps += 1
            workspace.path[np.uint32(steps)] = here
            earlier = signed(workspace.seen[np.uint32(here), np.uint32(steps & 1)])
            if (
                earlier < steps
                and (steps - earlier) & 1 == 0
                and at(workspace.path, earlier) == here
            ):
                keep_cycle(workspace, found, earlier, steps)
                found, steps = found + 1, earlier
                if found == wanted:
                    return found
            else:
                workspace.seen[np.uint32(here), np.uint32(steps & 1)] = steps
    return found


@inlined
def edges_in(workspace: Workspace, cycle: int) -> range:
    return range(at(workspace.starts, cycle), at(workspace.starts, cycle + 1))


@inlined
def size_of(workspace: Workspace, cycle: int) -> int:
    return at(workspace.starts, cycle + 1) - at(workspace.starts, cycle)


@shared
def swap_edges(
    space: Space, workspace: Workspace, a: Unsigned, e_set: Unsigned
) -> tuple[int, float]:
    """Put B's edges of these cycles in place of A's. Gives the cuts, and the change of length."""
    size, cuts, change = len(a), 0, 0.0
    for cycle in e_set:
        arrived = across(at(workspace.ports, at(workspace.starts, cycle + 1) - 1), size)
        for edge in edges_in(workspace, cycle):
            port = at(workspace.ports, edge)
            link(workspace, arrived, port)
            change += cost(space, a, arrived, port) - cost(space, a, port, across(port, size))
            arrived, cuts = across(port, size), add_cut(workspace, cuts, cut_at(port, size))
    return cuts, change
