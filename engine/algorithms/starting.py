"""A run's arrays, made from a tour and read back as one."""

import numpy as np

from annealab.engine.algorithms.protocol import algorithm_of, record_types
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import TRACE_COLUMNS, TRACE_ROWS, tours_kept
from annealab.engine.kernels.tour.best import STORED, best_tour, journal_rows
from annealab.engine.kernels.tour.tour import Tour
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER, new_records
from annealab.engine.recipes.rules.stopping import NO_MOVE, RUNNING
from annealab.engine.support.arrays import Indices
from annealab.engine.support.text import InputError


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


def best_of(arrays: RunState) -> Tour:
    """The best tour so far. Read it at once, since it may be the run's own array."""
    if arrays.state[0].journal_size in (0, STORED):
        return arrays.best if arrays.state[0].journal_size else arrays.tour
    best = arrays.best.copy()
    best_tour(arrays.tour, arrays.journal, int(arrays.state[0].journal_size), best)
    return best


def check_population(tours: int, count: int, most_genes: int) -> None:
    if tours * count > most_genes:
        template = "for {count:,} cities the population can be {most:,} at most"
        raise InputError(template, count=count, most=most_genes // count)
