"""Swapping a cycle's edges often leaves several subtours. The smallest is joined to another by the
cheapest exchange of two edges, until one is left.

    u ─ u′              u   u′
              becomes   │   │
    v ─ v′              v   v′
"""

import numpy as np

from annealab.engine.kernels.assembly.population import MOST_CUTS, AssemblyPlan
from annealab.engine.kernels.assembly.ports import (
    Workspace,
    across,
    add_cut,
    at,
    cost,
    cut_at,
    link,
)
from annealab.engine.kernels.geometry.space import Space, is_fixed, is_plain, known_to_be_plain
from annealab.engine.kernels.jit import inlined, pick, shared, stay_out_of_line
from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.kernels.whole_tours import copy_row

NONE = -1
SEARCHED = 100  # cities at each end of a segment, so that a long one costs no more than a short one
LOOK_EFFORT = 15  # nanoseconds, roughly


@inlined
def span_of(workspace: Workspace, cuts: int, segment: int) -> tuple[int, int]:
    """Its first place and its number of cities. It may run over the end of A."""
    size, cut = len(workspace.place), at(workspace.cuts, segment)
    following = at(workspace.cuts, pick(segment + 1 == cuts, 0, segment + 1))
    return pick(cut + 1 == size, 0, cut + 1), following - cut + size * (following <= cut)


@inlined
def after(workspace: Workspace, cuts: int, segment: int, forwards: bool) -> tuple[int, bool]:
    """The next segment of the subtour, and the direction in which it is passed."""
    size, following = (
        len(workspace.place),
        at(workspace.cuts, pick(segment + 1 == cuts, 0, segment + 1)),
    )
    port = 2 * following + 1 if forwards else across(2 * at(workspace.cuts, segment) + 1, size)
    entered = at(workspace.link, port)
    segment = at(workspace.segment, cut_at(entered, size)) - (entered & 1)
    return pick(segment < 0, cuts - 1, segment), entered & 1 == 0


@shared
def smallest_subtour(workspace: Workspace, cuts: int) -> int:
    """Name each subtour after its first segment. Gives the smallest, or NONE if there is one."""
    for cut in range(cuts):
        workspace.segment[workspace.cuts[cut]], workspace.subtour[cut] = cut, NONE
    smallest, least = NONE, len(workspace.place)
    for first in range(cuts):
        segment, forwards, cities = first, True, 0
        while workspace.subtour[np.uint32(segment)] == NONE:
            workspace.subtour[np.uint32(segment)] = first
            cities += span_of(workspace, cuts, segment)[1]
            segment, forwards = after(workspace, cuts, segment, forwards)
        if 0 < cities < least:
            smallest, least = first, cities
    return smallest


@shared
def mark(workspace: Workspace, cuts: int, subtour: int, inside: int) -> None:
    size, marks = len(workspace.place), workspace.inside
    for segment in range(subtour, cuts):
        if workspace.subtour[segment] == subtour:
            first, cities = span_of(workspace, cuts, segment)
            for place in range(first, min(size, first + cities)):
                marks[np.uint64(place)] = inside
            for place in range(first + cities - size):
                marks[place] = inside


@inlined
def gain_of_cutting(space: Space, a: Unsigned, port: int, other: int) -> float:
    fixed = is_fixed(space, at(a, port >> 1), at(a, other >> 1))
    return -np.inf if fixed else cost(space, a, port, other)


@inlined
def cheapest_exchange(
    space: Space,
    plan: AssemblyPlan,
    workspace: Workspace,
    a: Unsigned,
    u: int,
    best: tuple[float, int, int],
) -> tuple[float, int, int]:
    """Of those that join this place to a near one outside: its cost, and the ports of u and v."""
    left, right = at(workspace.link, 2 * u), at(workspace.link, 2 * u + 1)
    left_gain = right_gain = np.nan
    for near in space.near[a[np.uint32(u)]]:
        v = at(workspace.place, near)
        if at(workspace.inside, v):
            continue
        if np.isnan(left_gain):
            left_gain = gain_of_cutting(space, a, 2 * u, left)
            right_gain = gain_of_cutting(space, a, 2 * u + 1, right)
        for q in (2 * v, 2 * v + 1):
            q_end = at(workspace.link, q)
            gain = gain_of_cutting(space, a, q, q_end)
            for p, p_end, own_gain in ((2 * u, left, left_gain), (2 * u + 1, right, right_gain)):
                change = cost(space, a, p, q) + cost(space, a, p_end, q_end) - gain - own_gain
                if change < best[0] - plan.tie and (not plan.directed or (p ^ q) & 1):
                    best = change, p, q
    return best


@inlined
def join_all(
    space: Space, plan: AssemblyPlan, workspace: Workspace, a: Unsigned, cuts: int, change: float
) -> tuple[int, float, int]:
    size, effort = len(a), 0
    while change <= plan.hopeless and cuts + 2 <= MOST_CUTS:
        subtour = smallest_subtour(workspace, cuts)
        if subtour == NONE:
            return cuts, change, effort
        mark(workspace, cuts, subtour, 1)
        best = np.inf, NONE, NONE
        for segment in range(subtour, cuts):
            first, cities = span_of(workspace, cuts, segment)
            searched = min(cities, 2 * SEARCHED) * (workspace.subtour[segment] == subtour)
            for step in range(searched):
                u = first + step + (cities - searched) * (step >= SEARCHED)
                best = cheapest_exchange(space, plan, workspace, a, u - size * (u >= size), best)
            effort += LOOK_EFFORT * (1 + searched)
        mark(workspace, cuts, subtour, 0)
        change, (p, q) = change + best[0], best[1:]
        if p != NONE:
            cuts = add_cut(workspace, add_cut(workspace, cuts, cut_at(p, size)), cut_at(q, size))
            link(workspace, at(workspace.link, p), at(workspace.link, q))
            link(workspace, p, q)
    return cuts, np.inf, effort


@shared
def repair(
    space: Space, plan: AssemblyPlan, workspace: Workspace, a: Unsigned, cuts: int, change: float
) -> tuple[int, float, int]:
    """Gives the cuts, the change of length, infinite if it was given up, and the effort."""
    stay_out_of_line()
    if is_plain(space):
        return join_all(known_to_be_plain(space), plan, workspace, a, cuts, change)
    return join_all(space, plan, workspace, a, cuts, change)


@inlined
def copy_stretch(source: Unsigned, target: Unsigned, forwards: bool) -> None:
    if forwards:
        copy_row(source, target)
    else:
        for place in range(len(target)):
            target[place] = source[np.uint64(len(target) - 1 - place)]


@shared
def write_child(workspace: Workspace, a: Unsigned, cuts: int, child: Unsigned) -> None:
    segment, forwards, done = 0, True, 0
    for _ in range(cuts):
        first, cities = span_of(workspace, cuts, segment)
        head, tail = a[first : first + cities], a[: max(0, first + cities - len(a))]
        for stretch in (head, tail) if forwards else (tail, head):
            copy_stretch(stretch, child[done : done + len(stretch)], forwards)
            done += len(stretch)
        segment, forwards = after(workspace, cuts, segment, forwards)
