"""A look over the tour's whole neighbourhood, for the stop rules that need a local optimum."""

import math

from annealab.engine.kernels.annealing.metropolis import DRAW_EFFORT, rise_of
from annealab.engine.kernels.annealing.neighbourhoods import Draw, propose, random_draw
from annealab.engine.kernels.geometry.space import Space
from annealab.engine.kernels.jit import inlined
from annealab.engine.kernels.tour.tour import Tour, is_directed
from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.rules.moves import REVERSE, SWAP, SWAP_FOUR


@inlined
def begin_survey(plan: Plan, state: State) -> None:
    if state.surveyed_at != state.accepted:  # otherwise the last survey still holds
        state.surveyed_at, state.survey_left = state.accepted, plan.survey_size
        state.neighbours, state.least_rise = 0, math.inf


@inlined
def next_in_order(plan: Plan, state: State) -> tuple[int, Draw]:
    """The move and the draw at the cursor, which goes through one move after another."""
    move, number = 0, state.survey_cursor
    while number >= plan.survey_sizes[move]:
        move, number = move + 1, number - plan.survey_sizes[move]
    if move == SWAP_FOUR and plan.survey_samples:
        return move, random_draw(plan, state, move)
    others, forms = plan.draw_ranges[move, 1], plan.draw_ranges[move, 2]
    return move, Draw(number // forms // others, number // forms % others, number % forms)


@inlined
def survey(space: Space, plan: Plan, tour: Tour, state: State, effort: int) -> None:
    """Find the least rise, ignoring ties. A fall ends the survey, and the next one starts there."""
    while state.survey_left > 0 and state.effort < effort:
        state.effort += DRAW_EFFORT
        move, draw = next_in_order(plan, state)
        proposal, valid = propose(move, space, tour, draw)
        # Whether both orders of a draw's two cities give the same neighbour
        unordered = move == SWAP or (move == REVERSE and not is_directed(tour))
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
