"""Martin, Otto and Felten's large step: a kick and a deep descent, judged as one proposal."""

import numpy as np

from annealab.engine.kernels.annealing.anneal import (
    ARRIVED,
    CLOSING,
    PROPOSING,
    next_halt,
    next_task,
)
from annealab.engine.kernels.annealing.deep_descent import (
    LOOK_EFFORT,
    Candidates,
    cost_of,
    descend,
    enqueue,
)
from annealab.engine.kernels.annealing.metropolis import count_change, ends_chain, passes
from annealab.engine.kernels.annealing.schedule import end_chain
from annealab.engine.kernels.annealing.sweep import sweep
from annealab.engine.kernels.geometry.space import Rings, Space, distance, is_fixed, tour_length
from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.random import random_below, random_fraction
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.best import STEP_FLIPS, STORED, make_room, noted_flip, take_back
from annealab.engine.kernels.tour.blocks import signed
from annealab.engine.kernels.tour.tour import NEXT, Tour, beside, steps
from annealab.engine.recipes.records import Plan, State

MOST_CITIES_TRIED = 500  # for one proposal of the first descent
KICK_EFFORT = 500  # nanoseconds, roughly
KICK_ATTEMPTS = 8  # to find four cities that make a kick
# The shape of a kick. docs/performance.md shows the gap with each of these at half and at twice.
MOST_DRAWN = 60  # cities among which it starts at the loosest
MOST_HOPS = 200  # from there to each of its other cities
ALONG_THE_TOUR = 0.4  # the share of kicks that hop along the tour, and not between neighbours


@inlined
def loose_city(space: Space, near: Candidates, tour: Tour, state: State, tie: float) -> int:
    """Of some drawn at random, the one whose next edge most exceeds its shortest possible."""
    chosen, most = 0, -np.inf
    for _ in range(1 + random_below(state, MOST_DRAWN)):
        city = random_below(state, len(tour.order))
        excess = cost_of(space, near, tour, city, beside(tour, city, NEXT)) - near.reach[city, 0]
        if excess > most + tie:
            chosen, most = city, excess
    return chosen


@shared
def wander(near: Candidates, tour: Tour, state: State, city: int, along: bool) -> int:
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


@inlined
def kick(space: Space, near: Candidates, run: RunState, tie: float) -> float:
    return double_bridge(space, near, run, tie)


@shared
def double_bridge(space: Space, near: Candidates, run: RunState, tie: float) -> float:
    """A kick among four near cities, which no chain can undo in one go. Returns its Δ.

    a [p … b] [q … c] [r … d] s   becomes   a [r … d] [q … c] [p … b] s
    """
    tour, journal, state = run.tour, run.journal, run.state[0]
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
                enqueue(run.own.queue, state, x)
                enqueue(run.own.queue, state, y)
            return change
    enqueue(run.own.queue, state, a)  # too few cities for a bridge, but a descent may still help
    return 0.0


@inlined
def large_step(space: Space, near: Candidates, plan: Plan, run: RunState) -> float:
    """Change the tour, and give Δ. Until every city has had one descent, there is no kick."""
    state = run.state[0]
    mark = state.journal_size
    for _ in range(MOST_CITIES_TRIED):
        state.effort += LOOK_EFFORT  # a descent among cities that coincide looks at nothing
        kicking, rise = state.untried == 0, 0.0
        if kicking:
            rise = kick(space, near, run, plan.tie)
        else:
            state.untried -= 1
            enqueue(run.own.queue, state, state.untried)
        inexact = max(rise, state.length) > plan.huge
        rise = descend(space, near, run, rise, plan.tie)
        if inexact:
            rise = tour_length(space, run.tour) - state.length
        if kicking or state.journal_size > mark:
            return 0.0 if abs(rise) <= plan.tie else rise
    return 0.0


@inlined
def judge_large_step(space: Space, near: Candidates, plan: Plan, run: RunState) -> bool:
    """The journal of the best tour also serves to take a rejected step back."""
    state = run.state[0]
    make_room(run.tour, run.journal, state, run.best, STEP_FLIPS)
    stored = state.journal_size == STORED
    mark = state.journal_size = max(0, state.journal_size)
    rise = large_step(space, near, plan, run)
    accepted = passes(plan, state, rise)
    if not accepted:
        take_back(run.tour, run.journal, state, mark)
    if stored:
        state.journal_size = STORED
    if accepted:
        count_change(space, plan, run, rise)
    return accepted


@kernel
def anneal_by_large_steps(
    space: Space,
    rings: Rings,
    near: Candidates,
    plan: Plan,
    run: RunState,
    until: int,
    effort: int,
) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = run.state[0]
    while True:
        task = next_task(plan, run, until, effort)
        if task == CLOSING:
            sweep(space, rings, plan, run, next_halt(plan, state, until), effort)
        elif task != PROPOSING:
            return task == ARRIVED
        elif ends_chain(plan, run, judge_large_step(space, near, plan, run)):
            end_chain(space, plan, run)
