"""A close look at an anneal: its next decision, its neighbours and its plan. It works on copies."""

import math
from typing import NamedTuple

import numpy as np

from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.annealing.metropolis import acceptance_probability
from annealab.engine.kernels.annealing.survey import begin_survey
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.tour import Tour, order_of
from annealab.engine.preparation.problem import Problem, inverse
from annealab.engine.recipes.records import ANNEALING, HELD, NEVER, SURVEYING
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE
from annealab.engine.recipes.rules.cooling import COOLING
from annealab.engine.recipes.rules.stopping import DESCENT, RUNNING
from annealab.engine.support.arrays import Edges, Floats, Indices

SURVEY_EFFORT = 60_000_000  # a few hundredths of a second
MOST_STEPS_WORKED_OUT = 2_000
CURVE_POINTS = 80


class Survey(NamedTuple):
    improvable: bool
    stuck_among: int | None  # how many moves there are, if all were tried and none improves


def next_decision(segment: Segment, arrays: RunState) -> Decision | None:
    """The run's real next proposal, found by making it in a copy. None if there is no more."""
    state, real, molten = arrays.state[0], arrays.copy(), arrays.copy()
    segment.advance(segment.plan, real, int(state.proposals) + 1, NEVER)
    if (after := real.state[0]).proposals == state.proposals:
        return None
    # The same proposal at an infinite temperature shows the tour that it would make.
    plan = segment.plan.copy()
    plan.descent, plan.anneals, plan.reserve, plan.forbidden = False, 1, 0, math.inf
    plan.acceptance = ACCEPTANCE.code("metropolis")
    molten.state[0].temperature, molten.state[0].next_sample = math.inf, NEVER
    segment.advance(plan, molten, int(after.proposals), NEVER)

    rise, kt = float(after.rise), float(plan.k * state.temperature)
    rise = math.inf if rise > segment.plan.forbidden else rise
    shown = rise if rise < math.inf else 0
    high = max(4 * kt, 1.15 * shown) or abs(shown) or 1
    falls = np.linspace(min(-0.25 * high, 1.15 * shown), -1e-9 * high, CURVE_POINTS // 4)
    rises = [*falls, *high * np.linspace(0, 1, CURVE_POINTS) ** 2]
    problem, cities = segment.problem, segment.problem.cities
    dropped = edges_only_in(arrays.tour, molten.tour, problem)
    added, tour = (
        edges_only_in(molten.tour, arrays.tour, problem),
        problem.from_kernels(arrays.tour),
    )
    return Decision(
        number=int(after.proposals),
        dropped=dropped,
        added=added,
        dropped_lengths=cities.distances(*dropped.T),
        added_lengths=cities.distances(*added.T),
        stretch=stretch_between(dropped, tour, problem.closed and not cities.directed),
        length=problem.length(tour),
        sign=segment.recipe.sign,
        k=float(plan.k),
        turned=legs_turned(arrays.tour, molten.tour, segment.problem),
        rise=rise,
        kt=kt,
        probability=float(acceptance_probability(segment.plan, state, rise)),
        chance=float(after.chance),
        accepted=bool(after.accepted > state.accepted),
        formula=ACCEPTANCE.chosen(segment.recipe).written,
        odds=np.array(
            [rises, [acceptance_probability(segment.plan, state, each) for each in rises]]
        ),
    )


def edges_only_in(tour: Tour, other: Tour, problem: Problem) -> Edges:
    order, places = order_of(tour), inverse(order_of(other))
    ends: Indices = np.column_stack([order, np.roll(order, -1)])
    apart = np.abs(np.diff(places[ends].astype(int))).ravel()
    ends = problem.file_number[ends[(apart != 1) & (apart != len(ends) - 1)]]
    return ends[
        ends.max(axis=1, initial=0) < len(problem.cities)
    ]  # an open route's gap is not drawn


def stretch_between(dropped: Edges, tour: Indices, either_side: bool) -> Indices:
    """The cities between two dropped edges. Turning either side gives one tour, so the shorter."""
    if len(dropped) != 2:
        return tour[:0]
    places = inverse(tour)[dropped].astype(int)
    first, last = sorted(np.where(np.ptp(places, axis=1) == 1, places.max(axis=1), 0))
    inner, outer = tour[first:last], np.append(tour[last:], tour[:first])
    return outer if either_side and len(outer) < len(inner) else inner


def legs_turned(before: Tour, after: Tour, problem: Problem) -> int:
    """How many legs stay, but are travelled the other way, where that makes a difference."""
    if not problem.cities.directed:
        return 0
    legs = np.column_stack([before.order, np.roll(before.order, -1)])
    starts, ends = inverse(after.order)[legs[legs.max(axis=1) < len(problem.cities)]].T.astype(int)
    return int(((starts - ends) % len(legs) == 1).sum())


def survey(segment: Segment, arrays: RunState) -> Survey:
    """Try the moves that the tour allows, for as long as a frame can spare."""
    if segment.recipe.move == "large-step":
        return Survey(False, None)
    arrays, plan = arrays.copy(), segment.plan
    state = arrays.state[0]
    state.phase, state.stop, state.limit, state.effort = SURVEYING, RUNNING, NEVER, 0
    begin_survey(plan, state)
    segment.advance(plan, arrays, int(state.proposals), SURVEY_EFFORT)
    complete = state.survey_left == 0 and not plan.survey_samples
    stuck = complete and state.least_rise > 0
    return Survey(bool(state.least_rise < 0), int(state.neighbours) if stuck else None)


def stuck_among(segment: Segment, arrays: RunState) -> int | None:
    state = arrays.state[0]
    closing = segment.recipe[DESCENT] and state.phase != HELD
    return None if state.temperature > 0 or closing else survey(segment, arrays).stuck_among


def planned_temperatures(segment: Segment, arrays: RunState, end: int) -> Floats | None:
    plan, state, rule = segment.plan, arrays.state.copy()[0], COOLING.chosen(segment.recipe)
    steps = math.ceil((end - plan.reserve - state.proposals) / plan.chain_length)
    foreseeable = plan.predictable and plan.anneals == 1 and not rule.measures_chains
    if not (foreseeable and state.phase == ANNEALING and 0 < steps <= MOST_STEPS_WORKED_OUT):
        return None
    temperatures = []
    for _ in range(steps):
        temperatures.append(state.temperature)
        state.step += 1
        state.temperature = rule.function(plan, state)
    starts = state.proposals + plan.chain_length * np.arange(steps + 1)
    corners = np.minimum(end - plan.reserve, np.repeat(starts, 2)[1:-1])
    return np.array([corners, np.repeat(temperatures, 2)])
