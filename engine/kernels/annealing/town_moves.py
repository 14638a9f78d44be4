"""Neighbour moves between whole towns, for cities that lie in tight groups.

A city's near cities are all in its own town, so ordinary neighbour moves hardly ever change the
order of the towns. These moves cut the tour only where it leaves one town for another.
"""

from typing import NamedTuple

import numpy as np

from annealab.engine.kernels.annealing.neighbourhoods import (
    LOOPED,
    NEIGHBOUR_FORMS,
    is_onward,
    rewiring,
)
from annealab.engine.kernels.annealing.proposal import Proposal
from annealab.engine.kernels.jit import inlined, pick, shared, stay_out_of_line
from annealab.engine.kernels.random import random_below
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import Tour, beside, place_of
from annealab.engine.recipes.records import State

LEVEL, FIRST_MEMBER, SIZE, NEAR_TOWNS = range(4)  # columns; the last is several
TOWN_EFFORT = 80  # nanoseconds, roughly


class Towns(NamedTuple):
    """There can be several levels, as when villages lie in regions. Each level holds every city."""

    town_of: Unsigned  # a row for each level, and a column for each city
    table: Unsigned  # a row for each town
    members: Unsigned  # the cities, town by town


@inlined
def some_member(towns: Towns, state: State, town: int) -> int:
    row = towns.table[town]
    return signed(towns.members[row[FIRST_MEMBER] + random_below(state, signed(row[SIZE]))])


@inlined
def some_near_town(towns: Towns, state: State, town: int) -> int:
    slot = random_below(state, towns.table.shape[1] - NEAR_TOWNS)
    return signed(towns.table[town, NEAR_TOWNS + slot])


@inlined
def ahead(tour: Tour, place: int, steps: int) -> int:
    """The city so many places on. Sets with towns are small, so their tour is a plain array."""
    place, size = place + steps, len(tour.order)
    return signed(tour.order[np.uint32(place - size * (place >= size) + size * (place < 0))])


@shared
def gate(towns: Towns, tour: Tour, town: int, city: int, way: int) -> int:
    """A city at which the tour leaves the town, going this way from `city`. It is found by
    doubling and halving, since a town may hold thousands."""
    town_of, place = towns.town_of[towns.table[town, LEVEL]], place_of(tour, city)
    inside, outside, size = 0, 1, signed(towns.table[town, SIZE])
    while outside < size and town_of[ahead(tour, place, way * outside)] == town:
        inside, outside = outside, min(2 * outside, size)
    while outside - inside > 1:
        middle = (inside + outside) >> 1
        within = town_of[ahead(tour, place, way * middle)] == town
        inside, outside = pick(within, middle, inside), pick(within, outside, middle)
    return ahead(tour, place, way * inside)


@shared
def between_towns(towns: Towns, tour: Tour, state: State) -> Proposal:
    """A neighbour move in which b, c and e are gates of near towns."""
    stay_out_of_line()
    state.effort += TOWN_EFFORT
    form, home = random_below(state, NEIGHBOUR_FORMS), random_below(state, len(towns.table))
    way, style = 2 * (form & 1) - 1, form >> 1
    b = gate(towns, tour, home, some_member(towns, state, home), -way)
    second, towards_d = some_near_town(towns, state, home), way if style >= LOOPED else -way
    c = gate(towns, tour, second, some_member(towns, state, second), towards_d)
    d = beside(tour, c, towards_d)
    third = some_near_town(towns, state, signed(towns.town_of[towns.table[home, LEVEL], d]))
    e = some_member(towns, state, third)
    e = gate(towns, tour, third, e, way if is_onward(tour, b, c, e, way, style) else -way)
    return rewiring(tour, b, c, e, way, style)
