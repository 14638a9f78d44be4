"""The assignment problem: give each city a successor, at the least cost, whatever loops result."""

import math

from annealab.engine.kernels.jit import kernel
from annealab.engine.support.arrays import Floats, Indices

FREE = -1


@kernel
def assign(
    costs: Floats, potential: Floats, partner: Indices, reach: Floats, work: Indices
) -> None:
    """By shortest augmenting paths. scipy's solver does not give the potentials.

    `potential` and `partner` have a row for leaving each city and one for entering it. At the end,
    no cost is below the sum of its two potentials, and the costs of the chosen legs equal it.
    """
    size, leaving, entering = len(costs), potential[0], potential[1]
    successor, predecessor, unvisited, came_from = partner[0], partner[1], work[0], work[1]
    for start in range(size):
        for city in range(size):
            unvisited[city], reach[city] = city, math.inf
        origin, left, least, end = start, size, 0.0, 0
        while origin != FREE:
            offset = least - leaving[origin]
            least, nearest = math.inf, 0
            for place in range(left):
                city = unvisited[place]
                price = offset + costs[origin, city] - entering[city]
                if price < reach[city]:
                    reach[city], came_from[city] = price, origin
                if reach[city] < least or (reach[city] == least and predecessor[city] == FREE):
                    least, nearest = reach[city], place
            left, end = left - 1, unvisited[nearest]
            unvisited[nearest], unvisited[left] = unvisited[left], end
            origin = predecessor[end]
        leaving[start] += least
        for city in unvisited[left + 1 :]:
            entering[city] -= least - reach[city]
            leaving[predecessor[city]] += least - reach[city]
        while end != FREE:  # back along the path, whose start had no successor
            before = predecessor[end] = came_from[end]
            successor[before], end = end, successor[before]


@kernel
def list_cheapest(costs: Floats, columns: Indices, least: Floats) -> None:
    """Ties go to the columns just after the row's own, so that not all rows want the same few."""
    size, width = least.shape
    for row in range(size):
        for step in range(size):
            column = row + step if row + step < size else row + step - size
            cost, slot = costs[row, column], width - 1
            if cost < least[row, slot]:
                while slot > 0 and cost < least[row, slot - 1]:
                    least[row, slot], columns[row, slot] = (
                        least[row, slot - 1],
                        columns[row, slot - 1],
                    )
                    slot -= 1
                least[row, slot], columns[row, slot] = cost, column
