"""A first row of numbers that may be no city: pandas' headings 0 and 1, or the size of a canvas."""

from itertools import pairwise

import numpy as np

from annealab.engine.files.tables.choices import Ambiguous
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import Text, excerpt


def heads_an_index(rows: list[Row]) -> bool:
    """Whether the first row is ",0,1", with nothing above the column that counts the others."""
    return any(
        row.width > 2
        and row.cells[: row.width] == ["", *map(str, range(row.width - 1))]
        and row.cell(0) != below.cell(0)
        for row, below in pairwise(rows[:2])
    )


def heads_the_rest(
    table: Table, row: Row, points: Floats, counted: bool
) -> tuple[bool, tuple[Text, ...]]:
    """Whether the first of these points is only a heading, and what there is to say about that."""
    first, rest, text = points[0], points[1:], excerpt(row.text)
    if len(rest) < 3 or counted or not all(cell.isdecimal() for cell in row.cells if cell):
        return False, ()
    fractional = (rest != np.floor(rest)).any(axis=1).mean() > 0.5
    headings = row.text.split() == [str(column) for column in range(len(row.text.split()))]
    canvas = row.numbers == 2 and rest.min() >= 0 and (rest < first).all()
    if headings and fractional:
        return True, (Text("Took “{row}” for headings, as pandas writes them.", row=text),)
    round_size = first.min() >= 100 and ((first % 10 == 0) | (first % 64 == 0)).all()
    if canvas and (fractional or (round_size and (rest % 10).any())):
        template = "“{row}” could be a city, or the size of a canvas"
    elif headings and row.numbers == 2 and np.abs(rest).max(axis=1).min() > 9:
        template = "“{row}” could be a city, or the headings that pandas writes"
    else:
        return False, ()
    raise (
        Ambiguous(template, row=text)
        .settled_by("--header yes or --header no")
        .within(table.where(row))
    )
