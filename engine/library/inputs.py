"""Python's own values as cities. Tables among them are read as the same table in a file is."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count, unless_counting
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.files.read import json_tables
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.files.tables.pairs import with_pairs_split
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.opening.loading import load
from annealab.engine.opening.reading import (
    Reading,
    as_chosen,
    interpret,
)
from annealab.engine.support.arrays import LARGEST_NUMBER, Floats
from annealab.engine.support.text import InputError, Text

NAME, GIVEN = "Cities", Text("given")


def reading_of(source: Any, choices: Choices, distances: Any = None) -> Reading:
    """Read whatever was given. With `distances`, the cities of `source` are only drawn."""
    if source is None and distances is None:
        raise InputError("give cities, or distances=")
    with options_as_keywords():
        reading = None if source is None else read(source, choices)
    if distances is not None:
        reading = Reading(with_distances(distances, reading.cities if reading else None), GIVEN)
    assert reading
    return reading


@contextmanager
def options_as_keywords() -> Iterator[None]:
    try:
        yield
    except Ambiguous as error:
        advice = error.option.replace("--columns A,B", "columns=(A, B)")
        advice = re.sub(r"--(\w+) (\w+(?:,\w+)?)", r'\1="\2"', advice).replace("--", "")
        raise InputError("{cause}; use {advice}", cause=error.text, advice=advice) from None


def read(source: Any, choices: Choices) -> Reading:
    if isinstance(source, Cities):
        return Reading(as_chosen(source, choices.coordinates), GIVEN)
    if isinstance(source, str | os.PathLike):
        return load(source if isinstance(source, str) else Path(source), choices)
    if is_frame(source):
        return read_frame(source, choices)
    if isinstance(source, Iterator):
        source = list(source)
    if isinstance(source, Mapping) or has_words(source):
        return read_records(source, choices)
    return Reading(as_chosen(Cities(NAME, points_of(source)), choices.coordinates), GIVEN)


def is_frame(value: object) -> bool:
    return hasattr(value, "columns") and hasattr(value, "to_numpy")


def has_words(rows: object) -> bool:
    """Whether it is a list of records, or of rows with names in them."""
    first = rows[0] if isinstance(rows, list | tuple) and rows else None
    cells = first if isinstance(first, list | tuple) else ()
    return isinstance(first, Mapping) or any(isinstance(cell, str) for cell in cells)


def numbers_of(value: Any, what: str) -> Floats:
    """A copy, so that the caller is free to change the original."""
    try:
        if np.iscomplexobj(value):
            raise TypeError
        numbers: Floats = np.ma.filled(np.ma.array(value, float, copy=True), np.nan)
    except (ValueError, TypeError, OverflowError):
        raise InputError("{what} must be numbers, in rows of equal length", what=what) from None
    if not numbers.size:
        raise InputError("there are no cities")
    return np.array(numbers, order="C")


def check_usable(numbers: Floats, what: str, advice: str = "") -> None:
    if not (usable := np.abs(numbers) <= LARGEST_NUMBER).all():
        row, column = np.argwhere(~usable)[0].tolist()
        template = "{what}[{row}][{column}] is {value}, which is not a usable number"
        facts = {"what": what, "row": row, "column": column, "value": numbers[row, column]}
        raise InputError(template + advice, **facts)


def points_of(source: Any) -> Floats:
    points = numbers_of(source, "the points")
    if points.ndim != 2 or points.shape[1] != 2:
        square = points.ndim == 2 and points.shape[0] == points.shape[1]
        advice = "; give a matrix as distances=" * square
        raise InputError(
            "the points must be n×2, not of shape {shape}" + advice, shape=points.shape
        )
    check_usable(points, "points")
    return points


def read_frame(frame: Any, choices: Choices) -> Reading:
    """Read a data frame. An index that is not 0, 1, 2, … names the cities."""
    check_count(len(frame))
    headings, cells = list(frame.columns), frame.to_numpy().tolist()
    index = list(getattr(frame, "index", range(len(frame))))
    if headings == [0, 1]:  # made from a bare array
        cities = as_chosen(Cities(NAME, points_of(cells)), choices.coordinates)
        return Reading(with_labels(cities, index), GIVEN)
    if index != list(range(len(frame))):
        worded = any(isinstance(label, str) for label in index)
        headings = [*headings, "name" if worded else "id"]
        cells = [[*row, label] for row, label in zip(cells, index, strict=True)]
    if headings[:-1] == index or headings == index:
        return Reading(with_distances(frame, None), GIVEN)
    texts = ([cell_text(cell) for cell in row] for row in (headings, *cells))
    rows = [Row(number, row) for number, row in enumerate(texts, -1)]
    return whole(interpret(NAME, Table(rows, "table", "row {number}"), choices), len(frame))


def cell_text(cell: object) -> str:
    missing = cell is None or (isinstance(cell, float) and cell != cell) or str(cell) == "<NA>"
    return "" if missing else str(cell).removesuffix(".0" * isinstance(cell, float)).strip()


def read_records(records: Mapping[Any, Any] | Sequence[Any], choices: Choices) -> Reading:
    """Read such as {"Oslo": (59.9, 10.7)}, {"x": […], "y": […]} or [("Oslo", 59.9, 10.7)]."""
    check_count(len(records))
    if isinstance(records, Mapping):
        records = {str(key): value for key, value in records.items()}
    try:
        text = json.dumps(records, default=lambda value: value.tolist())
    except (TypeError, ValueError, AttributeError):
        raise InputError("cities must be given as names and numbers") from None
    reading = interpret(NAME, with_pairs_split(json_tables.read(text)), choices)
    return reading if isinstance(records, Mapping) else whole(reading, len(records))


def whole(reading: Reading, count: int) -> Reading:
    """Refuse a table of which a row was left out. Unlike a file, it has no titles or footers."""
    if len(reading.cities) != count:
        template = "only {found:,} of the {count:,} rows have two usable coordinates"
        raise InputError(template, found=len(reading.cities), count=count)
    return reading


def with_labels(cities: Cities, labels: Sequence[object]) -> Cities:
    if list(labels) == list(range(len(cities))):
        return cities
    texts = tuple(map(str, labels))
    if any(isinstance(label, str) for label in labels):
        return replace(cities, names=texts)
    return replace(cities, ids=unless_counting(texts))


def with_distances(distances: Any, drawn: Cities | None) -> Cities:
    matrix = numbers_of(distances, "the distances")
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError("the distances must be n×n, not of shape {shape}", shape=matrix.shape)
    check_count(len(matrix), MOST_MATRIX_CITIES)
    np.fill_diagonal(matrix, np.where(np.isnan(matrix.diagonal()), np.nan, 0))
    advice = "; a missing road takes a large number, such as 1e9" * bool(np.isinf(matrix).any())
    check_usable(matrix, "distances", advice)
    if drawn and len(drawn) != len(matrix):
        template = "there are {count:,} points, but distances for {rows:,}"
        raise InputError(template, count=len(drawn), rows=len(matrix))
    cities = matrix_cities(NAME, matrix, drawn.points if drawn else None)
    if drawn and (drawn.names or drawn.ids):
        return replace(cities, name=drawn.name, names=drawn.names, ids=drawn.ids)
    cities = replace(cities, notes=())  # that the map is laid out is no news here
    return with_labels(cities, labels_of(distances)) if is_frame(distances) else cities


def labels_of(frame: Any) -> list[object]:
    columns, index = list(frame.columns), list(getattr(frame, "index", ()))
    if index != columns and set(index) == set(columns):
        raise InputError("the columns are not in the same order as the rows")
    return index if columns == list(range(len(columns))) and index else columns
