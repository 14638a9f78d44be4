"""Python's own values as cities. Every row is a city, and no column is guessed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities, check_count
from annealab.engine.cities.metrics import Metric
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.columns import Shape, is_word, meaning_of, unclear_columns
from annealab.engine.files.tables.contents import contents_of, kind_of, table_cities
from annealab.engine.files.tables.header import Header, header_in
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.points import point_cities
from annealab.engine.files.tables.table import Row, Table, numbered_rows
from annealab.engine.files.tables.town_lookup import named_cities
from annealab.engine.library.numbers_given import check_usable, is_frame, numbers_of, with_labels
from annealab.engine.opening.reading import as_chosen
from annealab.engine.support.text import InputError, excerpt

NAME = "Cities"
Cells = list[list[Any]]


def cities_given(source: Any, choices: Choices) -> Cities:
    if is_frame(source):
        index = list(getattr(source, "index", ()))
        return from_table(list(source.columns), source.to_numpy().tolist(), choices, index)
    if isinstance(source, np.ndarray) and source.dtype.kind not in "OUS":
        return from_numbers(source, choices)
    if hasattr(source, "items"):  # a dictionary or a series
        return from_mapping(list(source.items()), choices)
    return from_rows(list(source), choices) if is_many(source) else from_numbers(source, choices)


def is_many(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def from_numbers(source: Any, choices: Choices) -> Cities:
    points = numbers_of(source, "the points")
    columns = [c for c in (*(choices.columns or ()), choices.z_column) if c is not None]
    square = points.ndim == 2 and points.shape[0] == points.shape[1] > 2
    if columns and points.ndim == 2 and max(columns) < points.shape[1]:
        points = points[:, columns]
    elif columns or square or points.ndim != 2 or points.shape[1] not in (2, 3):
        advice = "; give a matrix as distances=, or points with columns=(1, 2, 3)" * square
        raise InputError(
            "the points must be n×2, not of shape {shape}" + advice, shape=points.shape
        )
    elif points.shape[1] == 3:
        raise unclear_columns([0, 1, 2])
    check_usable(points, "points")
    cities = Cities(NAME, np.ascontiguousarray(points[:, :2]))
    if points.shape[1] == 3 and choices.coordinates in (None, "x,y"):
        return replace(cities, metric=Metric.EUCLIDEAN_3D, z=points[:, 2].copy())
    return as_chosen(cities, choices.coordinates)


def from_mapping(items: list[tuple[Any, Any]], choices: Choices) -> Cities:
    """Either each name with its place, or each heading with its column."""
    keys, values = [key for key, _ in items], [value for _, value in items]
    if not all(map(is_many, values)):
        key = next(key for key, value in items if not is_many(value))
        raise InputError("“{key}” has no coordinates", key=excerpt(str(key)))
    if any(isinstance(value, Mapping) for value in values):
        return from_rows(values, choices, keys)
    columns = [list(value) for value in values]
    pairs = [len(each) == 2 and not isinstance(each[0], str) for each in columns]
    headed = header_in(Row(0, list(map(str, keys))))
    # Cities may be called X and Y, or North and East, so these head columns only on their own.
    if not headed or (len(keys) > 2 and 2 * sum(pairs) > len(keys) and not has_words(columns)):
        return from_rows(columns, choices, keys)
    if len({len(column) for column in columns}) > 1:
        raise InputError("the columns must be of equal length")
    return from_table(keys, [list(row) for row in zip(*columns, strict=True)], choices)


def has_words(rows: Cells) -> bool:
    return any(isinstance(cell, str) for row in rows[:2] for cell in row)


def from_rows(rows: list[Any], choices: Choices, labels: Sequence[Any] = ()) -> Cities:
    if rows and all(isinstance(row, Mapping) for row in rows):
        headings = list({key: None for row in rows for key in row})
        return from_table(
            headings, [[row.get(key) for key in headings] for row in rows], choices, labels
        )
    if rows and all(isinstance(row, str) and is_word(row) for row in rows):
        return named_cities(NAME, Table(numbered_rows([row] for row in rows), "list"), choices)
    if not (rows and all(map(is_many, rows))):
        return from_numbers(rows, choices)
    cells = [list(row) for row in rows]
    if any(map(is_many, cells[0])):  # as in (name, (x, y))
        cells = [
            [part for cell in row for part in (cell if is_many(cell) else [cell])] for row in cells
        ]
    if len({len(row) for row in cells}) > 1:
        place = next(place for place, row in enumerate(cells) if len(row) != len(cells[0]))
        raise InputError(
            "row {place} is not as long as row 0; give rows of equal length", place=place
        )
    headed = all(isinstance(cell, str) and not is_number(cell) for cell in cells[0])
    return from_table(cells[0] * headed, cells[headed:], choices, labels)


def from_table(
    headings: list[Any], cells: Cells, choices: Choices, labels: Sequence[Any] = ()
) -> Cities:
    """Columns are found by their headings, as in a file. `labels` serve if no column has any."""
    check_count(len(cells))
    header = header_in(Row(-1, [str(heading) for heading in headings]))
    if (
        not header
        and not has_words(cells)
        and (choices.columns or len(cells[0]) == 2 or not headings)
    ):
        cities = with_labels(from_numbers(cells, choices), labels)
        if not choices.coordinates:
            meaning_of(cities.points, cities.names, ("", ""))  # it asks, if these look like degrees
        return cities
    rows = [Row(number, list(map(cell_text, row))) for number, row in enumerate(cells)]
    whole = Table(
        [Row(-1, list(map(str, headings)))] * bool(headings) + rows, "table", "row {number}"
    )
    if not header and (kind := kind_of(contents_of(whole, choices))) in ("edges", "names"):
        return table_cities(NAME, whole, replace(choices, table=kind))[0]
    check_columns(header, rows, choices)
    table = Table([header.row, *rows] if header else rows, "table", "row {number}")
    cities, _ = point_cities(NAME, table, choices)
    if len(cities) != len(rows):
        template = "only {found:,} of the {count:,} rows have two usable coordinates"
        raise InputError(template, found=len(cities), count=len(rows))
    return cities if cities.names or cities.ids else with_labels(cities, labels)


def check_columns(header: Header | None, rows: list[Row], choices: Choices) -> None:
    if choices.columns:
        return
    if not header and len(numeric := Shape(rows).numeric) > 2:
        raise unclear_columns(numeric)
    if header and header.geographic:
        stated = "lon,lat" if header.across < header.up else "lat,lon"
        if choices.coordinates not in (None, "x,y", stated):
            template = 'the headings say "{stated}", but coordinates= says "{given}"; leave it out'
            raise InputError(template, stated=stated, given=choices.coordinates)


def cell_text(cell: object) -> str:
    missing = cell is None or (isinstance(cell, float) and cell != cell) or str(cell) == "<NA>"
    return "" if missing else str(cell).removesuffix(".0" * isinstance(cell, float)).strip()
