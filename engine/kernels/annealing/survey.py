"""A look over the tour's whole neighbourhood, for the stop rules that need a local optimum."""

import math

from annealab.engine.kernels.annealing.metropolis import DRAW_EFFORT, rise_of
from annealab.engine.kernels.annealing.neighbourhoods import Draw, propose, random_draw
from annealab.engine.kernels.geometry.space import Space
from annealab.engine.kernels.jit import inlined
from annealab.engine.kernels.tour.tour import Tour, is_directed
from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.rules.moves import REVERSE, SWAP


@inlined
def begin_survey(plan: Plan, state: State) -> None:
    if state.surveyed_at != state.accepted:  # otherwise the last survey still holds
        state.surveyed_at, state.survey_left = state.accepted, plan.survey_size
        state.neighbours, state.least_rise = 0, math.inf


@inlined
def draw_in_order(plan: Plan, number: int) -> Draw:
    rest, form = number // plan.draw_forms, number % plan.draw_forms
    return Draw(rest // plan.draw_others, rest % plan.draw_others, form)


@inlined
def survey(space: Space, plan: Plan, tour: Tour, state: State, effort: int) -> None:
    """Find the least rise, ignoring ties. A fall ends the survey, and the next one starts there."""
    # Whether both orders of a draw's two cities give the same neighbour
    unordered = plan.move == SWAP or (plan.move == REVERSE and not is_directed(tour))
    while state.survey_left > 0 and state.effort < effort:
        state.effort += DRAW_EFFORT
        sampled = plan.survey_samples
        draw = random_draw(plan, state) if sampled else draw_in_order(plan, state.survey_cursor)
        proposal, valid = propose(plan.move, space, tour, draw)
        if valid and not (unordered and draw.other < draw.city):
            rise = rise_of(space, plan, tour, proposal)
            state.neighbours += 1
            if rise != 0:
                state.least_rise = min(state.least_rise, rise)
            if rise < 0:
                state.survey_left = 0
                return
        state.survey_left -= 1
        state.survey_cursor = (state.survey_cursor + 1) % plan.survey_size
