"""Whatever stands for cities in a call: a file, an example, or Python's own values."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.library.distances_given import drawn_at, matrix_given
from annealab.engine.library.numbers_given import is_frame
from annealab.engine.library.points_given import cities_given
from annealab.engine.opening.loading import load
from annealab.engine.opening.reading import Reading, as_chosen
from annealab.engine.support.text import InputError, Text

GIVEN = Text("given")


def reading_of(source: Any, choices: Choices, distances: Any = None) -> Reading:
    """Read whatever was given. With `distances`, the cities of `source` are only drawn."""
    if source is None and distances is None:
        raise InputError("give cities, or distances=")
    with options_as_keywords():
        if distances is None:
            return read(source, choices)
        cities = read_matrix(distances)
        if source is not None:
            cities = drawn_at(cities, read(source, choices).cities)
        return Reading(cities, GIVEN)


@contextmanager
def options_as_keywords() -> Iterator[None]:
    try:
        yield
    except Ambiguous as error:
        advice = error.option.replace("--columns A,B", "columns=(A, B)")
        advice = re.sub(r"--(\w+) (\w+(?:,\w+)?)", r'\1="\2"', advice).replace("--", "")
        raise InputError("{cause}; use {advice}", cause=error.text, advice=advice) from None


def read(source: Any, choices: Choices) -> Reading:
    if isinstance(source, Cities):
        return Reading(as_chosen(source, choices.coordinates), GIVEN)
    if isinstance(source, str | os.PathLike):
        return load(source if isinstance(source, str) else Path(source), choices)
    index = list(getattr(source, "index", ())) if is_frame(source) else []
    if index and isinstance(index[0], str) and index == list(source.columns):
        return Reading(matrix_given(source), GIVEN)
    return Reading(cities_given(source, choices), GIVEN)


def read_matrix(distances: Any) -> Cities:
    if not isinstance(distances, str | os.PathLike):
        return matrix_given(distances)
    if (cities := read(distances, Choices()).cities).matrix is None:
        raise InputError("this holds coordinates, not distances").within(distances)
    return cities
