"""A few of the user's cities, for pictures that have room for no more."""

from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import only


def suits_small_model(cities: Cities, count: int) -> bool:
    """The pictures tell of plain tours, which read the same both ways and may take any road."""
    return len(cities) >= count and not (cities.directed or cities.missing_share)


def few_of(cities: Cities, most: int) -> Cities:
    """Well apart: each is the furthest from those before it."""
    if len(cities) <= most:
        return cities
    chosen, apart = [0], np.full(len(cities), np.inf)
    while len(chosen) < most:
        apart = np.minimum(apart, np.hypot(*(cities.points - cities.points[chosen[-1]]).T))
        apart[chosen] = -1
        chosen.append(int(apart.argmax()))
    return replace(only(cities, np.sort(chosen)), roads=None)
