"""How a run begins: its start tour, kept to the roads, and its first plan."""

from dataclasses import replace

import numpy as np

from annealab.engine.algorithms.protocol import Segment, algorithm_of, usual_budget
from annealab.engine.algorithms.starting import best_of, new_run_state
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import with_penalties
from annealab.engine.cities.roads import NoTour, check_no_dead_end, check_reachable
from annealab.engine.kernels.run_state import RunState, is_on_target
from annealab.engine.kernels.samples import SAMPLES_A_RUN
from annealab.engine.preparation.mending import mended, random_costs, true_costs
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, LAST_CITY, ROUTE
from annealab.engine.recipes.rules.start import START
from annealab.engine.recipes.rules.stopping import ON_TARGET, RUNNING
from annealab.engine.support.arrays import Floats, Indices

SPARSE = 0.1  # the share of missing roads from which on there are many
SEARCH_PARTS = 64  # of a run of large steps; it ends after the first part that finds a tour


def first_segment(
    cities: Cities, recipe: Recipe, seed: int, edge_history: bool
) -> tuple[Segment, RunState]:
    problem, rng = Problem(cities, recipe), np.random.default_rng(seed)
    random_state = int(rng.integers(2**63))
    start = START.chosen(recipe).function(problem, recipe, rng)
    start = without_missing_roads(
        problem, recipe, start, seed, search=starts_from_a_search(problem, recipe)
    )
    arrays = new_run_state(problem, recipe, start, random_state, edge_history)
    segment = algorithm_of(recipe).begin(problem, recipe, arrays)

    state, plan = arrays.state[0], segment.plan
    state.limit, state.next_sample = plan.proposals, 0
    state.stride = -(-min(plan.expected, usual_budget(recipe, len(cities))) // SAMPLES_A_RUN)
    if state.stop == RUNNING and is_on_target(plan, state):
        state.stop = ON_TARGET
    return segment, arrays


def without_missing_roads(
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
    # A start that is to owe nothing to the distances is sought among random ones, if it can be.
    blind = not search and recipe[START] in ("random", "file", "curve")
    for at_random in (True, False) if blind else (False,):
        costs = random_costs(cities, seed) if at_random else true_costs(cities, recipe.sign)
        if (found := feasible_tour(problem, recipe, costs, seed, thoroughly=search)) is not None:
            return found
    error = NoTour("no tour was found that visits each city only once and uses no missing road")
    raise error.among(cities)


def starts_from_a_search(problem: Problem, recipe: Recipe) -> bool:
    """Where many roads are missing, moves cannot lead far, so a fitted start must be good."""
    return recipe[START] == "fitted" and problem.cities.missing_share > SPARSE * (recipe.sign > 0)


def feasible_tour(
    problem: Problem, recipe: Recipe, costs: Floats, seed: int, thoroughly: bool
) -> Indices | None:
    """The first tour on the roads that large steps find, if the roads have these costs."""
    route = {setting.key: recipe[setting] for setting in (ROUTE, FIRST_CITY, LAST_CITY)}
    method = Recipe(move="large-step", start="greedy", descent=False, **route)
    segment, arrays = first_segment(
        replace(problem.cities, matrix=with_penalties(costs)), method, seed, False
    )
    for part in range(SEARCH_PARTS // 4 if thoroughly else 1, SEARCH_PARTS + 1):
        segment.advance(segment.plan, arrays, segment.plan.proposals * part // SEARCH_PARTS, NEVER)
        if problem.length(found := segment.problem.from_kernels(best_of(arrays))) < np.inf:
            return found
    return None
