"""Points in the well-known text of map programs, such as POINT (2.35 48.85)."""

import re
from dataclasses import replace

import numpy as np

from annealab.engine.cities.land import share_on_land
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.table import Row, Table, check_rows, numbers_in, sample_of
from annealab.engine.support.text import excerpt

WKT = re.compile(r"(?:SRID=\d+;)?\s*(?:MULTI)?(POINT|LINESTRING|POLYGON)\s*(Z?)M?\s*\((.*)\)", re.I)
FIGURE = re.compile(r"[-+]?[\d.]+(?:e[-+]?\d+)?", re.I)


def is_wkt(cell: str) -> bool:
    """Point(1, 2) is a program's pair, since its numbers are not separated by a space."""
    shape = WKT.fullmatch(cell) if cell[-1:] == ")" else None
    return shape is not None and len(FIGURE.findall(shape[3].partition(",")[0])) > 1


def with_wkt_split(table: Table) -> Table:
    """The longitude always comes first. Numbers that are no places on land are planar."""
    found = (
        c for row in sample_of(table.rows) for c, cell in enumerate(row.cells[:100]) if is_wkt(cell)
    )
    if (column := next(found, None)) is None or any(map(header_in, table.rows[:10])):
        return table
    start = next(place for place, row in enumerate(table.rows) if is_wkt(row.cell(column)))
    rows = [
        row._replace(cells=[*row.cells[:column], *point, *row.cells[column + 1 :]])
        for row in table.rows[start:]
        for point in points_in(table, row, row.cell(column))
    ]
    check_rows(len(rows))
    points = np.nan_to_num(
        [numbers_in([row.cell(column + axis) for row in rows], ".") for axis in (0, 1)]
    ).T
    degrees = (
        (np.abs(points) <= (180, 90)).all() and (points % 1).any() and share_on_land(points) > 0.25
    )
    axes = ["longitude", "latitude", "height"] if degrees else ["x", "y", "z"]
    above = table.rows[start - 1].cells if start else [""] * len(table.rows[0].cells)
    headings = Row(0, [*above[:column], *axes, *above[column + 1 :]])
    return replace(table, rows=[headings, *rows], separator="")


def points_in(table: Table, row: Row, cell: str) -> list[list[str]]:
    """Each with its x, y and z, which is empty unless the shape says Z."""
    if not (shape := WKT.fullmatch(cell)):
        return [[cell, "", ""]]
    if shape[1].upper() != "POINT":
        raise table.error(row, "“{cell}” is not a single point", cell=excerpt(cell))
    figures = (FIGURE.findall(part)[: 3 if shape[2] else 2] for part in shape[3].split(","))
    return [[*each, "", "", ""][:3] for each in figures]
