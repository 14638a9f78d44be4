"""Tabu search: try many reversals, and make the best that does not bring a dropped edge back.

Each reversal that is tried counts as one proposal.
"""

import math
from typing import NamedTuple

import numpy as np

from annealab.engine.kernels.annealing.neighbourhoods import reversal
from annealab.engine.kernels.annealing.proposal import NOTHING, Proposal, keeps_pins, length_change
from annealab.engine.kernels.geometry.space import NO_CITY, Space, tour_length
from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.run_state import RunState, end_step, has_arrived, is_on_target
from annealab.engine.kernels.samples import take_sample
from annealab.engine.kernels.tour.best import MOVE_FLIPS, make_room, noted_flip
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import NEXT, Tour, is_directed
from annealab.engine.recipes.records import BasePlan, BaseState
from annealab.engine.recipes.rules.stopping import NO_MOVE, ON_TARGET, OUT_OF_PROPOSALS, RUNNING

TRIAL_EFFORT = 10  # nanoseconds, roughly
REMEMBERED = 0.01  # the weight of the latest move in the share of those that were blocked


class TabuPlan(BasePlan):
    move: int
    near: bool  # whether only reversals that join near cities are tried
    partners: int  # the reversals at each city


class TabuState(BaseState):
    city: int  # the next reversal to try
    partner: int
    tried: int  # since the last move
    # The best that is allowed so far, and the best that is not
    chosen_city: int
    chosen_partner: int
    chosen_rise: float
    tabu_rise: float
    # The last move, for Step
    rise: float
    forgone_rise: float
    aspired: bool


class TabuList(NamedTuple):
    edges: Unsigned  # a ring: the two that each recent move dropped, as a, b, c and d


@inlined
def reversal_at(space: Space, plan: TabuPlan, tour: Tour, city: int, partner: int) -> Proposal:
    other, way = partner, NEXT
    if plan.near:
        other, way = (
            signed(space.near[np.uint32(city), np.uint32(partner >> 1)]),
            2 * (partner & 1) - 1,
        )
    return reversal(tour, city, other, way)


@shared
def is_tabu(banned: Unsigned, move: Proposal) -> bool:
    for row in range(len(banned)):
        for column in (0, 2):
            x, y = banned[row, column], banned[row, column + 1]
            for p, q in ((move.a, move.d), (move.b, move.c)):
                if ((x == p) & (y == q)) | ((x == q) & (y == p)):
                    return True
    return False


@inlined
def beats_the_best(plan: TabuPlan, state: TabuState, rise: float) -> bool:
    return plan.sign * (state.best_length - state.length) - rise > plan.tie


@inlined
def try_reversals(space: Space, plan: TabuPlan, run: RunState, until: int) -> None:
    state, tour, idle = run.state[0], run.tour, 0
    while state.proposals < until:
        city, partner = state.city, state.partner
        state.partner += 1
        if state.partner == plan.partners:
            state.city = 0 if city + 1 == len(tour.order) else city + 1
            state.partner = 0 if plan.near or is_directed(tour) else state.city  # each pair once
        move = reversal_at(space, plan, tour, city, partner)
        if move.shape == NOTHING or not (space.gap == NO_CITY or keeps_pins(space, tour, move)):
            idle += 1
            if idle > len(tour.order) * plan.partners:
                state.stop = NO_MOVE
                return
            continue
        idle, state.proposals, state.tried = 0, state.proposals + 1, state.tried + 1
        state.effort += TRIAL_EFFORT
        rise = plan.sign * length_change(space, plan, tour, move)
        if rise < state.chosen_rise - plan.tie and rise <= plan.forbidden:
            if is_tabu(run.own.edges, move) and not beats_the_best(plan, state, rise):
                state.tabu_rise = min(state.tabu_rise, rise)
            else:
                state.chosen_city, state.chosen_partner, state.chosen_rise = city, partner, rise


@inlined
def make_the_best(space: Space, plan: TabuPlan, run: RunState) -> None:
    """If none is allowed, the tour stays, but the oldest edges still leave the list."""
    state, banned = run.state[0], run.own.edges
    row, rise = (
        state.steps % len(banned),
        0.0 if abs(state.chosen_rise) <= plan.tie else state.chosen_rise,
    )
    move = reversal_at(space, plan, run.tour, state.chosen_city, state.chosen_partner)
    state.rise, state.forgone_rise, state.aspired = rise, state.tabu_rise, is_tabu(banned, move)
    state.spread += REMEMBERED * ((state.tabu_rise < rise) - state.spread)
    for column in range(4):
        banned[row, column] = move[1 + column] if rise < math.inf else 0
    if rise < math.inf:
        make_room(run.tour, run.journal, state, run.best, MOVE_FLIPS)
        noted_flip(run.tour, run.journal, state, move.a, move.b, move.d)
        state.accepted += 1
        state.uphill_accepted += rise > 0
        state.length += plan.sign * rise
        if abs(rise) > plan.huge or state.accepted % len(run.tour.order) == 0:
            state.length = tour_length(space, run.tour)  # a running sum gathers rounding errors
        if beats_the_best(plan, state, 0.0):
            state.best_length, state.journal_size = state.length, 0
            state.stop = ON_TARGET if is_on_target(plan, state) else RUNNING
    state.tried, state.chosen_rise, state.tabu_rise = 0, math.inf, math.inf
    end_step(state)


@kernel
def search(space: Space, plan: TabuPlan, run: RunState, until: int, effort: int) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = run.state[0]
    while state.stop == RUNNING:
        if state.tried == plan.trials:
            make_the_best(space, plan, run)
        elif state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.proposals >= state.next_sample:
            take_sample(run.tour, run.trace, run.recent, state)
        elif has_arrived(state, until):
            break
        elif state.effort >= effort:
            return False
        else:
            left = min(int(plan.trials) - state.tried, -((state.effort - effort) // TRIAL_EFFORT))
            try_reversals(
                space, plan, run, min(until, state.limit, state.next_sample, state.proposals + left)
            )
    return True
