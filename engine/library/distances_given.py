"""A matrix of costs from the caller, with any cities that stand for it on a map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.cities.from_matrix import drawn_at, matrix_cities, odd_pairs
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.costs import (
    lone_minus_one,
    note_on_missing,
    with_both_halves,
    with_roads_missing,
)
from annealab.engine.files.tables.edges import matrix_of, note_on_directions, two_way
from annealab.engine.files.tables.matrix_places import on_the_map
from annealab.engine.library.numbers_given import check_usable, is_frame, numbers_of, with_labels
from annealab.engine.library.points_given import NAME
from annealab.engine.support.text import InputError, excerpt


def matrix_given(distances: Any, choices: Choices) -> Cities:
    """From an array, a data frame, or a dictionary of dictionaries.

    The numbers are costs as they stand, except that infinity and a lone −1 are missing roads.
    """
    labels = labels_of(distances) if is_frame(distances) else []
    nested = isinstance(distances, Mapping) and all(
        isinstance(v, Mapping) for v in distances.values()
    )
    pairs = np.zeros((2, 0), int)
    if nested:
        labels = list(dict.fromkeys([*distances, *(b for row in distances.values() for b in row)]))
        check_count(len(labels), MOST_MATRIX_CITIES)
        listed = [[b in distances.get(a, {}) for b in labels] for a in labels]
        pairs = np.argwhere(listed).T
        distances = [[distances.get(a, {}).get(b, np.inf) for b in labels] for a in labels]
    matrix = numbers_of(distances, "the distances")
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError("the distances must be n×n, not of shape {shape}", shape=matrix.shape)
    check_count(len(matrix), MOST_MATRIX_CITIES)
    np.fill_diagonal(matrix, 0)
    check_usable(np.where(matrix == np.inf, 0, matrix), "distances", "; a missing road is inf")
    if pairs.size:  # as in a list of roads
        matrix, _ = matrix_of(len(matrix), pairs, matrix[*pairs], two_way(pairs, choices))
    else:
        matrix = with_both_halves(matrix, blank=False)
    matrix = with_roads_missing(matrix, choices.missing or lone_minus_one(matrix))
    cities = with_labels(matrix_cities(NAME, matrix), labels)
    notes = note_on_missing(cities) + odd_pairs(cities)
    notes += note_on_directions(cities, pairs, choices) if pairs.size else ()
    return on_the_map(replace(cities, notes=notes))


def labels_of(frame: Any) -> list[Any]:
    """Read from CSV, the index may hold numbers where the columns hold the same as text."""
    columns, index = list(frame.columns), list(getattr(frame, "index", ()))
    across, down = list(map(str, columns)), list(map(str, index))
    if down != across and sorted(down) == sorted(across):
        raise InputError("the columns are not in the same order as the rows")
    return index if index and (down == across or columns == list(range(len(columns)))) else columns


def at_the_places_of(cities: Cities, drawn: Cities) -> Cities:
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
    return drawn_at(replace(cities, names=names, ids=ids), drawn.points, drawn.on_the_globe)
