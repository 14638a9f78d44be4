"""A distance matrix that has been found in a table, read into cities."""

import re
from contextlib import suppress
from dataclasses import replace

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count, unless_counting
from annealab.engine.cities.from_matrix import drawn_at, matrix_cities
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.costs import (
    AS_THEY_STAND,
    costs_in,
    marker_in,
    note_on_missing,
    unusable_distance,
    with_both_halves,
    with_roads_missing,
)
from annealab.engine.files.tables.cross_table import ABSENT
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.files.tables.points import point_cities
from annealab.engine.files.tables.quantities import unit_in
from annealab.engine.files.tables.square import Square, is_label
from annealab.engine.files.tables.table import Table
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError


def square_cities(name: str, table: Table, square: Square, choices: Choices) -> Cities:
    count = len(square.rows)
    check_count(count, MOST_MATRIX_CITIES)
    matrix, unit = matrix_in(table, square, choices.decimal)
    if scale := re.search(r"(1\.0e[-+]\d\d) \*", square.heading):  # as MATLAB prints a matrix
        matrix = matrix * float(scale[1])
    heading = f"{square.heading} {choices.measure or ''}".strip()
    matrix = with_roads_missing(matrix, choices.missing or marker_in(matrix, heading))
    labels = square.labels or list(table.labels * (len(table.labels) == count))
    cities = labelled_cities(name, matrix, labels, unit or unit_in(heading))
    return with_places(
        replace(cities, notes=square.notes + cities.notes), square.places or table.places
    )


def matrix_in(table: Table, square: Square, decimal: str | None) -> tuple[Floats, str]:
    count, columns = len(square.rows), square.columns
    first, end = columns[0], max(columns) + 1
    in_order = columns == list(range(first, end)) and first != ABSENT
    cells: list[str] = []
    for place, row in enumerate(square.rows):
        if (
            in_order
            and row.width > end
            and not (square.notes or square.places or is_label(row.cell(end)))
        ):
            raise table.error(row, "there are more than {count} distances", count=count)
        own = (
            row.cells[first:end]
            if in_order
            else ["" if c == ABSENT else row.cell(c) for c in columns]
        )
        own += [""] * (count - len(own))
        own[place] = "0"
        cells += own

    def fault(place: int) -> InputError:
        row, column = square.rows[place // count], columns[place % count]
        return unusable_distance(table, row, cells[place], column)

    values, unit = costs_in(table, cells, decimal, fault)
    matrix = values.reshape(count, count)
    blank = not re.search("(?i)inf|∞", " ".join(cells[1:2] + cells[count : count + 1]))
    whole = matrix if square.heading.startswith(AS_THEY_STAND) else with_both_halves(matrix, blank)
    if whole is not matrix:
        return whole, unit
    for place, row in enumerate(square.rows):
        if len(row.cells) < end - (place == count - 1):  # it is cut short, not left blank
            raise table.error(
                row, "the distance in column {column} is missing", column=len(row.cells) + 1
            )
    return matrix, unit


def labelled_cities(name: str, matrix: Floats, labels: list[str], unit: str) -> Cities:
    """Words become names, and numbers ids."""
    named = any(map(is_label, labels))
    names = tuple(map(from_text, labels)) if named else ()
    ids = unless_counting(labels) if not named and all(labels) else ()
    cities = matrix_cities(name, matrix, names=names, ids=ids)
    return replace(cities, unit=unit, notes=note_on_missing(cities) + cities.notes)


def with_places(cities: Cities, places: Table | None) -> Cities:
    """Places only serve the map, so any that cannot be read cost no distance."""
    with suppress(InputError):
        if places and len(drawn := point_cities("", places, Choices())[0]) == len(cities):
            cities = replace(cities, names=cities.names or drawn.names)
            return drawn_at(cities, drawn.points, drawn.on_the_globe)
    return cities
