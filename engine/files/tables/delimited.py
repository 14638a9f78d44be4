"""Text with a row to a line, however its cells are separated."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby

from annealab.engine.cities.cities import MOST_MATRIX_CITIES
from annealab.engine.files.tables.header import header_in, role_of
from annealab.engine.files.tables.numbers import is_missing, is_number
from annealab.engine.files.tables.pairs import holds_a_pair
from annealab.engine.files.tables.quantities import is_cost
from annealab.engine.files.tables.table import Row, Table, check_rows
from annealab.engine.support.disk import lines_of
from annealab.engine.support.text import at_line, phrase

LABELLED, ALIGNED, SPACES = ":", "  ", " "
SEPARATORS = ("\t", ";", "|", ",", "，", LABELLED, ALIGNED, SPACES)  # in order of preference
SAMPLED_LINES = 60
SAMPLED_LETTERS = 2_000
COMMENT = re.compile(r"\s*(#+(?!\w+[!?]|N/A)|%+|//)\s*")
HALVES_OF_TWO_DECIMALS = re.compile(r"\d+\s+[-+]?\d+")
OPEN_QUOTE = re.compile(r'(^|[,;\t])"([^"]|"")*+$')
CLOSING_QUOTE = re.compile(r'([^"]|"")*+"([,;\t]|$)')
MOST_LINES_A_CELL = 20
TRAILING_COMMENT = re.compile(r"(?<=\d) +# [^,;\t]*$")
AFTER_LABEL = re.compile(r"\s*(?:(?<!\d):|:(?=\s)|：)\s*")  # not the colon of 12:30
WIDE_GAP = re.compile(r"\s{2,}|\t")

Line = tuple[int, str]


def read_delimited(text: str) -> Table:
    check_rows(text.count("\n") // 2)  # at once, though every second line may be empty
    lines = [line for line in enumerate(lines_of(text), 1) if line[1].strip(" \t\x1a")]
    check_rows(len(lines))
    lines = with_broken_cells_joined(lines) if '"' in text else lines
    marked = {
        number for number, line in lines if line.lstrip()[:1] in "#%/" and COMMENT.match(line)
    }
    if all(re.match(r"\s*#\d", line) for _, line in lines[1:][-SAMPLED_LINES:]):
        marked -= {number for number, line in lines if re.match(r"\s*#\d", line)}  # labels: #1, #2
    body = [line for line in lines if line[0] not in marked] if marked else lines
    sample = [
        (n, line[:SAMPLED_LETTERS]) for n, line in body[:: max(1, len(body) // SAMPLED_LINES)]
    ]
    separator = separator_of_header(body[0]) if body else None
    separator = separator or max(SEPARATORS, key=lambda separator: fitness(sample, separator))

    split, rows = splitter(separator), list[Row]()
    if body and len(split(*body[-1])) > MOST_MATRIX_CITIES + 1:
        raise at_line(
            body[-1][0], "a matrix can have {most:,} cities at most", most=MOST_MATRIX_CITIES
        )
    if (
        len(separator) == 1
        and separator not in (SPACES, LABELLED)
        and "#" not in text
        and not marked
    ):
        rows = rows_at_once(lines, separator)
    rows = rows or [
        Row(number, split(number, COMMENT.sub("", line, 1)), True)
        if number in marked
        else Row(number, split(number, line))
        for number, line in lines
    ]
    return Table([row for row in rows if any(row.cells)], phrase("table"), separator=separator)


def rows_at_once(lines: list[Line], separator: str) -> list[Row]:
    """Twice as quick as line by line. Empty if a stray quote makes lines run together."""
    texts = csv.reader((line for _, line in lines), delimiter=separator, skipinitialspace=True)
    try:
        return [
            Row(number, list(map(str.strip, cells)))
            for (number, _), cells in zip(lines, texts, strict=True)
        ]
    except (csv.Error, ValueError):
        return []


def with_broken_cells_joined(lines: list[Line]) -> list[Line]:
    """A spreadsheet writes a cell with a line break in it over several lines, between quotes."""
    joined: list[Line] = []
    opened = None  # the place in `joined` of the line on which such a cell began
    for number, line in lines:
        joined.append((number, line))
        if line.count('"') % 2 == 0:
            continue
        if (
            opened is not None
            and len(joined) - opened <= MOST_LINES_A_CELL
            and CLOSING_QUOTE.match(line)
        ):
            joined[opened:] = [(joined[opened][0], " ".join(part for _, part in joined[opened:]))]
            opened = None
        else:
            opened = len(joined) - 1 if OPEN_QUOTE.search(line) else None
    return joined


def separator_of_header(line: Line) -> str | None:
    """A first line such as name,lat,lon settles it, however odd the rows are."""
    for separator in SEPARATORS[:-3]:
        header = header_in(Row(line[0], splitter(separator)(*line)))
        if header and all(role_of(header.row.cells[c])[1] for c in header.across + header.up):
            return separator
    return None


def fitness(sample: list[Line], separator: str) -> tuple[int, int]:
    """How many lines could be cities, and how many of those are of one width.

    `csv.Sniffer` misreads decimal commas and aligned columns.
    """
    split = splitter(separator)
    rows = [Row(number, split(number, line)) for number, line in sample]
    cities = [
        row
        for row in rows
        if row.numbers >= 2
        or (row.width > 1 and holds_a_pair(row))
        or holds_distances(row, separator)
    ]
    if separator in (",", ALIGNED):
        cities = [
            row for row in cities if not any(map(HALVES_OF_TWO_DECIMALS.fullmatch, row.cells))
        ]
    if separator not in (ALIGNED, SPACES):  # such a separator is there on purpose, if it is there
        return len(cities), len(cities) + any(separator in line for _, line in sample)
    return len(cities), max(Counter(row.width for row in cities).values(), default=0)


def holds_distances(row: Row, separator: str) -> bool:
    """As in "Ash, Birch, 50" and "Ash, 1:47, 1:05", which have fewer than two plain numbers."""
    if row.width < 3 or not (costs := [cell for cell in row.cells[:100] if is_cost(cell)]):
        return False
    if separator == SPACES:
        return len(costs) > 1 or (row.width == 3 and is_cost(row.cells[2]))
    between_names = not any(cell[:1].isdigit() for cell in row.cells[:2])
    return between_names or not all(map(is_number, costs))


def splitter(separator: str) -> Callable[[int, str], list[str]]:
    def split(number: int, line: str) -> list[str]:
        if separator == SPACES:
            words = line.split()
            if line.upper() == line.lower() and line.isascii() and '"' not in line:  # no letters
                return words
            return with_names_joined(quoted(number, " ".join(words), " ") if '"' in line else words)
        if separator == LABELLED:
            return AFTER_LABEL.split(line.strip(), 1)
        if separator == ALIGNED:
            return [cell.strip('"') for cell in WIDE_GAP.split(line.strip())]
        line = TRAILING_COMMENT.sub("", line) if "#" in line else line
        cells = quoted(number, line, separator) if '"' in line else line.split(separator)
        return list(map(str.strip, cells))

    return split


def quoted(number: int, line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise at_line(number, "{cause}", cause=error) from None


def with_names_joined(words: list[str]) -> list[str]:
    """New York 3 4 has three cells. A line without numbers may be a header, and stays in words."""
    wordy = [word[-1:].isalpha() or word[:1].isalpha() for word in words]
    if sum(wordy) < 2:
        return words
    figures = [is_number(word) or (is_missing(word) and word != "-") for word in words]
    if sum(figures) < 2:
        return words
    cells: list[str] = []
    for numeric, run in groupby(zip(figures, words, strict=True), key=lambda pair: pair[0]):
        together = [word for _, word in run]
        cells += together if numeric else [" ".join(together)]
    return cells
