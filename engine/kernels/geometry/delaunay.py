"""Delaunay's triangulation, a point at a time, and the near points that it gives.

Qhull took half of the time to a tour within 1%, and ten seconds for a million points.

Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, anticlockwise. `tail` is the point that each
leaves, and `twin` the half-edge that runs against it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.support.arrays import Floats

Numbers = NDArray[np.int32]
NONE = -1


@inlined
def onward(edge: int) -> int:
    return edge - 2 if edge % 3 == 2 else edge + 1


@inlined
def is_right_of(xy: Floats, a: int, b: int, p: int) -> bool:
    ax, ay, bx, by = (
        xy[a, 0] - xy[p, 0],
        xy[a, 1] - xy[p, 1],
        xy[b, 0] - xy[p, 0],
        xy[b, 1] - xy[p, 1],
    )
    return ax * by < ay * bx


@inlined
def is_in_circle(xy: Floats, a: int, b: int, c: int, p: int) -> bool:
    ax, ay, bx, by = (
        xy[a, 0] - xy[p, 0],
        xy[a, 1] - xy[p, 1],
        xy[b, 0] - xy[p, 0],
        xy[b, 1] - xy[p, 1],
    )
    cx, cy = xy[c, 0] - xy[p, 0], xy[c, 1] - xy[p, 1]
    at_a, at_b = (
        (ax * ax + ay * ay) * (bx * cy - cx * by),
        (bx * bx + by * by) * (cx * ay - ax * cy),
    )
    return at_a + at_b + (cx * cx + cy * cy) * (ax * by - bx * ay) > 0


@inlined
def pair(twin: Numbers, one: int, other: int) -> None:
    twin[one] = other
    if other != NONE:
        twin[other] = one


@inlined
def locate(xy: Floats, tail: Numbers, twin: Numbers, edge: int, p: int) -> int:
    """Walk to the triangle that holds p. The bound only guards against rounding."""
    passed = 0
    for _ in range(len(tail) + 3):
        if twin[edge] != NONE and is_right_of(xy, tail[edge], tail[onward(edge)], p):
            edge, passed = twin[edge], 0
        edge, passed = onward(edge), passed + 1
        if passed == 3:
            break
    return edge - edge % 3


@kernel
def triangulate(xy: Floats, order: Numbers, tail: Numbers, twin: Numbers, waiting: Numbers) -> None:
    """The last three points are a frame around the rest, and the first triangle."""
    size, home = 3, 0
    for corner in range(3):
        tail[corner], twin[corner] = len(order) + corner, NONE
    for p in order:
        # Three triangles take the place of one. The first half-edge of each faces p.
        home = locate(xy, tail, twin, home, p)
        a, b, c, beyond_bc, beyond_ca = (
            tail[home],
            tail[home + 1],
            tail[home + 2],
            twin[home + 1],
            twin[home + 2],
        )
        parts = (
            (home, a, b, twin[home], size),
            (size, b, c, beyond_bc, size + 3),
            (size + 3, c, a, beyond_ca, home),
        )
        for count in range(3):
            first, start, end, beyond, following = parts[count]
            tail[first], tail[first + 1], tail[first + 2], waiting[count] = start, end, p, first
            pair(twin, first, beyond)
            pair(twin, first + 1, following + 2)
        size, count = size + 6, 3
        while count:
            count -= 1
            edge, facing = waiting[count], twin[waiting[count]]
            if facing == NONE:
                continue
            a, b, far = tail[edge], tail[edge + 1], tail[onward(onward(facing))]
            if is_in_circle(xy, a, far, b, p):
                # The triangles a b p and b a far become a far p and far b p.
                other, beyond_bp = facing - facing % 3, twin[edge + 1]
                beyond_a_far, beyond_far_b = twin[onward(facing)], twin[onward(onward(facing))]
                tail[edge + 1], tail[other], tail[other + 1], tail[other + 2] = far, far, b, p
                pair(twin, edge, beyond_a_far)
                pair(twin, other, beyond_far_b)
                pair(twin, other + 1, beyond_bp)
                pair(twin, edge + 1, other + 2)
                waiting[count + 1] = other
                count += 2


@shared
def offer(near: Numbers, apart: Floats, p: int, other: int, distance: float, first: int) -> None:
    """Keep the row of p sorted from slot `first` on."""
    slot = near.shape[1] - 1
    if slot < first or distance >= apart[p, slot]:
        return
    for held in range(slot + 1):
        if near[p, held] == other:
            return
    while slot > first and apart[p, slot - 1] > distance:
        near[p, slot], apart[p, slot], slot = near[p, slot - 1], apart[p, slot - 1], slot - 1
    near[p, slot], apart[p, slot] = other, distance


@inlined
def squared(xy: Floats, a: int, b: int) -> float:
    return (xy[a, 0] - xy[b, 0]) ** 2 + (xy[a, 1] - xy[b, 1]) ** 2


@kernel
def list_near(xy: Floats, tail: Numbers, near: Numbers, apart: Floats, linked: Numbers) -> None:
    """Each point's shortest edges, counted in `linked`; then the nearest of the points beyond."""
    count, width = near.shape
    for edge in range(len(tail)):
        a, b = tail[edge], tail[onward(edge)]
        if a < count and b < count:
            offer(near, apart, a, b, squared(xy, a, b), 0)
    for p in range(count):
        for slot in range(width):
            linked[p] += apart[p, slot] < math.inf
    for p in range(count):
        for slot in range(linked[p] * (linked[p] < width)):
            via = near[p, slot]
            for further in range(linked[via]):
                if near[via, further] != p:
                    offer(
                        near,
                        apart,
                        p,
                        near[via, further],
                        squared(xy, p, near[via, further]),
                        linked[p],
                    )
