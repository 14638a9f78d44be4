"""The kernel that takes a genetic run forward, a child at a time. Its tour is the best so far."""

from typing import NamedTuple

from annealab.engine.kernels.genetic.breeding import cross, mutate, select
from annealab.engine.kernels.genetic.descent import (
    DescentState,
    begin_descent,
    find_reversal,
    try_reversal,
)
from annealab.engine.kernels.geometry.space import Space
from annealab.engine.kernels.jit import inlined, kernel
from annealab.engine.kernels.random import random_fraction
from annealab.engine.kernels.run_state import RunState, end_step, has_arrived
from annealab.engine.kernels.samples import take_sample
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import adjacent
from annealab.engine.kernels.whole_tours import copy_row, keep_if_best, pin_and_measure, shuffle
from annealab.engine.recipes.records import BasePlan
from annealab.engine.recipes.rules.stopping import LAST_GENERATION, OUT_OF_PROPOSALS, RUNNING
from annealab.engine.support.arrays import Floats

EFFORT_A_CITY = 6  # nanoseconds, roughly, to make and measure one gene of a child


class GeneticPlan(BasePlan):
    selection: int
    crossover: int
    mutation: int


class GeneticState(DescentState):
    generation: int
    born: int  # children so far in this generation
    unfinished: bool  # whether a child has been bred, but has not yet taken its place
    # The latest child, for Step. A first place of -1 means that it was not done.
    cut_from: int
    cut_to: int
    mutated_from: int
    mutated_to: int


class Population(NamedTuple):
    """Two generations: the parents, and the children so far."""

    rows: Unsigned  # a tour each
    lengths: Floats
    fitness: Floats
    chances: Floats  # of being a parent
    parents: Unsigned
    scratch: Unsigned
    descent: Unsigned  # the table of a child's descent


@inlined
def first_generation(space: Space, plan: GeneticPlan, run: RunState) -> None:
    """The first generation: the start tour, and random ones."""
    state, rows, lengths = run.state[0], run.own.rows[1], run.own.lengths[1]
    for member in range(len(rows)):
        copy_row(run.best.order, rows[member])
        if member:
            shuffle(state, rows[member])
        lengths[member] = pin_and_measure(space, rows[member])
        keep_if_best(plan, run, rows[member], lengths[member])


@inlined
def next_generation(plan: GeneticPlan, run: RunState) -> None:
    """The children become the parents, and the best tour is the first of the next children."""
    state, population = run.state[0], run.own
    state.generation += 1
    rows, lengths = population.rows[state.generation & 1], population.lengths[state.generation & 1]
    size, count = rows.shape
    total, total_fitness, foreign = 0.0, 0.0, 0
    for member in range(size):
        total += lengths[member]
        for place in range(1, count):
            a, b = signed(rows[member, place - 1]), signed(rows[member, place])
            foreign += not adjacent(run.tour, a, b)
    state.mean_length, state.spread = total / size, foreign / (size * (count - 1))
    # Measured from the mean, fitness keeps its pull however alike the tours become.
    floor = 0.01 * abs(state.mean_length - state.best_length) + 1e-100
    for member in range(size):
        population.fitness[member] = (
            max(0.0, plan.sign * (state.mean_length - lengths[member])) + floor
        )
        total_fitness += population.fitness[member]
    for member in range(size):
        population.chances[member] = population.fitness[member] / total_fitness
    select(plan.selection, state, population.fitness, population.parents)
    copy_row(run.tour.order, population.rows[1 - (state.generation & 1), 0])
    population.lengths[1 - (state.generation & 1), 0] = state.best_length
    state.born = 1
    state.effort += size * (count + size)


@inlined
def breed_child(space: Space, plan: GeneticPlan, run: RunState) -> None:
    state = run.state[0]
    population: Population = run.own
    old, new = state.generation & 1, 1 - (state.generation & 1)
    mother, father = population.parents[state.born], population.parents[state.born - 1]
    child = population.rows[new, state.born]
    copy_row(population.rows[old, mother], child)
    state.cut_from = state.mutated_from = -1
    if random_fraction(state) < plan.crossover_rate:
        state.cut_from, state.cut_to = cross(
            plan.crossover, state, child, population.rows[old, father], population.scratch
        )
    if random_fraction(state) < plan.mutation_rate:
        state.mutated_from, state.mutated_to = mutate(plan.mutation, state, child)
    population.lengths[new, state.born] = pin_and_measure(space, child)
    state.proposals += 1
    state.effort += EFFORT_A_CITY * len(child)
    state.unfinished = True
    if plan.child_descent:
        begin_descent(child, population.descent, state)


@inlined
def finish_child(space: Space, plan: GeneticPlan, run: RunState) -> None:
    state = run.state[0]
    population: Population = run.own
    old, new = state.generation & 1, 1 - (state.generation & 1)
    child = population.rows[new, state.born]
    if plan.child_descent:
        population.lengths[new, state.born] = pin_and_measure(space, child)
    length, mother = population.lengths[new, state.born], population.parents[state.born]
    state.accepted += plan.sign * (population.lengths[old, mother] - length) > plan.tie
    state.born, state.unfinished = state.born + 1, False
    keep_if_best(plan, run, child, length)
    end_step(state)


@kernel
def evolve(space: Space, plan: GeneticPlan, run: RunState, until: int, effort: int) -> bool:
    """Go on to proposal `until`, or to the run's end. False if `effort` was reached first."""
    state, size = run.state[0], len(run.own.parents)
    while state.stop == RUNNING:
        if state.unfinished and not (
            state.waiting and find_reversal(space, run.own.descent, state)
        ):
            finish_child(space, plan, run)
        elif state.born == size and state.generation >= plan.generations:
            state.stop = LAST_GENERATION
        elif state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.effort >= effort:
            return False
        elif state.born == 0:
            first_generation(space, plan, run)
            state.born = size
        elif state.born == size:
            next_generation(plan, run)
        elif state.proposals >= state.next_sample:
            take_sample(run.tour, run.trace, run.recent, state)
        elif has_arrived(state, until):
            break
        elif state.unfinished:
            child = run.own.rows[1 - (state.generation & 1), state.born]
            try_reversal(space, plan, child, run.own.descent, state)
        else:
            breed_child(space, plan, run)
    return True
