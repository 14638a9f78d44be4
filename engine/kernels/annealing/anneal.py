"""The kernel that takes a run forward. Where it is made to pause never changes the run."""

from annealab.engine.kernels.annealing.metropolis import run_chain
from annealab.engine.kernels.annealing.schedule import begin_descent, cool_or_stop, end_chain
from annealab.engine.kernels.annealing.survey import survey
from annealab.engine.kernels.annealing.sweep import sweep
from annealab.engine.kernels.annealing.town_moves import Towns
from annealab.engine.kernels.geometry.space import Rings, Space
from annealab.engine.kernels.jit import inlined, kernel
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import take_sample
from annealab.engine.recipes.records import ANNEALING, SURVEYING, SWEEPING, Plan, State
from annealab.engine.recipes.rules.stopping import OUT_OF_PROPOSALS, RUNNING

ARRIVED, OUT_OF_EFFORT, PROPOSING, TO_SURVEY, CLOSING = range(5)  # what a run is to do next


@inlined
def closing_at(plan: Plan, state: State) -> int:
    return state.limit - plan.reserve if state.phase <= ANNEALING else state.limit


@inlined
def next_halt(plan: Plan, state: State, until: int) -> int:
    return min(until, state.next_sample, closing_at(plan, state))


@inlined
def next_task(plan: Plan, run: RunState, until: int, effort: int) -> int:
    """Do all that falls due before the chain's next proposal."""
    state = run.state[0]
    while state.stop == RUNNING:
        if state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.phase == SURVEYING and state.survey_left == 0:
            cool_or_stop(plan, run)
        elif state.effort >= effort:
            return OUT_OF_EFFORT
        elif state.phase == SURVEYING:
            return TO_SURVEY
        elif state.proposals >= closing_at(plan, state):
            begin_descent(plan, run)
        elif state.proposals >= state.next_sample:
            take_sample(run.tour, run.trace, run.recent, state)
        elif state.proposals >= until:
            break
        else:
            return CLOSING if state.phase == SWEEPING else PROPOSING
    return ARRIVED


@kernel
def anneal(
    space: Space, rings: Rings, towns: Towns, plan: Plan, run: RunState, until: int, effort: int
) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = run.state[0]
    while True:
        task = next_task(plan, run, until, effort)
        if task in (ARRIVED, OUT_OF_EFFORT):
            return task == ARRIVED
        if task == TO_SURVEY:
            survey(space, plan, run.tour, state, effort)
        elif task == CLOSING:
            sweep(space, rings, plan, run, next_halt(plan, state, until), effort)
        elif run_chain(space, towns, plan, run, next_halt(plan, state, until), effort):
            end_chain(space, plan, run)
