"""What each intervention does to a run."""

import copy
from dataclasses import replace

import numpy as np

from annealab.engine.algorithms.first_segment import without_missing_roads
from annealab.engine.algorithms.protocol import Segment, algorithm_of
from annealab.engine.algorithms.starting import best_of, new_run_state
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import NEW, origins_in
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.ends import ends_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY
from annealab.engine.recipes.rules.stopping import RUNNING
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Intervention,
    Reheat,
    Release,
    edited,
)
from annealab.engine.support.arrays import Indices


def moves_home(before: Recipe, after: Recipe) -> bool:
    """A closed tour's home only says from where it is reported, so it can change at any time."""
    return before.closed and after.differences(before).keys() == {FIRST_CITY.key}


def applies(intervention: Intervention, segment: Segment, arrays: RunState) -> bool:
    algorithm, running = algorithm_of(segment.recipe), arrays.state[0].stop == RUNNING
    match intervention:
        case ChangeCities():
            return algorithm.adapts
        case ChangeRecipe(recipe):
            return moves_home(segment.recipe, recipe) or (algorithm.adapts and running)
        case Reheat():
            return algorithm.has_temperature and segment.problem.can_change
        case Hold():
            return algorithm.has_temperature and running
        case Release():
            return algorithm.is_held(arrays) and running
    return running


def carry_out(
    intervention: Intervention, segment: Segment, arrays: RunState
) -> tuple[Segment, RunState]:
    algorithm, problem = algorithm_of(segment.recipe), segment.problem
    if isinstance(intervention, ChangeCities) and intervention.difference.only_names:
        renamed = copy.copy(problem)
        renamed.cities, recipe = edited(problem.cities, segment.recipe, intervention)
        return replace(segment, problem=renamed, recipe=recipe), arrays
    if isinstance(intervention, ChangeRecipe) and moves_home(segment.recipe, intervention.recipe):
        moved = copy.copy(problem)
        moved.home = ends_of(intervention.recipe, problem.cities).first or 0
        return replace(segment, problem=moved, recipe=intervention.recipe), arrays
    algorithm.interrupt(arrays)
    match intervention:
        case Hold(temperature):
            algorithm.hold(arrays, temperature)
        case Release():
            algorithm.release(segment, arrays)
        case Reheat():
            segment = algorithm.reheat(segment, arrays)
        case Halt(stop):
            arrays.state[0].stop = stop
        case ChangeRecipe(recipe):
            segment = algorithm.take_over(segment, problem, recipe, arrays)
        case ChangeCities():
            return with_cities(
                segment, arrays, *edited(problem.cities, segment.recipe, intervention)
            )
    return segment, arrays


def with_cities(
    segment: Segment, arrays: RunState, cities: Cities, recipe: Recipe
) -> tuple[Segment, RunState]:
    """The tour absorbs the change, and is the best so far, since older tours no longer count."""
    algorithm, old, state = algorithm_of(recipe), segment.problem, arrays.state[0]
    problem, origins = Problem(cities, recipe), origins_in(old.cities, cities)
    origins[(old.cities.points[origins] != cities.points).any(axis=1)] = (
        NEW  # moved cities go in afresh
    )
    settled = state.stop != RUNNING or algorithm.is_closing(arrays)
    before = old.from_kernels(best_of(arrays) if settled else arrays.tour)
    finite = problem.spatial_index.renumbered if cities.missing_share else cities
    tour = without_missing_roads(
        problem, recipe, absorbed(before, finite, origins, problem.closed), seed=0
    )

    fresh = new_run_state(
        problem, recipe, tour, state.random_state, edge_history=arrays.recent.size > 0
    )
    inherit_history(arrays.recent, old, fresh.recent, problem, origins)
    state.length = state.best_length = fresh.state[0].length
    state.journal_size = 0
    arrays = fresh._replace(state=arrays.state, trace=arrays.trace)
    return algorithm.take_over(segment, problem, recipe, arrays), arrays


def inherit_history(
    old_recent: Indices, old: Problem, recent: Indices, problem: Problem, origins: Indices
) -> None:
    """Edges between cities that stayed where they were keep their heat."""
    if not recent.size or recent.shape[1] != old_recent.shape[1]:
        return
    stayed = np.flatnonzero(origins != NEW)
    before, after = old.own_number[origins[stayed]], problem.own_number[stayed]
    renumbered = np.full(len(old_recent), NEW)
    renumbered[before] = after
    following = renumbered[old_recent[before]]
    recent[after] = np.where(following == NEW, after[:, None], following)


def absorbed(before: Indices, cities: Cities, origins: Indices, closed: bool) -> Indices:
    """The old tour without the cities that are gone, and each new one at its cheapest place."""
    now = np.full(len(before), NEW)
    now[origins[origins != NEW]] = np.flatnonzero(origins != NEW)
    tour = now[before][now[before] != NEW]
    for city in np.flatnonzero(origins == NEW).tolist():
        onward = cities.distances(city, tour)
        back = cities.distances(tour, np.array(city)) if cities.directed else onward
        detours = back + np.roll(onward, -1) - cities.legs(tour)
        if not closed and len(tour):
            detours[-1] = min(onward[0], back[-1])
        place = int(detours.argmin()) + 1 if len(tour) else 0
        at_the_head = not closed and 0 < place == len(tour) and onward[0] < back[-1]
        tour = np.insert(tour, 0 if at_the_head else place, city)
    return tour
