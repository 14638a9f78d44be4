"""Placing a matrix on the real map, where its labels are towns."""

from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.from_matrix import drawn_at
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.namesakes import matches_for
from annealab.engine.files.tables.name_list import (
    entry_for,
    quoted,
)
from annealab.engine.files.tables.town_lookup import points_of
from annealab.engine.support.text import Text


def on_the_map(cities: Cities) -> Cities:
    """A matrix whose labels are towns, drawn at those towns if its distances bear them out."""
    if (
        not cities.laid_out
        or len(cities) < 3
        or not all(len(name) > 1 for name in cities.names or [""])
    ):
        return cities
    matches = matches_for([entry_for(name).wanted for name in cities.names])
    towns = [match.town for match in matches if match.town]
    if len(towns) < len(cities):
        unknown = [
            name for name, match in zip(cities.names, matches, strict=True) if not match.town
        ]
        note = Text(
            "It is not on the real map, since these were not found: {places}.",
            places=quoted(unknown),
        )
        return replace(cities, notes=cities.notes + (note,) * (len(towns) > 3 * len(unknown)))
    placed = Cities("", points_of(towns), Metric.GREAT_CIRCLE)
    return drawn_at(cities, placed.points, True) if distances_fit_globe(cities, placed) else cities


def distances_fit_globe(cities: Cities, placed: Cities) -> bool:
    """Whether each city's distances are roughly in proportion to those on the globe."""
    sample = np.arange(len(cities))[:: len(cities) // 200 + 1]
    given, direct = (
        each.distances(np.arange(len(cities))[:, None], sample) for each in (cities, placed)
    )
    usable = np.isfinite(given) & (given > 0)
    ratios = np.ma.array(np.log(np.where(usable, given, 1) / (direct + 5)), mask=~usable)
    fitting = np.abs(ratios - np.ma.median(ratios)) < np.log(2.5)
    return bool(usable.any() and fitting.mean() > 0.8 and fitting.mean(axis=1).min() >= 0.5)
