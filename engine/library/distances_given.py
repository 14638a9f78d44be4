"""A matrix of costs from the caller, with any cities that stand for it on a map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.library.numbers_given import check_usable, is_frame, numbers_of, with_labels
from annealab.engine.library.points_given import NAME
from annealab.engine.support.text import InputError, excerpt


def matrix_given(distances: Any) -> Cities:
    """From an array, a data frame, or a dictionary of dictionaries."""
    labels = labels_of(distances) if is_frame(distances) else []
    if isinstance(distances, Mapping) and all(isinstance(v, Mapping) for v in distances.values()):
        labels = list(distances)
        distances = [[distances[a].get(b, 0 if a == b else None) for b in labels] for a in labels]
    matrix = numbers_of(distances, "the distances")
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError("the distances must be n×n, not of shape {shape}", shape=matrix.shape)
    check_count(len(matrix), MOST_MATRIX_CITIES)
    np.fill_diagonal(matrix, np.where(np.isnan(matrix.diagonal()), np.nan, 0))
    advice = "; a missing road takes a large number, such as 1e9" * bool(np.isinf(matrix).any())
    check_usable(matrix, "distances", advice)
    return with_labels(replace(matrix_cities(NAME, matrix), notes=()), labels)


def labels_of(frame: Any) -> list[Any]:
    """Read from CSV, the index may hold numbers where the columns hold the same as text."""
    columns, index = list(frame.columns), list(getattr(frame, "index", ()))
    across, down = list(map(str, columns)), list(map(str, index))
    if down != across and sorted(down) == sorted(across):
        raise InputError("the columns are not in the same order as the rows")
    return index if index and (down == across or columns == list(range(len(columns)))) else columns


def drawn_at(cities: Cities, drawn: Cities) -> Cities:
    """The cities of a matrix, at the places of others. Where both have labels, they must agree."""
    if len(drawn) != len(cities):
        template = "there are {count:,} points, but distances for {rows:,}"
        raise InputError(template, count=len(drawn), rows=len(cities))
    labelled = [each for each in (drawn, cities) if each.names or each.ids] or [drawn]
    for city in range(len(cities) * (len(labelled) == 2)):
        if not {drawn.label(city), drawn.id_of(city)} & {cities.label(city)}:
            template = "point {city} is “{one}”, but row {city} of the distances is “{other}”"
            one, other = excerpt(drawn.label(city)), excerpt(cities.label(city))
            raise InputError(template, city=city, one=one, other=other)
    names, ids = labelled[0].names, labelled[0].ids
    return replace(cities, points=drawn.points, names=names, ids=ids, laid_out=False, notes=())
