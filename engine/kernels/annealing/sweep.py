"""The last of the closing descent: propose every reversal that could help, until none does.

A reversal that shortens the tour puts, at some city, a shorter edge in place of a longer one.
So each end of each edge needs to try only the cities that are nearer than the other end.
Where distances depend on the direction, that does not hold, and every reversal is looked at.
"""

import math

from annealab.engine.kernels.annealing.metropolis import judge, rise_of
from annealab.engine.kernels.annealing.neighbourhoods import reversal
from annealab.engine.kernels.annealing.proposal import NOTHING, Proposal, keeps_pins
from annealab.engine.kernels.geometry.space import Rings, Space, distance
from annealab.engine.kernels.jit import in_place_of, inlined
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.blocks import signed
from annealab.engine.kernels.tour.tour import DirectedTour, Tour, beside, is_directed
from annealab.engine.recipes.records import Plan
from annealab.engine.recipes.rules.stopping import DESCENDED, RUNNING

LOOK_EFFORT = 4  # nanoseconds, roughly
UNSTARTED = -1


@inlined
def begin_sweep(run: RunState) -> None:
    state = run.state[0]
    state.sweep_left, state.sweep_rank = 2 * len(run.tour.order), UNSTARTED


@inlined
def could_help(space: Space, plan: Plan, tour: Tour, proposal: Proposal) -> bool:
    return True


@in_place_of(could_help, DirectedTour)
def helps(space: Space, plan: Plan, tour: Tour, proposal: Proposal) -> bool:
    return rise_of(space, plan, tour, proposal) < 0


@inlined
def sweep(space: Space, rings: Rings, plan: Plan, run: RunState, until: int, effort: int) -> None:
    state, count = run.state[0], len(rings.city)
    while state.proposals < until and state.effort < effort and state.stop == RUNNING:
        state.effort += LOOK_EFFORT
        b, way = state.sweep_edge // 2, 2 * (state.sweep_edge & 1) - 1
        edge = distance(space, b, beside(run.tour, b, -way))
        home = signed(rings.rank[b])
        reach = edge + rings.slack if plan.sign > 0 else math.inf
        rank = count if edge == 0 and reach < math.inf else state.sweep_rank
        if rank == UNSTARTED:
            rank = home
            while rank > 0 and rings.radius[rank - 1] >= rings.radius[home] - reach:
                rank -= 1
        state.sweep_rank = rank + 1

        if rank == count or rings.radius[rank] > rings.radius[home] + reach:
            state.sweep_edge, state.sweep_rank = (state.sweep_edge + 1) % (2 * count), UNSTARTED
            state.sweep_left -= 1
            if state.sweep_left == 0:
                state.stop = DESCENDED
            continue
        c = signed(rings.city[rank])
        if is_directed(run.tour) or plan.sign * distance(space, b, c) < plan.sign * edge:
            proposal = reversal(run.tour, b, c, way)
            valid = proposal.shape != NOTHING and keeps_pins(space, run.tour, proposal)
            valid = valid and could_help(space, plan, run.tour, proposal)
            if valid and judge(space, plan, run, proposal):
                begin_sweep(run)
