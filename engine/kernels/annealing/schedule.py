"""What happens between chains: heating up, cooling, stopping, reheating and closing."""

import math

from annealab.engine.kernels.annealing.survey import begin_survey
from annealab.engine.kernels.annealing.sweep import begin_sweep
from annealab.engine.kernels.geometry.space import Space, tour_length
from annealab.engine.kernels.jit import by_code, inlined, kernel
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.best import return_to_best
from annealab.engine.recipes.formula import program
from annealab.engine.recipes.records import (
    ANNEALING,
    DESCENDING,
    PRELUDE,
    SURVEYING,
    SWEEPING,
    Plan,
    State,
)
from annealab.engine.recipes.rules import chain, cooling
from annealab.engine.recipes.rules.stopping import NO_TEMPERATURE, RUNNING, STOP_RULES
from annealab.engine.support.arrays import Floats

CHANGES_A_CITY_BETWEEN_MEASUREMENTS = 256

inlined(chain.deviation)
inlined(program.operate)
inlined(program.evaluate)
mean, variance = inlined(chain.mean), inlined(chain.variance)
cooling_rule = by_code([option.function for option in cooling.COOLING.options.values()])
fires = by_code([rule.function for rule in STOP_RULES])
STOP_RULE_COUNT = len(STOP_RULES)


@inlined
def stop_rule(plan: Plan, state: State) -> int:
    """The code of the first that fires."""
    for code in range(STOP_RULE_COUNT):
        if fires(code, plan, state):
            return code
    return RUNNING


@inlined
def begin_chain(state: State, phase: int, temperature: float, cap: float) -> None:
    state.temperature_used |= state.chain_proposals > 0
    if temperature != state.temperature:
        state.temperatures += state.temperature_used
        state.temperature_used = 0
    state.phase, state.temperature, state.chain_cap = phase, temperature, int(cap)
    state.chain_proposals = state.chain_accepted = 0
    state.changes_before_chain = state.changes
    state.chain_origin = state.length
    state.chain_sum = state.chain_squares = state.earlier_sum = 0.0
    state.generation_mean = math.nan


@inlined
def begin_anneal(plan: Plan, state: State) -> None:
    state.anneals += 1
    state.step = state.quiet_chains = 0
    begin_chain(state, ANNEALING, plan.t0, plan.chain_length)


@inlined
def begin_descent(plan: Plan, run: RunState) -> None:
    state = run.state[0]
    return_to_best(run.tour, run.journal, state, run.best)
    state.surveyed_at = -1
    begin_chain(state, DESCENDING, 0.0, plan.descent_length)


@inlined
def end_chain(space: Space, plan: Plan, run: RunState) -> None:
    state = run.state[0]
    if state.phase == PRELUDE:
        following, cap = state.temperature * plan.heat_factor + plan.heat_step, state.chain_cap
        heated = state.chain_accepted >= plan.p0 * state.chain_proposals
        warming = plan.heat_step > 0
        if following > plan.prelude_end if warming else following < plan.prelude_end:
            state.phase, following, cap = ANNEALING, plan.t0, plan.chain_length
        elif heated and math.isnan(plan.prelude_end):
            state.phase, following, cap = ANNEALING, state.temperature, plan.chain_length
        begin_chain(state, state.phase, following, cap)
    elif state.phase == DESCENDING:
        state.phase = SWEEPING
        begin_sweep(run)
    else:
        state.step += 1
        quiet = state.changes == state.changes_before_chain
        state.quiet_chains = state.quiet_chains + 1 if quiet else 0
        state.measured_temperature = state.temperature
        state.mean_length, state.spread = mean(state), variance(state)
        if state.step == 1:
            state.first_mean = state.mean_length
        state.phase = SURVEYING
        if plan.surveys:
            begin_survey(plan, state)
        drift_bound = CHANGES_A_CITY_BETWEEN_MEASUREMENTS * len(run.tour.order)
        if state.changes - state.measured_at > drift_bound:  # a running sum gathers rounding errors
            state.length, state.measured_at = tour_length(space, run.tour), state.changes


@inlined
def cool_or_stop(plan: Plan, run: RunState) -> None:
    state = run.state[0]
    state.next_temperature = cooling_rule(plan.cooling, plan, state)
    fired = stop_rule(plan, state) if state.next_temperature < math.inf else NO_TEMPERATURE
    if fired == RUNNING:
        begin_chain(state, ANNEALING, state.next_temperature, plan.chain_length)
    elif not state.anneals >= plan.anneals:  # NaN when unlimited
        begin_anneal(plan, state)
    elif plan.descent:
        begin_descent(plan, run)
    else:
        state.stop = fired


@kernel
def tabulate(rows: Floats, slots: Floats, temperatures: Floats) -> None:
    """Work a formula out from t₀ on. `slots` gives the variables other than t and step."""
    temperatures[0] = slots[1]
    for step in range(1, len(temperatures)):
        slots[0], slots[2] = temperatures[step - 1], step
        temperatures[step] = program.evaluate(rows, len(rows), slots)
