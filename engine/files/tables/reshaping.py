"""Tables of points in other shapes, brought into the usual one: a row a city, a column a number."""

import re
from dataclasses import replace
from itertools import zip_longest

from annealab.engine.files.tables.header import header_in, role_of
from annealab.engine.files.tables.numbers import number_in
from annealab.engine.files.tables.pairs import with_pairs_split
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows, sample_of
from annealab.engine.support.text import excerpt, phrase

WKT = re.compile(
    r"(?:SRID=(\d+);)?\s*((?:MULTI)?(?:POINT|LINESTRING|POLYGON))\s*Z?M?\s*(?:\((.*)\)|EMPTY)", re.I
)
FIGURE = re.compile(r"[-+]?[\d.]+(?:e[-+]?\d+)?", re.I)


def in_usual_shape(table: Table) -> Table:
    return with_pairs_split(with_wkt_split(with_cities_in_rows(table)))


def with_cities_in_rows(table: Table) -> Table:
    """Turn a table that has a row of x and a row of y."""
    rows = [row for row in table.rows[:12] if not row.commented and row.width > 1]
    if len(table.rows) > 12 or not rows:
        return table
    header = header_in(Row(0, [row.cells[0] for row in rows]))
    axes = header.across + header.up if header else []
    labelled = len(axes) == 2 and all(role_of(rows[row].cells[0])[1] for row in axes)
    if labelled:
        crossed = {rows[row].cells[0] for row in axes} & set(rows[0].cells[1:])  # as in a matrix
        turned = (
            not crossed and all(rows[row].numbers > 2 for row in axes) and not header_in(rows[0])
        )
        turned = turned and len(rows) < rows[axes[0]].numbers + 2 * (len(rows) <= 3)
    else:
        turned = (
            len(rows) == 2
            and rows[0].width == rows[1].width > 4
            and rows[0].numbers == min(100, rows[0].width)
        )
    if not turned:
        return table
    check_rows(max(row.width for row in rows))
    columns = zip_longest(*(row.cells[: row.width] for row in rows), fillvalue="")
    return replace(
        table, rows=numbered_rows(columns), place=phrase("column {number}"), separator=""
    )


def with_wkt_split(table: Table) -> Table:
    """POINT (x y) always has the longitude first. Numbers that cannot be degrees are planar."""
    if table.separator == " " and any(WKT.fullmatch(row.text) for row in table.rows[:2]):
        table = replace(
            table, rows=[row._replace(cells=[row.text]) for row in table.rows], separator=""
        )
    found = (
        c for row in sample_of(table.rows) for c, cell in enumerate(row.cells[:100]) if is_wkt(cell)
    )
    if (column := next(found, None)) is None or any(map(header_in, table.rows[:10])):
        return table
    start = next(place for place, row in enumerate(table.rows) if is_wkt(row.cell(column)))
    rows, in_degrees = [], True
    for row in table.rows[start:]:
        shape = WKT.fullmatch(row.cell(column))
        figures = FIGURE.findall(shape[3] or "") if shape else []
        if shape and (shape[2].upper().removeprefix("MULTI") != "POINT" or "," in (shape[3] or "")):
            raise table.error(row, "“{cell}” is not a single point", cell=excerpt(row.cell(column)))
        x, y, z = [*figures, "", "", ""][:3] if shape else (row.cell(column), "", "")
        in_degrees &= not (abs(number_in(x, ".")) > 180 or abs(number_in(y, ".")) > 90)
        rows.append(row._replace(cells=[*row.cells[:column], x, y, z, *row.cells[column + 1 :]]))
    above = table.rows[start - 1].cells if start else [""] * len(table.rows[0].cells)
    axes = ["longitude", "latitude", "height"] if in_degrees else ["x", "y", "z"]
    headings = Row(0, [*above[:column], *axes, *above[column + 1 :]])
    return replace(table, rows=[headings, *rows], separator="")


def is_wkt(cell: str) -> bool:
    """With a comma in it, Point(1, 2) is a program's pair."""
    shape = WKT.fullmatch(cell) if cell[-1:] == ")" else None
    return shape is not None and not (shape[2].upper() == "POINT" and "," in shape[3])
