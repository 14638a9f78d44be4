"""A square table with nothing on its diagonal, read as a distance matrix."""

from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count, unless_counting
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.columns import is_word
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.numbers import is_missing, is_number, number_in
from annealab.engine.files.tables.rows import ENDING, REMARK, count_note
from annealab.engine.files.tables.table import Row, Table, numbers_in
from annealab.engine.support.text import excerpt


def square_cities(name: str, table: Table, choices: Choices) -> Cities | None:
    """None if the table is not a matrix."""
    if choices.columns or len(table.rows) > MOST_MATRIX_CITIES + 100:
        return None
    rows = [
        row
        for row in table.rows
        if not row.commented and row.width and not ENDING.fullmatch(row.text)
    ]
    while (
        rows
        and rows[-1].width == 1
        and (len(rows[-1].cells) == 1 or REMARK.match(rows[-1].text))
        and not rows[-1].numbers
    ):
        rows.pop()
    rows = squared_off(rows)
    margin = min((next(i for i, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    for labelled in (0, 1):
        for skipped in {0, margin}:
            left = skipped + labelled
            count = max((row.width for row in rows[-3:]), default=0) - left
            if 2 <= count <= len(rows) and is_matrix(rows[:-count], rows[-count:], left):
                return read_square(name, table, rows[:-count], rows[-count:], left, choices)
    return None


def squared_off(rows: list[Row]) -> list[Row]:
    """A bare triangle of distances, with or without its zeros, as the half of a square."""
    longest = max((row.width for row in rows), default=0)
    above, triangle = rows[:-longest], rows[-longest:]
    widths, rising = [row.width for row in triangle], list(range(1, longest + 1))
    if longest < 4 or len(above) > 1 or widths not in (rising, rising[::-1]):
        return rows
    if not all(row.numbers == min(100, row.width) for row in triangle):
        return rows
    upper = widths != rising
    half = [row._replace(cells=row.cells[: row.width]) for row in triangle]
    if any(number_in(row.cells[0 if upper else -1], ".") for row in half):
        half = with_diagonal(half, upper)
    if upper:
        half = [row._replace(cells=[""] * place + row.cells) for place, row in enumerate(half)]
    return above + half


def with_diagonal(half: list[Row], upper: bool) -> list[Row]:
    if upper:
        return [*(Row(row.number, ["0", *row.cells]) for row in half), Row(half[-1].number, ["0"])]
    return [Row(half[0].number, ["0"]), *(Row(row.number, [*row.cells, "0"]) for row in half)]


def is_matrix(above: list[Row], square: list[Row], left: int) -> bool:
    count = len(square)
    if (
        left
        and above
        and count > 2
        and (is_word(square[0].cell(left - 1)) or (count > 3 and not above[-1].cell(left - 1)))
        and sorted(above[-1].cells[: above[-1].width][-count:])
        == sorted(row.cell(left - 1) for row in square)
    ):
        return True  # the same labels on both sides, whatever stands on the diagonal
    diagonal = (row.cell(left + place) for place, row in enumerate(square))
    if not all(is_missing(cell) or cell in "xX" or number_in(cell, ".") == 0 for cell in diagonal):
        return False
    if 2 * sum(is_word(row.cell(left)) for row in square[1:]) >= count - 1:
        return False  # these are the labels
    empty_corner = count > 2 and not any(square[0].cells[: left + 1])
    if empty_corner and (square[1].cell(left + 1) or is_numbering(square[0], count - 1)):
        return False  # and so are these, though they are numbers
    if any(row.numbers >= 2 for row in above[:-1]) or (
        above and count <= 3 and header_in(above[-1])
    ):
        return False
    if above and above[-1].numbers >= 2 and not labels_columns(above[-1], square, left):
        return False
    if count > 3:
        return True
    # Two or three cities with some zero coordinates can look square by chance.
    cells = [[row.cell(left + column) for column in range(count)] for row in square]
    symmetric = all(cells[i][j] == cells[j][i] for i in range(count) for j in range(i))
    numbered = [row[0] for row in cells] == ["0", "1", "2"]
    return is_number(cells[1][0]) and (symmetric or (count == 3 and not numbered))


def labels_columns(row: Row, square: list[Row], left: int) -> bool:
    """Whether a row of numbers above the square is its labels, and not one more row of data."""
    labels = [each.cell(left - 1) for each in square] if left else None
    return is_numbering(row, len(square)) or row.cells[: row.width][-len(square) :] == labels


def is_numbering(row: Row, count: int) -> bool:
    labels = [cell for cell in row.cells if cell][-count:]
    return labels in ([str(first + place) for place in range(count)] for first in (0, 1))


def read_square(
    name: str, table: Table, above: list[Row], square: list[Row], left: int, choices: Choices
) -> Cities:
    count = len(square)
    check_count(count, MOST_MATRIX_CITIES)
    decimal = choices.decimal or table.decimal_mark(
        [cell for row in square[:: max(1, count // 50)] for cell in row.cells[left:]]
    )
    matrix = np.full((count, count), np.nan)
    for place, row in enumerate(square):
        if row.width > left + count:
            raise table.error(row, "there are more than {count} distances", count=count)
        cells = row.cells[left : left + count]
        cells[place : place + 1] = ["0"] * (place < len(cells))
        matrix[place, : len(cells)] = numbers_in(cells, decimal)
        for column in np.flatnonzero(np.isnan(matrix[place, : len(cells)])):
            if cells[column]:
                template = "“{cell}” in column {column} is not a usable distance"
                raise table.error(
                    row, template, cell=excerpt(cells[column]), column=left + column + 1
                )
    np.fill_diagonal(matrix, 0)
    empty = np.isnan(matrix)
    if empty.any() and not any((empty == half).all() for half in triangles(count)):
        place, column = np.argwhere(empty)[0].tolist()
        template = "the distance in column {column} is missing"
        raise table.error(square[place], template, column=left + column + 1)

    names = [row.cell(left - 1) for row in square] if left else []
    headings = [cell for cell in above[-1].cells if cell][-count:] if above else []
    if names and sorted(headings) == sorted(names) and headings != names:
        raise table.error(above[-1], "the columns are not in the same order as the rows")
    if not any(names) and len(headings) == count:
        names = headings
    named = tuple(map(from_text, names)) if any(map(is_word, names)) else ()
    cities = matrix_cities(name, np.where(empty, matrix.T, matrix), names=named)
    if not named and all(names):
        cities = replace(cities, ids=unless_counting(names))
    counts = [row.text for row in above if row.width == row.numbers == 1 and row.text != str(count)]
    return replace(cities, notes=(*(count_note(text, count) for text in counts[:1]), *cities.notes))


def triangles(count: int) -> tuple[np.ndarray, np.ndarray]:
    """The two ways to leave half of a symmetric matrix unwritten."""
    lower = np.tri(count, k=-1, dtype=bool)
    return lower, lower.T
