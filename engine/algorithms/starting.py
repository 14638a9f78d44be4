"""A run's arrays, made from a tour and read back as one."""

import numpy as np

from annealab.engine.algorithms.protocol import Segment, algorithm_of, record_types, usual_budget
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.roads import NoTour, check_no_dead_end, check_reachable
from annealab.engine.kernels.run_state import RunState, is_on_target
from annealab.engine.kernels.samples import SAMPLES_A_RUN, TRACE_COLUMNS, TRACE_ROWS, tours_kept
from annealab.engine.kernels.tour.best import STORED, best_tour, journal_rows
from annealab.engine.kernels.tour.tour import Tour
from annealab.engine.preparation.mending import mended
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER, new_records
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, LAST_CITY, ROUTE
from annealab.engine.recipes.rules.start import START
from annealab.engine.recipes.rules.stopping import NO_MOVE, ON_TARGET, RUNNING
from annealab.engine.support.arrays import Indices

SPARSE = 0.1  # the share of missing roads from which on there are many
SEARCH_PARTS = 64  # of a run of large steps; it ends after the first part that finds a tour


def new_run_state(
    problem: Problem, recipe: Recipe, tour: Indices, random_state: int, edge_history: bool
) -> RunState:
    """The state of a run that stands at this tour, with no limit and nothing counted yet."""
    algorithm, tour = algorithm_of(recipe), problem.pinned(tour)
    arrays = RunState(
        state=new_records(record_types(algorithm.option.key)[1]),
        tour=(current := problem.for_kernels(tour, plain=algorithm.writes_whole_tours)),
        best=current.copy(),
        journal=np.zeros((journal_rows(len(tour)), 3), np.uint32),
        trace=np.zeros((TRACE_ROWS, TRACE_COLUMNS)),
        recent=np.empty((len(current.order) * edge_history, tours_kept(len(tour))), np.uint32),
        own=algorithm.own_arrays(recipe, len(tour)),
    )
    arrays.recent[:] = np.arange(len(arrays.recent))[:, None]  # no edge has a history yet
    state = arrays.state[0]
    state.random_state, state.limit, state.next_sample = random_state, NEVER, NEVER
    state.length = state.best_length = problem.length(tour)
    state.stop = RUNNING if problem.can_change else NO_MOVE
    return arrays


def first_segment(
    cities: Cities, recipe: Recipe, seed: int, edge_history: bool
) -> tuple[Segment, RunState]:
    problem, rng = Problem(cities, recipe), np.random.default_rng(seed)
    random_state = int(rng.integers(2**63))
    start = START.chosen(recipe).function(problem, recipe, rng)
    # Where many roads are missing, moves cannot lead far, so a fitted start must be good already.
    sparse = recipe[START] == "fitted" and cities.missing_share > SPARSE
    start = on_the_roads(problem, recipe, start, seed, search=sparse)
    arrays = new_run_state(problem, recipe, start, random_state, edge_history)
    segment = algorithm_of(recipe).begin(problem, recipe, arrays)

    state, plan = arrays.state[0], segment.plan
    state.limit, state.next_sample = plan.proposals, 0
    state.stride = -(-min(plan.expected, usual_budget(recipe, len(cities))) // SAMPLES_A_RUN)
    if state.stop == RUNNING and is_on_target(plan, state):
        state.stop = ON_TARGET
    return segment, arrays


def on_the_roads(
    problem: Problem, recipe: Recipe, tour: Indices, seed: int, search: bool = False
) -> Indices:
    """The tour, changed so that it uses no missing road. From there, no run ever takes one."""
    cities, tour = problem.cities, problem.pinned(tour)
    if not cities.missing_share:
        return tour
    check_reachable(cities, problem.closed)
    check_no_dead_end(cities, problem.closed)
    if not search and (found := mended(problem, tour, np.random.default_rng(seed))) is not None:
        return found
    route = {setting.key: recipe[setting] for setting in (ROUTE, FIRST_CITY, LAST_CITY)}
    method = Recipe(move="large-step", start="greedy", descent=False, **route)
    segment, arrays = first_segment(problem.spatial_index.renumbered, method, seed, False)
    for part in range(SEARCH_PARTS // 4 if search else 1, SEARCH_PARTS + 1):
        segment.advance(segment.plan, arrays, segment.plan.proposals * part // SEARCH_PARTS, NEVER)
        if problem.length(found := segment.problem.from_kernels(best_of(arrays))) < np.inf:
            return found
    raise NoTour("no tour was found that visits each city only once and uses no missing road")


def best_of(arrays: RunState) -> Tour:
    """The best tour so far. Read it at once, since it may be the run's own array."""
    if arrays.state[0].journal_size in (0, STORED):
        return arrays.best if arrays.state[0].journal_size else arrays.tour
    best = arrays.best.copy()
    best_tour(arrays.tour, arrays.journal, arrays.state[0], best)
    return best
