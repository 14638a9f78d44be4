"""Martin, Otto and Felten's large step: a kick and a deep descent, judged as one proposal."""

import numpy as np

from engine.kernels.anneal import ARRIVED, PROPOSING, next_task
from engine.kernels.best import STEP_FLIPS, STORED, make_room, noted_flip, take_back
from engine.kernels.blocks import signed
from engine.kernels.deep_descent import LOOK_EFFORT, Candidates, descend, enqueue
from engine.kernels.dice import random_below, random_fraction
from engine.kernels.jit import inlined, kernel, shared
from engine.kernels.metropolis import count_change, ends_chain, passes
from engine.kernels.schedule import end_chain
from engine.kernels.space import Rings, Space, distance, is_fixed, tour_length
from engine.kernels.state import Walk
from engine.kernels.tour import NEXT, Tour, beside, steps
from engine.settings import Record

MOST_CITIES_TRIED = 500  # for one proposal of the first descent
KICK_EFFORT = 500
KICK_ATTEMPTS, MOST_DRAWN, MOST_HOPS, ALONG_THE_TOUR = 8, 60, 200, 0.4


@inlined
def loose_city(space: Space, near: Candidates, tour: Tour, state: Record, tie: float) -> int:
    """Of some drawn at random, the one whose next edge most exceeds its shortest possible."""
    chosen, most = 0, -np.inf
    for _ in range(1 + random_below(state, MOST_DRAWN)):
        city = random_below(state, len(tour.order))
        excess = distance(space, city, beside(tour, city, NEXT)) - near.reach[city, 0]
        if excess > most + tie:
            chosen, most = city, excess
    return chosen


@shared
def wander(near: Candidates, tour: Tour, state: Record, city: int, along: bool) -> int:
    """Along the tour, or from neighbour to neighbour, which can cross the gaps between clusters."""
    for _ in range(1 + random_below(state, MOST_HOPS)):
        if along:
            city = beside(tour, city, NEXT)
        else:
            city = signed(near.city[np.uint32(city), random_below(state, near.city.shape[1])])
    return city


@inlined
def in_order(tour: Tour, origin: int, one: int, other: int) -> tuple[int, int]:
    nearer = steps(tour, origin, one, NEXT) < steps(tour, origin, other, NEXT)
    return (one, other) if nearer else (other, one)


@shared
def kick(space: Space, near: Candidates, walk: Walk, tie: float) -> float:
    """A double bridge among four near cities, which no chain can undo in one go. Returns its Δ.

    a [p … b] [q … c] [r … d] s   becomes   a [r … d] [q … c] [p … b] s
    """
    tour, journal, state = walk.tour, walk.journal, walk.state[0]
    for _ in range(KICK_ATTEMPTS):
        state.effort += KICK_EFFORT
        a = loose_city(space, near, tour, state, tie)
        along = random_fraction(state) < ALONG_THE_TOUR
        b = wander(near, tour, state, a, along)
        c = wander(near, tour, state, b if along else a, along)
        d = wander(near, tour, state, c if along else a, along)
        b, c = in_order(tour, a, b, c)
        c, d = in_order(tour, a, c, d)
        b, c = in_order(tour, a, b, c)
        p, q, r, s = (
            beside(tour, a, NEXT),
            beside(tour, b, NEXT),
            beside(tour, c, NEXT),
            beside(tour, d, NEXT),
        )
        dropped = ((a, p), (b, q), (c, r), (d, s))
        change, possible = 0.0, (a != b) & (b != c) & (c != d)
        for x, y in dropped:
            change -= distance(space, x, y)
            possible &= not is_fixed(space, x, y)
        if possible:
            for before, first, last in ((a, p, d), (a, d, r), (d, c, q), (c, b, p)):
                noted_flip(tour, journal, state, before, first, last)
            for x, y in ((a, r), (d, q), (c, p), (b, s)):
                change += distance(space, x, y)
                enqueue(walk.queue, state, x)
                enqueue(walk.queue, state, y)
            return change
    enqueue(walk.queue, state, a)  # too few cities for a bridge, but a descent may still help
    return 0.0


@inlined
def large_step(space: Space, near: Candidates, plan: Record, walk: Walk) -> float:
    """Change the tour, and give Δ. Until every city has had one descent, there is no kick."""
    state = walk.state[0]
    mark = state.journal_size
    for _ in range(MOST_CITIES_TRIED):
        state.effort += LOOK_EFFORT  # a descent among cities that coincide looks at nothing
        kicking, rise = state.untried == 0, 0.0
        if kicking:
            rise = kick(space, near, walk, plan.tie)
        else:
            state.untried -= 1
            enqueue(walk.queue, state, state.untried)
        inexact = max(rise, state.length) > plan.huge
        rise = descend(space, near, walk, rise, plan.tie)
        if inexact:
            rise = tour_length(space, walk.tour) - state.length
        if kicking or state.journal_size > mark:
            return 0.0 if abs(rise) <= plan.tie else rise
    return 0.0


@inlined
def judge_large_step(space: Space, near: Candidates, plan: Record, walk: Walk) -> bool:
    """The journal of the best tour also serves to take a rejected step back."""
    state = walk.state[0]
    make_room(walk.tour, walk.journal, state, walk.best, STEP_FLIPS)
    stored = state.journal_size == STORED
    mark = state.journal_size = max(0, state.journal_size)
    rise = large_step(space, near, plan, walk)
    accepted = passes(plan, state, rise)
    if not accepted:
        take_back(walk.tour, walk.journal, state, mark)
    if stored:
        state.journal_size = STORED
    if accepted:
        count_change(space, plan, walk, rise)
    return accepted


@kernel
def anneal_by_large_steps(
    space: Space, rings: Rings, near: Candidates, plan: Record, walk: Walk, until: int, effort: int
) -> bool:
    """It answers as `anneal` does."""
    state = walk.state[0]
    while True:
        task = next_task(space, rings, plan, walk, until, effort)
        if task != PROPOSING:
            return task == ARRIVED
        if ends_chain(plan, state, judge_large_step(space, near, plan, walk)):
            end_chain(space, plan, walk)
