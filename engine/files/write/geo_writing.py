"""Routes for maps and navigation devices."""

import json
from itertools import pairwise
from xml.sax.saxutils import escape

import numpy as np

from annealab.engine.cities.route import Route
from annealab.engine.files.formats import ROUTE_FORMATS
from annealab.engine.files.tables.escaping import one_line


def within_180(longitude: float) -> float:
    return longitude if -180 <= longitude < 180 else (longitude + 180) % 360 - 180


@ROUTE_FORMATS.writer(".geojson", "GeoJSON", ("geographic",))
def geojson_text(route: Route) -> str:
    """A point for each city in order, and the route as lines."""
    stops = [(name, [within_180(x), y]) for name, x, y in route.stops()]
    ids = [{"id": id} for id in route.ids_beside_names()] or [{}] * len(stops)
    features = [
        feature("Point", place, {"name": name, "order": order, **id})
        for order, ((name, place), id) in enumerate(zip(stops, ids, strict=True), 1)
    ]
    corners = [place for _, place in stops] + [stops[0][1]] * route.closed
    if len(corners) > 1:
        lines = cut_at_date_line(corners)
        key = "_".join(filter(None, ["length", route.cities.length_unit]))
        facts = {"name": route.cities.name, key: route.length}
        whole = len(lines) == 1
        kind = "LineString" if whole else "MultiLineString"
        features.append(feature(kind, lines[0] if whole else lines, facts))
    body = ",\n".join(json.dumps(item, ensure_ascii=False) for item in features)
    return f'{{"type": "FeatureCollection", "features": [\n{body}\n]}}\n'


def feature(kind: str, coordinates: object, properties: dict[str, object]) -> dict[str, object]:
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def cut_at_date_line(corners: list[list[float]]) -> list[list[list[float]]]:
    """Uncut, a viewer would draw such a leg the long way round the world."""
    lines = [[corners[0]]]
    for (x0, y0), (x1, y1) in pairwise(corners):
        if abs(x1 - x0) > 180:
            edge = 180.0 if x0 > 0 else -180.0
            y = y0 + (y1 - y0) * (edge - x0) / (x1 + 2 * edge - x0)
            lines[-1].append([edge, y])
            lines.append([[-edge, y]])
        lines[-1].append([x1, y1])
    return lines


@ROUTE_FORMATS.writer(".gpx", "GPX", ("geographic",))
def gpx_text(route: Route) -> str:
    """A waypoint for each city in order, and a route through them."""

    def point(tag: str, name: str, x: float, y: float) -> str:
        longitude, latitude = (np.format_float_positional(v, trim="-") for v in (within_180(x), y))
        label = f"<name>{escape(one_line(name))}</name>"
        return f'<{tag} lat="{latitude}" lon="{longitude}">{label}</{tag}>'

    stops = route.stops()
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<gpx version="1.1" creator="Annealab" xmlns="http://www.topografix.com/GPX/1/1">',
        *(point("wpt", *stop) for stop in stops),
        f"<rte><name>{escape(one_line(route.cities.name))}</name>",
        *(point("rtept", *stop) for stop in stops + stops[:1] * route.closed),
        "</rte>",
        "</gpx>",
    ]
    return "\n".join(lines) + "\n"
