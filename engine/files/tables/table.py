"""A table of cells: the form that every format but TSPLIB takes on its way to being cities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import MOST_CITIES
from annealab.engine.files.tables.choices import Ambiguous
from annealab.engine.files.tables.numbers import (
    EITHER,
    decimal_mark,
    has_decimal_point,
    is_number,
    number_in,
    plain_numbers,
)
from annealab.engine.support.arrays import LARGEST_NUMBER, Floats
from annealab.engine.support.text import InputError, Text

MOST_ROWS = MOST_CITIES + 1_000  # room for titles and comments
SAMPLED_ROWS = 200
PASTED = Text("Pasted text")  # in place of a file's name


class Row(NamedTuple):
    number: int
    cells: list[str]
    commented: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def width(self) -> int:
        """The number of cells, without the empty ones with which a spreadsheet pads a row."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    @property
    def numbers(self) -> int:
        return sum(map(is_number, self.cells[:100]))

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    format: str
    place: str = "line {number}"  # how a message points to a row
    separator: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()
    encoding: str = ""
    # A file with several parts may give these beside a matrix.
    measures: Mapping[str, list[Row]] = field(default_factory=dict)  # `rows` are the first
    labels: tuple[str, ...] = ()
    places: "Table | None" = None

    def where(self, row: Row) -> Text:
        return Text(self.place, number=row.number)

    def error(self, row: Row, template: str, /, **values: object) -> InputError:
        return InputError(template, **values).within(self.where(row))

    def decimal_mark(self, cells: Sequence[str]) -> str:
        if "," not in "".join(cells):
            return "."
        mark = decimal_mark(cells) or ("," if self.separator == ";" else None)
        others = (
            decimal_mark([cell])
            for cell in cells[:: max(1, len(cells) // 2000)]
            if "," in cell or "." in cell
        )
        # A workbook's own numbers have points, whatever its text cells have.
        mixed = mark == "," and (not self.separator or any(map(has_decimal_point, cells[:2000])))
        if mixed or (mark == "." and (self.separator == ";" or "," in others)):
            return EITHER
        if mark is None:
            cell = next(cell for cell in cells if "," in cell and is_number(cell))
            error = Ambiguous("the comma in “{cell}” could mark decimals or thousands", cell=cell)
            raise error.settled_by("--decimal comma or --decimal point")
        return mark


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    try:
        return [row[1][column] for row in rows]  # three times as quick as `cell`
    except IndexError:
        return [row.cell(column) for row in rows]


def numbered_rows(rows: Iterable[Iterable[str]], first: int = 1) -> list[Row]:
    return [Row(number, list(cells)) for number, cells in enumerate(rows, first)]


def numbers_in(cells: Sequence[str], decimal: str) -> Floats:
    """NaN wherever a cell does not hold a usable number."""
    numbers = plain_numbers(cells, decimal)
    if numbers is None or len(numbers) != len(cells):
        numbers = np.array([number_in(cell, decimal) for cell in cells])
    return np.where(np.abs(numbers) <= LARGEST_NUMBER, numbers, np.nan)


def sample_of(rows: Sequence[Row]) -> Sequence[Row]:
    return rows[:: max(1, len(rows) // SAMPLED_ROWS)]


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise InputError("there are more rows than the limit of {most:,} cities", most=MOST_CITIES)
