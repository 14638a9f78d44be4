"""The one step that decides what a table holds: a matrix, a list of edges, names, or points."""

from dataclasses import replace
from itertools import pairwise

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.columns import LABEL, is_word
from annealab.engine.files.tables.costs import chosen_measure
from annealab.engine.files.tables.cross_table import find_cross_table, is_in_order, square_by_labels
from annealab.engine.files.tables.edge_list import EdgeList, find_edge_list
from annealab.engine.files.tables.edges import edge_cities, measure_names
from annealab.engine.files.tables.header import FACT
from annealab.engine.files.tables.matrix import square_cities
from annealab.engine.files.tables.matrix_places import on_the_map
from annealab.engine.files.tables.name_list import heads_towns
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.points import point_cities
from annealab.engine.files.tables.rows import find_header
from annealab.engine.files.tables.square import Square, rows_with_content, square_by_shape
from annealab.engine.files.tables.table import Table, sample_of
from annealab.engine.files.tables.town_lookup import named_cities
from annealab.engine.support.text import InputError

Contents = Square | EdgeList | str  # or "names" or "points", for which nothing has to be found


def contents_of(table: Table, choices: Choices) -> Contents:
    """Each kind is tried in turn, the most distinctive first."""
    stated = choices.table or ("points" if choices.columns else None)
    if stated in ("points", "names"):
        return stated
    if stated != "edges" and (square := find_square(table, choices, stated == "matrix")):
        return square
    if stated != "matrix" and (edges := find_edge_list(table, stated == "edges")):
        return edges
    if stated == "matrix":
        raise InputError("this is no matrix: its numbers do not form a square")
    if stated == "edges":
        raise InputError("no rows with two cities and a distance were found")
    return "names" if lists_names(table) else "points"


def find_square(table: Table, choices: Choices, stated: bool) -> Square | None:
    rows = rows_with_content(table)
    cross, square = find_cross_table(rows, choices.header), square_by_shape(rows, False)
    if choices.header is False and rows and len(rows) == rows[0].width > 3:
        square = square_by_shape(rows, True)
    if square is None and (stated or table.measures):
        square = square_by_shape(rows, True)
    try:
        return square_by_labels(table, cross) if cross else square
    except InputError:  # labels may be shortened on one side
        if not (cross and square and is_in_order(cross, square)):
            raise
        return square


def lists_names(table: Table) -> bool:
    rows = [row for row in sample_of(table.rows) if not row.commented]
    for headings, first in pairwise(table.rows[:6]):
        if heads_towns(headings) and not find_header(table)[0]:
            numeric = [headings.cell(c) for c, cell in enumerate(first.cells) if is_number(cell)]
            named = not all(LABEL.fullmatch(cell) for cell in first.cells if is_word(cell))
            return named and sum(not FACT.search(heading) for heading in numeric) < 2
    worded = 2 * sum(any(map(is_word, row.cells)) for row in rows) > len(rows)
    return (
        worded
        and 4 * sum(row.numbers >= 2 for row in rows) < len(rows)
        and not find_header(table)[0]
    )


def kind_of(contents: Contents) -> str:
    """One of CONTENTS."""
    if isinstance(contents, str):
        return contents
    return "matrix" if isinstance(contents, Square) else "edges"


def measures_of(table: Table, contents: Contents) -> list[str]:
    return measure_names(contents) if isinstance(contents, EdgeList) else list(table.measures)


def with_measure(table: Table, choices: Choices) -> tuple[Table, Choices]:
    """Of several matrices in one file, the one that is wanted."""
    if not (names := list(table.measures)):
        return table, choices
    place, notes = chosen_measure(names, choices)
    chosen = replace(table, rows=table.measures[names[place]], notes=table.notes + notes)
    return chosen, replace(choices, measure=names[place])


def table_cities(name: str, table: Table, choices: Choices) -> tuple[Cities, Choices]:
    """The cities, and the choices that were made in reading them."""
    table, choices = with_measure(table, choices)
    contents = contents_of(table, choices)
    made = replace(choices, table=kind_of(contents))
    if choices.measure and not measures_of(table, contents):
        raise InputError("there are no measures to choose among")
    if contents == "points":
        return point_cities(name, table, made)
    if isinstance(contents, str):
        return named_cities(name, table, made), made
    if isinstance(contents, Square):
        cities = square_cities(name, table, contents, made)
    else:
        cities = edge_cities(name, table, contents, made)
    return on_the_map(replace(cities, notes=table.notes + cities.notes)), made
