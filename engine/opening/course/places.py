"""The cities that the shipped lectures use. Each set is made once, so that scenes share it."""

from functools import cache

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import only
from annealab.engine.opening.examples import example_cities

example = cache(example_cities)


@cache
def europe(count: int) -> Cities:
    """Its largest cities."""
    return only(example("europe"), np.arange(count))
