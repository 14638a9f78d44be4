"""The deep descent where distances depend on the direction.

Its chains only exchange stretches, so no leg is turned round. They judge legs by reduced costs,
which rank tours as the distances do, but show much better which legs are worth dropping.
"""

from typing import Any, NamedTuple

import numpy as np

from annealab.engine.kernels.annealing.deep_descent import (
    LOOK_EFFORT,
    cost_of,
    descend,
    enqueue,
    next_link,
    was_added,
    work_off_queue,
)
from annealab.engine.kernels.annealing.directed import row_of, turning_leg_by_leg, way_from
from annealab.engine.kernels.annealing.large_step import (
    ALONG_THE_TOUR,
    double_bridge,
    kick,
    loose_city,
    wander,
)
from annealab.engine.kernels.annealing.neighbourhoods import reversal
from annealab.engine.kernels.annealing.proposal import (
    EXCHANGE,
    NOTHING,
    Proposal,
    carry_out,
    keeps_pins,
)
from annealab.engine.kernels.geometry.space import Space, distance, is_fixed
from annealab.engine.kernels.jit import in_place_of, inlined
from annealab.engine.kernels.random import random_fraction
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import NEXT, Tour, beside, between, steps
from annealab.engine.support.arrays import Floats

# Not tuned. With these, nearly symmetric tables ended 0.17% above their reference, and not 0.46%.
REVERSING_KICKS = 0.3  # their share
DEAREST_TURN = 8  # spacings


class DirectedCandidates(NamedTuple):
    """Each table has a row for leaving each city, and then a row for entering each."""

    city: Unsigned
    reach: Floats  # reduced costs, least first
    prohibitive: float
    potential: Floats  # what is taken off every leg that leaves a city, or enters it


@inlined
def reduced(space: Space, near: DirectedCandidates, city: int, other: int, way: int) -> float:
    a, b = (city, other) if way == NEXT else (other, city)
    entering = near.potential[np.uint32(len(near.potential) // 2 + b)]
    return distance(space, a, b) - near.potential[np.uint32(a)] - entering


@in_place_of(cost_of, DirectedCandidates)
def reduced_cost(space: Space, near: DirectedCandidates, tour: Tour, a: int, b: int) -> float:
    return reduced(space, near, a, b, way_from(tour, a, b))


@in_place_of(next_link, DirectedCandidates)
def next_exchange(
    space: Space,
    near: DirectedCandidates,
    run: RunState,
    a: int,
    b: int,
    gain: float,
    depth: int,
    tie: float,
) -> tuple[Proposal, float, bool]:
    """a b … e f … c d   becomes   a f … c b … e d"""
    tour, way = run.tour, way_from(run.tour, a, b)
    best, most, to_b = Proposal(NOTHING, a, b, b, b, b, b), 0.0, np.uint32(row_of(tour, b, way))
    for first in range(near.city.shape[1]):
        c, after_cb = signed(near.city[to_b, first]), gain - near.reach[to_b, first]
        if after_cb <= tie:
            break
        d = beside(tour, c, way)
        if c == a or is_fixed(space, c, d):
            continue
        after_cd, to_d = after_cb + reduced(space, near, c, d, way), np.uint32(row_of(tour, d, way))
        for second in range(near.city.shape[1]):
            e, after_ed = signed(near.city[to_d, second]), after_cd - near.reach[to_d, second]
            if after_ed <= tie:
                break
            run.state[0].effort += LOOK_EFFORT
            f = beside(tour, e, way)
            if e == c or not between(tour, b, e, c, way) or is_fixed(space, e, f):
                continue
            change = Proposal(EXCHANGE, a, b, c, d, e, f)
            after_ef = after_ed + reduced(space, near, e, f, way)
            saved = after_ef - reduced(space, near, a, f, way)
            if saved > tie:
                return change, saved, True
            if after_ef > most + tie and not was_added(run.own.links, depth, e, f):
                best, most = change, after_ef
    return best, most, False


@in_place_of(descend, DirectedCandidates)
def descend_in_a_matrix(space: Space, near: Any, run: RunState, rise: float, tie: float) -> float:
    return work_off_queue(space, near, run, rise, tie)


@in_place_of(kick, DirectedCandidates)
def reversal_or_bridge(space: Space, near: Any, run: RunState, tie: float) -> float:
    """No chain reverses a stretch, so some kicks do, where the way back is not much longer."""
    tour, state = run.tour, run.state[0]
    if random_fraction(state) < REVERSING_KICKS:
        a = loose_city(space, near, tour, state, tie)
        d = wander(near, tour, state, a, random_fraction(state) < ALONG_THE_TOUR)
        if steps(tour, a, d, NEXT) > len(tour.order) // 2:
            a, d = d, a
        b, c = beside(tour, a, NEXT), beside(tour, d, NEXT)
        proposal = reversal(tour, b, c, NEXT)
        if proposal.shape != NOTHING and keeps_pins(space, tour, proposal):
            turned = turning_leg_by_leg(space, tour, b, d)
            if turned < DEAREST_TURN * near.prohibitive / len(tour.order):
                carry_out(tour, run.journal, state, proposal)
                for city in (a, b, c, d):
                    enqueue(run.own.queue, state, city)
                added = distance(space, a, d) + distance(space, b, c)
                return turned + added - distance(space, a, b) - distance(space, d, c)
    return double_bridge(space, near, run, tie)
