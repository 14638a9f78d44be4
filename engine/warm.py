"""Compiling every kernel, or loading it from the cache, before it is needed."""

from collections.abc import Iterable

from engine.cities import Cities
from engine.generators import circle
from engine.kernels.cache import mark_compiled
from engine.microscope import next_decision
from engine.playback.camera import snapshot_of
from engine.recipe import Recipe
from engine.run import Run


def warm_up() -> None:
    """Kernels have the same types for all cities and recipes, so one tiny run covers them."""
    run = Run(Cities("", circle(5)), Recipe(start="nearest"), seed=0)
    snapshot_of(run)
    next_decision(run)
    mark_compiled("engine")


def warm_up_genetic() -> None:
    Run(Cities("", circle(5)), Recipe(algorithm="genetic"), seed=0)
    mark_compiled("genetic")


def warm_up_for(recipes: Iterable[Recipe]) -> None:
    warm_up()
    if any(recipe.genetic for recipe in recipes):
        warm_up_genetic()
