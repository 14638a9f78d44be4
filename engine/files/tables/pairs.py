"""Both coordinates in one cell, as a map on the web copies them: "48.85, 2.35"."""

import re
from collections import Counter
from dataclasses import replace

from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.table import Row, Table, sample_of

BRACKETED = re.compile(r"(?:POINT ?)?[(\[](.*)[)\]]", re.I)
BETWEEN = tuple(map(re.compile, (r" *[;，] *| *, +| +,", ",", r" +|(?<=[NS]) *(?=\d)")))
PAIRED_HEADING = re.compile(
    r"(?<![a-z])(lat[a-z]*?|lon[a-z]*?|lng|[xy]|[经纬]度)[\W_]*(l[aon].*|[xy]|[经纬]度)", re.I
)
LONGEST = 80  # letters


def pair_in(cell: str) -> list[str] | None:
    if len(cell) > LONGEST or is_number(cell):
        return None
    inner = bracketed[1].strip() if (bracketed := BRACKETED.fullmatch(cell)) else cell
    splits = (between.split(inner) for between in BETWEEN)
    return next((pair for pair in splits if len(pair) == 2 and all(map(is_number, pair))), None)


def holds_a_pair(row: Row) -> bool:
    return any(map(pair_in, row.cells[:100]))


def with_pairs_split(table: Table) -> Table:
    """Split such cells in two, unless a header names other columns as the coordinates."""
    rows = sample_of(table.rows)
    holding = Counter(c for row in rows for c, cell in enumerate(row.cells[:100]) if pair_in(cell))
    cities = sum(row.numbers >= 2 or holds_a_pair(row) for row in rows)
    columns = [column for column, count in holding.items() if 2 * count > cities]
    if len(columns) != 1 or any(map(header_in, table.rows[:10])):
        return table
    return replace(table, rows=[split_at(columns[0], row) for row in table.rows])


def split_at(column: int, row: Row) -> Row:
    if column >= len(row.cells):
        return row
    cell = row.cells[column]
    if not (pair := pair_in(cell)):
        heading = PAIRED_HEADING.search(cell[:LONGEST])
        pair = list(heading.groups()) if heading else [cell, "" if is_number(cell) else cell]
    return row._replace(cells=[*row.cells[:column], *pair, *row.cells[column + 1 :]])
