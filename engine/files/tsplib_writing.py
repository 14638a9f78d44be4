"""Writing TSPLIB problems and tours."""

import numpy as np

from engine.cities import Cities, Indices
from engine.files.names import one_line
from engine.files.route import Route
from engine.files.tsplib import UNROUNDED
from engine.metrics import Metric


def ids_of(cities: Cities, tour: Indices) -> list[str]:
    return [f"{id:.15g}" for id in (tour + 1 if cities.ids is None else cities.ids[tour]).tolist()]


def tour_text(route: Route) -> str:
    head = [
        f"NAME : {one_line(route.cities.name)}.tour",
        f"COMMENT : Length {route.length:.15g}" + ("" if route.closed else ", as an open route"),
        "TYPE : TOUR",
        f"DIMENSION : {len(route.tour)}",
        "TOUR_SECTION",
    ]
    return "\n".join([*head, *ids_of(route.cities, route.tour), "-1", "EOF", ""])


def problem_text(cities: Cities) -> str:
    """TSPLIB has no unrounded metric, so such cities get its nearest, with a comment."""
    metric, points = cities.metric, cities.points
    lines = [f"NAME : {one_line(cities.name)}"]
    if metric in UNROUNDED:
        metric, comment = UNROUNDED[metric]
        lines.append(f"COMMENT : {comment}")
    lines += ["TYPE : TSP", f"DIMENSION : {len(cities)}", f"EDGE_WEIGHT_TYPE : {metric.name}"]
    if metric == Metric.GEO:
        degrees = np.trunc(points)
        points = (degrees + (points - degrees) * 3 / 5)[:, ::-1].round(13)
    ids = ids_of(cities, np.arange(len(cities)))
    nodes = [f"{id} {x!r} {y!r}" for id, (x, y) in zip(ids, points.tolist(), strict=True)]
    if cities.matrix is None:
        return "\n".join([*lines, "NODE_COORD_SECTION", *nodes, "EOF", ""])

    lines.append("EDGE_WEIGHT_FORMAT : LOWER_DIAG_ROW")
    lines += [] if cities.laid_out else ["DISPLAY_DATA_TYPE : TWOD_DISPLAY"]
    lines.append("EDGE_WEIGHT_SECTION")
    for city, row in enumerate(cities.matrix):
        lines.append(" ".join(repr(d).removesuffix(".0") for d in row[: city + 1].tolist()))
    lines += [] if cities.laid_out else ["DISPLAY_DATA_SECTION", *nodes]
    return "\n".join([*lines, "EOF", ""])
