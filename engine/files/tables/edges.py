"""A list of edges that has been found in a table, read into cities."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from annealab.engine.cities.cities import MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.files.tables.costs import (
    chosen_measure,
    costs_in,
    marker_in,
    unusable_distance,
    with_roads_missing,
)
from annealab.engine.files.tables.edge_list import ONE_WAY, EdgeList, counts_stated
from annealab.engine.files.tables.header import header_in
from annealab.engine.files.tables.labels import plain_label, spelling
from annealab.engine.files.tables.matrix import labelled_cities, with_places
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.quantities import unit_called, unit_in
from annealab.engine.files.tables.table import Row, Table, column_of, numbered_rows, sample_of
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import InputError, Text, Tip, excerpt

YES = re.compile(r"y(es)?|t(rue)?|1|x|ja|oui|s[ií]|是|directed|one\W?way", re.I)


def measure_names(edges: EdgeList) -> list[str]:
    return [edges.headings.cell(column) or str(column + 1) for column in edges.measures]


def edge_cities(name: str, table: Table, edges: EdgeList, choices: Choices) -> Cities:
    if not edges.measures:
        raise InputError("this lists pairs of cities, but no column gives their distances")
    chosen, notes = chosen_measure(measure_names(edges), choices)
    edges = with_ways_back(edges, column := edges.measures[chosen])
    body = edges.body
    check_widths(table, edges, column)
    labels, pairs = cities_in(table, edges)
    cells = column_of(body, column)
    if unit_called(body[0].cell(column + 1)):
        cells = [
            f"{cell} {row.cell(column + 1)}" if is_number(cell) else cell
            for cell, row in zip(cells, body, strict=True)
        ]

    def fault(place: int) -> InputError:
        return unusable_distance(table, body[place], cells[place], column)

    values, unit = costs_in(table, cells, choices.decimal, fault)
    heading = edges.headings.cell(column)
    marker = choices.missing or marker_among(len(labels), pairs, values, heading)
    values = with_roads_missing(values, marker)
    both = two_way(pairs, choices, marked_one_way(edges))
    matrix, said = matrix_of(len(labels), pairs, values, both)
    unit = unit or unit_in(heading)
    cities = labelled_cities(name, matrix, labels, unit)
    notes += said + note_on_counts(edges, len(labels)) + note_on_directions(cities, pairs, choices)
    return with_places(replace(cities, notes=notes + cities.notes), places_in(table, edges, pairs))


def with_ways_back(edges: EdgeList, column: int) -> EdgeList:
    """A column such as reverse_cost beside cost gives each road's other direction."""
    wanted = f"reverse_{edges.headings.cell(column)}"
    if wanted not in edges.headings.cells:
        return edges
    first, second = edges.ends
    source = {first: second, second: first, column: edges.headings.cells.index(wanted)}
    columns = [source.get(each, each) for each in range(edges.headings.width)]
    back = [row._replace(cells=list(map(row.cell, columns))) for row in edges.body]
    return edges._replace(body=edges.body + back)


def labels_at(edges: EdgeList, column: int) -> list[str]:
    """Beside from_city, a column from_state or from_country tells namesakes apart."""
    labels, (end, gap, _) = (
        column_of(edges.body, column),
        edges.headings.cell(column).partition("_"),
    )
    for region in (f"{end}_state", f"{end}_country") * bool(gap):
        if region in edges.headings.cells:
            regions = column_of(edges.body, edges.headings.cells.index(region))
            return [", ".join(filter(None, pair)) for pair in zip(labels, regions, strict=True)]
    return labels


def check_widths(table: Table, edges: EdgeList, column: int) -> None:
    """A name with a space or a comma in it would move a row's cells into the wrong columns."""
    usual = Counter(len(row.cells) for row in sample_of(edges.body)).most_common(1)[0][0]
    for row in edges.body:
        if len(row.cells) != usual and (
            len(row.cells) <= column or row.width > max(usual, edges.headings.width)
        ):
            template = "“{row}” has {found} cells, where {expected} are expected"
            raise table.error(row, template, row=excerpt(row.text), found=row.width, expected=usual)


def cities_in(table: Table, edges: EdgeList) -> tuple[list[str], Indices]:
    """The labels, and the two cities of each row. Numbers are sorted; names keep their order."""
    cells = [""] * (2 * len(edges.body))
    cells[::2], cells[1::2] = (labels_at(edges, column) for column in edges.ends)
    written = list(dict.fromkeys(cells))
    if "" in written:
        raise table.error(edges.body[cells.index("") // 2], "one of the two cities is missing")
    check_count(len(written), MOST_MATRIX_CITIES)
    if all(plain_label(label).isdecimal() and len(label) < 40 for label in written):
        written.sort(key=lambda label: int(plain_label(label)))
    labels: dict[str, str] = {}
    for label in written:
        labels.setdefault(spelling(label), plain_label(label))
    place = {key: city for city, key in enumerate(labels)}
    number = {label: place[spelling(label)] for label in written}
    return list(labels.values()), np.fromiter(map(number.get, cells), int, len(cells)).reshape(
        -1, 2
    ).T


def marker_among(count: int, pairs: Indices, values: Floats, heading: str) -> str:
    listed = np.full((count, count), np.inf)
    listed[*pairs] = values
    np.fill_diagonal(listed, 0)
    return marker_in(listed, heading)


def has_reverse_row(pairs: Indices) -> NDArray[np.bool_]:
    """For each row, whether another gives the way back."""
    listed = np.zeros((pairs.max() + 1,) * 2, bool)
    listed[*pairs] = True
    return listed[*pairs[::-1]]


def marked_one_way(edges: EdgeList) -> NDArray[np.bool_] | None:
    marks = [c for c, heading in enumerate(edges.headings.cells) if ONE_WAY.search(heading)]
    for mark in marks:
        one_way = np.array([bool(YES.fullmatch(cell)) for cell in column_of(edges.body, mark)])
        if one_way.any():
            return one_way
    return None


def two_way(
    pairs: Indices, choices: Choices, one_way: NDArray[np.bool_] | None = None
) -> NDArray[np.bool_]:
    """The rows that also give the way back. In a list that mostly has both ways, none does."""
    lone = ~has_reverse_row(pairs)
    if choices.roads:
        return lone & (choices.roads == "both-ways")
    if one_way is not None:
        return lone & ~one_way
    share = lone[pairs[0] != pairs[1]].mean() if (pairs[0] != pairs[1]).any() else 1
    if 0.5 < share < 1:
        error = Ambiguous("most roads are listed in one direction only, but some in both")
        raise error.settled_by("--roads one-way or --roads both-ways")
    return lone & (share == 1)


def matrix_of(
    count: int, pairs: Indices, values: Floats, both: NDArray[np.bool_]
) -> tuple[Floats, tuple[Text, ...]]:
    matrix = np.full((count, count), np.inf)
    np.minimum.at(matrix, tuple(pairs), values)
    longer = int(((matrix[*pairs] < values) & (pairs[0] != pairs[1])).sum())
    matrix[*pairs[::-1, both]] = matrix[*pairs[:, both]]
    np.fill_diagonal(matrix, 0)
    note = Text(
        "Left out roads that are listed again with a shorter distance: {count:,}.", count=longer
    )
    return matrix, (note,) * bool(longer)


def note_on_directions(cities: Cities, pairs: Indices, choices: Choices) -> tuple[Text, ...]:
    """Only a list with gaps can be meant in either way."""
    if choices.roads or not cities.missing_share or has_reverse_row(pairs).all():
        return ()
    if cities.directed:
        return Text("Some roads are one-way."), Tip(
            "--roads both-ways opens them in both directions."
        )
    return Text("Took each road to run both ways."), Tip("--roads one-way takes them as listed.")


def note_on_counts(edges: EdgeList, count: int) -> tuple[Text, ...]:
    stated, found = counts_stated(edges), [count, len(edges.body)]
    if set(stated) <= set(found):
        return ()
    template = "The file begins with {stated}, but lists {cities:,} cities and {roads:,} roads."
    return (Text(template, stated=" ".join(map(str, stated[:2])), cities=found[0], roads=found[1]),)


def places_in(table: Table, edges: EdgeList, pairs: Indices) -> Table | None:
    """Where each row also gives the coordinates of its two cities."""
    header = header_in(edges.headings)
    if not (header and len(header.across) == len(header.up) == 2):
        return table.places
    _, firsts = np.unique(pairs.T.ravel(), return_index=True)
    cells = (
        [edges.body[row].cell(axis[end]) for axis in (header.across, header.up)]
        for row, end in (divmod(first, 2) for first in firsts.tolist())
    )
    headings = Row(0, ["longitude", "latitude"] if header.geographic else ["x", "y"])
    return replace(table, rows=[headings, *numbered_rows(cells)])
