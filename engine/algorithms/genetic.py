"""The genetic algorithm: a population of tours breeds, and one child counts as one proposal."""

from functools import partial

import numpy as np

from annealab.engine.algorithms import genealogy
from annealab.engine.algorithms.protocol import Advance, Algorithm, Plots, Series, algorithm
from annealab.engine.kernels.genetic.evolve import GeneticPlan, GeneticState, Population, evolve
from annealab.engine.kernels.genetic.operators import (
    CROSSOVER,
    CROSSOVER_RATE,
    MUTATION,
    MUTATION_RATE,
    POPULATION,
    SELECTION,
)
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.algorithms import AlgorithmOption, OwnPreset
from annealab.engine.support.text import InputError

MOST_GENES = 5_000_000  # cities in a generation
# On china34, this many children end about 1% above the optimum. A child costs time in proportion
# to n, so large sets get fewer, which take some ten seconds.
MOST_CHILDREN, MOST_GENES_BRED = 400_000, 2_000_000_000


@algorithm
class Genetic(Algorithm):
    option = AlgorithmOption(
        "genetic",
        "Genetic algorithm",
        "A population of tours breeds. Fitness F is rescaled in each generation, the best tour "
        "always survives, and one child counts as one proposal.",
        r"p_i = \frac{F_i}{\sum F}, \quad F_i \approx \max(0, \langle f\rangle - f_i)",
        (POPULATION, SELECTION, CROSSOVER, CROSSOVER_RATE, MUTATION, MUTATION_RATE),
        preset=OwnPreset(
            "Genetic",
            "Not annealing: a population of tours, with selection, crossover and mutation",
            {"start": "random"},
        ),
    )
    plots = Plots(
        top=Series("diversity", "Diversity", remark="edges not in the best tour"),
        energy=Series("mean_energy", "Mean energy", "mean"),  # its one tour is always its best
        rate=Series("acceptance_rate", "Improved", remark="children that beat a parent"),
    )
    plan_type, state_type = GeneticPlan, GeneticState
    writes_whole_tours = explains = True

    members = staticmethod(genealogy.members)
    next_decision = staticmethod(genealogy.next_birth)

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        return min(MOST_CHILDREN, MOST_GENES_BRED // count)

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance:
        return partial(evolve, problem.space)

    def own_arrays(self, recipe: Recipe, count: int) -> Population:
        if (size := recipe[POPULATION]) * count > MOST_GENES:
            template = "for {count:,} cities the population can be {most:,} at most"
            raise InputError(template, count=count, most=MOST_GENES // count)
        return Population(
            rows=np.zeros((2, size, count), np.uint32),
            lengths=np.zeros((2, size)),
            fitness=np.zeros(size),
            chances=np.zeros(size),
            parents=np.zeros(size, np.uint32),
            scratch=np.zeros(count, np.uint32),
        )
