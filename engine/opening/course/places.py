"""The cities that the shipped lectures use. Each set is made once, so that scenes share it."""

from dataclasses import replace
from functools import cache

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import only
from annealab.engine.cities.metrics import Metric
from annealab.engine.opening.examples import example_cities

example = cache(example_cities)


@cache
def europe(count: int) -> Cities:
    """Its largest cities."""
    return only(example("europe"), np.arange(count))


@cache
def in_whole_kilometres(cities: Cities) -> Cities:
    """A genetic run turns on the last bits of distances, which depend on the system's sines."""
    every = np.arange(len(cities))
    matrix = cities.distances(every[:, None], every).round()
    return replace(cities, metric=Metric.EXPLICIT, matrix=matrix, in_degrees=True, unit="km")
