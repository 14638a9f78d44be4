"""What each intervention does to a run."""

import copy
from dataclasses import replace

import numpy as np

from engine.cities import Cities, Indices
from engine.editing import NEW, origins_in
from engine.interventions import (
    Act,
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Reheat,
    Release,
    edited,
)
from engine.kernels.schedule import begin_anneal, begin_chain
from engine.kernels.state import COOLING, HELD, NEVER, PRELUDE, Walk
from engine.kernels.sweep import begin_sweep
from engine.plan import refit_cooling
from engine.problem import Problem
from engine.recipe import Recipe
from engine.rules.stopping import NO_MOVE, RUNNING
from engine.settings import Record
from engine.stage import Stage, best_of, fitted_stage, new_walk
from engine.trial import Trial


def applies(act: Act, stage: Stage, state: Record) -> bool:
    if stage.recipe.genetic:
        return isinstance(act, Halt) and state.stop == RUNNING
    if isinstance(act, ChangeCities):
        return True
    if isinstance(act, Reheat):
        return stage.problem.can_change
    return state.stop == RUNNING and (state.phase == HELD or not isinstance(act, Release))


def carry_out(act: Act, stage: Stage, walk: Walk) -> tuple[Stage, Walk]:
    state = walk.state[0]
    if isinstance(act, ChangeCities) and act.difference.only_names:
        renamed = copy.copy(stage.problem)
        renamed.cities, recipe = edited(stage.problem.cities, stage.recipe, act)
        return replace(stage, problem=renamed, recipe=recipe), walk
    # A sweep looks ahead between proposals, further in one playing than in another.
    begin_sweep(walk)
    state.sweep_edge = 0
    match act:
        case Hold(temperature):
            hold(state, temperature)
        case Release():
            release(stage, walk)
        case Reheat():
            stage, _ = restaged(stage.problem, stage.recipe, walk)
            reheat(stage, state)
        case Halt(stop):
            state.stop = stop
        case ChangeRecipe(recipe):
            stage = taken_over(stage, stage.problem, recipe, walk)
        case ChangeCities():
            return with_cities(stage, walk, *edited(stage.problem.cities, stage.recipe, act))
    return stage, walk


def hold(state: Record, temperature: float) -> None:
    if state.phase != HELD:  # the interrupted chain will begin again
        state.held_phase, state.next_temperature = state.phase, state.temperature
        state.held_budget = state.limit - state.proposals + state.chain_proposals
        state.held_cap, state.limit = state.chain_cap, NEVER
    begin_chain(state, HELD, temperature, NEVER)


def release(stage: Stage, walk: Walk) -> None:
    state = walk.state[0]
    state.limit = state.proposals + state.held_budget
    if state.held_phase in (PRELUDE, COOLING):
        begin_chain(state, state.held_phase, state.next_temperature, state.held_cap)
    else:
        close(stage, state)


def reheat(stage: Stage, state: Record) -> None:
    budget = stage.plan.proposals - stage.plan.prelude_proposals
    state.stop, state.limit = RUNNING, state.proposals + max(1, budget)
    begin_anneal(stage.plan, state)


def close(stage: Stage, state: Record) -> None:
    """Leave only the proposals of the closing descent, which the kernel then begins."""
    state.stop, state.limit = RUNNING, state.proposals + stage.plan.reserve
    begin_chain(state, COOLING, 0.0, NEVER)


def restaged(problem: Problem, recipe: Recipe, walk: Walk) -> tuple[Stage, Trial]:
    start = new_walk(problem, problem.from_kernels(walk.tour), walk.state[0].dice, heat=False)
    return fitted_stage(problem, recipe, start)


def taken_over(old: Stage, problem: Problem, recipe: Recipe, walk: Walk) -> Stage:
    """Go on from this tour and temperature, over what is left of the budget, with a new plan."""
    state = walk.state[0]
    by_hand = float(state.temperature) if state.phase == HELD else None
    if by_hand is not None:
        release(old, walk)
    stage, trial = restaged(problem, recipe, walk)
    state.surveyed_at, state.survey_cursor, state.least_rise = -1, 0, np.nan
    state.untried = len(walk.tour.order)
    if not problem.can_change:
        state.stop = NO_MOVE
    elif state.stop == NO_MOVE:
        reheat(stage, state)
    elif state.stop != RUNNING or state.phase > COOLING:
        if state.stop == RUNNING or recipe["descent"]:  # else it stays ended, for its own reason
            close(stage, state)
    else:
        share_left = (state.limit - state.proposals) / old.plan.proposals
        state.limit = state.proposals + max(
            stage.plan.reserve, round(share_left * stage.plan.proposals)
        )
        rescaled = problem is not old.problem and old.plan.t0 > 0
        temperature = state.temperature * (stage.plan.t0 / old.plan.t0 if rescaled else 1)
        refit_cooling(stage.plan, trial, temperature, state.limit - state.proposals)
        begin_chain(state, COOLING, temperature, stage.plan.chain_length)
    if by_hand is not None and state.stop == RUNNING:
        hold(state, by_hand)
    return stage


def with_cities(stage: Stage, walk: Walk, cities: Cities, recipe: Recipe) -> tuple[Stage, Walk]:
    """The tour absorbs the change, and is the best so far, since older tours no longer count."""
    old = stage.problem.cities
    origins = origins_in(old, cities)
    origins[(old.points[origins] != cities.points).any(axis=1)] = NEW  # moved cities go in afresh
    problem, state = Problem(cities, recipe), walk.state[0]
    settled = state.stop != RUNNING or COOLING < state.phase < HELD
    before = stage.problem.from_kernels(best_of(walk) if settled else walk.tour)
    tour = absorbed(before, cities, origins, problem.closed)
    fresh = new_walk(problem, tour, state.dice, heat=walk.recent.size > 0)
    inherit_history(walk.recent, stage.problem, fresh.recent, problem, origins)
    state.length = state.best_length = fresh.state[0].length
    state.journal_size = 0
    walk = fresh._replace(state=walk.state, trace=walk.trace)
    return taken_over(stage, problem, recipe, walk), walk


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
        reach = cities.distances(city, tour)
        detours = reach + np.roll(reach, -1) - cities.legs(tour)
        if not closed and len(tour):
            detours[-1] = min(reach[0], reach[-1])
        place = int(detours.argmin()) + 1 if len(tour) else 0
        at_the_head = not closed and 0 < place == len(tour) and reach[0] < reach[-1]
        tour = np.insert(tour, 0 if at_the_head else place, city)
    return tour
