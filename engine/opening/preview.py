"""What an import dialog shows: the top of the table, and the cities under each meaning."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.gazetteer import Town, described
from annealab.engine.cities.metrics import Metric
from annealab.engine.files.tables.choices import MEANINGS, Ambiguous, Choices
from annealab.engine.files.tables.columns import Shape
from annealab.engine.files.tables.contents import contents_of, kind_of, measures_of
from annealab.engine.files.tables.name_list import entries_in
from annealab.engine.files.tables.points import with_meaning
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.files.tables.town_lookup import matches_in, points_of
from annealab.engine.opening.reading import Source, bytes_of, content_of, interpret
from annealab.engine.support.text import InputError, Text

ROWS_SHOWN, COLUMNS_SHOWN, CITIES_SHOWN = 200, 40, 3_000


@dataclass(frozen=True)
class Preview:
    choices: Choices  # with guesses wherever the file is unclear
    rows: list[Row] = field(default_factory=list)
    sheets: tuple[str, ...] = ()
    count: int = 0
    maps: dict[str, Cities | Text] = field(default_factory=dict)  # or why that meaning fails
    problem: Text | None = None
    measures: tuple[str, ...] = ()
    towns: tuple[tuple[str, Town | None, str], ...] = ()  # each entry, its town, and that in words
    notes: tuple[Text, ...] = ()
    asked: str = ""  # the field of `Choices` that would settle the problem

    def failing(self, error: InputError) -> "Preview":
        option = re.match(r"--(\w+)", error.option)
        return replace(self, problem=error.text, asked=option[1] if option else "")


def preview(source: Source, choices: Choices) -> Preview:
    try:
        table = content_of(bytes_of(source), choices)
    except InputError as error:
        return Preview(choices, problem=error.text)
    if not isinstance(table, Table):
        return Preview(choices, problem=Text("A TSPLIB file says for itself how it is read."))
    rows = [row._replace(cells=row.cells[:COLUMNS_SHOWN]) for row in table.rows[:ROWS_SHOWN]]
    choices = replace(choices, sheet=table.sheet or None)
    shown = Preview(choices, rows, table.sheets)
    try:
        contents = contents_of(table, choices)
        choices = replace(choices, table=kind_of(contents))
        shown = replace(shown, choices=choices, measures=tuple(measures_of(table, contents)))
        shown = replace(shown, towns=towns_in(table, choices)) if contents == "names" else shown
        return points_preview(table, shown) if contents == "points" else other_preview(table, shown)
    except InputError as error:
        return shown.failing(error)


def towns_in(table: Table, choices: Choices) -> tuple[tuple[str, Town | None, str], ...]:
    entries, _ = entries_in(table)
    pairs = zip(entries, matches_in(entries, choices), strict=True)
    return tuple((entry.text, town, described(town) if town else "") for entry, (town, _) in pairs)


def other_preview(table: Table, shown: Preview) -> Preview:
    """Towns that were found are drawn even while others are missing."""
    if found := [town for _, town, _ in shown.towns if town]:
        shown = replace(
            shown, maps={"names": thinned(Cities("", points_of(found), Metric.GREAT_CIRCLE))}
        )
    try:
        cities = interpret("", table, shown.choices).cities
    except InputError as error:
        return shown.failing(error)
    return replace(shown, count=len(cities), notes=cities.notes)


def points_preview(table: Table, shown: Preview) -> Preview:
    choices = shown.choices
    numeric = Shape(table.rows).numeric
    guesses: list[dict[str, Any]] = [
        {},
        {"coordinates": "x,y"},
        {"decimal": choices.decimal or "."},
        {"columns": choices.columns or tuple(numeric[-2:]) or None},
    ]
    for guess in guesses:
        choices = replace(choices, **guess)
        try:
            reading = interpret("", table, choices)
        except Ambiguous as error:
            shown = shown.failing(error)
        except InputError as error:
            return shown.failing(error)
        else:
            made = reading.choices
            made = made if not guess else replace(made, coordinates=shown.choices.coordinates)
            maps = maps_of(reading.cities, reading.choices.coordinates)
            return Preview(made, shown.rows, table.sheets, len(reading.cities), maps)
    return shown


def maps_of(cities: Cities, meaning: str | None) -> dict[str, Cities | Text]:
    pairs = cities.points[:, ::-1] if meaning == "lat,lon" else cities.points
    maps: dict[str, Cities | Text] = {}
    for other in MEANINGS:
        try:
            points, metric = with_meaning(pairs, other, lambda city: Text("city {n}", n=city + 1))
            maps[other] = thinned(Cities("", np.array(points), metric))
        except InputError:
            maps[other] = Text("These are not degrees.")
    return maps


def thinned(cities: Cities) -> Cities:
    """Enough of the cities for a thumbnail."""
    return Cities("", cities.points[:: len(cities) // CITIES_SHOWN + 1].copy(), cities.metric)
