"""Finding a distance matrix in a table by its shape."""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import MOST_MATRIX_CITIES
from annealab.engine.files.tables.delimited import ALIGNED, SPACES
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.numbers import number_in
from annealab.engine.files.tables.quantities import is_cost, quantity_in
from annealab.engine.files.tables.rows import ENDING, REMARK, SUM, count_note
from annealab.engine.files.tables.table import Row, Table, numbers_in
from annealab.engine.support.text import Text, excerpt

MOST_LABEL_COLUMNS = 3
CORNER = 12  # rows and columns, from which a whole matrix is judged


class Square(NamedTuple):
    """Where each city's distances stand."""

    rows: list[Row]
    columns: list[int]
    labels: list[str]
    heading: str = ""  # the title and the corner, which may give the unit
    notes: tuple[Text, ...] = ()
    places: Table | None = None


def is_label(cell: str) -> bool:
    return lacks_quantity(cell) or (cell.isalpha() and len(cell) == 1)


def lacks_quantity(cell: str) -> bool:
    return quantity_in(cell) is None


def rows_with_content(table: Table) -> list[Row]:
    """Without comments, and without remarks at the end."""
    if len(table.rows) > MOST_MATRIX_CITIES + 100:
        return []
    rows = [r for r in table.rows if not r.commented and r.width and not ENDING.fullmatch(r.text)]
    while (
        rows
        and rows[-1].width == 1
        and (len(rows[-1].cells) == 1 or REMARK.match(rows[-1].text))
        and not is_cost(rows[-1].cells[0])
        and [row.width for row in rows[-3:]] != [3, 2, 1]  # the last name of a triangle
    ):
        rows.pop()
    return with_gaps_restored(rows) if table.separator in (SPACES, ALIGNED) else rows


def with_gaps_restored(rows: list[Row]) -> list[Row]:
    """Between spaces, a labelled triangle loses its empty cells, and headings run together."""
    count = max((row.width for row in rows[1:]), default=0) - 1
    above, half = rows[:-count], rows[-count:]
    if count < 3 or not all(is_label(row.cells[0]) for row in half):
        return rows
    if above and len(words := above[-1].text.split()) == count:
        above = [*above[:-1], above[-1]._replace(cells=words)]
    upper = [row.width for row in half] == list(range(count + 1, 1, -1))
    if upper and len({row.cells[1] for row in half}) == 1:
        half = [r._replace(cells=[r.cells[0], *[""] * n, *r.cells[1:]]) for n, r in enumerate(half)]
    return above + half


def left_out(label: str) -> Text:
    return Text("Left out “{label}”, which is no city.", label=excerpt(label))


def square_by_shape(rows: list[Row], stated: bool) -> Square | None:
    """The last rows form a square, perhaps with labels on one side. `stated` says that they do."""
    rows, notes = without_totals(rows)
    rows = squared_off(with_labels_at_the_side(rows))
    margin = min((next(i for i, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    widths = dict.fromkeys(
        [
            max((row.width for row in rows[-3:]), default=0),
            max((row.width for row in rows[-CORNER:]), default=0),
            *(len(row.cells) for row in rows[-1:]),  # the last cities may lack roads
        ]
    )
    for left in dict.fromkeys([0, margin, *range(1, margin + MOST_LABEL_COLUMNS + 1)]):
        for count in (width - left for width in widths):
            if not 2 + (left > margin + 1) <= count <= len(rows):
                continue
            above, square = rows[:-count], rows[-count:]
            if is_matrix(above, square, left, stated):
                counts = [
                    r.text for r in above if r.width == r.numbers == 1 and r.text != str(count)
                ]
                notes += tuple(count_note(text, count) for text in counts[:1])
                labels = labels_of(above, square, left)
                titles = above[:-1] if above and above[-1].width >= count else above
                corner = above[-1].cells[: max(0, above[-1].width - count)] if above else []
                heading = " ".join(filter(None, [*(row.text for row in titles), *corner]))
                return Square(square, list(range(left, left + count)), labels, heading, notes)
    return None


def without_totals(rows: list[Row]) -> tuple[list[Row], tuple[Text, ...]]:
    notes: tuple[Text, ...] = ()
    while rows and SUM.fullmatch(label := next(filter(None, rows[-1].cells))):
        rows, notes = rows[:-1], (left_out(label), *notes)
    last = max((row.width for row in rows[-3:]), default=1) - 1
    for row in rows[:CORNER]:
        if row.width > 3 and SUM.fullmatch(label := row.cell(last)):
            return [
                each._replace(cells=each.cells[:last]) for each in rows if any(each.cells[:last])
            ], (*notes, left_out(label))
    return rows, notes


def labels_of(above: list[Row], square: list[Row], left: int) -> list[str]:
    """The first column of distinct words, or else of anything distinct, or else the headings."""
    columns = [[row.cell(column) for row in square] for column in range(left)]
    filled = [column for column in columns if any(column)]
    if filled:
        return max(filled, key=lambda cells: (any(map(is_label, cells)), len(set(cells))))
    headings = [cell for cell in above[-1].cells if cell][-len(square) :] if above else []
    return headings if len(headings) == len(square) else []


def with_labels_at_the_side(rows: list[Row]) -> list[Row]:
    """A road atlas writes each name on the diagonal, at the end of its row or at its beginning."""
    cells = [list(filter(None, row.cells)) for row in rows]
    count = max(map(len, cells), default=0)
    for end, sizes in ((-1, range(1, count + 1)), (0, range(count, 0, -1))):
        half = cells[-count:]
        if (
            count > 2
            and list(map(len, half)) == list(sizes)
            and all(is_label(each[end]) for each in half)
        ):
            full = (
                [own[-1], *own[:-1], "0"] if end else [own[0], *[""] * place, "0", *own[1:]]
                for place, own in enumerate(half)
            )
            square = [row._replace(cells=own) for row, own in zip(rows[-count:], full, strict=True)]
            return rows[:-count] + square
    return rows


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


def is_matrix(above: list[Row], square: list[Row], left: int, stated: bool) -> bool:
    count = len(square)
    if 2 * sum(lacks_quantity(row.cell(left)) for row in square[1:]) >= count - 1:
        return False  # these are the labels
    figures = [sum(map(is_cost, row.cells[:CORNER])) >= 2 for row in above[-CORNER:]]
    if any(figures[:-1]):
        return False
    if above and figures[-1] and not labels_columns(above[-1], square, left):
        return False
    if sum(lacks_quantity(cell) for cell in square[0].cells[left : left + count]) > 1:
        return False
    if stated:
        return True
    corner, second = square[0].cell(left), square[1].cell(left + 1)
    if not is_cost(corner) and is_cost(second):
        return False  # this is a corner, and not the diagonal
    size = min(count, CORNER)
    cells = [[row.cell(left + column) for column in range(size)] for row in square[:size]]
    diagonal = {row.cell(left + place) for place, row in enumerate(square)}
    mirrored = fmean(
        quantity_in(cells[i][j]) == quantity_in(cells[j][i]) for i in range(size) for j in range(i)
    )
    empty = all((found := quantity_in(cell)) and found.value in (0, np.inf) for cell in diagonal)
    if not any(is_cost(cell) for row in square for cell in row.cells[left:]):
        return False
    if above and (count <= 3 or not empty) and header_in(above[-1]):
        return False
    if count > 3 and empty:
        return not is_numbering(square[0], count - 1) or bool(square[0].cell(left))
    steps = np.diff(numbers_in([row[0] for row in cells], "."))
    numbered = count > 2 and bool((steps == 1).all())  # so the first column holds ids
    if count > 3:
        return len(diagonal) == 1 or mirrored > 0.8 or (count > 5 and not numbered)
    # Two or three cities can look square by chance.
    if not empty:
        return count == 3 and len(diagonal) == 1 and mirrored == 1
    if count == 3 and not cells[0][0] and (cells[1][1] or is_numbering(square[0], 2)):
        return False  # the corner is empty, so these numbers are labels
    return is_cost(cells[1][0]) and (mirrored == 1 or (count == 3 and not numbered))


def labels_columns(row: Row, square: list[Row], left: int) -> bool:
    """Whether a row of numbers above the square is its labels, and not one more row of data."""
    headings = row.cells[: row.width][-len(square) :]
    sides = ([each.cell(column) for each in square] for column in range(left))
    return is_numbering(row, len(square)) or (headings in sides and all(headings))


def is_numbering(row: Row, count: int) -> bool:
    labels = [cell for cell in row.cells if cell][-count:]
    return labels in ([str(first + place) for place in range(count)] for first in (0, 1))
