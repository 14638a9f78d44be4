"""Which rows of a table are cities. No row that looks like one is left out in silence."""

import re

import numpy as np

from annealab.engine.files.tables.columns import Shape, is_word
from annealab.engine.files.tables.delimited import ALIGNED, SPACES
from annealab.engine.files.tables.header import UNIT, Header, header_in, role_of
from annealab.engine.files.tables.numbers import decimal_mark, is_number
from annealab.engine.files.tables.table import Row, Table, numbers_in
from annealab.engine.support.text import InputError, Text, excerpt

HEADER_WITHIN = 100  # rows
MOST_ROWS_NOTED = 3
ENDING = re.compile(r"eof|end|-1", re.I)
PROSE = re.compile(r"\b(from|to|the|of|are|is|were)\s", re.I)
REMARK = re.compile(r"(sources?|notes?|page|data|copyright)\b|©|来源|数据来源|注|备注", re.I)
UNIT_OR_RULE = re.compile(
    r"[(\[]?([kmc]?m|mi|ft|px|deg(rees?)?|°[NE]?|度|米)[)\]]?|:?-{3,}:?", re.I
)
SUM = re.compile(
    r"((grand |row |column )?(total[es]?( g\w+)?|sum(s|a|me)?)|somme|gesamt\w*|all|average|mean"
    r"|итого|[合总]计|平均):?",
    re.I,
)


def find_header(table: Table) -> tuple[Header | None, int]:
    """The last header before the cities begin, and the index of the row after it."""
    found: tuple[Header | None, int] = (None, 0)
    cities = 0
    for index, row in enumerate(table.rows[:HEADER_WITHIN]):
        cities += row.numbers >= 2 and not row.commented and row.numbers + 2 >= row.width
        if cities > (0 if found[0] else 1):
            break
        if table.separator == SPACES:  # x (km) is one heading
            row = row._replace(cells=[cell for cell in row.cells if not UNIT.fullmatch(cell)])
        sentence = (row.commented or table.separator == SPACES) and PROSE.search(row.text)
        header = None if sentence else header_in(row)
        if header and (found[0] is None or found[0].row.commented or not row.commented):
            found = header, index + 1
    return found


def without_title_and_footer(rows: list[Row], columns: tuple[int, int], headed: bool) -> list[Row]:
    """A row that could be a city without its coordinates stays, so that it is refused."""

    def is_prose(row: Row) -> bool:
        cells = [row.cell(column) for column in columns]
        return row.width == 1 or any(is_word(c) and not re.match(r"[-+.]?\d", c) for c in cells)

    def is_title(row: Row) -> bool:
        units = all(UNIT_OR_RULE.fullmatch(row.cell(column)) for column in columns)
        lone = len(row.cells) == 1 and not row.numbers
        return units or lone or (not headed and is_prose(row))

    def is_footer(place: int) -> bool:
        row = rows[place]
        apart = place > 0 and row.number > rows[place - 1].number + 1
        remark = apart or len(row.cells) == 1 or REMARK.match(row.text)
        summed = first < place > len(rows) - 5 and is_sum(row, rows[first:place], columns)
        plainly = remark and is_prose(row) and not (row.width == 1 and row.numbers)
        return bool(ENDING.fullmatch(row.text) or summed or plainly)

    first, last = 0, len(rows)
    while first < last and is_title(rows[first]):
        first += 1
    while first < last and is_footer(last - 1):
        last -= 1
    return rows[first:last]


def is_sum(row: Row, above: list[Row], columns: tuple[int, int]) -> bool:
    """A spreadsheet's last row of totals, as opposed to a city that is called Total."""
    if not SUM.fullmatch(row.cells[0]):
        return False
    cells = [each.cell(columns[0]) for each in (*above, row)]
    *values, total = numbers_in(cells, decimal_mark(cells) or ".")
    return bool(
        np.isnan(total) or np.isclose(total, [sum(values), np.mean(values)], 1e-3, 0.5).any()
    )


def check_widths(table: Table, body: list[Row], header: Header | None, shape: Shape) -> None:
    """A row with a cell too many or too few has its coordinates in the wrong columns."""
    spaced = table.separator in (SPACES, ALIGNED)
    width = shape.width
    if header and not spaced and not header.row.commented:
        width = header.row.width + (header.row.width + 1 == shape.width and len(shape.numeric) <= 3)
    if not table.separator or not shape.rows:
        return
    for row in body:
        if len(row.cells) == width:
            continue
        extra = [cell for cell in row.cells[width:] if cell]
        shifted = extra and (is_number(extra[0]) or not is_number(row.cell(shape.numeric[0])))
        if (shifted and extra[0][0] != "#") or (
            spaced and row.width < width and row.numbers < len(shape.numeric)
        ):
            raise table.error(
                row,
                "“{row}” has {found} cells, where {expected} are expected",
                row=excerpt(row.text),
                found=row.width,
                expected=width,
            )


def note_on_unknown_headings(
    rows: list[Row], body: list[Row], columns: tuple[int, int]
) -> tuple[Text, ...]:
    above = [row for row in rows[:HEADER_WITHIN] if row.number < body[0].number][-1:]
    if not above or above[0].width != body[0].width:
        return ()
    first, second = (excerpt(above[0].cell(column)) for column in columns)
    if first == second:  # one cell held both
        return ()
    if role_of(first)[0] == "id":
        raise InputError("no heading names coordinates, and “{first}” is not one", first=first)
    return (Text("Took “{first}” and “{second}” for the coordinates.", first=first, second=second),)


def count_note(number: str, count: int) -> Text:
    template = "The file begins with the number {number}, but lists {count} cities."
    return Text(template, number=excerpt(number), count=count)


def notes_on_the_rest(
    table: Table, body: list[Row], header: Header | None, headed: bool
) -> tuple[Text, ...]:
    """Notes on the rows that were not read as cities, and yet hold numbers.

    `headed` says that the row above the first city is a heading, though it holds numbers.
    """
    first, last = (
        table.rows.index(body[0]),
        len(table.rows) - 1 - table.rows[::-1].index(body[-1]),
    )
    among = [row for row in table.rows[first:last] if row.commented]
    notes = []
    for row in (*table.rows[: max(0, first - headed)], *among, *table.rows[last + 1 :]):
        if ENDING.fullmatch(row.text) and not row.numbers:
            continue
        # A lone word may be a city that lacks its coordinates.
        stray = row.width == 1 and (
            row.number > body[-1].number or (len(row.cells) > 1 and not header)
        )
        if not row.numbers and (row.commented or REMARK.match(row.text) or not stray):
            continue
        if row.width == row.numbers == 1 and row.number < body[0].number and not row.commented:
            if row.text != str(len(body)):
                notes.append(count_note(row.text, len(body)))
        elif row.numbers >= 2 or not (row.commented or (header and row.number < header.row.number)):
            template = "Left out {place}: “{row}”."
            notes.append(Text(template, place=table.where(row), row=excerpt(row.text)))
    if len(notes) > MOST_ROWS_NOTED + 1:
        more = Text("Left out {count:,} more such rows.", count=len(notes) - MOST_ROWS_NOTED)
        notes[MOST_ROWS_NOTED:] = [more]
    return tuple(notes)
