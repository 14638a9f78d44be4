"""Starting an anneal, and steering it: hold, release, reheat, and new cities or settings."""

import math

from annealab.engine.algorithms.annealing.calibration import Calibration
from annealab.engine.algorithms.annealing.plan import fitted_plan, refit_cooling
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.algorithms.starting import new_run_state
from annealab.engine.kernels.annealing.deep_descent import DEEPEST
from annealab.engine.kernels.annealing.schedule import begin_anneal, begin_chain
from annealab.engine.kernels.annealing.sweep import begin_sweep
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import samples_in
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import ANNEALING, HELD, NEVER, PRELUDE, Plan, State
from annealab.engine.recipes.rules.stopping import DESCENT, NO_MOVE, RUNNING


def begin(problem: Problem, recipe: Recipe, arrays: RunState) -> Segment:
    forget_searches(arrays)
    plan, calibration = fitted_plan(problem, recipe, arrays)
    begin_anneal(plan, arrays.state[0])
    if prelude := calibration.prelude:
        begin_chain(arrays.state[0], PRELUDE, prelude.start, prelude.chain)
    return Segment(problem, recipe, plan)


def forget_searches(arrays: RunState) -> None:
    """Note that this tour has not been surveyed, and that no city has had its deep descent."""
    state = arrays.state[0]
    state.surveyed_at, state.survey_cursor, state.least_rise = -1, 0, math.nan
    state.untried, state.first_depth = len(arrays.tour.order), DEEPEST
    begin_history(arrays, state.length)


def begin_history(arrays: RunState, length: float) -> None:
    arrays.own.history[:] = arrays.state[0].earlier_length = length
    arrays.state[0].history_slot = 0


def interrupt(arrays: RunState) -> None:
    """Restart the closing sweep. How far it had looked ahead depends on where the run paused."""
    begin_sweep(arrays)
    arrays.state[0].sweep_edge = 0


def hold(arrays: RunState, temperature: float) -> None:
    state = arrays.state[0]
    if state.phase != HELD:  # the interrupted chain will begin again
        state.held_phase, state.next_temperature = state.phase, state.temperature
        state.held_budget = state.limit - state.proposals + state.chain_proposals
        state.held_cap, state.limit = state.chain_cap, NEVER
    begin_chain(state, HELD, temperature, NEVER)


def release(segment: Segment, arrays: RunState) -> None:
    state = arrays.state[0]
    state.limit = state.proposals + state.held_budget
    if state.held_phase in (PRELUDE, ANNEALING):
        begin_chain(state, state.held_phase, state.next_temperature, state.held_cap)
    else:
        close(segment.plan, state)


def reheat(segment: Segment, arrays: RunState) -> Segment:
    plan, _ = plan_from_here(segment.problem, segment.recipe, arrays)
    begin_again(plan, arrays.state[0])
    begin_history(arrays, samples_in(arrays.trace[0]).length)
    return Segment(segment.problem, segment.recipe, plan)


def begin_again(plan: Plan, state: State) -> None:
    budget = plan.proposals - plan.prelude_proposals
    state.stop, state.limit = RUNNING, state.proposals + max(1, budget)
    begin_anneal(plan, state)


def close(plan: Plan, state: State) -> None:
    """Leave only the proposals of the closing descent, which the kernel then begins."""
    state.stop, state.limit = RUNNING, state.proposals + plan.reserve
    begin_chain(state, ANNEALING, 0.0, NEVER)


def plan_from_here(problem: Problem, recipe: Recipe, arrays: RunState) -> tuple[Plan, Calibration]:
    tour, random_state = problem.from_kernels(arrays.tour), arrays.state[0].random_state
    forget_searches(start := new_run_state(problem, recipe, tour, random_state, edge_history=False))
    return fitted_plan(problem, recipe, start)


def take_over(old: Segment, problem: Problem, recipe: Recipe, arrays: RunState) -> Segment:
    """Go on from this tour and temperature, over what is left of the budget, with a new plan."""
    state = arrays.state[0]
    by_hand = float(state.temperature) if state.phase == HELD else None
    if by_hand is not None:
        release(old, arrays)
    plan, calibration = plan_from_here(problem, recipe, arrays)
    plan.history = len(arrays.own.history) or math.nan
    forget_searches(arrays)
    if not problem.can_change:
        state.stop = NO_MOVE
    elif state.stop == NO_MOVE:
        begin_again(plan, state)
    elif state.stop != RUNNING or state.phase > ANNEALING:
        if state.stop == RUNNING or recipe[DESCENT]:  # else it stays ended, for its own reason
            close(plan, state)
    else:
        share_left = (state.limit - state.proposals) / old.plan.proposals
        state.limit = state.proposals + max(plan.reserve, round(share_left * plan.proposals))
        rescaled = problem is not old.problem and old.plan.t0 > 0
        temperature = state.temperature * (plan.t0 / old.plan.t0 if rescaled else 1)
        refit_cooling(plan, calibration, temperature, state.limit - state.proposals)
        begin_chain(state, ANNEALING, temperature, plan.chain_length)
    if by_hand is not None and state.stop == RUNNING:
        hold(arrays, by_hand)
    return Segment(problem, recipe, plan)
