"""Hilbert's space-filling curve."""

import numpy as np

from annealab.engine.support.arrays import Floats, Indices

BITS = 24


def curve_order(points: Floats) -> Indices:
    """The points in the order in which the curve passes them."""
    shifted = points - points.min(axis=0)
    x, y = (shifted / (shifted.max() or 1) * (2**BITS - 1)).astype(np.int32).T.copy()
    along = np.zeros(len(points), np.int64)
    for bit in reversed(range(BITS)):
        right, upper = (x >> bit) & 1, (y >> bit) & 1
        along = 4 * along + ((3 * right) ^ upper)
        # Turn each lower quadrant so that the curve enters it as it enters the whole square.
        mirror, exchange = -(right & ~upper), (x ^ y) & (upper - 1)
        x, y = x ^ exchange ^ mirror, y ^ exchange ^ mirror
    return np.argsort(along, kind="stable")
