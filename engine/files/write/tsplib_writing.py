"""Writing TSPLIB problems and tours."""

from textwrap import wrap

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import penalty_for, size_as_text, with_penalties
from annealab.engine.cities.route import Route
from annealab.engine.files.formats import CITY_FORMATS, ROUTE_FORMATS
from annealab.engine.files.read.tours import OPEN, tour_ids
from annealab.engine.files.read.tsplib import IDS, IN_DEGREES, NAME, NO_ROAD, UNIT, UNROUNDED
from annealab.engine.files.tables.escaping import one_line
from annealab.engine.support.arrays import Floats
from annealab.engine.support.disk import check_openable


def length_comment(route: Route) -> str:
    return f"COMMENT : Length {route.length:.15g}" + ("" if route.closed else OPEN)


def tour_section(route: Route, ids: list[str]) -> list[str]:
    return ["TOUR_SECTION", *(ids[city] for city in route.tour.tolist()), "-1"]


@ROUTE_FORMATS.writer(".tour", "TSPLIB tour")
def tour_text(route: Route) -> str:
    head = [
        f"NAME : {one_line(route.cities.name)}.tour",
        length_comment(route),
        "TYPE : TOUR",
        f"DIMENSION : {len(route.tour)}",
    ]
    return "\n".join([*head, *tour_section(route, tour_ids(route.cities)), "EOF", ""])


@CITY_FORMATS.writer(".tsp", "TSPLIB")
def cities_text(cities: Cities) -> str:
    return problem_text(cities, None)


@ROUTE_FORMATS.writer(".tsp", "TSPLIB cities and tour")
def route_text(route: Route) -> str:
    """The cities, and after them their tour."""
    return problem_text(route.cities, route)


def problem_text(cities: Cities, route: Route | None) -> str:
    """TSPLIB has no unrounded metric, so such cities get its nearest, with a comment."""
    metric, ids = cities.metric, tour_ids(cities)
    lines = [f"NAME : {one_line(cities.name)}"]
    if metric in UNROUNDED:
        metric, comment = UNROUNDED[metric]
        lines.append(f"COMMENT : {comment}")
    lines += [f"COMMENT : {UNIT} {cities.unit}"] * bool(cities.unit)
    lines += [length_comment(route)] if route else []
    lines += [
        "TYPE : ATSP" if cities.directed else "TYPE : TSP",
        f"DIMENSION : {len(cities)}",
        f"EDGE_WEIGHT_TYPE : {metric.name}",
    ]
    lines += [f"COMMENT : {NAME} {one_line(name)}" for name in cities.names]
    if cities.matrix is None:
        lines += ["NODE_COORD_SECTION", *nodes(cities, ids)]
    else:
        lines += [f"COMMENT : {IDS} {part}" for part in wrap(" ".join(ids))] * cities.has_own_ids
        ids = [str(number) for number in range(1, len(cities) + 1)]  # as other programs need them
        lines += matrix_lines(cities, cities.matrix, [] if cities.laid_out else nodes(cities, ids))
    return "\n".join([*lines, *(tour_section(route, ids) if route else ()), "EOF", ""])


def nodes(cities: Cities, ids: list[str]) -> list[str]:
    points = cities.points
    if cities.kind == "geographic":  # latitude first, written as degrees.minutes
        degrees = np.trunc(points)
        points = (degrees + (points - degrees) * 3 / 5)[:, ::-1].round(13)
    points = points if cities.z is None else np.column_stack([points, cities.z])
    return [" ".join([id, *map(repr, at)]) for id, at in zip(ids, points.tolist(), strict=True)]


def matrix_lines(cities: Cities, matrix: Floats, displayed: list[str]) -> list[str]:
    """A missing road gets a length that no other program would choose."""
    check_openable(size_as_text(matrix) / (1 if cities.directed else 2))
    lines = [f"COMMENT : {IN_DEGREES}"] * cities.in_degrees
    if cities.missing_share or matrix.min() == -1:
        lines.append(f"COMMENT : {NO_ROAD} {penalty_for(matrix):.17g}")
        matrix = with_penalties(matrix)
    lines.append("EDGE_WEIGHT_FORMAT : " + ("FULL_MATRIX" if cities.directed else "LOWER_DIAG_ROW"))
    lines += ["DISPLAY_DATA_TYPE : TWOD_DISPLAY"] * bool(displayed)
    lines.append("EDGE_WEIGHT_SECTION")
    for city, row in enumerate(matrix):
        written = row if cities.directed else row[: city + 1]
        lines.append(" ".join(repr(d).removesuffix(".0") for d in written.tolist()))
    return lines + ["DISPLAY_DATA_SECTION"] * bool(displayed) + displayed
