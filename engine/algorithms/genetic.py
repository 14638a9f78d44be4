"""The genetic algorithm: a population of tours breeds, and one child counts as one proposal."""

from functools import partial
from typing import Any

import numpy as np

from annealab.engine.algorithms import genealogy
from annealab.engine.algorithms.protocol import (
    Advance,
    Algorithm,
    Plots,
    Segment,
    Series,
    algorithm,
)
from annealab.engine.algorithms.starting import check_population
from annealab.engine.kernels.genetic.evolve import GeneticPlan, GeneticState, Population, evolve
from annealab.engine.kernels.genetic.settings import (
    CHILD_DESCENT,
    CROSSOVER,
    CROSSOVER_RATE,
    GENERATIONS,
    MUTATION,
    MUTATION_RATE,
    POPULATION,
    SELECTION,
)
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER
from annealab.engine.recipes.rules.algorithms import AlgorithmOption, OwnPreset
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.support.arrays import Floats

MOST_GENES = 5_000_000  # cities in a generation
# On china34, this many children end about 1% above the optimum. A child costs time in proportion
# to n, so large sets get fewer, which take some ten seconds.
MOST_CHILDREN, MOST_GENES_BRED = 400_000, 2_000_000_000
TRIALS_A_CITY, DESCENTS, MOST_TRIALS = 15, 10_000, 400_000_000  # where each child descends
SAFETY_MARGIN = 100  # times the proposals that such generations are expected to take


@algorithm
class Genetic(Algorithm):
    option = AlgorithmOption(
        "genetic",
        "Genetic algorithm",
        "A population of tours breeds. Fitness F is rescaled in each generation, the best tour "
        "always survives, and one child counts as one proposal.",
        r"p_i = \frac{F_i}{\sum F}, \quad F_i \approx \max(0, \langle f\rangle - f_i)",
        (
            POPULATION,
            SELECTION,
            CROSSOVER,
            CROSSOVER_RATE,
            MUTATION,
            MUTATION_RATE,
            GENERATIONS,
            CHILD_DESCENT,
        ),
        preset=OwnPreset(
            "Genetic",
            "Not annealing: a population of tours, with selection, crossover and mutation",
            {"start": "random"},
        ),
        near_moves=lambda recipe: CHILD_DESCENT.key * recipe[CHILD_DESCENT],
    )
    plots = Plots(
        top=Series("diversity", "Diversity", remark="edges not in the best tour"),
        energy=Series("mean_energy", "Mean energy", "mean"),  # its one tour is always its best
        rate=Series("acceptance_rate", "Improved", remark="children that beat a parent"),
    )
    plan_type, state_type = GeneticPlan, GeneticState
    writes_whole_tours = explains = counts_steps = True

    members = staticmethod(genealogy.members)
    next_decision = staticmethod(genealogy.next_birth)

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        if generations := recipe[GENERATIONS]:
            each = 1 + TRIALS_A_CITY * count * recipe[CHILD_DESCENT]
            return min(NEVER // SAFETY_MARGIN, generations * (recipe[POPULATION] - 1) * each)
        if recipe[CHILD_DESCENT]:
            return min(MOST_TRIALS, DESCENTS * TRIALS_A_CITY * max(count, 50))
        return min(MOST_CHILDREN, MOST_GENES_BRED // count)

    def fit(self, plan: Any, problem: Problem, recipe: Recipe, arrays: RunState) -> None:
        if generations := recipe[GENERATIONS]:
            plan.predictable = not recipe[CHILD_DESCENT]
            if plan.predictable:
                plan.expected = min(plan.expected, generations * (recipe[POPULATION] - 1))
            elif not recipe[PROPOSALS]:
                plan.proposals *= SAFETY_MARGIN

    def planned_temperatures(self, segment: Segment, arrays: RunState, end: int) -> Floats | None:
        return np.zeros((2, 0)) if segment.plan.predictable else None

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance:
        return partial(evolve, problem.space)

    def own_arrays(self, recipe: Recipe, count: int) -> Population:
        check_population(size := recipe[POPULATION], count, MOST_GENES)
        return Population(
            rows=np.zeros((2, size, count), np.uint32),
            lengths=np.zeros((2, size)),
            fitness=np.zeros(size),
            chances=np.zeros(size),
            parents=np.zeros(size, np.uint32),
            scratch=np.zeros(count, np.uint32),
            descent=np.zeros((2, count * recipe[CHILD_DESCENT]), np.uint32),
        )
