"""A child, as changes to its parent A. Cities go by their places in A, and each has two ports.

    … 2p−1 ─── 2p (place p) 2p+1 ─── 2p+2 …

An edge links two ports. Only the links at cuts differ from A's, so the work for a child depends on
how many edges change, and not on the number of cities.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.assembly.population import MOST_CUTS
from annealab.engine.kernels.geometry.space import EXPLICIT, Space, distance
from annealab.engine.kernels.jit import inlined, pick
from annealab.engine.kernels.tour.blocks import Unsigned, signed

Signed = NDArray[np.int32]


class Workspace(NamedTuple):
    """One thread's scratch arrays."""

    place: Unsigned  # of each city
    link: Unsigned  # for each port
    # Tracing cycles
    in_b: Unsigned  # the places before and after each in B
    free: NDArray[np.uint8]  # four bits: edges of A and of B that are unshared and still unused
    path: Unsigned
    seen: Unsigned  # where a place last stood in the path, at an even step and at an odd one
    ports: Unsigned  # from which A's edges leave, cycle after cycle
    starts: Unsigned  # of each cycle among them
    # Choosing among them
    e_set: Unsigned
    best_set: Unsigned
    beside: Unsigned  # for each of those edges, the cycles of the one before and after it along A
    search: Signed  # some rows for the search for a block
    # Subtours
    cuts: Unsigned  # places after which A is cut, in order; a segment follows each
    segment: Unsigned  # that follows a cut at this place
    subtour: Signed  # of each segment
    inside: NDArray[np.uint8]


def new_workspace(size: int) -> Workspace:
    def numbers(*shape: int) -> Unsigned:
        return np.zeros(shape, np.uint32)

    return Workspace(
        place=numbers(size),
        link=((np.arange(2 * size) + np.tile([-1, 1], size)) % (2 * size)).astype(np.uint32),
        in_b=numbers(2, size),
        free=np.zeros(size, np.uint8),
        path=numbers(2 * size + 1),
        seen=numbers(size, 2),
        ports=numbers(size),
        starts=numbers(size + 1),
        e_set=numbers(size),
        best_set=numbers(size),
        beside=numbers(size, 2),
        search=np.zeros((5, size), np.int32),
        cuts=numbers(MOST_CUTS),
        segment=numbers(size),
        subtour=np.zeros(MOST_CUTS, np.int32),
        inside=np.zeros(size, np.uint8),
    )


@inlined
def at(numbers: Any, index: int) -> int:
    """An element, without numba's test for a negative index."""
    return signed(numbers[np.uint32(index)])


@inlined
def across(port: int, size: int) -> int:
    """The port that A links this one to."""
    other = port + 2 * (port & 1) - 1
    return pick(other < 0, 2 * size - 1, pick(other == 2 * size, 0, other))


@inlined
def cut_at(port: int, size: int) -> int:
    return pick(port == 0, size - 1, (port - 1) >> 1)


@inlined
def ends_of(a: Unsigned, port: int, other: int) -> tuple[int, int]:
    """The cities of an edge, in the direction of travel if it has one."""
    leaving = port & 1 == 1
    return at(a, pick(leaving, port, other) >> 1), at(a, pick(leaving, other, port) >> 1)


@inlined
def cost(space: Space, a: Unsigned, port: int, other: int) -> float:
    if space.metric == EXPLICIT:
        return distance(space, *ends_of(a, port, other))
    return distance(space, at(a, port >> 1), at(a, other >> 1))


@inlined
def link(workspace: Workspace, port: int, other: int) -> None:
    workspace.link[np.uint32(port)], workspace.link[np.uint32(other)] = other, port


@inlined
def add_cut(workspace: Workspace, cuts: int, place: int) -> int:
    """Returns how many there are then."""
    slot = cuts
    while slot > 0 and at(workspace.cuts, slot - 1) > place:
        slot -= 1
    if slot > 0 and at(workspace.cuts, slot - 1) == place:
        return cuts
    for moved in range(cuts, slot, -1):
        workspace.cuts[np.uint32(moved)] = workspace.cuts[np.uint32(moved - 1)]
    workspace.cuts[np.uint32(slot)] = place
    return cuts + 1


@inlined
def restore(workspace: Workspace, cuts: int) -> None:
    for cut in range(cuts):
        port = 2 * at(workspace.cuts, cut) + 1
        link(workspace, port, across(port, len(workspace.place)))
