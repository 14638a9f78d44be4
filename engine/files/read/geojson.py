"""GeoJSON as a table."""

import math
import re
from collections.abc import Iterator
from typing import Any

from annealab.engine.files.read.json_values import cell, is_collection
from annealab.engine.files.tables.header import role_of, says_id
from annealab.engine.files.tables.numbers import number_in
from annealab.engine.files.tables.table import Row, Table, check_rows
from annealab.engine.support.text import Text, excerpt, phrase

PLACES = ["name", "longitude", "latitude"]
IN_DEGREES = re.compile(r"CRS:?(84|83|27)$|\D4\d{3}$", re.I)  # EPSG numbers them from 4000 to 4999
WEB_MERCATOR = re.compile(r"\D(3857|900913|102100)$")
MERCATOR_RADIUS = 6_378_137  # metres


def is_geojson(data: Any) -> bool:
    first = data[0] if isinstance(data, list) and data else data
    keys = first.keys() if isinstance(first, dict) else set()
    if (
        "geometry" in keys
        and isinstance(first["geometry"], dict)
        and "location" in first["geometry"]
    ):
        return False  # a geocoder's answer
    return bool(keys & {"features", "geometry", "geometries"}) or (
        "coordinates" in keys
        and re.search("Point|LineString|Polygon", str(first.get("type"))) is not None
    )


def geojson_table(data: Any) -> Table:
    """Read the points. Only if there are none do the corners of lines and areas count."""
    points: list[Row] = []
    corners: list[Row] = []
    others, unplaced = 0, []
    features = data.get("features", [data]) if isinstance(data, dict) else data
    features = features if isinstance(features, list) else []
    for number, feature in enumerate(features, 1):
        geometry = feature.get("geometry", feature) if isinstance(feature, dict) else None
        if lacks_a_place(feature):
            unplaced.append(feature_name(feature))
            continue
        geometries = list(simple_geometries(geometry))
        others += not any("Point" in str(part.get("type", "Point")) for part in geometries)
        for part in geometries:
            is_point = "Point" in str(part.get("type", "Point"))
            name = feature_name(feature) if is_point else ""
            id = feature_id(feature) if is_point else ""
            found = [
                Row(number, [name, *place, id]) for place in positions(part.get("coordinates"))
            ]
            (points if is_point else corners).extend(found if is_point else unclosed(found))
        check_rows(len(points))
    note = Text("Left out {count:,} features that are not points.", count=others)
    notes = (note,) * bool(points and others)
    rows, headings, system = points or corners, PLACES, system_of(data)
    if WEB_MERCATOR.search(system):
        rows = list(map(from_mercator, rows))
    elif system and not IN_DEGREES.search(system):
        headings = ["name", "x", "y"]
    notes += note_on_unplaced(unplaced)
    return Table(
        [Row(0, [*headings, "id"]), *rows], "GeoJSON", phrase("feature {number}"), notes=notes
    )


def lacks_a_place(feature: Any) -> bool:
    """Google Maps exports a saved place at 0, 0 when it has only its address on the web."""
    geometry, properties = (
        feature.get(key) if isinstance(feature, dict) else None
        for key in ("geometry", "properties")
    )
    exported = isinstance(properties, dict) and any(
        re.search("(?i)maps.url", key) for key in properties
    )
    return exported and isinstance(geometry, dict) and geometry.get("coordinates") == ["0", "0"]


def simple_geometries(geometry: Any) -> Iterator[dict[str, Any]]:
    if isinstance(geometry, dict) and isinstance(geometry.get("geometries"), list):
        for part in geometry["geometries"]:
            yield from simple_geometries(part)
    elif isinstance(geometry, dict):
        yield geometry


def positions(coordinates: Any) -> Iterator[list[str]]:
    if is_collection(coordinates):
        for part in coordinates:
            yield from positions(part)
    else:
        given = coordinates if isinstance(coordinates, list) else []
        yield [cell(value) or "null" for value in [*given, None, None][:2]]


def unclosed(line: list[Row]) -> list[Row]:
    """The corners of a ring, without a last one that only repeats the first."""
    return line[:-1] if len(line) > 2 and line[0].cells[1:] == line[-1].cells[1:] else line


def feature_id(feature: dict[str, Any]) -> str:
    properties = feature.get("properties")
    fields = properties.items() if isinstance(properties, dict) else ()
    return next((cell(value) for key, value in fields if says_id(key)), cell(feature.get("id")))


def feature_name(feature: dict[str, Any]) -> str:
    """From its properties, or else from a part of them, such as "location"."""
    properties = feature.get("properties")
    if not isinstance(properties, dict):
        return ""
    for fields in (properties, *(part for part in properties.values() if isinstance(part, dict))):
        named = [
            (not exact, place, cell(value))
            for place, (key, value) in enumerate(fields.items())
            for role, exact in [role_of(key)]
            if role == "name" and cell(value)
        ]
        if named:
            return min(named)[2]
    return ""


def note_on_unplaced(names: list[str]) -> tuple[Text, ...]:
    named = list(filter(None, names))
    template = "Left out places that have no coordinates: {count:,}."
    if named:
        template = "Left out places that have no coordinates: {count:,}, such as “{name}”."
    return (Text(template, count=len(names), name=excerpt("".join(named[:1]))),) * bool(names)


def system_of(data: Any) -> str:
    """The name of the coordinate system. Only older GeoJSON has one that is not degrees."""
    for key in ("crs", "properties"):
        data = data.get(key) if isinstance(data, dict) else None
    if not isinstance(data, dict):
        return ""
    return cell(data.get("name")) or ("EPSG:" + cell(data["code"]) if "code" in data else "")


def from_mercator(row: Row) -> Row:
    name, *metres, id = row.cells
    x, y = (number_in(each, ".") / MERCATOR_RADIUS for each in metres)
    degrees = math.degrees(x), math.degrees(2 * math.atan(math.tanh(y / 2)))
    return Row(row.number, [name, *map(repr, degrees), id])
