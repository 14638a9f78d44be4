"""Lists pasted from a program, such as `[(1, 2), (3, 4)]`. They are matched, never evaluated."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from annealab.engine.files.formats import reads_text
from annealab.engine.files.read import json_tables, shapes
from annealab.engine.files.read.variables import table_of
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.table import Row, Table, check_rows, numbered_rows
from annealab.engine.support.disk import lines_of
from annealab.engine.support.text import at_line, excerpt, phrase

OPENING = re.compile(
    r"""\s*(?:[\w\[\]<>:, ]{1,80}=\s*)?(?:[\w.]{1,40}\(\s*)?"""  # cities = np.array(
    r"""(?:[\[({]\s*[\[({]|[\[({]\s*[-+.\d"']|["']?[\w ]{1,40}["']?\s*[:=,]?\s*\(\s*[-+.\d])"""
)
QUOTED = r""""[^"\n]{0,200}"|'[^'\n]{0,200}'"""
TOKEN = re.compile(rf"""{QUOTED}|(?:\#|//|%|\.\.\.).*|[^\s\[\](){{}},;:="']+|[\[\](){{}};\n]""")
BRACKETS = re.compile(rf"{QUOTED}|(?:\#|//|%).*|[\[\](){{}}]")
ASSIGNMENT = re.compile(
    r"""(?m)(?:(?:^|(?<=;))[ \t]*(?P<name>[^\W\d][\w.\[\]<>:,'"* ]{0,80}?)[ \t]*(?:=|<-|:=)"""
    r"""|["'](?P<key>\w{0,20}(?:matrix|locations|names))["']\s*:)"""
    r"""\s*(?:new [\w\[\]]{1,40}\s*|[\w.]{1,40}\(\s*(?=[\[(])|c(?=\()){0,2}"""
    r"""(?=[\[({]\s*(?:(?:\#|//|%).*\s*)?(?:[\[({]|[-+.\d]|["'](?!\w{0,20}(?:matrix|locations|names)["']\s*:)|[\w.]{1,40}\())"""
)
REWRITTEN = {
    r"""float\(["']inf\w*["']\)""": "inf",
    r"""\(([^(),\n]{1,80},[^(),\n]{1,80})\)\s*:\s*([-+]?[\d.]+)""": r"(\1, \2)",  # {(a, b): 5}
}
LIST = phrase("list")


def fits(text: str) -> bool:
    if json_tables.fits(text) or shapes.fits(text):
        return False
    code = re.sub(r"(?m)^\s*(#|//|%).*", "", text[:20_000])
    opens = OPENING.match(code) or any(found["name"] for found in ASSIGNMENT.finditer(code))
    return bool(opens and re.search(r"""[\d"'][.,]?\s*[\])};]""", code + text[-200:]))


@reads_text(fits)
def read(text: str) -> Table:
    text = "\n".join(lines_of(text))
    for written, plainly in REWRITTEN.items():
        text = re.sub(written, plainly, text)
    if re.search(r"""["']\s*:\s*\[\s*\(["']""", text[:20_000]):  # {"A": [("B", 3), ("C", 5)]}
        text = re.sub("[()]", "", text)
    parts = dict(variables_in(text))
    cities = len(parts) > 1 and not header_in(Row(0, list(parts)))
    if not parts or (
        cities and all(len(r) == 1 and 2 <= r[0].numbers <= 3 for r in parts.values())
    ):
        return Table(tidied(rows_in(text, 1)), LIST)  # A = (1, 2) is one city
    return table_of({name: tidied(rows) for name, rows in parts.items()}, LIST, "line {number}")


def variables_in(text: str) -> Iterator[tuple[str, list[Row]]]:
    """Each bracket of numbers or names that is assigned to something, with that thing's name."""
    end, line, counted = 0, 1, 0
    while found := ASSIGNMENT.search(text, end):
        end, depth = len(text), 0
        for token in BRACKETS.finditer(text, found.end()):
            depth += (token[0] in "[({") - (token[0] in "])}")
            if not depth:
                end = token.end()
                break
        line, counted = line + text.count("\n", counted, found.end()), found.end()
        if rows := rows_in(text[found.end() : end], line):
            yield [*re.findall(r"[^\W\d]\w*", found["name"] or found["key"])][-1], rows


def rows_in(text: str, line: int) -> list[Row]:
    """Each innermost bracket is a row, and a label just before it is the row's name."""
    rows: list[Row] = []
    cells: list[str] = []
    label: list[str] = []
    innermost = False
    for match in TOKEN.finditer(text):
        token = match[0]
        if token in "[({":
            numbers = [
                cell for cell in cells if cell[-1:].isdigit() and cell[:1] in "-+.0123456789"
            ]
            if len(numbers) > 1:
                raise at_line(line, "“{text}” is outside a bracket", text=excerpt(" ".join(cells)))
            label, cells, innermost = [" ".join(cells)] if cells else [], [], True
        elif token in "])};\n":
            ends_row = token != "\n" or (len(cells) >= 2 and breaks_row(match))
            if ends_row and cells and innermost:
                rows.append(Row(line, label + cells))
                check_rows(len(rows))
            elif ends_row and Row(line, cells).numbers >= 2:
                raise at_line(line, "“{text}” is outside a bracket", text=excerpt(" ".join(cells)))
            if ends_row:
                cells, innermost = [], innermost and token in ";\n"
            line += token == "\n"
        elif not token.startswith(("#", "//", "%", "...")):
            cells.append(token[1:-1] if token[0] in "\"'" else token)
    if cells and innermost:
        raise at_line(line, "a bracket is never closed")
    return [row for row in rows if row.width]


def tidied(rows: list[Row]) -> list[Row]:
    """Dictionaries become rows under their keys, or edges if their keys are cities."""
    keys = rows[0].cells[::2] if rows else []
    keyed = len(keys) > 1 and not Row(0, keys).numbers and rows[0].numbers
    if keyed and all(sorted(row.cells[::2]) == sorted(keys) for row in rows):  # {'x': 1, 'y': 2}
        records = [dict(zip(row.cells[::2], row.cells[1::2], strict=False)) for row in rows]
        values = (
            Row(row.number, [r.get(key, "") for key in keys])
            for row, r in zip(rows, records, strict=True)
        )
        return [Row(0, keys), *values]
    neighbours = {cell for row in rows for cell in row.cells[1::2]}
    shared = neighbours & {row.cells[0] for row in rows}
    paired = all(len(row.cells) % 2 for row in rows) and any(len(row.cells) > 3 for row in rows)
    if paired and 2 * len(shared) >= len(neighbours) > 1 and not any(map(is_number, neighbours)):
        roads = (
            Row(row.number, [row.cells[0], *road])
            for row in rows
            for road in zip(row.cells[1::2], row.cells[2::2], strict=True)
        )
        return [Row(0, ["from", "to", "distance"]), *roads]
    if 1 < len(rows) < 4 and header_in(Row(0, [row.cells[0] for row in rows])):  # x = […], y = […]
        return numbered_rows(zip_longest(*(row.cells for row in rows), fillvalue=""), 0)
    if (
        len(rows) > 1
        and len({row.cells[0] for row in rows}) == 1
        and rows[0].cells[0].replace(" ", "").isidentifier()
    ):
        rows = [Row(row.number, row.cells[1:] or [""]) for row in rows]  # Point(1, 2) is not a name
    return rows


def breaks_row(line_end: re.Match[str]) -> bool:
    """Inside a bracket, as in MATLAB, a line end ends a row unless it follows a comma."""
    return (
        not line_end.string[max(0, line_end.start() - 20) : line_end.start()].rstrip().endswith(",")
    )
