"""Finding a distance matrix by the labels that its rows and its columns have in common."""

from typing import NamedTuple

import numpy as np

from annealab.engine.files.tables.choices import Ambiguous
from annealab.engine.files.tables.costs import AS_THEY_STAND
from annealab.engine.files.tables.header import FACT, header_in
from annealab.engine.files.tables.labels import plain_label, spelling
from annealab.engine.files.tables.numbers import number_in
from annealab.engine.files.tables.quantities import is_cost
from annealab.engine.files.tables.rows import SUM
from annealab.engine.files.tables.square import (
    CORNER,
    MOST_LABEL_COLUMNS,
    Square,
    is_label,
    is_numbering,
    lacks_quantity,
    left_out,
)
from annealab.engine.files.tables.table import Row, Table, numbers_in
from annealab.engine.support.text import InputError, excerpt

ABSENT = -1  # in place of a column


class CrossTable(NamedTuple):
    titles: list[Row]
    headings: Row  # each above its column
    body: list[Row]
    side: int  # the column of the rows' labels

    @property
    def across(self) -> dict[str, int]:
        """The labels of the columns that hold distances."""
        ends = (*self.body[:CORNER], *self.body[-CORNER:])
        return {
            label: column
            for column, label in enumerate(self.headings.cells)
            if label and column > self.side and not all(is_label(row.cell(column)) for row in ends)
        }

    @property
    def down(self) -> dict[str, Row]:
        return {row.cell(self.side): row for row in self.body if row.cell(self.side)}


def find_cross_table(rows: list[Row], header: bool | None) -> CrossTable | None:
    """`header` says whether a first row of numbers is made of labels."""
    for place, row in enumerate(rows[:CORNER]):
        body = rows[place + 1 :]
        cornerless = row.cells[0] and len(row.cells) < max((each.width for each in body), default=0)
        margin = min((each.cells.index(next(filter(None, each.cells))) for each in body), default=0)
        for side in range(margin, margin + MOST_LABEL_COLUMNS):
            headings = row._replace(cells=[""] * (side + 1) + row.cells) if cornerless else row
            found = spelt_alike(CrossTable(rows[:place], headings, body, side))
            if shares_labels(found, header):
                return found
        if row.numbers >= 2 or (row.numbers and row.width >= 3):
            break
    return None


def spelt_alike(table: CrossTable) -> CrossTable:
    """With each heading written as the label of its row."""
    side, headings = table.side, table.headings
    body = [
        row
        if (plain := plain_label(row.cell(side))) == row.cell(side)
        else row._replace(cells=[*row.cells[:side], plain, *row.cells[side + 1 :]])
        for row in table.body
    ]
    labels = {row.cell(side) for row in body}
    spelt = {spelling(label, 1): label for label in sorted(labels)}
    top = [c if c in labels else spelt.get(spelling(c, 1), c) for c in headings.cells[side + 1 :]]
    return table._replace(
        headings=headings._replace(cells=headings.cells[: side + 1] + top), body=body
    )


def shares_labels(table: CrossTable, header: bool | None) -> bool:
    top, down = list(filter(None, table.headings.cells[table.side + 1 :])), table.down
    shared = down.keys() & top
    if len(down) < sum(bool(row.cell(table.side)) for row in table.body):
        return False  # labels that repeat cannot be matched
    if table.headings.cell(table.side).startswith(AS_THEY_STAND):
        return True
    if len(shared) < max(2, len(table.body) / 2, len(top) / 2):
        return False
    worded = 2 * sum(map(is_label, shared)) > len(shared) or any(map(lacks_quantity, shared))
    return worded or (len(shared) > 2 and numbers_are_labels(table, header))


def numbers_are_labels(table: CrossTable, header: bool | None) -> bool:
    """Any symmetric matrix has the same numbers down its side as along its top."""
    if header is not None:
        return header
    labels = [label for label in table.down if not SUM.fullmatch(label)][:CORNER]
    corner = table.headings.cell(table.side)
    across = table.across
    if (
        not all(label.isdecimal() and len(label) < 40 for label in labels)
        or not set(labels[:3]) <= across.keys()
    ):
        return False
    labels = [label for label in labels if label in across]
    if len(labels) == 3 and len(table.body) > 3:
        return False  # more likely three coordinates, under the headings 0, 1 and 2
    numbered = is_numbering(Row(0, labels), len(labels))
    codes = len({len(label) for label in labels}) == 1 and len(labels[0]) > 3
    if plain_label(corner) != plain_label(table.body[0].cell(across[labels[0]])):  # no diagonal
        rising = labels == sorted(labels, key=int)
        if not (numbered or rising or codes or table.side or not corner or is_cost(corner)):
            raise labels_or_a_city()
        return numbered or not is_cost(corner)
    if numbered and not is_cost(corner):
        return True
    # As distances from one more city, labels break the triangle inequality.
    apart = np.array(
        [numbers_in([table.down[a].cell(across[b]) for b in labels], ".") for a in labels]
    )
    own = numbers_in(labels, ".")
    broken = (apart > 1.5 * (own + own[:, None])) | (1.5 * apart < np.abs(own - own[:, None]))
    share = broken.sum() / (len(labels) * (len(labels) - 1))
    if (codes or numbered) and share > (0.1 if numbered and len(labels) > 5 else 0.8):
        return True
    if numbered and len(labels) > 3 and (apart != np.abs(own - own[:, None])).any():
        raise labels_or_a_city()
    return False


def labels_or_a_city() -> Ambiguous:
    error = Ambiguous("the first row and column could be labels, or one more city")
    return error.settled_by("--header yes or --header no")


def square_by_labels(table: Table, cross: CrossTable) -> Square:
    """Columns may stand in another order than the rows. Totals are left out, and places kept."""
    across, down = cross.across, cross.down
    others = [column for column, label in enumerate(cross.headings.cells) if label not in down]
    headed = header_in(Row(0, list(map(cross.headings.cell, others))))
    placed = [others[headed.across[0]], others[headed.up[0]]] if headed else []
    across = {label: column for label, column in across.items() if column not in placed}

    def is_no_city(label: str) -> bool:
        own = down[label].cell(across[label]) if label in down and label in across else ""
        if label not in down and FACT.search(label) and not label.isdecimal():
            return True
        return bool(SUM.fullmatch(label)) and number_in(own, ".") != 0  # a city may be called so

    odd = [label for label in (*down, *across) if (label in down) != (label in across)]
    sums = [label for label in (*down, *across) if is_no_city(label)]
    odd = [label for label in odd if label not in sums]
    labels = [label for label in down if label not in sums]
    columns = [label for label in across if label not in sums]
    if odd and labels[:-1] == columns[1:] and is_half(cross, labels, columns):  # as in a road atlas
        labels = [columns[0], *labels]
    elif odd and labels[1:] == columns[:-1] and is_half(cross, labels, columns):
        labels = [*labels, columns[-1]]
    elif odd:
        template = "“{label}” is a row of the matrix, but not a column"
        if odd[0] in across:
            template = "“{label}” is a column of the matrix, but not a row"
        raise InputError(template, label=excerpt(odd[0]))
    for row in cross.body:
        if not row.cell(cross.side) and any(map(is_cost, row.cells)):
            raise table.error(row, "this row of the matrix has no label")
        if any(map(is_cost, row.cells[cross.headings.width :])):
            raise table.error(row, "there are more than {count} distances", count=len(labels))

    rows = [down.get(label, Row(0, [])) for label in labels]
    places = [Row(r.number, [r.cell(column) for column in placed]) for r in (cross.headings, *rows)]
    corner = cross.headings.cells[: cross.side + 1]
    names = labels
    if not any(map(is_label, labels)):  # ids, perhaps with names beside them
        beside = ([row.cell(c) for row in rows] for c in range(min(across.values())))
        names = next((cells for cells in beside if all(map(is_label, cells))), labels)
    return Square(
        rows,
        [across.get(label, ABSENT) for label in labels],
        names,
        " ".join(filter(None, [*(row.text for row in cross.titles), *corner])),
        tuple(map(left_out, dict.fromkeys(sums))),
        Table(places, table.format, table.place, table.separator) if placed else None,
    )


def is_half(cross: CrossTable, labels: list[str], columns: list[str]) -> bool:
    """Whether one corner is empty, as in a triangle that leaves out its diagonal."""
    down, across = cross.down, cross.across
    corners = ((labels[0], columns[-1]), (labels[-1], columns[0]))
    return not all(is_cost(down[row].cell(across[column])) for row, column in corners)


def is_in_order(cross: CrossTable, square: Square) -> bool:
    """Whether each label that both sides share has its row and its column at the same place."""
    across = cross.across
    pairs = zip(square.rows, square.columns, strict=True)
    return all(across.get(row.cell(cross.side), column) == column for row, column in pairs)
