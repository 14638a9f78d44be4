"""Which kernel takes a recipe forward."""

from collections.abc import Callable
from functools import partial

from engine.kernels.anneal import anneal
from engine.kernels.evolve import evolve
from engine.kernels.large_step import anneal_by_large_steps
from engine.kernels.state import Walk
from engine.problem import NO_RINGS, Problem
from engine.recipe import Recipe
from engine.settings import Record
from engine.towns import NO_TOWNS

Drive = Callable[[Record, Walk, int, int], bool]  # a plan, a walk, a proposal and an effort


def drive_for(problem: Problem, recipe: Recipe) -> Drive:
    if recipe.genetic:
        return partial(evolve, problem.space)
    rings = problem.rings if recipe["descent"] else NO_RINGS
    if recipe.move == "large-step":
        return partial(anneal_by_large_steps, problem.space, rings, problem.candidates)
    return partial(
        anneal, problem.space, rings, problem.towns if recipe.move == "neighbour" else NO_TOWNS
    )
