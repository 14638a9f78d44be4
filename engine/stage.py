"""A stage: what stays fixed in a run until an intervention changes the cities or the recipe."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.budget import usual_budget
from engine.cities import Cities, Indices
from engine.drive import Drive, drive_for
from engine.kernels.best import STORED, best_tour, journal_rows
from engine.kernels.metropolis import is_on_target
from engine.kernels.samples import (
    SAMPLES_A_RUN,
    TRACE_COLUMNS,
    TRACE_ROWS,
    tours_kept,
)
from engine.kernels.schedule import begin_anneal, begin_chain
from engine.kernels.state import DEEPEST, NEVER, PRELUDE, QUEUE, STATE, Brood, Walk
from engine.kernels.tour import Tour
from engine.plan import bare_plan, fitted_plan, new_record
from engine.problem import Problem
from engine.recipe import SETTINGS, Recipe
from engine.rules.start import START
from engine.rules.stopping import NO_MOVE, ON_TARGET, RUNNING
from engine.settings import Number, Record
from engine.text import InputError
from engine.trial import Prelude, Trial

MOST_GENES = 5_000_000  # cities in a generation


@dataclass(frozen=True, eq=False)
class Stage:
    problem: Problem
    recipe: Recipe
    plan: Record
    prelude: Prelude | None

    @cached_property
    def drive(self) -> Drive:
        return drive_for(self.problem, self.recipe)

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The value of each numeric setting, with the fitted ones filled in."""
        keys = (key for key, setting in SETTINGS.items() if isinstance(setting, Number))
        return {key: float(self.plan[key]) for key in keys if not math.isnan(self.plan[key])}


def first_stage(cities: Cities, recipe: Recipe, seed: int, heat: bool) -> tuple[Stage, Walk]:
    problem, dice = Problem(cities, recipe), np.random.default_rng(seed)
    word = int(dice.integers(2**63))
    start = START.options[recipe["start"]].function(problem, recipe, dice)
    walk = new_walk(problem, start, word, heat)
    stage, _ = fitted_stage(problem, recipe, walk)
    if recipe.genetic:
        walk = walk._replace(brood=new_brood(recipe["population"], len(cities)))

    state, plan = walk.state[0], stage.plan
    state.limit, state.next_sample = plan.proposals, 0
    state.stride = math.ceil(min(plan.expected, usual_budget(recipe, len(cities))) / SAMPLES_A_RUN)
    begin_anneal(plan, state)
    if stage.prelude:
        begin_chain(state, PRELUDE, stage.prelude.start, stage.prelude.chain)
    if state.stop == RUNNING and is_on_target(plan, state):
        state.stop = ON_TARGET
    return stage, walk


def fitted_stage(problem: Problem, recipe: Recipe, start: Walk) -> tuple[Stage, Trial]:
    trial = Trial(problem, recipe, bare_plan(problem, recipe), start)
    return Stage(problem, recipe, fitted_plan(trial), trial.prelude), trial


def new_walk(problem: Problem, tour: Indices, dice: int, heat: bool) -> Walk:
    """At this tour, with no limit and nothing counted yet."""
    tour = problem.pinned(tour)
    walk = Walk(
        state=new_record(STATE),
        tour=(current := problem.for_kernels(tour)),
        best=current.copy(),
        journal=np.zeros((journal_rows(len(tour)), 3), np.uint32),
        trace=np.zeros((TRACE_ROWS, TRACE_COLUMNS)),
        recent=np.empty((len(current.order) * heat, tours_kept(len(tour))), np.uint32),
        brood=new_brood(0, 0),
        queue=np.zeros(QUEUE, np.uint32),
        links=np.zeros(4 * DEEPEST, np.uint32),
    )
    walk.recent[:] = np.arange(len(walk.recent))[:, None]  # no edge has a history yet
    state = walk.state[0]
    state.dice, state.limit, state.next_sample = dice, NEVER, NEVER
    state.length = state.best_length = problem.length(tour)
    state.stop = RUNNING if problem.can_change else NO_MOVE
    state.surveyed_at, state.least_rise, state.untried = -1, math.nan, len(walk.tour.order)
    return walk


def new_brood(population: int, count: int) -> Brood:
    if population * count > MOST_GENES:
        template = "for {count:,} cities the population can be {most:,} at most"
        raise InputError(template, count=count, most=MOST_GENES // count)
    return Brood(
        rows=np.zeros((2, population, count), np.uint32),
        lengths=np.zeros((2, population)),
        fitness=np.zeros(population),
        parents=np.zeros(population, np.uint32),
        scratch=np.zeros(count, np.uint32),
    )


def best_of(walk: Walk) -> Tour:
    """To be read at once, since it may be the walk's own."""
    if walk.state[0].journal_size in (0, STORED):
        return walk.best if walk.state[0].journal_size else walk.tour
    best = walk.best.copy()
    best_tour(walk.tour, walk.journal, walk.state[0], best)
    return best
