"""CSV for spreadsheets, which also reads back as the same cities."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.route import ROUTE_HEADINGS, Route
from annealab.engine.files.formats import CITY_FORMATS, ROUTE_FORMATS, TRACE_FORMATS
from annealab.engine.files.tables.escaping import as_text
from annealab.engine.runs.snapshot import Curves

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads names beyond ASCII


def table_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    written = text.getvalue()
    return written if written.isascii() else BYTE_ORDER_MARK + written


def headings(cities: Cities) -> list[str]:
    """A metric that headings alone do not give is named in them, as in "x (EUC_2D)"."""
    axes = ["longitude", "latitude"] if cities.kind == "geographic" else ["x", "y"]
    if cities.metric in (Metric.EUCLIDEAN, Metric.GREAT_CIRCLE):
        return axes
    return [f"{axis} ({cities.metric.name})" for axis in axes]


@CITY_FORMATS.writer(".csv", "CSV table")
def cities_text(cities: Cities) -> str:
    labels = [as_text(cities.label(city)) for city in range(len(cities))]
    if cities.matrix is not None:
        rows = ([label, *row.tolist()] for label, row in zip(labels, cities.matrix, strict=True))
        return table_text([["", *labels], *rows])
    columns = {"name" if cities.names else "id": labels}
    if ids := Route(cities, np.arange(len(cities))).ids_beside_names():
        columns = {"id": list(map(as_text, ids))} | columns
    cells = zip(*columns.values(), *cities.points.T.tolist(), strict=True)
    return table_text([[*columns, *headings(cities)], *cells])


@ROUTE_FORMATS.writer(".csv", "CSV table")
def route_text(route: Route) -> str:
    """A row for each city, with the leg that leaves it and the distance at that leg's end."""
    legs = route.cities.legs(route.tour)
    legs[-1] *= route.closed
    placed = route.cities.matrix is None
    stops = zip(
        route.tour.tolist(), route.stops(), legs.tolist(), np.cumsum(legs).tolist(), strict=True
    )
    rows = (
        [order, city + 1, as_text(name), *((x, y) if placed else ()), leg, total]
        for order, (city, (name, x, y), leg, total) in enumerate(stops, 1)
    )
    axes = headings(route.cities) if placed else []
    table: list[list[object]] = [[*ROUTE_HEADINGS, *axes, "leg", "running distance"], *rows]
    if ids := route.ids_beside_names():
        table = [[*row, as_text(id)] for row, id in zip(table, ["id", *ids], strict=True)]
    return table_text(table)


@TRACE_FORMATS.writer(".csv", "CSV table")
def trace_text(curves: Curves) -> str:
    columns = curves.as_columns()
    rows = np.column_stack([*columns.values()]).tolist()
    cells = (
        [int(row[0]), *("" if math.isnan(value) else value for value in row[1:])] for row in rows
    )
    return table_text([[*columns], *cells])
