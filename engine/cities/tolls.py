"""Cities with a river. Their distances become a matrix that includes its tolls."""

from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.river import MOST_BENDS, River
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError

MOST_CITIES_BY_A_RIVER = 3_000
LARGEST_TOLL = 1e12


def without_river(cities: Cities) -> Cities:
    if (river := cities.river) is None:
        return cities
    return replace(
        cities, matrix=None, metric=river.metric, unit=river.unit, in_degrees=False, river=None
    )


def check_takes_a_river(cities: Cities) -> None:
    if without_river(cities).matrix is not None:
        raise InputError("a river needs cities with coordinates, not a table of distances")
    if len(cities) > MOST_CITIES_BY_A_RIVER:
        raise InputError(
            "a river can run among {most:,} cities at most", most=MOST_CITIES_BY_A_RIVER
        )


def with_river(cities: Cities, line: Floats, toll: float) -> Cities:
    """It takes the place of any river that they have."""
    check_takes_a_river(cities)
    dry, everyone = without_river(cities), np.arange(len(cities))
    if (
        line.ndim != 2
        or line.shape[1] != 2
        or not 2 <= len(line) <= MOST_BENDS
        or not (np.abs(line) < 1e100).all()
    ):
        raise InputError(
            "a river is a line through 2 to {most} points, each with two coordinates",
            most=MOST_BENDS,
        )
    if not abs(toll) <= LARGEST_TOLL:
        raise InputError("a toll is a number between {most:g} and its negative", most=LARGEST_TOLL)
    if dry.on_the_globe and np.abs(line[:, 1]).max() > 90:
        raise InputError("a river's points are given as longitude and then latitude")
    river = River(line, toll, dry.metric, dry.unit)
    matrix = dry.distances(everyone[:, None], everyone) + toll * river.crossings(
        dry.points, dry.on_the_globe
    )
    return replace(
        dry,
        matrix=matrix,
        metric=Metric.EXPLICIT,
        unit=dry.length_unit,
        in_degrees=dry.on_the_globe,
        river=river,
    )


def with_river_of(other: Cities, cities: Cities) -> Cities:
    assert other.river
    return replace(with_river(cities, other.river.line, other.river.toll), river=other.river)
