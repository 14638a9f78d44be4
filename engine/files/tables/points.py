"""A table of coordinates into cities."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities, check_count, unless_counting
from annealab.engine.cities.editing import unused_ids
from annealab.engine.cities.metrics import SOLID, Metric
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.files.tables.columns import (
    Shape,
    as_degrees,
    headed_columns,
    in_hemispheres,
    meaning_of,
    unclear_columns,
)
from annealab.engine.files.tables.delimited import ALIGNED, SPACES
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.files.tables.first_row import heads_an_index, heads_the_rest
from annealab.engine.files.tables.header import Header
from annealab.engine.files.tables.numbers import is_number
from annealab.engine.files.tables.quantities import unit_in
from annealab.engine.files.tables.rows import (
    check_widths,
    find_header,
    note_on_unknown_headings,
    notes_on_the_rest,
    without_title_and_footer,
)
from annealab.engine.files.tables.table import Row, Table, numbers_in
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError, Text, excerpt


def point_cities(name: str, table: Table, choices: Choices) -> tuple[Cities, Choices]:
    """The cities, and the choices that were made in reading them."""
    header, start = find_header(table)
    rows = [row for row in table.rows[start:] if not row.commented]
    if header:
        rows = [row for row in rows if row.cells != header.row.cells]
    elif choices.header or (choices.header is None and heads_an_index(rows)):
        choices = replace(choices, header=True)
        rows = rows[next((place + 1 for place, row in enumerate(rows) if row.numbers >= 2), 0) :]
    shape, given = Shape(rows), choices
    if choices.columns and choices.columns[0] == choices.columns[1]:
        raise InputError("the two coordinates need two different columns")
    choices = with_columns(choices, table, header, shape)
    assert choices.columns is not None and choices.name_column is not None

    body = without_title_and_footer(rows, choices.columns, headed=header is not None)
    check_count(len(body))
    check_widths(table, body, header, shape)
    points, decimal = points_in(table, body, choices.columns, choices.decimal)
    if header is None and choices.header is None:
        stated = any(row.text == str(len(body)) for row in rows[:5] if row.number < body[0].number)
        heading, said = heads_the_rest(table, body[0], points, stated)
        if heading:
            cities, made = point_cities(name, table, replace(given, header=True))
            return replace(cities, notes=said + cities.notes), made
    counted = len(points) > 2 and points[0, 0] <= 1 and (np.diff(points[:, 0]) == 1).all()
    if counted and decimal == "," and not (header or choices.decimal) and table.separator == SPACES:
        template = "the first column counts the rows, so the commas may separate x from y"
        raise Ambiguous(template).settled_by("--decimal comma, or one separator throughout")
    names = () if choices.name_column < 0 else [row.cell(choices.name_column) for row in body]
    names = list(map(from_text, names)) if table.separator else names
    first_cells = body[0].cell(choices.columns[0]), body[0].cell(choices.columns[1])
    points, compassed = in_hemispheres(points, body, choices.columns, header)
    meaning = choices.coordinates or compassed or meaning_of(points, names, first_cells)
    points, metric = with_meaning(points, meaning, lambda city: table.where(body[city]))
    z = heights_in(table, body, choices.z_column, decimal) if meaning == "x,y" else None
    if z is not None and given.coordinates is None and given.z_column is None:
        check_not_an_elevation(points, z)
    metric = stated_metric(header, metric if z is None else Metric.EUCLIDEAN_3D)
    if metric in SOLID and z is None:
        z = np.zeros(len(points))
    notes = table.notes + notes_on_the_rest(table, body, header, bool(choices.header))
    if header is None and given.columns is None:
        notes += note_on_unknown_headings(rows, body, choices.columns)
    ids = ids_in(table, body, header, shape, {*choices.columns, choices.name_column})
    unit = unit_in(header.row.cell(header.across[0])) if header and meaning == "x,y" else ""
    cities = Cities(
        name,
        points,
        metric,
        tuple(names) if any(names) else (),
        notes=notes,
        ids=ids,
        z=z,
        unit=unit,
    )
    return cities, replace(choices, coordinates=meaning, decimal=decimal)


def with_columns(choices: Choices, table: Table, header: Header | None, shape: Shape) -> Choices:
    named: list[int] = []
    columns, meaning, z_column = choices.columns, choices.coordinates, choices.z_column
    if header:
        shift = shift_of(header, shape)
        loose = table.separator in (SPACES, ALIGNED) or header.row.commented
        if loose and shape.rows and header.row.width + shift != shape.width:
            if header.z >= 0 and columns is None:
                raise unclear_columns(shape.numeric)
            headed = columns or shape.coordinate_columns(header.leads_with_coordinates)
            headed = headed if header.across < header.up else (headed[1], headed[0])
        else:
            headed = columns or headed_columns(header, shape, shift)
            named = [column + shift for column in header.names]
            if columns is None and header.z >= 0:
                z_column = header.z + shift
        if columns is None and header.geographic:
            columns = min(headed), max(headed)
            meaning = meaning or ("lon,lat" if headed == columns else "lat,lon")
        elif columns is None:
            columns = headed if meaning in (None, "x,y") else (min(headed), max(headed))
            meaning = meaning or "x,y"
        elif meaning is None and [columns[0] - shift] in (header.across, header.up):
            flipped = [columns[0] - shift] == header.up
            meaning = ("lat,lon" if flipped else "lon,lat") if header.geographic else "x,y"
    columns = columns or shape.coordinate_columns()
    name_column = choices.name_column
    if name_column is None:
        usable = [column for column in named if column in shape.wordy] or named or shape.wordy
        if header and header.ids and not named:  # a column of kinds must not stand in for the ids
            usable = [column for column in usable if shape.is_distinct(column)]
        name_column = next((column for column in usable if column not in columns), -1)
    made = replace(choices, coordinates=meaning, columns=columns, name_column=name_column)
    return replace(made, z_column=-1 if z_column is None else z_column)


def shift_of(header: Header, shape: Shape) -> int:
    """1 if the headings stand one column to the left, as R writes them, and otherwise 0."""
    return int(header.row.width + 1 == shape.width and (0 in shape.wordy or shape.counts_rows(0)))


def ids_in(
    table: Table, body: list[Row], header: Header | None, shape: Shape, taken: set[int]
) -> tuple[str, ...]:
    """Read ids from a column headed so, or else from a first column of distinct whole numbers."""
    shift = shift_of(header, shape) if header and shape.rows else 0
    aligned = header and (
        table.separator not in (SPACES, ALIGNED) or header.row.width + shift == shape.width
    )
    headed = [column + shift for column in header.ids] if header and aligned else []
    for column in (c for c in (*headed, *shape.numeric[:1]) if c not in taken):
        if column in headed:
            cells = [from_text(row.cell(column)) for row in body]
            fresh = iter(unused_ids(cells, cells.count("")))
            return unless_counting([cell or next(fresh) for cell in cells])
        if column == 0:
            ids = [row.cell(0) for row in body]
            if all(map(str.isdecimal, ids)) and len(set(ids)) == len(ids):
                return unless_counting(ids)
    return ()


def points_in(
    table: Table, body: list[Row], columns: tuple[int, ...], decimal: str | None
) -> tuple[Floats, str]:
    cells = [row.cell(column) for row in body for column in columns]
    decimal = decimal or table.decimal_mark(cells)
    numbers = numbers_in(cells, decimal)
    if np.isnan(numbers).any():
        place = int(np.isnan(numbers).argmax())
        template = (
            "“{cell}” is not a usable coordinate" if cells[place] else "a coordinate is empty"
        )
        raise table.error(body[place // len(columns)], template, cell=excerpt(cells[place]))
    return numbers.reshape(-1, len(columns)), decimal


def heights_in(table: Table, body: list[Row], column: int | None, decimal: str) -> Floats | None:
    """None if the cities lie in one plane after all."""
    cells = set() if column is None or column < 0 else {row.cell(column) for row in body}
    if column is None or len(cells) < 2 or not any(map(is_number, cells)):
        return None
    return points_in(table, body, (column,), None if decimal == "." else decimal)[0].ravel()


def check_not_an_elevation(points: Floats, z: Floats) -> None:
    """Map programs head degrees X and Y, and metres above the sea Z."""
    if np.ptp(z) > 5 * np.ptp(points, axis=0).max() and as_degrees(points):
        error = Ambiguous("z could be a third coordinate, or an elevation beside degrees")
        raise error.settled_by("--coordinates lon,lat or --coordinates x,y")


def stated_metric(header: Header | None, usual: Metric) -> Metric:
    """A heading such as "x (EUC_2D)" keeps a TSPLIB metric through a CSV file."""
    planar = (Metric.EUC_2D, Metric.CEIL_2D, Metric.ATT, Metric.MAN_2D, Metric.MAX_2D)
    possible = (
        (Metric.GEO,) if usual == Metric.GREAT_CIRCLE else SOLID + planar * (usual not in SOLID)
    )
    headings = header.row.text if header else ""
    return next((metric for metric in possible if f"({metric.name})" in headings), usual)


def with_meaning(
    points: Floats, meaning: str, where: Callable[[int], Text]
) -> tuple[Floats, Metric]:
    if meaning == "x,y":
        return points, Metric.EUCLIDEAN
    points = points[:, ::-1].copy() if meaning == "lat,lon" else points
    for axis, limit, what in ((1, 90, Text("latitude")), (0, 360, Text("longitude"))):
        beyond = np.abs(points[:, axis]) > limit
        if beyond.any():
            city = int(beyond.argmax())
            error = Ambiguous(
                "{value:.10g} cannot be a {what}", value=points[city, axis], what=what
            )
            raise error.settled_by("--coordinates, to give the columns another meaning").within(
                where(city)
            )
    return points, Metric.GREAT_CIRCLE
