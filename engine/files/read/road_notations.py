"""Roads that are written a line each, but not as a table: "A - B: 29 km", networkx and DIMACS."""

import re

from annealab.engine.files.formats import reads_text
from annealab.engine.files.tables.quantities import is_cost
from annealab.engine.files.tables.table import Row, Table, check_rows
from annealab.engine.support.disk import lines_of
from annealab.engine.support.text import at_line, excerpt, phrase

NAME = r"[^\s,;:=\d][^,;:=\t\d]{0,60}?|[^\W\d]{0,20}\d{1,9}"
NOTATIONS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(\S{1,60}) (\S{1,60}) \{'\w+': ([-+\d.e]+)\}",
        r"[ae] (\d+) (\d+) (-?\d+)",
        rf"({NAME})(?: +(?:[-–—]|to) +| *(?:<?->|--|[→↔]) *)({NAME})"
        r"(?: *[:=,;\t] *| +)(\d[\w.,: ]{0,30})",
        r"([^\W\d_]{1,30})[-–]([^\W\d_]{1,30})(?: *[:=] *| +)(\d[\d.,:]*(?: ?[^\W\d_]+)?)",
    )
)
REMARK = re.compile(r"[#%]|[cp] |c$")


def road_in(line: str) -> list[str] | None:
    found = (
        next(filter(None, (each.fullmatch(line) for each in NOTATIONS)), None)
        if len(line) < 200
        else None
    )
    return list(found.groups()) if found and is_cost(found[3]) else None


def fits(text: str) -> bool:
    lines = [line.strip() for line in lines_of(text[:5_000])[: -1 if len(text) > 5_000 else None]]
    roads = [road_in(line) for line in lines if line and not REMARK.match(line)]
    return len(roads) > 2 and all(roads[1:])


@reads_text(fits)
def read(text: str) -> Table:
    check_rows(text.count("\n") // 2)
    rows = [Row(0, ["from", "to", "distance"])]
    for number, line in enumerate(map(str.strip, lines_of(text)), 1):
        if road := road_in(line):
            rows.append(Row(number, road))
        elif line and not REMARK.match(line) and len(rows) == 1 and not re.search(r"\d", line):
            rows[0].cells[2] = line.replace(",", " ")  # a title, which may give the unit
        elif line and not REMARK.match(line):
            raise at_line(number, "“{line}” is not two cities and a distance", line=excerpt(line))
    return Table(rows, phrase("list"))
