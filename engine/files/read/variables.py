"""Choosing among the named parts of a file: the variables of a program, or the keys of JSON."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.quantities import is_cost, quantity_in
from annealab.engine.files.tables.table import Row, Table, numbered_rows
from annealab.engine.support.text import Text, excerpt, phrase

CITY_KEYS = re.compile("cit(y|ies)|node|point|coord|place|location|customer|vertices|stops", re.I)
MATRIX_KEYS = re.compile("dist|dur|matri|cost|time|weight", re.I)
ITEM = phrase("item {number}")


def is_square(name: str, rows: list[Row]) -> bool:
    """Four cities with four numbers each are square too, so the name or the diagonal decides."""
    square = all(len(row.cells) == len(rows) for row in rows) and len(rows) > 1
    even = square and len(rows) > 3 and len({row.cells[i] for i, row in enumerate(rows)}) == 1
    return (
        square
        and bool(even or MATRIX_KEYS.search(name))
        and all(quantity_in(c) for c in rows[-1].cells[:50])
    )


def listed(rows: list[Row]) -> list[str]:
    """The cells of a single row or a single column."""
    flat = len(rows) == 1 or all(len(row.cells) == 1 for row in rows)
    return [cell for row in rows for cell in row.cells] if flat else []


def note_on_others(chosen: list[str], others: list[str]) -> tuple[Text, ...]:
    template = "Read “{chosen}”, and left out “{others}”."
    names = excerpt(", ".join(chosen)), excerpt(", ".join(others))
    return (Text(template, chosen=names[0], others=names[1]),) * bool(others)


def table_of(parts: Mapping[str, list[Row]], format: str, place: str = ITEM) -> Table:
    """A matrix, or else lists of x and y, or else the likeliest table; with names that fit it."""
    lists = {name: cells for name, rows in parts.items() if (cells := listed(rows))}
    matrices = {name: rows for name, rows in parts.items() if is_square(name, rows)}
    if not matrices and (header := header_in(Row(0, list(lists)))):
        count = len(list(lists.values())[header.across[0]])
        columns = [[name, *cells] for name, cells in lists.items() if 2 * len(cells) > count]
        return Table(numbered_rows(zip_longest(*columns, fillvalue=""), 0), format, ITEM)

    def likelihood(name: str) -> tuple[bool, bool, int]:
        return name not in lists, CITY_KEYS.search(name) is not None, len(parts[name])

    chosen = next(iter(matrices)) if matrices else max(parts, key=likelihood)
    rows, used = parts[chosen], [*matrices] or [chosen]
    words = (
        n
        for n, c in lists.items()
        if len(c) == len(rows) and n != chosen and not any(map(is_cost, c))
    )
    used += (named := list(words)[:1])
    labels = tuple(lists[named[0]]) if named else ()
    table = Table(rows, format, place, measures=matrices, labels=labels)
    if matrices:
        fitting = (
            n for n in parts if n not in used and n not in lists and len(parts[n]) >= len(rows)
        )
        used += (placed := sorted(filter(CITY_KEYS.search, fitting))[:1])
        table = replace(table, places=Table(parts[placed[0]], format) if placed else None)
    elif labels:
        table = replace(
            table, rows=[r._replace(cells=[n, *r.cells]) for n, r in zip(labels, rows, strict=True)]
        )
    return replace(table, notes=note_on_others(used, [name for name in parts if name not in used]))
