"""The MAX–MIN ant system. One ant's tour is one proposal, and the run's tour is the best so far.

Only the edges from each city to a few candidates hold pheromone, which is 1 at most.
"""

import math
from typing import NamedTuple

import numpy as np

from annealab.engine.kernels.geometry.space import NO_CITY, Space, distance
from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.random import random_below, random_fraction
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import take_sample
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.whole_tours import copy_row, keep_if_best, pin_and_measure
from annealab.engine.recipes.records import BasePlan, BaseState
from annealab.engine.recipes.rules.stopping import OUT_OF_PROPOSALS, RUNNING
from annealab.engine.support.arrays import Floats

EFFORT_A_CITY = 40  # nanoseconds, roughly
BEST_SO_FAR_EVERY = 5  # rounds; in the others, the round's own best ant lays the pheromone


class AntPlan(BasePlan):
    least_trail: float


class AntState(BaseState):
    rounds: int
    walked: int  # ants in this round
    total_length: float
    leader_length: float


class Colony(NamedTuple):
    """The first four have a row for each city, and a column for each of its candidates."""

    candidates: Unsigned
    appeal: Floats  # η to the power β
    trail: Floats  # τ
    weight: Floats  # τ to the power α, times the appeal
    sums: Floats  # of the weights, while an ant chooses
    free: Floats  # 1 for each city that the ant may still visit
    row: Unsigned  # the ant's tour so far, and after it the cities that are left
    place: Unsigned  # of each city in the row
    leader: Unsigned  # the best tour of this round


@inlined
def visit(colony: Colony, city: int, place: int) -> None:
    displaced, vacated = colony.row[place], colony.place[city]
    colony.row[vacated], colony.place[displaced] = displaced, vacated
    colony.row[place], colony.place[city], colony.free[city] = city, place, 0


@inlined
def next_city(
    space: Space, plan: AntPlan, colony: Colony, state: AntState, place: int, end: int
) -> int:
    """A free candidate, drawn by weight; or, if there is none, the best of all free cities."""
    here, total = colony.row[place - 1], 0.0
    for slot in range(len(colony.sums)):
        total += colony.weight[here, slot] * colony.free[colony.candidates[here, slot]]
        colony.sums[slot] = total
    if total > 0:
        chosen, spin = 0, random_fraction(state) * total
        for slot in range(len(colony.sums)):
            chosen += (colony.sums[slot] <= spin) & (colony.sums[slot] < total)
        return signed(colony.candidates[here, np.uint32(chosen)])
    chosen, least = place, math.inf
    for later in range(place, end):
        cost = plan.sign * distance(space, signed(here), signed(colony.row[later]))
        if cost < least - plan.tie:
            chosen, least = later, cost
    state.effort += 3 * (end - place)
    return signed(colony.row[chosen])


@inlined
def walk(space: Space, plan: AntPlan, run: RunState) -> None:
    state = run.state[0]
    colony: Colony = run.own
    end = len(colony.row)
    for city in range(end):
        colony.row[city], colony.place[city], colony.free[city] = city, city, 1
    if space.last_city != NO_CITY:
        end -= 1
        visit(colony, space.last_city, end)
    first = space.first_city
    visit(colony, signed(colony.row[random_below(state, end)]) if first == NO_CITY else first, 0)
    for place in range(1, end):
        visit(colony, next_city(space, plan, colony, state, place, end), place)

    length = pin_and_measure(space, colony.row)
    if state.walked == 0 or plan.sign * (state.leader_length - length) > plan.tie:
        copy_row(colony.row, colony.leader)
        state.leader_length = length
    state.accepted += state.rounds > 0 and plan.sign * (
        length - state.best_length
    ) <= plan.tie + 0.01 * abs(state.best_length)
    state.total_length += length
    state.walked += 1
    state.proposals += 1
    state.effort += EFFORT_A_CITY * len(colony.row)
    keep_if_best(plan, run, colony.row, length)


@shared
def deposit(colony: Colony, city: int, other: int, amount: float) -> None:
    for slot in range(len(colony.sums)):
        colony.trail[city, slot] += amount * (colony.candidates[city, slot] == other)


@inlined
def end_round(space: Space, plan: AntPlan, run: RunState) -> None:
    """All pheromone evaporates a little, and one tour's edges get more."""
    state = run.state[0]
    colony: Colony = run.own
    state.rounds += 1
    count, width = colony.trail.shape
    for city in range(count):
        for slot in range(width):
            colony.trail[city, slot] *= 1 - plan.evaporation
    if state.rounds % BEST_SO_FAR_EVERY == 0 and state.rounds * plan.evaporation > 1:
        copy_row(run.tour.order, colony.leader)
    for place in range(space.gap != NO_CITY, count):
        a, b = signed(colony.leader[place - 1]), signed(colony.leader[place])
        deposit(colony, a, b, plan.evaporation)
        deposit(colony, b, a, 0.0 if plan.directed else plan.evaporation)
    rich = 0
    for city in range(count):
        for slot in range(width):
            trail = colony.trail[city, slot] = max(plan.least_trail, colony.trail[city, slot])
            power = trail if plan.trail_power == 1 else trail**plan.trail_power
            colony.weight[city, slot] = power * colony.appeal[city, slot]
            rich += trail > 2 * plan.least_trail
    state.mean_length, state.spread = state.total_length / state.walked, rich / (count * width)
    state.walked, state.total_length = 0, 0.0
    state.effort += EFFORT_A_CITY * count


@kernel
def forage(space: Space, plan: AntPlan, run: RunState, until: int, effort: int) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = run.state[0]
    while state.stop == RUNNING:
        if state.walked == plan.ants:
            end_round(space, plan, run)
        elif state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.proposals >= state.next_sample:
            take_sample(run.tour, run.trace, run.recent, state)
        elif state.proposals >= until:
            break
        elif state.effort >= effort:
            return False
        else:
            walk(space, plan, run)
    return True
