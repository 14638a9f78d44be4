"""The kernel that takes a run forward. Where it is made to pause never changes the run."""

from engine.kernels.jit import inlined, kernel
from engine.kernels.metropolis import run_chain
from engine.kernels.samples import take_sample
from engine.kernels.schedule import begin_descent, cool_or_stop, end_chain
from engine.kernels.space import Rings, Space
from engine.kernels.state import COOLING, SURVEYING, SWEEPING, Walk
from engine.kernels.survey import survey
from engine.kernels.sweep import sweep
from engine.kernels.towns import Towns
from engine.rules.stopping import OUT_OF_PROPOSALS, RUNNING
from engine.settings import Record

ARRIVED, TIRED, PROPOSING, LOOKING = range(4)  # what a run is to do next


@inlined
def closing_at(plan: Record, state: Record) -> int:
    return state.limit - plan.reserve if state.phase <= COOLING else state.limit


@inlined
def next_halt(plan: Record, state: Record, until: int) -> int:
    return min(until, state.next_sample, closing_at(plan, state))


@inlined
def next_task(space: Space, rings: Rings, plan: Record, walk: Walk, until: int, effort: int) -> int:
    """Do all that falls due before the chain's next proposal."""
    state = walk.state[0]
    while state.stop == RUNNING:
        if state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.phase == SURVEYING and state.survey_left == 0:
            cool_or_stop(plan, walk)
        elif state.effort >= effort:
            return TIRED
        elif state.phase == SURVEYING:
            return LOOKING
        elif state.proposals >= closing_at(plan, state):
            begin_descent(plan, walk)
        elif state.proposals >= state.next_sample:
            take_sample(walk.tour, walk.trace, walk.recent, state)
        elif state.proposals >= until:
            break
        elif state.phase == SWEEPING:
            sweep(space, rings, plan, walk, next_halt(plan, state, until), effort)
        else:
            return PROPOSING
    return ARRIVED


@kernel
def anneal(
    space: Space, rings: Rings, towns: Towns, plan: Record, walk: Walk, until: int, effort: int
) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = walk.state[0]
    while True:
        task = next_task(space, rings, plan, walk, until, effort)
        if task in (ARRIVED, TIRED):
            return task == ARRIVED
        if task == LOOKING:
            survey(space, plan, walk.tour, state, effort)
        elif run_chain(space, towns, plan, walk, next_halt(plan, state, until), effort):
            end_chain(space, plan, walk)
