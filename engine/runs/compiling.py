"""Compiling the kernels, or loading them from the cache, before they are needed.

Kernels have the same types for all cities and recipes, so a tiny run covers them. Only distances
that depend on the direction need a second version.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import numpy as np

from annealab.engine.algorithms.annealing.typed_cooling import temperatures_by
from annealab.engine.algorithms.first_segment import first_segment
from annealab.engine.algorithms.protocol import ALGORITHMS, algorithm_of
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.generators import circle
from annealab.engine.cities.metrics import Metric
from annealab.engine.kernels import atoms, raster
from annealab.engine.kernels.cache import mark_compiled
from annealab.engine.kernels.samples import dropped_edges, link_up, measure_legs
from annealab.engine.kernels.tour.best import best_tour
from annealab.engine.kernels.tour.tour import MOST_IN_AN_ARRAY, new_tour, order_of
from annealab.engine.recipes.formula.parsing import parsed
from annealab.engine.recipes.presets import LARGE_STEP
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.run import Run

FIVE = Cities("", circle(5))
TABLE = Cities("", circle(5), Metric.EXPLICIT, matrix=1 - np.eye(5))  # it needs no other kernel
ONE_WAY = replace(TABLE, matrix=np.tri(5, k=-1) + 2 * np.tri(5, k=-1).T)
FIRST_STEPS = 5  # proposals, by which an algorithm has called each of its kernels
DIRECTED = "directed-"  # begins the name of a kernel as compiled for such distances
SUPPORT, MAP, ATOMS = "support", "map", "atoms"  # the parts that are no algorithm's kernel


def sample_recipes() -> dict[str, Recipe]:
    """One for the name of each algorithm's kernel."""
    return {
        prefix + name: Recipe(algorithm=key, start="file", **settings)
        for prefix in ("", DIRECTED)
        for key, algorithm in ALGORITHMS.items()
        for name, settings in algorithm.kernel_samples.items()
    }


def all_parts() -> list[str]:
    """Those that are needed most often come first."""
    return [SUPPORT, MAP, *sample_recipes(), ATOMS]


def kernel_of(recipe: Recipe) -> str:
    return algorithm_of(recipe).kernel_name(recipe)


def kernels_for(cities: Cities, recipe: Recipe) -> list[str]:
    """A tour that keeps to the roads may have to be found by large steps first."""
    recipes = [recipe, LARGE_STEP] if cities.missing_share else [recipe]
    return [DIRECTED * cities.directed + kernel_of(each) for each in recipes]


@cache
def warm_up(part: str) -> None:
    if part == MAP:
        raster.warm_up()
    elif part == ATOMS:
        atoms.warm_up()
    elif part == SUPPORT:
        warm_up_support()
    elif part.startswith(DIRECTED):
        run = Run(ONE_WAY, sample_recipes()[part].changed(start="greedy"), seed=0)
        run.advance(FIRST_STEPS)
        best_tour(run.arrays.tour, run.arrays.journal, 0, run.arrays.best)
    else:
        Run(TABLE, sample_recipes()[part], seed=0).advance(FIRST_STEPS)
    mark_compiled(part)


def warm_up_support() -> None:
    """Triangulation, start tours, formulas, large tours and snapshots."""
    segment, arrays = first_segment(FIVE, Recipe(start="nearest"), seed=0, edge_history=True)
    segment.problem.greedy_tour()
    temperatures_by(parsed("t"), 1, 1, 1, 1)
    order_of(new_tour(np.arange(MOST_IN_AN_ARRAY + 1)))
    best_tour(arrays.tour, arrays.journal, 0, arrays.best)
    link_up(arrays.tour.order, following := arrays.best.order)
    measure_legs(segment.problem.space, following, arrays.recent, np.empty(len(FIVE), np.uint8))
    dropped_edges(arrays.tour, arrays.recent, 0, np.empty((0, 2), np.uint32), np.empty(0))


def warm_up_for(recipes: Iterable[Recipe], cities: Cities = FIVE) -> None:
    """Compile what these recipes need, so that compiling does not count as a run's time."""
    warm_up(SUPPORT)
    for recipe in recipes:
        for part in kernels_for(cities, recipe):
            warm_up(part)
