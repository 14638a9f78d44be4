"""CSV for spreadsheets, which also reads back as the same cities."""

import csv
import io
import math
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import size_as_text
from annealab.engine.cities.metrics import UNROUNDED_LINES, Metric
from annealab.engine.cities.route import ROUTE_HEADINGS, Route
from annealab.engine.cities.units import unit_in_brackets
from annealab.engine.files.formats import CITY_FORMATS, ROUTE_FORMATS, TRACE_FORMATS
from annealab.engine.files.tables.costs import AS_THEY_STAND
from annealab.engine.files.tables.escaping import as_text
from annealab.engine.files.tables.labels import spelling
from annealab.engine.runs.snapshot import Curves
from annealab.engine.support.arrays import Floats
from annealab.engine.support.disk import check_openable

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads names beyond ASCII


def table_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    written = text.getvalue()
    return written if written.isascii() else BYTE_ORDER_MARK + written


def headings(cities: Cities) -> list[str]:
    """A metric that headings alone do not give is named in them, as in "x (EUC_2D)"."""
    axes = ["longitude", "latitude"] if cities.on_the_globe else ["x", "y"]
    axes += ["z"] * (cities.z is not None)
    if cities.metric in (*UNROUNDED_LINES, Metric.GREAT_CIRCLE, Metric.EXPLICIT):
        unit = unit_in_brackets(cities.unit) * (cities.matrix is None)
        return [axis + unit for axis in axes]
    return [f"{axis} ({cities.metric.name})" for axis in axes]


def coordinates(cities: Cities) -> Floats:
    return cities.points if cities.z is None else np.column_stack([cities.points, cities.z])


def matrix_text(cities: Cities, matrix: Floats, labels: list[str]) -> str:
    """The corner says that the numbers stand as they are. Any places follow in the last columns."""
    check_openable(size_as_text(matrix))
    corner = AS_THEY_STAND + unit_in_brackets(cities.unit)
    axes = [] if cities.laid_out else headings(cities)[:2]
    top, sides = [corner], [labels]
    if len({*map(spelling, labels), *axes}) < len(labels) + len(axes):  # they must tell rows apart
        top, sides = [corner, "name"], [[str(row) for row in range(1, len(labels) + 1)], labels]
    cells = np.hstack([matrix, cities.points[:, : len(axes)]])
    rows = ([*side, *row.tolist()] for *side, row in zip(*sides, cells, strict=True))
    return table_text(chain([[*top, *sides[0], *axes]], rows))


@CITY_FORMATS.writer(".csv", "CSV table")
def cities_text(cities: Cities) -> str:
    labels = [as_text(cities.label(city)) for city in range(len(cities))]
    if cities.matrix is not None:
        return matrix_text(cities, cities.matrix, labels)
    columns = {"name" if cities.names else "id": labels}
    if ids := Route(cities, np.arange(len(cities))).ids_beside_names():
        columns = {"id": list(map(as_text, ids))} | columns
    cells = zip(*columns.values(), *coordinates(cities).T.tolist(), strict=True)
    return table_text([[*columns, *headings(cities)], *cells])


@ROUTE_FORMATS.writer(".csv", "CSV table")
def route_text(route: Route) -> str:
    """A row for each city, with the leg that leaves it and the distance at that leg's end."""
    legs, placed = route.legs, route.cities.matrix is None
    places = coordinates(route.cities)[route.tour, : 3 * placed]
    totals = np.cumsum(legs)
    figures = np.column_stack([places, legs, totals]).tolist()
    stops = zip(route.tour.tolist(), route.cities.labels(route.tour), figures, strict=True)
    rows = (
        [order, city + 1, as_text(name), *numbers]
        for order, (city, name, numbers) in enumerate(stops, 1)
    )
    axes = headings(route.cities) if placed else []
    table: list[list[object]] = [[*ROUTE_HEADINGS, *axes, "leg", "running distance"], *rows]
    for heading, cells in (("id", route.ids_beside_names()), ("by way of", route.cities_passed())):
        if cells:
            table = [[*row, as_text(c)] for row, c in zip(table, [heading, *cells], strict=True)]
    arrivals = ["on arrival" + unit_in_brackets(route.cities.length_unit), 0, *totals.tolist()]
    return table_text([*row, arrival] for row, arrival in zip(table, arrivals, strict=False))


@TRACE_FORMATS.writer(".csv", "CSV table")
def trace_text(curves: Curves) -> str:
    columns = curves.as_columns()
    rows = np.column_stack([*columns.values()]).tolist()
    cells = (
        [int(row[0]), *("" if math.isnan(value) else value for value in row[1:])] for row in rows
    )
    return table_text([[*columns], *cells])
