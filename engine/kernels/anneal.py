"""The kernel that takes a run forward. Where it is made to pause never changes the run."""

from engine.kernels.best import Journal, rebuild_best
from engine.kernels.jit import kernel
from engine.kernels.metropolis import run_chain
from engine.kernels.proposal import Proposal, carry_out
from engine.kernels.samples import take_sample
from engine.kernels.schedule import begin_descent, cool_or_stop, end_chain
from engine.kernels.space import Rings, Space
from engine.kernels.state import COOLING, SURVEYING, SWEEPING, Walk
from engine.kernels.survey import survey
from engine.kernels.sweep import sweep
from engine.kernels.tour import Tour
from engine.rules.stopping import OUT_OF_PROPOSALS, RUNNING
from engine.settings import Record


@kernel
def anneal(space: Space, rings: Rings, plan: Record, walk: Walk, until: int, effort: int) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state = walk.state[0]
    while state.stop == RUNNING:
        closing = state.limit - plan.reserve if state.phase <= COOLING else state.limit
        if state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.phase == SURVEYING and state.survey_left == 0:
            cool_or_stop(plan, walk)
        elif state.effort >= effort:
            return False
        elif state.phase == SURVEYING:
            survey(space, plan, walk.tour, state, effort)
        elif state.proposals >= closing:
            begin_descent(plan, walk)
        elif state.proposals >= state.next_sample:
            take_sample(walk.tour, walk.trace, walk.recent, state)
        elif state.proposals >= until:
            break
        elif state.phase == SWEEPING:
            sweep(space, rings, plan, walk, min(until, state.next_sample, closing), effort)
        elif run_chain(space, plan, walk, min(until, state.next_sample, closing), effort):
            end_chain(space, plan, walk)
    return True


@kernel
def best_tour(tour: Tour, journal: Journal, state: Record, best: Tour) -> None:
    rebuild_best(tour, journal, state, best)


@kernel
def changed_tour(tour: Tour, journal: Journal, state: Record, proposal: Proposal) -> None:
    carry_out(tour, journal, state, proposal)
