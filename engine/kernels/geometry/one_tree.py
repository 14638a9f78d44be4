"""The least 1-tree: a spanning tree of all cities but the last, and that city's two best edges."""

import math

from annealab.engine.kernels.geometry.space import Space, distance
from annealab.engine.kernels.jit import kernel
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.support.arrays import Floats


@kernel
def one_tree(
    space: Space, sign: float, penalties: Floats, degrees: Floats, reach: Floats, links: Unsigned
) -> float:
    """Its cost when each edge also pays the penalties of its two ends, by Prim's algorithm."""
    last = len(penalties) - 1
    outside, parent = links[0], links[1]
    for city in range(last + 1):
        outside[city], reach[city], degrees[city] = city, math.inf, 0
    cost, newest = 0.0, last - 1
    for count in range(last - 1, 0, -1):
        nearest = 0
        for place in range(count):
            city = signed(outside[place])
            price = sign * distance(space, newest, city) + penalties[newest] + penalties[city]
            if price < reach[place]:
                reach[place], parent[place] = price, newest
            nearest = place if reach[place] < reach[nearest] else nearest
        cost, newest = cost + reach[nearest], signed(outside[nearest])
        degrees[newest] += 1
        degrees[parent[nearest]] += 1
        outside[nearest], reach[nearest] = outside[count - 1], reach[count - 1]
        parent[nearest] = parent[count - 1]

    taken = -1
    for pin in (space.first_city, space.last_city):
        least, chosen = math.inf, 0
        for city in range(last):
            allowed = city == pin if pin >= 0 else city != taken and city != space.last_city
            price = sign * distance(space, last, city) + penalties[last] + penalties[city]
            if allowed and price < least:
                least, chosen = price, city
        cost, taken = cost + least, chosen
        degrees[chosen] += 1
    degrees[last] = 2
    return cost
