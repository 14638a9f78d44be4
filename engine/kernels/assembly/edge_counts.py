"""How many tours hold each edge. It is listed at its lower city, so there is no n×n table."""

import math
from typing import Any

import numpy as np

from annealab.engine.kernels.assembly.population import Population
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.recipes.records import BasePlan
from annealab.engine.support.arrays import Floats

SLOTS = 16  # edges at a city. If they are all taken, one more goes uncounted until a recount.
NO_SLOT = -1


@inlined
def key_of(plan: BasePlan, origin: int, destination: int) -> tuple[Any, int]:
    """The edge's row; and twice the other city, plus 1 if it is travelled only from there."""
    inwards = (plan.directed != 0) & (destination < origin)
    return np.uint32(min(origin, destination)), 2 * max(origin, destination) + inwards


@inlined
def holders(plan: BasePlan, population: Population, origin: int, destination: int) -> int:
    (row, key), count = key_of(plan, origin, destination), 0
    for slot in range(SLOTS):
        count += population.counts[row, slot] * (population.keys[row, slot] == key)
    return count


@shared
def count_edge(plan: BasePlan, run: RunState, origin: int, destination: int, more: int) -> None:
    state, keys, counts = run.state[0], run.own.keys, run.own.counts
    (row, key), found = key_of(plan, origin, destination), NO_SLOT
    for slot in range(SLOTS):
        if keys[row, slot] == key:
            found = slot
            break
        if found == NO_SLOT and counts[row, slot] == 0:
            found = slot
    if found == NO_SLOT or counts[row, found] + more < 0:
        state.uncounted += 1
        return
    state.squares += 2 * more * counts[row, found] + 1
    keys[row, found] = key
    counts[row, found] += more


@shared
def count_tour(plan: BasePlan, run: RunState, row: Unsigned) -> None:
    for place in range(len(row)):
        count_edge(plan, run, signed(row[place - 1]), signed(row[place]), 1)
    run.state[0].effort += 5 * len(row)


@shared
def recount(plan: BasePlan, run: RunState) -> None:
    state, population = run.state[0], run.own
    state.squares = state.uncounted = 0
    for city in range(len(population.counts)):
        for slot in range(SLOTS):
            population.counts[city, slot] = 0
    for member in range(state.members):
        count_tour(plan, run, population.rows[population.row_of[member]])


@shared
def tabulate_entropy(entropy: Floats, size: int) -> None:
    """H = −Σ p ln p, where p is the share of the tours that hold an edge."""
    before = 0.0
    for count in range(1, size + 2):
        term = -count / size * math.log(count / size)
        # Rounded, so that sums are exact, and the same with any maths library.
        entropy[count - 1], before = round((term - before) * 2**20) / 2**20, term
