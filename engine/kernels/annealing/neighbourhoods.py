"""The moves. Each turns a draw, three whole numbers, into a proposal or into nothing.

Draws can be random or taken in order, so the same code anneals and surveys a neighbourhood.
"""

from typing import NamedTuple

import numpy as np

from annealab.engine.kernels.annealing.proposal import (
    DEAL,
    EXCHANGE,
    NOTHING,
    ONE_FLIP,
    TURN_BOTH,
    TWO_FLIPS,
    Proposal,
    changes_tour,
    keeps_pins,
)
from annealab.engine.kernels.geometry.space import NO_CITY, Space
from annealab.engine.kernels.jit import inlined, pick
from annealab.engine.kernels.random import random_below, random_fraction, random_pair
from annealab.engine.kernels.tour.blocks import signed
from annealab.engine.kernels.tour.tour import (
    NEXT,
    PREVIOUS,
    Tour,
    adjacent,
    beside,
    between,
    is_directed,
)
from annealab.engine.recipes.records import MIXABLE, Plan, State
from annealab.engine.recipes.rules.moves import (
    NEIGHBOUR,
    REVERSE,
    SHIFT,
    SWAP,
    SWAP_FOUR,
)

LONGEST_STRETCH = 3
NEIGHBOUR_FORMS = 16  # eight styles of rewiring, each in both directions
LOOPED = 4  # the first style that makes a loop
SPARE_SLOTS = 2


class Draw(NamedTuple):
    city: int
    other: int
    form: int


def draw_ranges(space: Space) -> list[tuple[int, int, int]]:
    """For each move by its code, how many values each number of a draw can take."""
    size, near = len(space.x) + (space.gap != NO_CITY), space.near.shape[1] - SPARE_SLOTS
    ranges = {
        REVERSE: (size, size, 1),
        NEIGHBOUR: (size, near, near * NEIGHBOUR_FORMS),
        SHIFT: (size, size, 2 * LONGEST_STRETCH),
        SWAP: (size, size, 1),
        SWAP_FOUR: (size, size, 24 * size * size),
    }
    return [ranges[move] for move in range(MIXABLE)]


@inlined
def some_move(plan: Plan, state: State) -> int:
    chosen, spin = 0, random_fraction(state)
    for move in range(MIXABLE):
        chosen = pick((spin >= 0) & (plan.move_shares[move] > 0), move, chosen)
        spin -= plan.move_shares[move]
    return chosen


@inlined
def random_draw(plan: Plan, state: State, move: int) -> Draw:
    ranges, row = plan.draw_ranges, np.uint32(move)
    city, other = random_pair(state, ranges[row, 0], ranges[row, 1])
    if plan.in_turn:  # waiting for memory would take five times as long as the proposal
        city = state.turn = 0 if state.turn + 1 >= ranges[row, 0] else state.turn + 1
    return Draw(city, other, 0 if ranges[row, 2] == 1 else random_below(state, ranges[row, 2]))


@inlined
def reversal(tour: Tour, b: int, c: int, way: int) -> Proposal:
    """a b … d c   becomes   a d … b c"""
    a, d = beside(tour, b, -way), beside(tour, c, -way)
    same = (c == b) | (d == b) | ((c == a) & (not is_directed(tour)))
    return Proposal(NOTHING if same else ONE_FLIP, a, b, c, d, d, d)


@inlined
def near_non_adjacent(space: Space, tour: Tour, city: int, slot: int) -> int:
    """The first of the city's near cities, from this slot on, that is not beside it already."""
    row, before, after = np.uint32(city), beside(tour, city, PREVIOUS), beside(tour, city, NEXT)
    found = signed(space.near[row, np.uint32(slot + SPARE_SLOTS)])
    for spare in range(SPARE_SLOTS - 1, -1, -1):
        nearer = signed(space.near[row, np.uint32(slot + spare)])
        found = pick((nearer == before) | (nearer == after), found, nearer)
    return found


@inlined
def is_onward(tour: Tour, b: int, c: int, e: int, way: int, style: int) -> bool:
    """Whether f comes after e, going this way."""
    return pick(style >= LOOPED, ((style & 1) == 1) | (e == b), between(tour, b, e, c, way))


@inlined
def rewiring(tour: Tour, b: int, c: int, e: int, way: int, style: int) -> Proposal:
    """Join b to c, then close the tour at once or after joining d to e.

    Of the eight styles, one is a plain reversal, three are two flips, and four make a loop.
    All are worked out and one is picked: branching on the draw took half as long again.
    """
    a, before_c = beside(tour, b, -way), beside(tour, c, -way)
    looped = style >= LOOPED  # a b … c d: joining b to c makes a loop, which e must open
    d = pick(looped, beside(tour, c, way), before_c)
    inside, onward = between(tour, b, e, c, way), is_onward(tour, b, c, e, way, style)
    f = beside(tour, e, pick(onward, way, -way))
    shape = pick(looped, pick(onward, EXCHANGE, TURN_BOTH), TWO_FLIPS)

    simple = (style == 0) | (looped & (not inside)) | adjacent(tour, d, e) | (e == d)
    shape = pick(adjacent(tour, b, c) | (b == c), NOTHING, pick(simple, ONE_FLIP, shape))
    d, e, f = pick(simple, before_c, d), pick(simple, before_c, e), pick(simple, before_c, f)
    return Proposal(shape, a, b, c, d, e, f)


@inlined
def neighbour(space: Space, tour: Tour, draw: Draw) -> Proposal:
    """A rewiring in which c is near b, and e is near d."""
    way, style, slot = 2 * (draw.form & 1) - 1, (draw.form >> 1) & 7, draw.form >> 4
    c = near_non_adjacent(space, tour, draw.city, draw.other)
    d = pick(style >= LOOPED, beside(tour, c, way), beside(tour, c, -way))
    return rewiring(tour, draw.city, c, near_non_adjacent(space, tour, d, slot), way, style)


@inlined
def shift(tour: Tour, draw: Draw) -> Proposal:
    """p [first … last] q … x y   becomes   p q … x [first … last] y, either way round."""
    first = last = draw.city
    for _ in range(draw.form >> 1):
        last = beside(tour, last, NEXT)
    p, q = beside(tour, first, PREVIOUS), beside(tour, last, NEXT)
    x, y = draw.other, beside(tour, draw.other, NEXT)
    if q == first or between(tour, p, x, last, NEXT) or last == p:
        return Proposal(NOTHING, p, first, x, y, last, q)
    if draw.form & 1:
        return Proposal(TWO_FLIPS, p, first, y, x, last, q)
    return Proposal(EXCHANGE, p, first, x, y, last, q)


@inlined
def swap_four(tour: Tour, draw: Draw) -> Proposal:
    """Fisher and Yates's shuffle of four cities, as three trades."""
    size, shuffle, rest = len(tour.order), draw.form % 24, draw.form // 24
    a, b, c, d = four = (draw.city, draw.other, rest % size, rest // size)
    distinct = a != b and a != c and a != d and b != c and b != d and c != d
    shape = DEAL if distinct else NOTHING
    return Proposal(shape, d, four[shuffle % 4], c, four[shuffle // 4 % 3], b, four[shuffle // 12])


@inlined
def propose(move: int, space: Space, tour: Tour, draw: Draw) -> tuple[Proposal, bool]:
    """The proposal, and whether it is one: a draw that cannot change the tour is not."""
    if move == REVERSE:
        proposal = reversal(tour, draw.city, draw.other, NEXT)
    elif move == NEIGHBOUR:
        proposal = neighbour(space, tour, draw)
    elif move == SHIFT:
        proposal = shift(tour, draw)
    elif move == SWAP:
        proposal = Proposal(DEAL, draw.city, draw.other, NO_CITY, NO_CITY, NO_CITY, NO_CITY)
    else:
        proposal = swap_four(tour, draw)
    if proposal.shape == NOTHING:
        return proposal, False
    if move != REVERSE and move != NEIGHBOUR and not changes_tour(tour, proposal):
        return proposal, False
    return proposal, space.gap == NO_CITY or keeps_pins(space, tour, proposal)
