"""A close look at a run, which leaves the run as it is."""

import math
from typing import NamedTuple

import numpy as np

from engine.cities import Indices
from engine.kernels.anneal import anneal, changed_tour
from engine.kernels.best import STORED
from engine.kernels.proposal import Proposal
from engine.kernels.state import NEVER, SURVEYING
from engine.kernels.survey import begin_survey
from engine.kernels.tour import Tour
from engine.rules.stopping import RUNNING
from engine.run import Run
from engine.snapshot import Decision, Edges

SURVEY_EFFORT = 60_000_000  # a few hundredths of a second


class Survey(NamedTuple):
    improvable: bool
    stuck_among: int | None  # how many moves there are, if all were tried and none improves


def next_decision(run: Run) -> Decision | None:
    """The run's real next proposal, found by making it in a twin. None if there is no more."""
    if run.recipe.genetic:
        return None
    twin = run.twin()
    twin.advance(1)
    if twin.proposals == run.proposals:
        return None
    after = twin.state
    changed = Tour(*map(np.copy, run.walk.tour))
    after.journal_size = STORED
    changed_tour(changed, twin.walk.journal, after, Proposal(*after.proposal.tolist()))
    kt = float(run.plan.k * run.state.temperature)
    rise = float(after.rise)
    return Decision(
        number=twin.proposals,
        dropped=edges_only_in(run.walk.tour, changed, run),
        added=edges_only_in(changed, run.walk.tour, run),
        rise=rise,
        kt=kt,
        probability=math.exp(-max(0.0, rise) / kt) if kt else float(rise < 0),
        chance=float(after.chance),
        accepted=bool(after.accepted > run.state.accepted),
    )


def edges_only_in(tour: Tour, other: Tour, run: Run) -> Edges:
    ends: Indices = np.column_stack([tour.order, np.roll(tour.order, -1)])
    apart = np.abs(np.diff(other.position[ends].astype(int))).ravel()
    ends = run.stage.problem.file_number[ends[(apart != 1) & (apart != len(ends) - 1)]]
    return ends[ends.max(axis=1, initial=0) < len(run.cities)]  # an open route's gap is not drawn


def survey(run: Run) -> Survey:
    """Try the moves that the tour allows, for as long as a frame can spare."""
    problem, walk = run.stage.problem, run.walk.copy()
    state = walk.state[0]
    state.phase, state.stop, state.limit, state.effort = SURVEYING, RUNNING, NEVER, 0
    begin_survey(run.plan, state)
    anneal(problem.space, problem.rings, run.plan, walk, run.proposals, SURVEY_EFFORT)
    complete = state.survey_left == 0 and not run.plan.survey_samples
    stuck = complete and state.least_rise > 0
    return Survey(bool(state.least_rise < 0), int(state.neighbours) if stuck else None)
