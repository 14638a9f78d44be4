"""Lists pasted from a program, such as `[(1, 2), (3, 4)]`. They are matched, never evaluated."""

import re
from itertools import zip_longest

from annealab.engine.files.formats import reads_text
from annealab.engine.files.read import json_tables
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.table import Row, Table, check_rows
from annealab.engine.support.text import at_line, excerpt, phrase

OPENING = re.compile(
    r"""\s*(?:[\w\[\]<>:, ]{1,80}=\s*)?(?:[\w.]{1,40}\(\s*)?"""  # cities = np.array(
    r"""(?:[\[({]\s*[\[({]|[\[({]\s*[-+.\d"']|["']?[\w ]{1,40}["']?\s*[:=,]?\s*\(\s*[-+.\d])"""
)
QUOTED = r""""[^"\n]{0,200}"|'[^'\n]{0,200}'"""
TOKEN = re.compile(rf"""{QUOTED}|(?:\#|//).*|[^\s\[\](){{}},;:="']+|[\[\](){{}};\n]""")


def fits(text: str) -> bool:
    if json_tables.fits(text):
        return False
    code = re.sub(r"(?m)^\s*(#|//).*", "", text[:2000])
    return OPENING.match(code) is not None and re.search(r"\d\.?\s*[\])};]", code) is not None


@reads_text(fits)
def read(text: str) -> Table:
    """Each innermost bracket is a row, and a label just before it is the row's name."""
    rows: list[Row] = []
    cells: list[str] = []
    label: list[str] = []
    line, innermost = 1, False
    for match in TOKEN.finditer(text.replace("\r\n", "\n").replace("\r", "\n")):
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
        elif not token.startswith(("#", "//")):
            cells.append(token[1:-1] if token[0] in "\"'" else token)
    if cells and innermost:
        raise at_line(line, "a bracket is never closed")
    rows = [row for row in rows if row.width]
    keys = rows[0].cells[::2] if rows else []
    keyed = len(keys) > 1 and not Row(0, keys).numbers
    if keyed and all(sorted(row.cells[::2]) == sorted(keys) for row in rows):  # {'x': 1, 'y': 2}
        records = [dict(zip(row.cells[::2], row.cells[1::2], strict=False)) for row in rows]
        values = (
            Row(row.number, [r.get(key, "") for key in keys])
            for row, r in zip(rows, records, strict=True)
        )
        return Table([Row(0, keys), *values], "list")
    if 1 < len(rows) < 4 and header_in(Row(0, [row.cells[0] for row in rows])):  # x = […], y = […]
        columns = zip_longest(*(row.cells for row in rows), fillvalue="")
        return Table(
            [Row(place, list(cells)) for place, cells in enumerate(columns)],
            "list",
            phrase("item {number}"),
        )
    if (
        len({row.cells[0] for row in rows}) == 1
        and rows[0].cells[0].replace(" ", "").isidentifier()
    ):
        rows = [Row(row.number, row.cells[1:] or [""]) for row in rows]  # Point(1, 2) is not a name
    return Table(rows, phrase("list"))


def breaks_row(line_end: re.Match[str]) -> bool:
    """Inside a bracket, as in MATLAB, a line end ends a row unless it follows a comma."""
    return (
        not line_end.string[max(0, line_end.start() - 20) : line_end.start()].rstrip().endswith(",")
    )
