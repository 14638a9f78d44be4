"""JSON as a table."""

import json
import re
from dataclasses import replace
from typing import Any

from annealab.engine.files.formats import reads_text
from annealab.engine.files.read.geojson import geojson_table, is_geojson
from annealab.engine.files.read.json_distances import matrices_in, nested_distances
from annealab.engine.files.read.json_values import cell, is_collection
from annealab.engine.files.read.variables import CITY_KEYS, ITEM, note_on_others
from annealab.engine.files.tables.columns import is_word
from annealab.engine.files.tables.edge_list import find_edge_list
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows
from annealab.engine.support.json_files import check_depth
from annealab.engine.support.text import InputError, at_line

ORDERED_KEYS = {
    "latlng": ("lat", "lon"),
    "latlon": ("lat", "lon"),
    "lnglat": ("lon", "lat"),
    "lonlat": ("lon", "lat"),
}
ROAD_KEYS = re.compile("edges|links|roads|arcs|distances|connections|routes", re.I)
POSITION_KEYS = ("coordinates", "coords", "coord", "position", "pos", "location", "point", "xy")


def fits(text: str) -> bool:
    if re.search(r'":\s*\(', text[:10_000]):  # a tuple, so Python
        return False
    return re.match(r'\s*(\{\s*"|\[\s*\{\s*"|\[\s*\[\s*\[|\[\s*\[\s*\n)', text[:10_000]) is not None


@reads_text(fits)
def read(text: str) -> Table:
    check_depth(text)
    if re.match(r"\s*\{.*\}[ \t\r]*\n\s*\{", text[:10_000]):  # a record to a line
        text = "[" + re.sub(r"\}(?=[ \t\r]*\n\s*\{)", "},", text) + "]"
    try:
        # Numbers stay text, to be read and checked like those of any other table.
        data = json.loads(text, parse_float=str, parse_int=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, "this is not valid JSON: {cause}", cause=error.msg) from None
    while isinstance(data, list) and len(data) == 1 and is_collection(data[0]):
        data = data[0]
    return geojson_table(data) if is_geojson(data) else plain_table(data)


def plain_table(data: Any) -> Table:
    """From a list of records or pairs, a mapping of names to either, or a mapping of columns."""
    if isinstance(data, dict):
        if isinstance(data.get("columns"), list) and is_collection(data.get("data")):  # from pandas
            headings = Row(0, list(map(cell, data["columns"])))
            table = plain_table(data["data"])
            return replace(table, rows=[headings, *table.rows])
        if distances := matrices_in(data, plain_table) or nested_distances(data):
            return distances
        if (names := only_names(data)) is not None:
            return names
        columns = {key: value for key, value in data.items() if isinstance(value, list | dict)}
        if header_in(Row(0, list(columns))) and not all(map(is_collection, columns.values())):
            lists = [list(c.values()) if isinstance(c, dict) else c for c in columns.values()]
            data = [
                {
                    key: values[row]
                    for key, values in zip(columns, lists, strict=True)
                    if row < len(values)
                }
                for row in range(max(map(len, lists)))
            ]
        else:
            inner = [value for value in data.values() if is_collection(value) and len(value) > 1]
            if inner and (len(inner) < len(data) or len(data) <= 3):
                return one_of_the_lists(data)
    if not is_collection(data):
        raise InputError("no list of cities was found in this JSON")
    check_rows(len(data))
    named = data.items() if isinstance(data, dict) else ((None, item) for item in data)
    records = [flattened(item, name) for name, item in named]
    keys = list({key: None for record in records for key in record})[:1000]
    rows = [Row(n, [cell(r.get(key)) for key in keys]) for n, r in enumerate(records, 1)]
    header = [] if keys[-1:] and keys[-1].isdigit() else [Row(0, keys)]
    return Table(
        header + [row if any(row.cells) else Row(row.number, ["?"] * 3) for row in rows],
        "JSON",
        ITEM,
    )


def only_names(data: dict[str, Any]) -> Table | None:
    """As in {"cities": ["Paris", "Rome"]}."""
    parts = [value for value in data.values() if isinstance(value, list | dict)]
    if len(parts) != 1 or not all(isinstance(each, str) and is_word(each) for each in parts[0]):
        return None
    return (
        Table(numbered_rows([cell(name)] for name in parts[0]), "JSON", ITEM)
        if isinstance(parts[0], list)
        else None
    )


def has_distances(roads: Any) -> bool:
    edges = find_edge_list(plain_table(roads), stated=False)
    return bool(edges and edges.measures)


def one_of_the_lists(data: dict[str, Any]) -> Table:
    """Of several lists, read the one whose key speaks of cities, or else the longest."""
    lists = [key for key, value in data.items() if is_collection(value) and len(value) > 1]
    lists = [key for key in lists if ROAD_KEYS.fullmatch(key) and has_distances(data[key])] or lists
    chosen = max(lists, key=lambda key: (CITY_KEYS.search(key) is not None, len(data[key])))
    table = plain_table(data[chosen])
    if data.get("directed") is True and ROAD_KEYS.fullmatch(chosen):
        marked = [
            row._replace(cells=[*row.cells, "yes" if row.number else "directed"])
            for row in table.rows
        ]
        table = replace(table, rows=marked)
    others = [
        key
        for key, value in data.items()
        if key != chosen and value and isinstance(value, list | dict)
    ]
    return replace(
        table, notes=table.notes + note_on_others([cell(chosen)], list(map(cell, others)))
    )


def flattened(item: Any, name: str | None) -> dict[str, Any]:
    record: dict[str, Any] = {} if name is None else {"name": name}
    for key, value in item.items() if isinstance(item, dict) else [("xy", item)]:
        if isinstance(value, dict):
            record |= {
                inner: part for inner, part in flattened(value, None).items() if inner not in item
            }
        elif isinstance(value, list) and key.lower() in ORDERED_KEYS:
            record |= dict(zip(ORDERED_KEYS[key.lower()], value, strict=False))
        elif isinstance(value, list) and key.lower() in POSITION_KEYS:
            record |= {str(place): part for place, part in enumerate(value)}
        else:
            record[key] = value
    return record
