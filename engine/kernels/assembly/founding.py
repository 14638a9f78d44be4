"""A founder is a careless nearest-neighbour tour, briefly annealed by large steps."""

from typing import Any

import numpy as np

from annealab.engine.kernels.annealing.deep_descent import Candidates
from annealab.engine.kernels.annealing.large_step import judge_large_step
from annealab.engine.kernels.assembly.population import AssemblyPlan, AssemblyState, Population
from annealab.engine.kernels.assembly.ports import Workspace, at
from annealab.engine.kernels.geometry.space import NO_CITY, Space, distance
from annealab.engine.kernels.jit import inlined, kernel, shared, take_ticket
from annealab.engine.kernels.random import random_below, random_fraction
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.best import STORED
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import note_change
from annealab.engine.kernels.whole_tours import copy_row, length_of, pin_and_measure
from annealab.engine.recipes.records import ANNEALING, Plan
from annealab.engine.support.arrays import Indices

CARELESSNESS = 0.15  # the chance of passing over a free neighbour; it makes the founders differ
LOOKED_AT = 48  # free cities each way in spatial order, where no neighbour is free
FIRST_DEPTH = 4  # of chains. Deeper ones make better founders, but fewer in the same time.
CITY_EFFORT = 60  # nanoseconds, roughly


@inlined
def nearest_free(space: Space, ring: Unsigned, here: int, left: int) -> int:
    """A matrix has no spatial order, so all of it is searched."""
    nearest, least = here, np.inf
    for way in range(2):
        city = here
        for _ in range((left + 1) // 2 if len(space.matrix) else min(left, LOOKED_AT)):
            city = at(ring[way], city)
            apart = distance(space, here, city)
            if apart < least * (1 - 1e-9):
                nearest, least = city, apart
    return nearest


@shared
def careless_tour(
    space: Space, candidates: Unsigned, workspace: Workspace, job: Any, row: Unsigned
) -> None:
    count, ring, free = len(row) - (space.gap != NO_CITY), workspace.in_b, workspace.free
    free[-1], row[-1] = False, len(row) - 1  # an open route's gap
    for city in range(count):
        ring[0, city], ring[1, city], free[city] = (city - 1) % count, (city + 1) % count, True
    here = random_below(job, count) if space.first_city == NO_CITY else space.first_city
    for place in range(count):
        row[place], free[here], chosen = here, False, here
        before, after = ring[0, here], ring[1, here]
        ring[1, before], ring[0, after] = after, before
        for near in candidates[here]:
            if free[near]:
                chosen = signed(near)
                if random_fraction(job) >= CARELESSNESS:
                    break
        here = nearest_free(space, ring, here, count - 1 - place) if chosen == here else chosen
    pin_and_measure(space, row[:count])


@inlined
def kicks_for(state: AssemblyState, plan: AssemblyPlan, size: int) -> int:
    """Each population is annealed for longer than the one before."""
    return 2 + (size // 2 if plan.from_start else size * min(state.populations, 4) ** 2 // 200)


@inlined
def anneal_briefly(
    space: Space,
    near: Candidates,
    rules: Plan,
    scratch: RunState,
    job: Any,
    row: Unsigned,
    kicks: int,
    effort: int,
) -> None:
    """From `rules.t0` down to 0, or until the effort is spent. It can go on from the job."""
    tour, state = scratch.tour, scratch.state[0]
    for place in range(len(row)):
        tour.order[place], tour.position[row[place]] = row[place], place
    note_change(tour)
    state.random_state, state.length, state.untried = job.random_state, job.length, job.untried
    state.best_length, state.journal_size = -np.inf, STORED
    state.phase, state.first_depth = ANNEALING, FIRST_DEPTH
    while job.kicks < kicks:
        state.temperature = rules.t0 * (1 - job.kicks / kicks)
        job.kicks += state.untried == 0
        judge_large_step(space, near, rules, scratch)
        if state.effort >= effort:
            break
    copy_row(tour.order, row)
    job.random_state, job.length, job.untried = state.random_state, state.length, state.untried


@kernel
def make_founders(
    space: Space,
    near: Candidates,
    rules: Plan,
    scratch: RunState,
    start: Unsigned,
    plan: AssemblyPlan,
    state: AssemblyState,
    population: Population,
    workspace: Workspace,
    tickets: Indices,
    end: int,
    effort: int,
) -> int:
    """Take jobs until the `end`, or until the effort is spent. Gives what was spent."""
    own, kicks = scratch.state[0], kicks_for(state, plan, len(start))
    own.effort = 0
    while own.effort < effort:
        number = take_ticket(tickets)
        if number >= end:
            break
        job = population.jobs[number]
        if job.done:
            continue
        row = population.rows[2 * job.member]
        if not job.begun:
            if plan.from_start:
                copy_row(start, row)
            else:
                careless_tour(space, near.city, workspace, job, row)
            job.begun, job.length, job.untried = True, length_of(space, row, True), len(row)
            own.effort += CITY_EFFORT * len(row)
        anneal_briefly(space, near, rules, scratch, job, row, kicks, effort)
        if job.kicks == kicks:
            job.done, job.length = True, length_of(space, row, True)
    return int(own.effort)
