"""Keyword arguments, checked and sorted into reading options and settings."""

import operator
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from annealab.engine.cities.cities import MOST_CITIES, Cities
from annealab.engine.files.tables.choices import CONTENTS, DECIMALS, DIRECTIONS, MEANINGS, Choices
from annealab.engine.library.inputs import reading_of
from annealab.engine.library.numbers_given import is_frame, numbers_of
from annealab.engine.library.points_given import is_many
from annealab.engine.opening.method import Method
from annealab.engine.opening.reading import Reading
from annealab.engine.recipes.recipe import setting_named
from annealab.engine.recipes.specs import LARGEST_SEED
from annealab.engine.support.terminal import print_notes
from annealab.engine.support.text import InputError, excerpt

READING_OPTIONS = (
    "coordinates",
    "columns",
    "decimal",
    "sheet",
    "encoding",
    "points",
    "invert",
    "table",
    "header",
    "measure",
    "missing",
    "roads",
    "detours",
    "river",
    "toll",
)


def whole_number(value: Any, key: str, low: int, high: int) -> int:
    try:
        if low <= operator.index(value) <= high:
            return int(value)
    except TypeError:
        pass
    template = "{key} cannot be {value}; it takes a whole number from {low} to {high}"
    raise InputError(template, key=key, value=excerpt(repr(value)), low=low, high=high)


def one_of(value: Any, key: str, options: list[Any]) -> Any:
    if not (isinstance(value, str | None) and value in (*options, None)):
        template = "{key} cannot be {value}; it takes one of {options}"
        raise InputError(template, key=key, value=excerpt(repr(value)), options=options)
    return value


def check_reading_options(options: Mapping[str, Any]) -> None:
    if unknown := [key for key in options if key not in READING_OPTIONS]:
        template = "there is no reading option “{key}”. They are: {keys}"
        raise InputError(template, key=excerpt(unknown[0]), keys=", ".join(READING_OPTIONS))


def choices_from(options: Mapping[str, Any]) -> Choices:
    """As on the command line, columns count from 1."""
    columns, points = options.get("columns"), options.get("points")
    if columns is not None:
        if not (isinstance(columns, list | tuple) and len(columns) in (2, 3)):
            raise InputError("columns takes two numbers, as in (2, 3), or three")
        columns = tuple(whole_number(each, "a column", 1, 99_999) - 1 for each in columns)
    sheet, encoding, measure, missing = (
        None if options.get(key) is None else str(options[key])
        for key in ("sheet", "encoding", "measure", "missing")
    )
    header = options.get("header")
    if not isinstance(header, bool | None):
        header = one_of(header, "header", ["yes", "no"]) == "yes"
    river, toll = (
        None if options.get(key) is None else numbers_of(options[key], key).ravel().tolist()
        for key in ("river", "toll")
    )
    if toll is not None and len(toll) != 1:
        raise InputError("a toll is one number")
    return Choices(
        river=None if river is None else tuple(river),
        toll=None if toll is None else toll[0],
        coordinates=one_of(options.get("coordinates"), "coordinates", [*MEANINGS]),
        columns=columns and columns[:2],
        z_column=columns[2] if columns and len(columns) == 3 else None,
        decimal=DECIMALS[one_of(options.get("decimal"), "decimal", ["point", "comma", ".", ","])],
        sheet=sheet,
        encoding=encoding,
        table=one_of(options.get("table"), "table", [*CONTENTS]),
        header=header,
        measure=measure,
        missing=missing,
        roads=one_of(options.get("roads"), "roads", [*DIRECTIONS]),
        detours=bool(options.get("detours")),
        points=None if points is None else whole_number(points, "points", 1, MOST_CITIES),
        invert=bool(options.get("invert")),
    )


def typed(settings: Mapping[str, object]) -> dict[str, str]:
    """Write each setting as it would be typed after `--set`."""
    return {key: setting_named(key).write(value) for key, value in settings.items()}


def reading_and_changes(
    cities: Any, distances: Any, keywords: dict[str, Any]
) -> tuple[Reading, dict[str, str]]:
    """Without `cities`, the keyword `points` stands for them."""
    if cities is None:
        cities = keywords.pop("points", None)
    options = {key: keywords.pop(key) for key in READING_OPTIONS if key in keywords}
    changes, columns = typed(keywords), options.get("columns")
    if is_frame(cities) and isinstance(columns, list | tuple):
        places = {name: place for place, name in enumerate(cities.columns, 1)}
        options["columns"] = [
            places.get(each, each) if isinstance(each, str) else each for each in columns
        ]
    reading = reading_of(cities, choices_from(options), distances)
    if not isinstance(cities, Cities):  # else `load` has said it
        print_notes(reading.cities.notes)
    return reading, changes


def spec_from(preset: Any) -> str:
    if not isinstance(preset, str | os.PathLike):
        raise InputError("a preset is a name, not {value}", value=excerpt(repr(preset)))
    return os.fspath(preset)


def method_from(
    preset: Any, changes: dict[str, str], seed: Any, start_tour: Any, cities: Cities
) -> Method:
    if isinstance(start_tour, str | os.PathLike):
        start_tour = Path(start_tour)
    elif start_tour is not None:
        if is_many(start_tour) and any(isinstance(each, str) for each in start_tour):
            places = {cities.label(city): city for city in range(len(cities))}
            start_tour = [places.get(label, -1) for label in start_tour]
        start_tour = numbers_of(start_tour, "start_tour").ravel()
    seed = None if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED)
    return Method(None if preset is None else spec_from(preset), changes, seed, start_tour)
