"""Finding a list of edges in a table: rows that each give two cities and what lies between them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from annealab.engine.files.tables.delimited import SPACES
from annealab.engine.files.tables.header import header_in, role_of, says_id
from annealab.engine.files.tables.labels import plain_label
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.quantities import is_cost, quantity_in, unit_in
from annealab.engine.files.tables.rows import ENDING, REMARK, SUM
from annealab.engine.files.tables.square import is_label
from annealab.engine.files.tables.table import Row, Table, column_of, sample_of

ENDS = tuple(
    re.compile(
        rf"(?:(?:id|city|node|place|town)_?)?(?:{words})(?:_?(?:id|city|node|name|place|town|stop|point|vertex))?"
    )
    for words in (
        "from|source|src|origin|orig|start|input|tail|departure|von|de|desde|origen|départ|起点|出发地?",
        "to|target|dst|dest|destination|end|head|arrival|nach|ziel|à|hasta|destino|arrivée|终点|目的地|到达地?",
    )
)
LETTERED_ENDS = tuple(
    re.compile(rf"{letters}|(?:city|node|vertex|place|town|stop|point)_?(?:{mark})")
    for letters, mark in (("[iu]", "1|a"), ("[jv]", "2|b"))
)
NO_MEASURE = re.compile(r"speed|year|entry|exit|reverse", re.I)
MEASURE = re.compile(
    r"dist|len|cost|weight|time|dur|price|entfern|dauer|zeit|距|时间|费|里程", re.I
)
ONE_WAY = re.compile(r"one[\W_]?way|directed|^direction$|^type$|单[行向]", re.I)
HEADER_WITHIN, MOST_COLUMNS = 20, 40


class EdgeList(NamedTuple):
    above: list[Row]
    headings: Row  # empty if there are none
    body: list[Row]
    ends: tuple[int, int]  # the columns of the two cities
    measures: list[int]  # the columns that could hold the distances, the likeliest first


def find_edge_list(table: Table, stated: bool) -> EdgeList | None:
    """By headings such as from and to, or else by two columns that name the same cities."""
    headers = filter(None, map(header_in, table.rows[:HEADER_WITHIN]))
    if not stated and any(len(h.across) == 1 and not is_x_y_distance(h.row) for h in headers):
        return None
    table = with_names_apart(table)
    top = table.rows[:HEADER_WITHIN]
    for place, row in enumerate(top):
        if ends := ends_headed(row):
            found = edge_list(table, place + 1, ends)
            placed = not found.measures and any(
                each.numbers > 1 + is_number(each.cell(ends[0])) for each in found.body[:1]
            )
            return None if placed and not stated else found
    start = next((place for place, row in enumerate(top) if is_edge(row)), None)
    if start is None:
        return None
    for ends in ((0, 1), (1, 2)):
        found = edge_list(table, start, ends)
        if found.measures and names_the_same_cities(found):
            return found
    return edge_list(table, start, (0, 1)) if stated else None


def is_x_y_distance(row: Row) -> bool:
    return row.width == 3 and row.cells[2].casefold().startswith("dist")


def with_names_apart(table: Table) -> Table:
    """Between spaces, "Ash Birch 50 40" was split like "New York 50 40"."""
    joined = [row.cells[0].count(" ") == 1 for row in sample_of(table.rows) if row.numbers >= 2]
    if table.separator != SPACES or not (joined and all(joined)):
        return table
    rows = [row._replace(cells=[*row.cells[0].split(), *row.cells[1:]]) for row in table.rows]
    return replace(table, rows=rows)


def ends_headed(row: Row) -> tuple[int, int] | None:
    """Headings such as i and j count only beside one that names a distance."""
    headings = [
        re.sub(r"[\W_]+", "_", cell).strip("_").casefold() for cell in row.cells[:MOST_COLUMNS]
    ]
    for patterns in (
        (ENDS, LETTERED_ENDS) if any(map(names_a_measure, row.cells[:MOST_COLUMNS])) else (ENDS,)
    ):
        origins, destinations = (
            [c for c, text in enumerate(headings) if end.fullmatch(text)] for end in patterns
        )
        if origins and destinations:
            return origins[0], destinations[0]
    return None


def names_a_measure(heading: str) -> bool:
    return bool(MEASURE.search(heading) or unit_in(heading)) and not NO_MEASURE.search(heading)


def is_edge(row: Row) -> bool:
    fits = not row.commented and 3 <= row.width <= MOST_COLUMNS and row.cell(1)
    return bool(fits and any(map(is_cost, row.cells[2:])))


def edge_list(table: Table, start: int, ends: tuple[int, int]) -> EdgeList:
    above, body = table.rows[:start], table.rows[start:]
    width = body[0].width if body else 0
    headed = above and (
        ends_headed(above[-1]) or (above[-1].width == width and not above[-1].numbers)
    )
    headings = above[-1] if headed else Row(0, [])
    body = [row for row in body if not row.commented and row.cells != headings.cells]
    if (
        body
        and headed
        and not (body[0].numbers or any(re.search(r"\w", body[0].cell(end)) for end in ends))
    ):  # a row of units
        both = zip_longest(headings.cells, body.pop(0).cells, fillvalue="")
        headings = headings._replace(cells=[" ".join(filter(None, pair)) for pair in both])
    while body and is_footer(body[-1]):
        body.pop()
    tail = body[0].cells[2:] if body and table.separator == SPACES else []
    if is_cost(" ".join(tail)) and not all(map(is_cost, tail)):  # 1 h 47 min is one cell
        body = [row._replace(cells=[*row.cells[:2], " ".join(row.cells[2:])]) for row in body]
    return EdgeList(above, headings, body, ends, measures_in(headings, sample_of(body), ends))


def is_footer(row: Row) -> bool:
    lone = row.width == 1 and (len(row.cells) == 1 or REMARK.match(row.text))
    summed = SUM.fullmatch(row.cells[0]) and not row.cell(1)
    return bool(ENDING.fullmatch(row.text) or summed or (lone and not row.numbers))


def measures_in(headings: Row, rows: Sequence[Row], ends: tuple[int, int]) -> list[int]:
    def is_measure(column: int) -> bool:
        heading, cells = headings.cell(column), [row.cell(column) for row in rows]
        other = role_of(heading)[0] in ("lon", "lat", "x", "y", "id") or says_id(heading)
        other = other or bool(heading and headings.cells.count(heading) > 1)  # two coordinates
        readable = 2 * sum(quantity_in(cell) is not None for cell in cells) > len(cells)
        return readable and any(map(is_cost, cells)) and not (other or ONE_WAY.search(heading))

    def rank(column: int) -> tuple[bool, ...]:
        heading, varied = headings.cell(column), len({row.cell(column) for row in rows}) > 1
        return not varied, not names_a_measure(heading), "total" not in heading.casefold()

    width = min(MOST_COLUMNS, max((row.width for row in rows), default=0))
    named = [names_a_measure(headings.cell(column)) for column in range(width)]
    columns = [c for c in range(width) if c not in ends and (c > min(ends) or named[c])]
    return sorted(filter(is_measure, columns), key=rank)


def names_the_same_cities(edges: EdgeList) -> bool:
    """Whole numbers could be coordinates too, so for them more is asked."""
    sample = [
        [plain_label(row.cell(column)) for column in edges.ends] for row in sample_of(edges.body)
    ]
    worded = all(is_label(a) and is_label(b) for a, b in sample[: len(sample) // 2 + 1])
    if not (worded or all(a.isdecimal() and b.isdecimal() for a, b in sample)):
        return False
    origins, destinations = (
        set(map(plain_label, set(column_of(edges.body, column)))) for column in edges.ends
    )
    loops = [
        row for row in sample_of(edges.body) if row.cell(edges.ends[0]) == row.cell(edges.ends[1])
    ]
    ends = [(a, b) for a, b in sample if a != b]  # Berlin lies in Berlin, but no road leads there
    apart = len(sample) == len(edges.body) and not {a for a, _ in ends} & {b for _, b in ends}
    few = 2 * len(origins & destinations) < min(len(origins), len(destinations))
    if apart or few or 2 * len(loops) > len(sample):
        return False
    cities = origins | destinations
    if worded or counts_stated(edges) == [len(cities), len(edges.body)]:
        return True
    numbers = [int(city) for city in cities if city.isdecimal() and len(city) < 19] or [0]
    complete = len(cities) > 3 and 2 * len(edges.body) >= len(cities) * (len(cities) - 1)
    compact = min(numbers) <= 1 and max(numbers) <= len(cities) <= len(edges.body)
    values = {row.cell(edges.measures[0]) for row in sample_of(edges.body)}
    free = all(
        not is_cost(c := row.cell(edges.measures[0])) or not c.strip("0.,:") for row in loops
    )
    return len(origins) < len(edges.body) and (compact or complete) and free and len(values) > 1


def counts_stated(edges: EdgeList) -> list[int]:
    """The numbers of cities and of edges, with which many files begin."""
    rows = [row for row in edges.above if not row.commented and row.numbers == row.width]
    return [int(cell) for row in rows for cell in row.cells if cell.isdecimal() and len(cell) < 12]
