"""Tables of points in other shapes, brought into the usual one: a row a city, a column a number."""

from dataclasses import replace
from itertools import zip_longest

from annealab.engine.files.tables.header import header_in, role_of
from annealab.engine.files.tables.pairs import with_pairs_split
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows
from annealab.engine.files.tables.well_known_text import with_wkt_split
from annealab.engine.support.text import phrase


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
