"""Distances in JSON: matrices under any key, the answers of route planners, and nested mappings."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from annealab.engine.files.read.json_values import cell, is_collection
from annealab.engine.files.read.variables import ITEM, is_square, table_of
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows
from annealab.engine.support.text import InputError

PLANNERS_UNITS = {"durations": "seconds", "distances": "metres"}


def rows_in(value: Any) -> list[Row]:
    if not isinstance(value, list):
        return []
    if is_collection(value) and all(isinstance(row, list) for row in value):
        return numbered_rows(map(cell, row) for row in value)
    return [Row(1, list(map(cell, value)))] if value and not is_collection(value) else []


def matrices_in(data: dict[str, Any], points_in: Callable[[Any], Table]) -> Table | None:
    """`points_in` makes a table of a list of records, which may give the places."""
    data = data | from_google(data)
    parts = {cell(key): rows for key, value in data.items() if (rows := rows_in(value))}
    if not any(is_square(name, rows) for name, rows in parts.items()):
        return None
    if stops := data.get("sources"):
        return from_planner(
            table_of({k: parts[k] for k in parts if is_square(k, parts[k])}, "JSON"), stops, data
        )
    for key, value in data.items():
        if key not in parts and key != "rows" and is_collection(value):
            parts[cell(key)] = points_in(value).rows
    return table_of(parts, "JSON")


def from_planner(table: Table, stops: Any, data: dict[str, Any]) -> Table:
    """OSRM and openrouteservice list the stops, each with its longitude and latitude."""
    if not (isinstance(stops, list) and all(isinstance(stop, dict) for stop in stops)):
        return table
    locations = [stop.get("location") for stop in stops]
    others = data.get("destinations")
    if (
        isinstance(others, list)
        and [e.get("location") for e in others if isinstance(e, dict)] != locations
    ):
        raise InputError("the sources of this table are not its destinations")
    cells = (
        [cell(stop.get("name")), *map(cell, place[:2] if isinstance(place, list) else ())]
        for stop, place in zip(stops, locations, strict=True)
    )
    places = Table(numbered_rows([["name", "longitude", "latitude"], *cells], 0), "JSON")
    units = PLANNERS_UNITS if "code" in data else {"durations": "seconds"}  # only OSRM fixes both
    measures = {key: [Row(0, [units.get(key, key)]), *rows] for key, rows in table.measures.items()}
    return replace(table, measures=measures, places=places)


def from_google(data: dict[str, Any]) -> dict[str, Any]:
    """The matrices in an answer of Google's Distance Matrix service."""
    rows, origins = data.get("rows"), data.get("origin_addresses")
    if not (origins and isinstance(rows, list)):
        return {}
    if data.get("destination_addresses") != origins:
        raise InputError("the sources of this table are not its destinations")
    try:
        matrices = {
            key: [
                [f"{each[key]['value']} {unit}" if key in each else "" for each in row["elements"]]
                for row in rows
            ]
            for key, unit in (("distance", "m"), ("duration", "s"))
        }
    except (KeyError, TypeError):
        return {}
    return matrices | {"destination_addresses": None}


def nested_distances(data: dict[str, Any]) -> Table | None:
    """{"Ash": {"Birch": 50, …}, …} as a list of edges."""
    if not all(isinstance(value, dict) for value in data.values()):
        return None
    inner = {key for value in data.values() for key in value}
    if len(data) < 2 or 2 * len(inner & data.keys()) < max(len(inner), len(data)):
        return None
    check_rows(sum(map(len, data.values())))
    roads = [
        (origin, destination, road if isinstance(road, dict) else {"distance": road})
        for origin, value in data.items()
        for destination, road in value.items()
    ]
    measures = list({key: None for *_, road in roads[:100] for key in road})[:20]
    cells = ([cell(a), cell(b), *(cell(road.get(key)) for key in measures)] for a, b, road in roads)
    return Table(numbered_rows([["from", "to", *map(cell, measures)], *cells], 0), "JSON", ITEM)
