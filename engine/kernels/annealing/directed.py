"""Moves on a tour whose distances depend on the direction.

The part of the tour that holds a keeps its direction. A stretch that is reversed changes the length
of each of its legs, and running sums along the tour give that change in two lookups.
"""

from typing import Any

import numpy as np

from annealab.engine.kernels.annealing.neighbourhoods import Draw, neighbour, reversal, rewiring
from annealab.engine.kernels.annealing.proposal import (
    DEAL,
    EXCHANGE,
    NOTHING,
    ONE_FLIP,
    TURN_BOTH,
    Proposal,
    deal_change,
    easiest_form,
    keeps_pins,
    leaves_ends,
    leg,
    length_change,
)
from annealab.engine.kernels.geometry.space import NO_CITY, Space, distance
from annealab.engine.kernels.jit import in_place_of, inlined, shared
from annealab.engine.kernels.tour.blocks import signed
from annealab.engine.kernels.tour.tour import (
    NEXT,
    PREVIOUS,
    DirectedTour,
    Tour,
    beside,
    between,
    place_of,
    steps,
)
from annealab.engine.recipes.records import Plan

Pair = tuple[int, int]
# Columns: two running sums for each place, and for each city, its last known leg with its change.
SUM, HUGE_LEGS, FOLLOWER, CHANGE = range(4)
SHORT = 24  # legs; such a stretch is added up directly
REVERSING_STYLES = 2  # of the eight; the others exchange two stretches, and reverse none


@inlined
def way_from(tour: Tour, a: int, b: int) -> int:
    return NEXT if beside(tour, a, NEXT) == b else PREVIOUS


@inlined
def row_of(tour: Tour, city: int, way: int) -> int:
    """Where a table of near cities lists those that could come just before this one, going that
    way. The cities that one can go on to come first, and then those that one can come from."""
    return city + len(tour.order) * (way == NEXT)


@shared
def add_up(space: Space, tour: Any, huge: float) -> None:
    """Huge legs are only counted, since they would swamp the digits of all later sums."""
    sums, size = tour.turning, len(tour.order)
    total = huge_legs = 0.0
    for place in range(size):
        a, b = tour.order[place], signed(tour.order[place + 1 if place + 1 < size else 0])
        if sums[a, FOLLOWER] != b + 1:  # few legs are new, and a large matrix is slow to read
            sums[a, FOLLOWER] = b + 1
            sums[a, CHANGE] = distance(space, b, signed(a)) - distance(space, signed(a), b)
        if abs(sums[a, CHANGE]) > huge:
            huge_legs += 1
        else:
            total += sums[a, CHANGE]
        sums[place + 1, SUM], sums[place + 1, HUGE_LEGS] = total, huge_legs
    sums[-1, 0] = True


@shared
def turning_leg_by_leg(space: Space, tour: Tour, first: int, last: int) -> float:
    change = 0.0
    while first != last:
        following = beside(tour, first, NEXT)
        change += distance(space, following, first) - distance(space, first, following)
        first = following
    return change


@shared
def turning(space: Space, tour: Any, stretch: Pair, way: int, huge: float) -> float:
    """How much longer a stretch becomes when it is travelled backwards."""
    first, last = stretch if way == NEXT else (stretch[1], stretch[0])
    if steps(tour, first, last, NEXT) > SHORT:
        sums = tour.turning
        if not sums[-1, 0]:
            add_up(space, tour, huge)
        start, end = place_of(tour, first), place_of(tour, last)
        lap = len(tour.order) * (end < start)
        if sums[end, HUGE_LEGS] + sums[lap, HUGE_LEGS] == sums[start, HUGE_LEGS]:
            return sums[end, SUM] + sums[lap, SUM] - sums[start, SUM]
    return turning_leg_by_leg(space, tour, first, last)


@shared
def legs_of(tour: Tour, proposal: Proposal, way: int) -> tuple[Pair, ...]:
    """Three legs dropped, three added and two stretches reversed, all read from a towards b."""
    shape, a, b, c, d, e, f = proposal
    none = (a, a)
    if shape == ONE_FLIP:  # a b … d c   becomes   a d … b c
        return (a, b), (d, c), none, (a, d), (b, c), none, (b, d), none
    if shape == EXCHANGE:  # a b … e f … c d   becomes   a f … c b … e d
        return (a, b), (e, f), (c, d), (a, f), (c, b), (e, d), none, none
    if shape == TURN_BOTH:  # a b … f e … c d   becomes   a f … b c … e d
        return (a, b), (f, e), (c, d), (a, f), (b, c), (e, d), (b, f), (e, c)
    if between(tour, b, e, d, way):  # a b … e f … d c   becomes   a f … d e … b c
        return (a, b), (e, f), (d, c), (a, f), (d, e), (b, c), (b, e), none
    # a b … d c … f e   becomes   a f … c b … d e
    return (a, b), (d, c), (f, e), (a, f), (c, b), (d, e), (c, f), none


@in_place_of(length_change, DirectedTour)
def directed_change(space: Space, plan: Plan, tour: Tour, proposal: Proposal) -> float:
    if proposal.shape == DEAL:
        return deal_change(space, tour, proposal)
    return change_of_legs(space, tour, proposal, plan.huge)


@shared
def change_of_legs(space: Space, tour: Tour, proposal: Proposal, huge: float) -> float:
    way = way_from(tour, proposal.a, proposal.b)
    legs, added, dropped = legs_of(tour, proposal, way), 0.0, 0.0
    for x, y in legs[:3]:
        dropped += leg(space, tour, x, y, way) if x != y else 0.0
    for x, y in legs[3:6]:
        added += leg(space, tour, x, y, way) if x != y else 0.0
    for x, y in legs[6:]:
        added += turning(space, tour, (x, y), way, huge) if x != y else 0.0
    return added - dropped


@in_place_of(keeps_pins, DirectedTour)
def keeps_direction(space: Space, tour: Tour, proposal: Proposal) -> bool:
    """To reverse a stretch that holds an open route's gap would make its start its end."""
    pinned = proposal.shape != DEAL and max(space.first_city, space.last_city) != NO_CITY
    return leaves_ends(space, proposal) and not (pinned and reverses(tour, proposal, space.gap))


@shared
def reverses(tour: Tour, proposal: Proposal, city: int) -> bool:
    way = way_from(tour, proposal.a, proposal.b)
    for first, last in legs_of(tour, proposal, way)[6:]:
        if first != last and between(tour, first, city, last, way):
            return True
    return False


@in_place_of(easiest_form, DirectedTour)
def around_the_longest(tour: Tour, exchange: Proposal) -> Proposal:
    """Any two of the three stretches can be the ones that trade places. The longest should stay."""
    shape, a, b, c, d, e, f = exchange
    way = way_from(tour, a, b)
    first, second, third = steps(tour, b, e, way), steps(tour, f, c, way), steps(tour, d, a, way)
    if third >= max(first, second):
        return exchange
    return (
        Proposal(shape, e, f, a, b, c, d) if first > second else Proposal(shape, c, d, e, f, a, b)
    )


@in_place_of(neighbour, DirectedTour)
def directed_neighbour(space: Space, tour: Tour, draw: Draw) -> Proposal:
    """A rewiring whose new legs at b and d are cheap in the direction in which they are used."""
    way, style, slot = 2 * (draw.form & 1) - 1, (draw.form >> 1) & 7, draw.form >> 4
    b, onward = draw.city, -way if style < REVERSING_STYLES else way
    c = signed(space.near[np.uint32(row_of(tour, b, onward)), draw.other])
    d = beside(tour, c, onward)
    e = signed(space.near[np.uint32(row_of(tour, d, onward)), slot])
    a = beside(tour, b, -way)
    if style == 0:
        return reversal(tour, b, c, way)
    if style < REVERSING_STYLES:
        return rewiring(tour, b, c, e, way, style)
    possible = (c != a) & (e != c) & between(tour, b, e, c, way)
    return Proposal(EXCHANGE if possible else NOTHING, a, b, c, d, e, beside(tour, e, way))
