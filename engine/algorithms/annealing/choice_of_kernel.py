"""Which of annealing's two kernels takes a recipe forward, and with which tables."""

from functools import partial

from annealab.engine.algorithms.protocol import Advance
from annealab.engine.kernels.annealing.anneal import anneal
from annealab.engine.kernels.annealing.large_step import anneal_by_large_steps
from annealab.engine.preparation.problem import NO_RINGS, Problem
from annealab.engine.preparation.towns import NO_TOWNS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import DESCENT


def kernel_for(problem: Problem, recipe: Recipe) -> Advance:
    rings = problem.rings if recipe[DESCENT] else NO_RINGS
    if recipe.move == "large-step":
        return partial(anneal_by_large_steps, problem.space, rings, problem.candidates)
    return partial(
        anneal, problem.space, rings, problem.towns if recipe.move == "neighbour" else NO_TOWNS
    )
