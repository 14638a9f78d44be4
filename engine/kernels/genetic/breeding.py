"""The genetic algorithm's operators, on tours written out as rows of cities."""

from annealab.engine.kernels.genetic.settings import (
    ONE_POINT,
    ORDER_BASED,
    REVERSING,
    ROULETTE,
    SWAPPING,
)
from annealab.engine.kernels.jit import shared
from annealab.engine.kernels.random import random_below, random_fraction, random_pair
from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.kernels.whole_tours import shuffle
from annealab.engine.recipes.records import BaseState
from annealab.engine.support.arrays import Floats


@shared
def select(kind: int, state: BaseState, fitness: Floats, parents: Unsigned) -> None:
    """Fill `parents` in a random order. This uses up `fitness`."""
    size, total = len(fitness), 0.0
    for member in range(size):
        total += fitness[member]
    if kind == ROULETTE:
        for place in range(size):
            member, spin = 0, random_fraction(state) * total
            while member < size - 1 and spin >= fitness[member]:
                member, spin = member + 1, spin - fitness[member]
            parents[place] = member
        return
    filled = 0
    for member in range(size):
        fitness[member] *= size / total
        while fitness[member] >= 1 and filled < size:
            parents[filled], filled = member, filled + 1
            fitness[member] -= 1
    for place in range(filled, size):
        largest = 0
        for member in range(size):
            largest = member if fitness[member] > fitness[largest] else largest
        parents[place], fitness[largest] = largest, -1
    shuffle(state, parents)


@shared
def cross(
    kind: int, state: BaseState, child: Unsigned, other: Unsigned, scratch: Unsigned
) -> tuple[int, int]:
    """`child` comes in as a copy of one parent. Returns the two places that were drawn."""
    size = len(child)
    first, last = random_pair(state, size, size)
    if kind in (ONE_POINT, ORDER_BASED):
        # The chosen cities keep their places but take the other parent's order.
        for place in range(size):
            scratch[child[place]] = place > first if kind == ONE_POINT else random_below(state, 2)
        source = 0
        for place in range(size):
            if scratch[child[place]]:
                while not scratch[other[source]]:
                    source += 1
                child[place], source = other[source], source + 1
        return first, last
    # Partially mapped: a stretch of the other parent is swapped into place, city by city.
    for place in range(size):
        scratch[child[place]] = place
    for place in range(min(first, last), max(first, last) + 1):
        displaced, vacated = child[place], scratch[other[place]]
        child[vacated], scratch[displaced] = displaced, vacated
        child[place], scratch[other[place]] = other[place], place
    return first, last


@shared
def mutate(kind: int, state: BaseState, child: Unsigned) -> tuple[int, int]:
    """Returns the first and the last place that it touched."""
    i, j = random_pair(state, len(child), len(child) - 1)
    j += j >= i
    touched = min(i, j), max(i, j)
    if kind == SWAPPING:
        child[i], child[j] = child[j], child[i]
    elif kind == REVERSING:
        i, j = touched
        while i < j:
            child[i], child[j], i, j = child[j], child[i], i + 1, j - 1
    else:  # the city at i moves to j
        way = 1 if j > i else -1
        for place in range(i, j, way):
            child[place], child[place + way] = child[place + way], child[place]
    return touched
